import { ApplicationCommandOptionType as Type } from "discord.js";
import { cartridgeBoard, LINE_MAX } from "../boards/cartridge.js";
import { typeMove } from "../playing.js";
import type { Command } from "../request.js";

export const type: Command = {
  name: "type",
  definition: {
    description: "Send a line to this channel's cartridge",
    options: [
      {
        type: Type.String,
        name: "text",
        description: "What to type",
        required: true,
        max_length: LINE_MAX,
      },
    ],
  },
  run: (request, options) => typeMove(request, cartridgeBoard, options.getString("text", true)),
};
