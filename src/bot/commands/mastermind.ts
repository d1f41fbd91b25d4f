import { ApplicationCommandOptionType as Type } from "discord.js";
import { mastermindBoard } from "../boards/mastermind.js";
import { SOLO_OPTION, startGame, typeMove } from "../playing.js";
import type { Command } from "../request.js";

export const mastermind: Command = {
  name: "mastermind",
  definition: {
    description: "Break a code of four colors",
    options: [
      {
        type: Type.Subcommand,
        name: "start",
        description: "Start Mastermind in this channel, or show the running game",
        options: [SOLO_OPTION],
      },
      {
        type: Type.Subcommand,
        name: "guess",
        description: "Guess the code. Starts a game if none is running",
        options: [
          {
            type: Type.String,
            name: "code",
            description: "Four of R G B Y W P, as in R Y W G",
            required: true,
          },
        ],
      },
    ],
  },
  whispers: true,
  run(request, options) {
    if (options.getSubcommand() === "start")
      return startGame(request, mastermindBoard, {}, options.getBoolean("solo") ?? false);
    return typeMove(request, mastermindBoard, options.getString("code", true), {});
  },
};
