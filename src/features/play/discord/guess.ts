import { type Command, withOptions } from "../../../bot/command.js";
import type { Request } from "../../../bot/request.js";
import { gameMeant } from "../modes/routing.js";
import { viewFor, viewsOf } from "./games.js";
import { keysForTyping, typeMove } from "./playing.js";
import type { GameView } from "./views/game-view.js";

const served = ({ bot }: Request): GameView[] =>
  viewsOf(bot.features).filter(({ takesGuesses }) => takesGuesses);

export const guessCommand: Command = {
  name: "guess",
  whispers: true,
  makesMoves: true,
  willRead: (request) => served(request).flatMap((view) => keysForTyping(view)(request)),
  run: withOptions({ text: { type: "string", required: true } }, async (request, { text }) => {
    const games = served(request).map(({ game }) => game);
    const game = await gameMeant(request, games, text);
    return typeMove(request, viewFor(request, game?.name ?? ""), text);
  }),
};
