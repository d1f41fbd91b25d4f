import type { Arcade } from "../../../core/arcade.js";
import { type Deal, spawnDeal } from "../../../programs/deal.js";
import { findShared } from "../../../programs/store.js";
import { type BuiltInGame, GIVE_UP } from "../game.js";

/** The program tells its secret when a game, which is never stored, is given up. Empty if the program is lost. */
export async function secretOf(arcade: Arcade, game: BuiltInGame, deal: Deal): Promise<string> {
  const program = await findShared(arcade, deal.program);
  if (!program) return "";
  const process = spawnDeal(program, deal);
  let state: unknown = null;
  for (const typed of [deal.opening, `${GIVE_UP}\n`]) {
    const { output } = await arcade.emulator.run(process, Buffer.from(typed));
    const reading = game.read(state, output.toString());
    if ("state" in reading) state = reading.state;
  }
  return game.secret(state) ?? "";
}
