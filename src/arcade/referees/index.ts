import type { AnyGame } from "../../games/index.js";
import { BuiltInReferee } from "./built-in.js";
import { cartridgeReferee } from "./cartridge.js";
import type { Referee } from "./referee.js";

export function refereeOf(game: AnyGame): Referee {
  return game.kind === "built-in" ? new BuiltInReferee(game) : cartridgeReferee;
}
