import { CONTESTS, GAMES } from "../games/catalog.js";
import { addDays, closingTime, dayOf } from "./calendar.js";
import { dailySlot, puzzleSchema } from "./daily.js";
import { keys, scopeOf } from "./keys.js";
import { profileSchema } from "./players.js";
import { involves, isSetter, keyOf, markOf, type Session, type Slot } from "./session.js";
import type { Slots } from "./slots.js";
import { UnreadableRecordError } from "./store/errors.js";
import { EMPTY_SEAT, isDaily, SERVER_TABLE, tableExpiry } from "./tables.js";

/** A daily game is stored until the third day's first hour. */
const DAILY_DAYS = [0, -1, -2];

function without(session: Session, user: string): Session {
  const { setter, starter } = session;
  return {
    ...session,
    starter: starter === user ? null : starter,
    setter: setter && isSetter(session, user) ? { ...setter, name: null } : setter,
    players: session.players.filter(({ id }) => id !== user),
    drafts: session.drafts.filter(({ id }) => id !== user),
  };
}

/** A damaged game must not stand in the way. It expires, or is set aside and expires then. */
async function visitIfReadable(
  slots: Slots,
  slot: Slot,
  work: (session: Session) => Promise<void>,
): Promise<void> {
  try {
    await slots.visit(slot, async (session) => session && work(session));
  } catch (err) {
    if (!(err instanceof UnreadableRecordError) || err.kind === "newer") throw err;
    slots.scopes.log.error({ err }, "A damaged game could not be searched for a forgotten player");
  }
}

async function leaveDailies(slots: Slots, scope: string, user: string): Promise<void> {
  for (const game of CONTESTS) {
    for (const day of DAILY_DAYS.map((days) => addDays(dayOf(Date.now()), days))) {
      const slot = dailySlot({ scope, channel: "" }, game, user, day);
      await visitIfReadable(slots, slot, () =>
        slots.scopes.transact(scope, async (transaction) => {
          transaction.delete(keyOf(slot));
          const key = keys.puzzle(scope, day, game.name);
          const puzzle = await transaction.take(puzzleSchema, key);
          if (!puzzle) return;
          const withdrawn = [...puzzle.withdrawn, markOf(puzzle.deal, user)];
          transaction.put(key, { ...puzzle, withdrawn }, closingTime(day));
        }),
      );
    }
  }
}

/** Erases the player from one scope. The profile goes last, so an interrupted run can be repeated. */
export async function forget(slots: Slots, scope: string, user: string): Promise<void> {
  const { scopes } = slots;
  const key = keys.player(scope, user);
  const found = await scopes.transact(scope, (transaction) => transaction.take(profileSchema, key));
  const tables = Object.keys(found?.seats ?? {});
  for (const channel of tables.filter((table) => table !== SERVER_TABLE && !isDaily(table))) {
    for (const game of GAMES) {
      const slot = { scope, channel, game };
      await visitIfReadable(slots, slot, async (session) => {
        if (involves(session, user)) await slots.overwrite(slot, without(session, user));
      });
    }
  }
  await leaveDailies(slots, scope, user);
  await scopes.transact(scope, async (transaction) => {
    const profile = await transaction.take(profileSchema, key);
    for (const [table, seat] of Object.entries(profile?.seats ?? {})) {
      if (seat !== null)
        transaction.put(keys.row(scope, table, seat), EMPTY_SEAT, tableExpiry(table));
    }
    transaction.delete(key);
  });
}

/**
 * For the command line, with or without a running bot. It searches the whole store, so it also
 * finds set-aside copies and rows that a damaged profile lost. Returns the number of scopes.
 */
export async function forgetEverywhere(slots: Slots, user: string): Promise<number> {
  const { scopes } = slots;
  const { store } = scopes;
  const mention = new RegExp(`[":]${user}(?:\\\\*"|:|$)`);
  const traces = new Map<string, string[]>();
  for await (const [key, text] of store.backend.entries()) {
    if (!mention.test(key) && !mention.test(text)) continue;
    const scope = scopeOf(key.replace(/^aside:/, ""));
    traces.set(scope, [...(traces.get(scope) ?? []), key]);
  }
  await scopes.hold([...traces.keys()], async (scope) => {
    await forget(slots, scope, user);
    for (const key of traces.get(scope) ?? []) {
      const [kind, , table = ""] = key.split(":");
      if (kind === "aside") await store.write({ key, data: null });
      if (kind === "row")
        await store.write({ key, data: EMPTY_SEAT, expiresAt: tableExpiry(table) });
    }
  });
  return traces.size;
}
