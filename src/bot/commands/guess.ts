import { ApplicationCommandOptionType as Type } from "discord.js";
import { hangmanBoard } from "../boards/hangman.js";
import { typeMove } from "../playing.js";
import type { Command } from "../request.js";
import { described } from "../wording/described.js";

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
  run: (request, options) => typeMove(request, hangmanBoard, options.getString("text", true)),
};
