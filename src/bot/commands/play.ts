import {
  type APIApplicationCommandOptionChoice,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import type { Cartridge } from "../../games/cartridge-folder.js";
import { cartridgeBoard } from "../boards/cartridge.js";
import { SUGGESTIONS_MAX } from "../components.js";
import { SOLO_OPTION, startGame } from "../playing.js";
import type { Command } from "../request.js";

const CHOICE_LENGTH = /^.{0,100}/su;

export function suggestCartridges(
  cartridges: readonly Cartridge[],
  typed: string,
): APIApplicationCommandOptionChoice<string>[] {
  return cartridges
    .filter(({ name, title }) => `${name} ${title}`.toLowerCase().includes(typed.toLowerCase()))
    .slice(0, SUGGESTIONS_MAX)
    .map(({ name, title, description }) => ({
      name: CHOICE_LENGTH.exec(description ? `${title}: ${description}` : title)?.[0] ?? name,
      value: name,
    }));
}

export const play: Command = {
  name: "play",
  definition: {
    description: "Start a cartridge in this channel, or show the running one",
    options: [
      {
        type: Type.String,
        name: "game",
        description: "Which cartridge",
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
  suggest: (catalog, typed) => suggestCartridges(catalog.cartridges, typed),
};
