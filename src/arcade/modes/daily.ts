import { newDeal, pseudonymInDeal } from "../../games/deal.js";
import { type BuiltInGame, GIVE_UP } from "../../games/game.js";
import { type AnyGame, GAMES } from "../../games/index.js";
import { unlessDamaged } from "../../store/errors.js";
import type { Transaction } from "../../store/transaction.js";
import type { Caller } from "../arcade.js";
import { checkNotBanned } from "../arcade.js";
import { addDays, dayEnd, MINUTE, today } from "../calendar.js";
import { change } from "../moves/change.js";
import { begin } from "../moves/start.js";
import { noteDailyPlayed } from "../posts/schedule.js";
import { Refusal } from "../refusal.js";
import { checkpointStreak } from "../scores/server-streak.js";
import { readFocus } from "../sessions/focus.js";
import {
  checkOpen,
  closingTime,
  type Puzzle,
  puzzleKey,
  puzzleSchema,
  readClosingTime,
  savePuzzle,
} from "../sessions/puzzle.js";
import { isRunning, type Session, wasLastMove } from "../sessions/session.js";
import { load, type Slot, save } from "../sessions/slot.js";
import { readSettings } from "../settings.js";

/** Long enough to stop a flood, and short enough to try again if the post was lost. */
const SHARE_EVERY = MINUTE;
/** For this long, a daily's last move that is sent again counts as a retry, not as a new guess. */
const REPEATS_FOR = 2 * MINUTE;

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
): Promise<Pick<Puzzle, "deal" | "options" | "withdrawn">> {
  // Read again, so that the commit fails if the zone is being changed.
  const settings = await readSettings(transaction, venue);
  if (day !== today(settings)) throw new Refusal({ kind: "daily closed" });
  const name = { venue, day, game: game.name };
  const drawn = await transaction.take(puzzleSchema, puzzleKey(name));
  if (drawn) return drawn;
  const launch = game.launchDaily(arcade.installation, settings.language);
  const puzzle = {
    deal: newDeal(launch),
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
  return change(caller, slot, async (request, found, transaction) => {
    const name = { venue: caller.place.venue, day, game: game.name };
    if (isRunning(found)) await checkOpen(transaction, name);
    if (found) return found;
    const { deal, options, withdrawn } = await drawPuzzle(transaction, caller, game, day);
    const nextAt = dayEnd(settings, day);
    if (withdrawn.includes(pseudonymInDeal(deal, player.id)))
      throw new Refusal({ kind: "daily withdrawn", nextAt });
    const program = await arcade.programs.find(deal.program);
    if (!program) throw new Refusal({ kind: "daily lost", nextAt });
    await arcade.programs.keep(program);
    const session = await begin(request, { deal, options });
    // Giving up a daily counts against its player, even before a guess.
    const players = [{ id: player.id, name: player.name, moves: [], points: 0 }];
    return { ...session, day, players };
  });
}

async function loadDaily(caller: Caller, game: AnyGame, day: string): Promise<Session | undefined> {
  return (
    (await unlessDamaged(load(caller.arcade.store, dailySlot(caller, game, day)))) ?? undefined
  );
}

/** When the daily closes, if it has been begun and may still be finished. */
async function openUntil(
  { arcade, place }: Caller,
  game: AnyGame,
  session: Session | undefined,
): Promise<number | undefined> {
  if (!isRunning(session) || !session.day) return undefined;
  const closesAt = await readClosingTime(arcade.store, {
    venue: place.venue,
    day: session.day,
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
    const closesAt = await openUntil(caller, game, await loadDaily(caller, game, day));
    if (closesAt) return { day, closesAt };
  }
  return undefined;
}

export interface DailyInUse {
  readonly slot: Slot;
  /** The finished session, if the player has only sent its last move again. */
  readonly repeated?: Session;
}

async function inUse(
  caller: Caller,
  game: AnyGame,
  day: string | undefined,
  text: string,
): Promise<DailyInUse | undefined> {
  const session = day && (await loadDaily(caller, game, day));
  if (!session) return undefined;
  const slot = dailySlot(caller, game, day);
  if (await openUntil(caller, game, session)) return { slot };
  // In the channel, the winning guess would give the puzzle away.
  const isRepeat =
    session.ending &&
    wasLastMove(game, session, text) &&
    Date.now() < session.movedAt + REPEATS_FOR;
  return isRepeat ? { slot, repeated: session } : undefined;
}

/** A typed guess goes to a daily if the player has used it since the channel's board of that game. */
export async function dailyForGuess(
  caller: Caller,
  game: AnyGame,
  text: string,
): Promise<DailyInUse | undefined> {
  const { dailies } = await readFocus(caller.arcade.store, caller);
  return inUse(caller, game, dailies[game.name], text);
}

/** `/giveup` goes to a daily only if the player has used no channel's board since. */
export async function dailyForGivingUp(
  caller: Caller,
  named: AnyGame | undefined,
): Promise<DailyInUse | undefined> {
  const { dailies, last } = await readFocus(caller.arcade.store, caller);
  const game = last && (named ?? GAMES.find(({ name }) => name === last));
  return game ? inUse(caller, game, dailies[game.name], GIVE_UP) : undefined;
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
