import { ApplicationCommandOptionType as Type } from "discord.js";
import { hangmanBoard } from "../boards/hangman.js";
import { typeMove } from "../playing.js";
import type { Command } from "../request.js";

export const guess: Command = {
  name: "guess",
  definition: {
    description: "Guess in this channel's Hangman",
    options: [
      { type: Type.String, name: "text", description: "A letter or the word", required: true },
    ],
  },
  whispers: true,
  run: (request, options) => typeMove(request, hangmanBoard, options.getString("text", true)),
};
