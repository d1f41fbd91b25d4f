import { CONTESTS, GAMES } from "../games/catalog.js";
import { addDays, closingTime, dayOf } from "./calendar.js";
import { dailySlot, puzzleSchema } from "./daily.js";
import { keys, scopeOf } from "./keys.js";
import { type Profile, profileSchema } from "./players.js";
import type { Scopes } from "./scopes.js";
import {
  involves,
  isSetter,
  keyOf,
  markOf,
  type Place,
  type Session,
  type Slot,
} from "./session.js";
import type { Slots } from "./slots.js";
import { isDamaged } from "./store/errors.js";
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
    if (!isDamaged(err)) throw err;
    slots.scopes.log.error({ err }, "A damaged game could not be searched for a forgotten player");
  }
}

async function leaveChannel(slots: Slots, place: Place, user: string): Promise<void> {
  for (const game of GAMES) {
    const slot = { ...place, game };
    await visitIfReadable(slots, slot, async (session) => {
      if (involves(session, user)) await slots.overwrite(slot, without(session, user));
    });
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

/** Null if it is damaged. Setting it aside, as other records are, would keep what is to be erased. */
function readErasable({ store, log }: Scopes, key: string): Promise<Profile | undefined | null> {
  return store.get(profileSchema, key).catch((err) => {
    if (!isDamaged(err)) throw err;
    log.error({ err }, "A damaged profile is being erased. Run armcade forget to find its rows");
    return null;
  });
}

/**
 * Erases the player from one scope, and returns whether it could find everything.
 * The profile goes last, so an interrupted run can be repeated.
 */
export async function forget(slots: Slots, scope: string, user: string): Promise<boolean> {
  const { scopes } = slots;
  const key = keys.player(scope, user);
  await scopes.settle(scope);
  const found = await readErasable(scopes, key);
  const tables = Object.keys(found?.seats ?? {});
  for (const channel of tables.filter((table) => table !== SERVER_TABLE && !isDaily(table))) {
    await leaveChannel(slots, { scope, channel }, user);
  }
  await leaveDailies(slots, scope, user);
  await scopes.transact(scope, async (transaction) => {
    const profile = await readErasable(scopes, key);
    for (const [table, seat] of Object.entries(profile?.seats ?? {})) {
      if (seat !== null)
        transaction.put(keys.row(scope, table, seat), EMPTY_SEAT, tableExpiry(table));
    }
    transaction.delete(key);
  });
  return found !== null;
}

/** By where the id stands, so that a server's or a channel's id, given by mistake, matches nothing. */
function traceFinder(user: string): (key: string, text: string) => boolean {
  const named = new RegExp(`^(aside:)?(player:\\d+|daily:\\d+:[^:]+:[^:]+):${user}(:|$)`);
  // In a set-aside copy the quotes are escaped.
  const mentioned = new RegExp(`"(user|id|starter)\\\\*":\\\\*"${user}\\\\*"`);
  return (key, text) => named.test(key) || mentioned.test(text);
}

/**
 * For the command line, with or without a running bot. It searches the whole store, so it also
 * finds set-aside copies, and what a damaged profile no longer leads to. Returns how many scopes.
 */
export async function forgetEverywhere(slots: Slots, user: string): Promise<number> {
  const { scopes } = slots;
  const isTrace = traceFinder(user);
  const traces = new Map<string, string[]>();
  for await (const [key, text] of scopes.store.backend.entries()) {
    if (!isTrace(key, text)) continue;
    const scope = scopeOf(key.replace(/^aside:/, ""));
    traces.set(scope, [...(traces.get(scope) ?? []), key]);
  }
  await scopes.hold([...traces.keys()], async (scope) => {
    await forget(slots, scope, user);
    for (const key of traces.get(scope) ?? []) {
      const [kind, , table = ""] = key.split(":");
      if (kind === "game") await leaveChannel(slots, { scope, channel: table }, user);
      if (kind === "aside") await scopes.store.write({ key, data: null });
      if (kind === "row")
        await scopes.store.write({ key, data: EMPTY_SEAT, expiresAt: tableExpiry(table) });
    }
  });
  return traces.size;
}
