import { ApplicationCommandOptionType as Type } from "discord.js";
import { SERVER_THEME, STANDARD_THEME, THEMES } from "../../games/hangman-launch.js";
import { hangmanBoard } from "../boards/hangman.js";
import { SOLO_OPTION, startGame } from "../playing.js";
import type { Command } from "../request.js";

export const hangman: Command = {
  name: "hangman",
  definition: {
    description: "Start Hangman in this channel, or show the running game",
    options: [
      { type: Type.Integer, name: "length", description: "Letters in the word; 0 for any" },
      {
        type: Type.String,
        name: "theme",
        description: "Which words. The default is this server's list, if it has one",
        choices: [STANDARD_THEME, ...THEMES, SERVER_THEME].map((name) => ({ name, value: name })),
      },
      { type: Type.Boolean, name: "evil", description: "The word dodges your guesses" },
      SOLO_OPTION,
    ],
  },
  run: (request, options) =>
    startGame(
      request,
      hangmanBoard,
      {
        length: options.getInteger("length") || undefined,
        theme: options.getString("theme") ?? undefined,
        evil: options.getBoolean("evil") || undefined,
      },
      options.getBoolean("solo") ?? false,
    ),
};
