import { z } from "zod";
import type { Emulator } from "../emulator/emulator.js";
import type { Game, Launch } from "../games/game.js";
import { closingTime, dayOf } from "./calendar.js";
import { keys } from "./keys.js";
import { Refusal } from "./refusal.js";
import { dealSchema, markOf, type Place, type Player, type Session, type Slot } from "./session.js";
import type { Slots } from "./slots.js";
import { firstTurn, newDeal } from "./turns.js";

export const puzzleSchema = z.object({
  /** Random, and drawn for the day's first player, so neither the source nor another day reveals it. */
  deal: dealSchema,
  /** Marks of those who played and were then forgotten. They may know the answer. */
  withdrawn: z.array(z.string()),
});

export function dailySlot<State>(
  place: Place,
  game: Game<State>,
  user: string,
  day = dayOf(Date.now()),
): Slot<State> & Required<Pick<Slot, "daily">> {
  return { ...place, game, daily: { day, user } };
}

/** Begins the player's own copy of today's puzzle, or finds it as they left it. */
export function openDaily<State>(
  { emulator, slots }: { emulator: Emulator; slots: Slots },
  place: Place,
  game: Game<State>,
  player: Player,
  launch: Launch,
): Promise<Session<State>> {
  const slot = dailySlot(place, game, player.id);
  const { day } = slot.daily;
  return slots.visit(slot, async (found) => {
    if (found) return found;
    const { deal, withdrawn } = await slots.scopes.transact(place.scope, async (transaction) => {
      const key = keys.puzzle(place.scope, day, game.name);
      const drawn = await transaction.take(puzzleSchema, key);
      if (drawn) return drawn;
      await slots.programs.keep(launch.program);
      const puzzle = { deal: newDeal(launch), withdrawn: [] as string[] };
      transaction.put(key, puzzle, closingTime(day));
      return puzzle;
    });
    if (withdrawn.includes(markOf(deal, player.id))) {
      throw new Refusal("You have had today's puzzle already. A new one comes at midnight UTC.");
    }
    const program = await slots.programs.find(deal.program);
    if (!program) throw new Refusal("Today's puzzle is lost. A new one comes at midnight UTC.");
    const session = {
      ...(await firstTurn(emulator, game, program, deal)),
      day,
      starter: player.id,
    };
    // Giving up a daily counts against its player, even before a guess.
    session.players = [{ id: player.id, name: player.name, points: 0 }];
    return slots.save(slot, found, session, player);
  });
}
