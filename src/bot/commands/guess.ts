import { ApplicationCommandOptionType as Type } from "discord.js";
import { hangmanView } from "../views/boards/hangman.js";
import { described } from "../wording/described.js";
import { typeMove } from "./common/playing.js";
import type { Command } from "./common/request.js";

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
