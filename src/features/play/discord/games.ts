import { choicesOf } from "../../../bot/command.js";
import type { Feature } from "../../../bot/feature.js";
import type { Request } from "../../../bot/request.js";
import type { Arcade } from "../../../core/arcade.js";
import { onceEach } from "../../../core/once-each.js";
import { Refusal } from "../../../core/refusal.js";
import { type AnyGame, type BuiltInGame, builtInGames } from "../game.js";
import type { BuiltInView } from "./views/built-in.js";
import type { GameView } from "./views/game-view.js";

/** A game's folder is a feature that has a view too. */
export interface GameFeature extends Feature {
  readonly view: GameView;
}

/** What a built-in game's folder exports. Its Discord side is loaded apart, so that the terminal need not wait for it. */
export interface GameFolder {
  readonly game: BuiltInGame;
  load(): Promise<GameFeature>;
}

export const viewsOf = onceEach((features: readonly (Feature | GameFeature)[]): GameView[] =>
  features.flatMap((each) => ("view" in each ? each.view : [])),
);

export function viewFor({ bot }: Request, name: string): GameView {
  const view = viewsOf(bot.features).find(({ game }) => game.name === name);
  if (!view) throw new Refusal("refusal-no-such-game");
  return view;
}

export function builtInViewFor(request: Request, name: string): BuiltInView {
  const view = viewFor(request, name);
  if (view.game.kind !== "built-in") throw new Refusal("refusal-no-such-game");
  return view as BuiltInView;
}

export const BUILT_IN_OPTION = {
  type: "string",
  about: "command-game",
  required: true,
  choices: (arcade: Arcade) => choicesOf(builtInGames(arcade).map(({ name }) => name)),
} as const;

export const gamesOf = (features: readonly Feature[]): AnyGame[] =>
  viewsOf(features).map(({ game }) => game);
