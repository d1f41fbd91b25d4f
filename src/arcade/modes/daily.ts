import type { BuiltInGame } from "../../games/game.js";
import { type AnyGame, GAMES } from "../../games/index.js";
import { isDamaged } from "../../store/errors.js";
import type { Transaction } from "../../store/transaction.js";
import type { Caller } from "../arcade.js";
import { addDays, dayEnd, MINUTE, today } from "../calendar.js";
import { Refusal } from "../refusal.js";
import { change, checkNotBanned } from "../sessions/change.js";
import { markOf, newDeal } from "../sessions/deal.js";
import { readFocus } from "../sessions/focus.js";
import type { Session } from "../sessions/session.js";
import { load, type Slot, save } from "../sessions/slot.js";
import { begin } from "../sessions/turns.js";
import { readSettings } from "../settings/settings.js";
import {
  closingTime,
  type Puzzle,
  puzzleKey,
  puzzleSchema,
  readClosingTime,
  savePuzzle,
} from "./puzzle.js";

/** Long enough to stop a flood, and short enough to try again if the post was lost. */
const SHARE_EVERY = 10 * MINUTE;

export function dailySlot(
  { place, player, settings }: Caller,
  game: AnyGame,
  day = today(settings),
): Slot {
  return { ...place, game, daily: { day, user: player.id } };
}

async function drawPuzzle(
  transaction: Transaction,
  { arcade, place: { venue } }: Caller,
  game: BuiltInGame,
  day: string,
): Promise<Pick<Puzzle, "deal" | "withdrawn">> {
  // Read again, so that the commit fails if the zone is being changed.
  const settings = await readSettings(transaction, venue);
  if (day !== today(settings)) throw new Refusal({ kind: "daily closed" });
  const name = { venue, day, game: game.name };
  const drawn = await transaction.take(puzzleSchema, puzzleKey(name));
  if (drawn) return drawn;
  const deal = newDeal(game.launchDaily(arcade.catalog));
  const puzzle = { deal, withdrawn: [], closesAt: closingTime(settings, day) };
  savePuzzle(transaction, name, puzzle);
  return puzzle;
}

/** Finds the player's own copy of the day's puzzle as they left it, or begins today's. */
export function openDaily(caller: Caller, game: BuiltInGame, day: string): Promise<Session> {
  const { arcade, player, settings } = caller;
  const slot = dailySlot(caller, game, day);
  return change(caller, slot, async (found, transaction) => {
    if (found) return found;
    const { deal, withdrawn } = await drawPuzzle(transaction, caller, game, day);
    const nextAt = dayEnd(settings, day);
    if (withdrawn.includes(markOf(deal, player.id)))
      throw new Refusal({ kind: "daily withdrawn", nextAt });
    const program = await arcade.programs.find(deal.program);
    if (!program) throw new Refusal({ kind: "daily lost", nextAt });
    const session = await begin(
      arcade,
      slot,
      program,
      deal,
      game.launchDaily(arcade.catalog).options,
    );
    // Giving up a daily counts against its player, even before a guess.
    const players = [{ id: player.id, name: player.name, moves: [], points: 0 }];
    return { ...session, day, starter: player.id, players };
  });
}

/** When the player's daily of that day closes, if they have begun it and may still finish it. */
async function openUntil(caller: Caller, game: AnyGame, day: string): Promise<number | undefined> {
  const { store } = caller.arcade;
  const session = await load(store, dailySlot(caller, game, day)).catch((error) =>
    isDamaged(error) ? undefined : Promise.reject(error),
  );
  if (!session || session.ending) return undefined;
  const closesAt = await readClosingTime(store, {
    venue: caller.place.venue,
    day,
    game: game.name,
  });
  return Date.now() < closesAt ? closesAt : undefined;
}

/** A puzzle from before today that the player can still finish. A change of zone can skip a day. */
export async function unfinishedDaily(
  caller: Caller,
  game: AnyGame,
): Promise<{ day: string; closesAt: number } | undefined> {
  for (const day of [-1, -2].map((days) => addDays(today(caller.settings), days))) {
    const closesAt = await openUntil(caller, game, day);
    if (closesAt) return { day, closesAt };
  }
  return undefined;
}

/**
 * The player's unfinished daily, if that is the board that they used last.
 * @param only to compare that game's boards alone
 */
export async function dailyInUse(caller: Caller, only?: AnyGame): Promise<Slot | undefined> {
  const { dailies, last } = await readFocus(caller.arcade.store, caller);
  const game = only ?? GAMES.find(({ name }) => name === last);
  const day = game && dailies[game.name];
  if (!game || !day) return undefined;
  return (await openUntil(caller, game, day)) ? dailySlot(caller, game, day) : undefined;
}

/** Gives the player's finished daily for posting, unless they have just posted it. */
export function shareDaily(caller: Caller, game: AnyGame, day: string): Promise<Session> {
  const slot = dailySlot(caller, game, day);
  checkNotBanned(caller);
  return caller.arcade.store.transact(async (transaction) => {
    const session = await load(transaction, slot);
    if (!session?.ending) throw new Refusal({ kind: "daily unfinished", day });
    const againAt = (session.sharedAt ?? 0) + SHARE_EVERY;
    if (Date.now() < againAt) throw new Refusal({ kind: "just shared", againAt });
    save(transaction, slot, { ...session, sharedAt: Date.now() });
    return session;
  });
}
