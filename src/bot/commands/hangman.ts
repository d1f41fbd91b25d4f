import { ApplicationCommandOptionType as Type } from "discord.js";
import { SERVER_THEME, STANDARD_THEME, THEMES } from "../../games/hangman-launch.js";
import { hangmanView, themeName } from "../views/boards/hangman.js";
import { described } from "../wording/described.js";
import { LANGUAGE_CHOICES } from "../wording/language-names.js";
import { ACCESS_OPTIONS, accessChosen, isAskedPrivate, startGame } from "./common/playing.js";
import type { Command } from "./common/request.js";
import { matching, serverListChoices } from "./common/suggestions.js";

export const hangman: Command = {
  name: "hangman",
  definition: {
    ...described("command-hangman"),
    options: [
      { type: Type.Integer, name: "length", ...described("command-hangman-length") },
      {
        type: Type.String,
        name: "theme",
        ...described("command-hangman-theme"),
        autocomplete: true,
      },
      { type: Type.Boolean, name: "evil", ...described("command-hangman-evil") },
      ACCESS_OPTIONS.solo,
      {
        type: Type.String,
        name: "language",
        ...described("command-hangman-language"),
        choices: LANGUAGE_CHOICES,
      },
      ACCESS_OPTIONS.private,
    ],
  },
  whispers: isAskedPrivate,
  makesMoves: true,
  run: (request, options) =>
    startGame(
      request,
      hangmanView,
      {
        length: options.getInteger("length") ?? undefined,
        theme: options.getString("theme") ?? undefined,
        evil: options.getBoolean("evil") || undefined,
        language: options.getString("language") ?? undefined,
      },
      accessChosen(options),
    ),
  async suggest(typing) {
    const themes = [STANDARD_THEME, ...THEMES, SERVER_THEME].map((value) => ({
      name: themeName(typing.toPlayer, value),
      value,
    }));
    return matching([...(await serverListChoices(typing)), ...themes], typing.typed);
  },
};
