import { ApplicationCommandOptionType as Type } from "discord.js";
import type { Cartridge } from "../../games/cartridge-folder.js";
import { cartridgeBoard } from "../boards/cartridge.js";
import { SOLO_OPTION, startGame } from "../playing.js";
import type { Choice, Command } from "../request.js";
import { described } from "../wording/described.js";

const CHOICE_LENGTH = /^.{0,100}/su;

export function suggestCartridges(cartridges: readonly Cartridge[], typed: string): Choice[] {
  return cartridges
    .filter(({ name, title }) => `${name} ${title}`.toLowerCase().includes(typed.toLowerCase()))
    .map(({ name, title, description }) => ({
      name: CHOICE_LENGTH.exec(description ? `${title}: ${description}` : title)?.[0] ?? name,
      value: name,
    }));
}

export const play: Command = {
  name: "play",
  definition: {
    ...described("command-play"),
    options: [
      {
        type: Type.String,
        name: "game",
        ...described("command-play-game"),
        required: true,
        autocomplete: true,
      },
      SOLO_OPTION,
    ],
  },
  run: (request, options) =>
    startGame(
      request,
      cartridgeBoard,
      { name: options.getString("game", true) },
      options.getBoolean("solo") ?? false,
    ),
  suggest: ({ arcade, typed }) => suggestCartridges(arcade.catalog.cartridges, typed),
};
