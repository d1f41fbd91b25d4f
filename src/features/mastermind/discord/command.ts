import { ApplicationCommandOptionType as Type } from "discord.js";
import { described } from "../../../bot/described.js";
import type { Command } from "../../../bot/request.js";
import { ACCESS_OPTIONS, accessChosen, startGame, typeMove } from "../../play/discord/playing.js";
import { SIZES } from "../game.js";
import { mastermindView } from "./board.js";

export const mastermind: Command = {
  name: "mastermind",
  definition: {
    ...described("command-mastermind"),
    options: [
      {
        type: Type.Subcommand,
        name: "start",
        ...described("command-mastermind-start"),
        options: [
          ACCESS_OPTIONS.solo,
          {
            type: Type.String,
            name: "size",
            ...described("command-mastermind-size"),
            choices: SIZES.map((name) => ({ name, value: name })),
          },
          ACCESS_OPTIONS.private,
        ],
      },
      {
        type: Type.Subcommand,
        name: "guess",
        ...described("command-mastermind-guess"),
        options: [
          {
            type: Type.String,
            name: "code",
            ...described("command-mastermind-code"),
            required: true,
          },
        ],
      },
    ],
  },
  whispers: true,
  makesMoves: true,
  run(request, options) {
    if (options.getSubcommand() === "guess")
      return typeMove(request, mastermindView, options.getString("code", true));
    const chosen = mastermindView.optionsFromParts([options.getString("size") ?? ""]);
    return startGame(request, mastermindView, chosen, accessChosen(options));
  },
};
