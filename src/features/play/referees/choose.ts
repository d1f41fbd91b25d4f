import type { AnyGame } from "../game.js";
import { BuiltInReferee } from "./built-in.js";
import type { Referee } from "./referee.js";

export function refereeOf(game: AnyGame): Referee {
  return game.kind === "built-in" ? new BuiltInReferee(game) : game.referee;
}
