import { ApplicationCommandOptionType as Type } from "discord.js";
import { cartridgeBoard, LINE_MAX } from "../boards/cartridge.js";
import { typeMove } from "../playing.js";
import type { Command } from "../request.js";
import { described } from "../wording/described.js";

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
  makesMoves: true,
  run: (request, options) => typeMove(request, cartridgeBoard, options.getString("text", true)),
};
