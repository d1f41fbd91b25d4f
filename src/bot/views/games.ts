import { refusal } from "../wording/refusal.js";
import type { BuiltInView } from "./boards/built-in.js";
import { cartridgeView } from "./boards/cartridge.js";
import type { GameView } from "./boards/game-view.js";
import { hangmanView } from "./boards/hangman.js";
import { mastermindView } from "./boards/mastermind.js";

export const BUILT_IN_VIEWS: readonly BuiltInView[] = [hangmanView, mastermindView];
export const GAME_VIEWS: readonly GameView[] = [...BUILT_IN_VIEWS, cartridgeView];

function find<Found extends GameView>(views: readonly Found[], name: string): Found {
  const view = views.find(({ game }) => game.name === name);
  if (!view) throw refusal("refusal-no-such-game");
  return view;
}

export const viewFor = (name: string): GameView => find(GAME_VIEWS, name);
export const builtInViewFor = (name: string): BuiltInView => find(BUILT_IN_VIEWS, name);
