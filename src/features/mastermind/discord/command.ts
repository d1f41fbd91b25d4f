import { type Command, choicesOf, withOptions } from "../../../bot/command.js";
import type { GameFeature } from "../../play/discord/games.js";
import {
  accessChosen,
  keysForTyping,
  PRIVATE,
  SOLO,
  typeMove,
} from "../../play/discord/playing.js";
import { SIZES } from "../game.js";
import { mastermindView } from "./board.js";

const command: Command = {
  name: "mastermind",
  whispers: true,
  makesMoves: true,
  willRead: keysForTyping(mastermindView),
  run: {
    start: withOptions(
      { solo: SOLO, size: { type: "string", choices: () => choicesOf(SIZES) }, private: PRIVATE },
      (request, { size = "", ...access }) =>
        mastermindView.playAgain(request, [size], accessChosen(access)),
    ),
    guess: withOptions({ code: { type: "string", required: true } }, (request, { code }) =>
      typeMove(request, mastermindView, code),
    ),
  },
};

export const feature: GameFeature = { view: mastermindView, commands: [command] };
