import { ApplicationCommandOptionType as Type } from "discord.js";
import { described } from "../../../bot/described.js";
import type { Command } from "../../../bot/request.js";
import { hangmanView } from "../../hangman/discord/board.js";
import { typeMove } from "./playing.js";

export const guess: Command = {
  name: "guess",
  definition: {
    ...described("command-guess"),
    options: [
      { type: Type.String, name: "text", ...described("command-guess-text"), required: true },
    ],
  },
  whispers: true,
  makesMoves: true,
  run: (request, options) => typeMove(request, hangmanView, options.getString("text", true)),
};
