import { type Choice, type Command, type Typing, withOptions } from "../../../bot/command.js";
import { matching } from "../../../bot/suggestions.js";
import { languageChoices } from "../../../core/wording/language-names.js";
import type { GameFeature } from "../../play/discord/games.js";
import {
  accessChosen,
  isAskedPrivate,
  PRIVATE,
  SOLO,
  startGame,
} from "../../play/discord/playing.js";
import { serverListChoices } from "../../wordlists/discord/suggestions.js";
import { SERVER_THEME, STANDARD_THEME, THEMES } from "../../wordlists/shipped.js";
import { hangmanView, themeName } from "./board.js";

async function suggestThemes(typing: Typing): Promise<Choice[]> {
  const themes = [STANDARD_THEME, ...THEMES, SERVER_THEME].map((value) => ({
    name: themeName(typing.toPlayer, value),
    value,
  }));
  return matching([...(await serverListChoices(typing)), ...themes], typing.typed);
}

const command: Command = {
  name: "hangman",
  whispers: isAskedPrivate,
  makesMoves: true,
  run: withOptions(
    {
      length: { type: "integer" },
      theme: { type: "string", suggest: suggestThemes },
      evil: { type: "boolean" },
      solo: SOLO,
      language: { type: "string", choices: languageChoices },
      private: PRIVATE,
    },
    (request, { length, theme, evil, language, ...access }) => {
      const options = { length, theme, evil: evil || undefined, language };
      return startGame(request, hangmanView, options, accessChosen(access));
    },
  ),
};

export const feature: GameFeature = { view: hangmanView, commands: [command] };
