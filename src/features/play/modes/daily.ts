import type { Caller } from "../../../core/arcade.js";
import { addDays, dayEnd, today } from "../../../core/calendar.js";
import { Refusal } from "../../../core/refusal.js";
import { readSettings } from "../../../core/settings.js";
import { relativeTime } from "../../../core/wording/escape.js";
import { pseudonymInDeal } from "../../../programs/deal.js";
import { findShared, keepShared } from "../../../programs/store.js";
import { unlessDamaged } from "../../../store/errors.js";
import type { Transaction } from "../../../store/transaction.js";
import type { AnyGame, BuiltInGame } from "../game.js";
import { type Act, change } from "../moves/change.js";
import { begin } from "../moves/start.js";
import { noteDailyPlayed } from "../posts/schedule.js";
import type { InSlot } from "../referees/referee.js";
import { checkpointStreak } from "../scores/server-streak.js";
import { usingBoard } from "../sessions/focus.js";
import {
  checkOpen,
  closingTime,
  type Puzzle,
  puzzleKey,
  puzzleSchema,
  savePuzzle,
} from "../sessions/puzzle.js";
import { isRunning, type Session } from "../sessions/session.js";
import { dailySlot, load } from "../sessions/slot.js";
import { freshDeal } from "./fresh-deal.js";
import { endOf } from "./own-games.js";

async function drawPuzzle(
  transaction: Transaction,
  request: InSlot,
  game: BuiltInGame,
  day: string,
): Promise<Pick<Puzzle, "deal" | "options" | "withdrawn">> {
  const [{ arcade }, { venue }] = [request, request.place];
  // Read again, so that the commit fails if the zone is being changed.
  const settings = await readSettings(transaction, venue);
  if (day !== today(settings)) throw new Refusal("refusal-daily-closed");
  const name = { venue, day, game: game.name };
  const drawn = await transaction.take(puzzleSchema, puzzleKey(name));
  if (drawn) return drawn;
  const launch = game.launchDaily(arcade.installation, settings.language);
  const puzzle = {
    deal: await freshDeal(request, transaction, game, launch),
    options: launch.options,
    withdrawn: [],
    closesAt: closingTime(settings, day),
  };
  savePuzzle(transaction, name, puzzle);
  await checkpointStreak(arcade.store, transaction, venue, settings);
  await noteDailyPlayed(transaction, venue, settings);
  return puzzle;
}

/** Finds the player's own copy of the day's puzzle as they left it, or begins today's. */
export function openDaily(caller: Caller, game: BuiltInGame, day: string): Promise<Session> {
  const { arcade, player, settings } = caller;
  const slot = dailySlot(caller, game, day);
  const act: Act = async (request, found, transaction) => {
    const name = { venue: caller.place.venue, day, game: game.name };
    if (isRunning(found)) await checkOpen(transaction, name);
    if (found) return found;
    const { deal, options, withdrawn } = await drawPuzzle(transaction, request, game, day);
    const nextAt = dayEnd(settings, day);
    if (withdrawn.includes(pseudonymInDeal(deal, player.id)))
      throw new Refusal("refusal-daily-withdrawn", { nextAt: relativeTime(nextAt) });
    const program = await findShared(arcade, deal.program);
    if (!program) throw new Refusal("refusal-daily-lost", { nextAt: relativeTime(nextAt) });
    await keepShared(arcade.store, program);
    const session = await begin(request, { deal, options });
    // Giving up a daily counts against its player, even before a guess.
    const players = [{ id: player.id, name: player.name, moves: [], points: 0 }];
    return { ...session, day, players };
  };
  return usingBoard(caller, slot, () => change(caller, slot, act));
}

/**
 * A puzzle from before today that the player can still finish. A change of zone can skip a day.
 * It counts as used here, so that a guess that follows `/daily` stays private.
 */
export async function unfinishedDaily(
  caller: Caller,
  game: AnyGame,
): Promise<{ day: string; closesAt: number } | undefined> {
  const { store } = caller.arcade;
  for (const day of [-1, -2].map((days) => addDays(today(caller.settings), days))) {
    const slot = dailySlot(caller, game, day);
    const session = (await unlessDamaged(load(store, slot))) ?? undefined;
    const closesAt = isRunning(session) ? await endOf(store, slot, session) : 0;
    if (Date.now() < closesAt) return usingBoard(caller, slot, async () => ({ day, closesAt }));
  }
  return undefined;
}
