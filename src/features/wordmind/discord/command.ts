import { type Command, withOptions } from "../../../bot/command.js";
import { languageChoices } from "../../../core/wording/language-names.js";
import type { GameFeature } from "../../play/discord/games.js";
import {
  accessChosen,
  keysForTyping,
  PRIVATE,
  SOLO,
  startGame,
  typeMove,
} from "../../play/discord/playing.js";
import { LENGTHS, USUAL_LENGTH } from "../launch.js";
import { wordmindView } from "./board.js";

const command: Command = {
  name: "wordmind",
  whispers: true,
  makesMoves: true,
  willRead: keysForTyping(wordmindView),
  run: {
    start: withOptions(
      {
        hard: { type: "boolean" },
        length: { type: "integer", bounds: { min_value: LENGTHS[0], max_value: LENGTHS.at(-1) } },
        language: { type: "string", about: "command-hangman-language", choices: languageChoices },
        solo: SOLO,
        private: PRIVATE,
      },
      (request, { hard, length, language, ...access }) =>
        startGame(
          request,
          wordmindView,
          {
            hard: hard || undefined,
            length: length ?? USUAL_LENGTH,
            language: language ?? request.settings.language,
          },
          accessChosen(access),
        ),
    ),
    guess: withOptions({ word: { type: "string", required: true } }, (request, { word }) =>
      typeMove(request, wordmindView, word),
    ),
  },
};

export const feature: GameFeature = { view: wordmindView, commands: [command] };
