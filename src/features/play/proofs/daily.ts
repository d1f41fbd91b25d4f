import type { Caller } from "../../../core/arcade.js";
import { daysOnRecord } from "../../../core/calendar.js";
import { Refusal } from "../../../core/refusal.js";
import { type BuiltInGame, GIVE_UP } from "../game.js";
import { readPuzzle } from "../sessions/puzzle.js";
import { dailySlot, load } from "../sessions/slot.js";
import { type Proven, prove } from "./proof.js";

/**
 * Proves the caller's game of the latest puzzle before that day. If they did not finish one, it
 * proves a game that gives up at once, which shows the secret and nobody's guesses.
 */
export async function proveDailyBefore(
  caller: Caller,
  game: BuiltInGame,
  before: string,
): Promise<Proven & { readonly isOwn: boolean }> {
  const {
    arcade,
    place: { venue },
  } = caller;
  for (const day of daysOnRecord().filter((each) => each < before)) {
    const own = await load(arcade.store, dailySlot(caller, game, day));
    const deal =
      own?.deal ?? (await readPuzzle(arcade.store, { venue, day, game: game.name }))?.deal;
    if (!deal) continue;
    const moves = own?.ending ? own.moves : [GIVE_UP];
    return {
      ...(await prove(arcade, venue, { game: game.name, deal, moves, day })),
      isOwn: !!own?.ending,
    };
  }
  throw new Refusal("refusal-no-earlier-daily");
}
