import { ApplicationCommandOptionType as Type } from "discord.js";
import { described } from "../../../bot/described.js";
import type { Command } from "../../../bot/request.js";
import { typeMove } from "../../play/discord/playing.js";
import { cartridgeView, LINE_MAX } from "./board.js";

export const type: Command = {
  name: "type",
  definition: {
    ...described("command-type"),
    options: [
      {
        type: Type.String,
        name: "text",
        ...described("command-type-text"),
        required: true,
        max_length: LINE_MAX,
      },
    ],
  },
  whispers: true,
  makesMoves: true,
  run: (request, options) => typeMove(request, cartridgeView, options.getString("text", true)),
};
