import { ApplicationCommandOptionType as Type } from "discord.js";
import { described } from "../../../bot/described.js";
import type { Command } from "../../../bot/request.js";
import { matching, serverListChoices } from "../../../bot/suggestions.js";
import { LANGUAGE_CHOICES } from "../../../core/wording/language-names.js";
import {
  ACCESS_OPTIONS,
  accessChosen,
  isAskedPrivate,
  startGame,
} from "../../play/discord/playing.js";
import { SERVER_THEME, STANDARD_THEME, THEMES } from "../launch.js";
import { hangmanView, themeName } from "./board.js";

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
