import { Refusal } from "../../../../core/refusal.js";
import { cartridgeView } from "../../../cartridges/discord/board.js";
import { hangmanView } from "../../../hangman/discord/board.js";
import { mastermindView } from "../../../mastermind/discord/board.js";
import type { BuiltInView } from "./built-in.js";
import type { GameView } from "./game-view.js";

export const BUILT_IN_VIEWS: readonly BuiltInView[] = [hangmanView, mastermindView];
export const GAME_VIEWS: readonly GameView[] = [...BUILT_IN_VIEWS, cartridgeView];

function find<Found extends GameView>(views: readonly Found[], name: string): Found {
  const view = views.find(({ game }) => game.name === name);
  if (!view) throw new Refusal("refusal-no-such-game");
  return view;
}

export const viewFor = (name: string): GameView => find(GAME_VIEWS, name);
export const builtInViewFor = (name: string): BuiltInView => find(BUILT_IN_VIEWS, name);
