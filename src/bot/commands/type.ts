import { ApplicationCommandOptionType as Type } from "discord.js";
import { cartridgeView, LINE_MAX } from "../views/boards/cartridge.js";
import { described } from "../wording/described.js";
import { typeMove } from "./common/playing.js";
import type { Command } from "./common/request.js";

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
