import { z } from "zod";
import type { BuiltInGame } from "../../games/game.js";
import type { AnyGame } from "../../games/index.js";
import type { Transaction } from "../../store/transaction.js";
import type { Caller } from "../arcade.js";
import { closingTime, dayOf } from "../calendar.js";
import { keys } from "../keys.js";
import { Refusal } from "../refusal.js";
import { change } from "../sessions/change.js";
import { dealSchema, markOf, newDeal } from "../sessions/deal.js";
import type { Session } from "../sessions/session.js";
import { load, type Slot } from "../sessions/slot.js";
import { begin } from "../sessions/turns.js";

const puzzleSchema = z.object({
  /** Random, and drawn for the day's first player, so neither the source nor another day reveals it. */
  deal: dealSchema,
  /** Marks of those who played and were then forgotten. They may know the answer. */
  withdrawn: z.array(z.string()),
});

export function dailySlot({ place, player }: Caller, game: AnyGame, day = dayOf(Date.now())): Slot {
  return { ...place, game, daily: { day, user: player.id } };
}

/** Begins the player's own copy of today's puzzle, or finds it as they left it. */
export function openDaily(caller: Caller, game: BuiltInGame): Promise<Session> {
  const { arcade, place, player } = caller;
  const day = dayOf(Date.now());
  const slot = dailySlot(caller, game, day);
  return change(caller, slot, async (found, transaction) => {
    if (found) return found;
    const launch = game.launchDaily(arcade.catalog);
    const key = keys.puzzle(place.venue, day, game.name);
    const drawn = await transaction.take(puzzleSchema, key);
    const { deal, withdrawn } = drawn ?? { deal: newDeal(launch), withdrawn: [] as string[] };
    if (!drawn) transaction.put(key, { deal, withdrawn }, closingTime(day));
    if (withdrawn.includes(markOf(deal, player.id))) throw new Refusal({ kind: "daily withdrawn" });
    const program = await arcade.programs.find(deal.program);
    if (!program) throw new Refusal({ kind: "daily lost" });
    const session = await begin(arcade, slot, program, deal, launch.options);
    // Giving up a daily counts against its player, even before a guess.
    const players = [{ id: player.id, name: player.name, points: 0 }];
    return { ...session, day, starter: player.id, players };
  });
}

export async function finishedDaily(caller: Caller, game: AnyGame, day: string): Promise<Session> {
  const session = await load(caller.arcade.store, dailySlot(caller, game, day));
  if (!session?.ending) throw new Refusal({ kind: "daily unfinished", day });
  return session;
}

/** For a player whose game is erased: they get no second try. */
export async function withdraw(
  transaction: Transaction,
  { venue, day, game, user }: Record<"venue" | "day" | "game" | "user", string>,
): Promise<void> {
  const key = keys.puzzle(venue, day, game);
  const puzzle = await transaction.take(puzzleSchema, key);
  if (!puzzle) return;
  const withdrawn = [...puzzle.withdrawn, markOf(puzzle.deal, user)];
  transaction.put(key, { ...puzzle, withdrawn }, closingTime(day));
}
