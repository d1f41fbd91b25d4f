import { type TerminalState, terminalSchema } from "../../programs/screen.js";
import type { TerminalGame } from "../play/game.js";
import { type CartridgeOptions, cartridgeOptionsSchema, toLine } from "./options.js";
import { cartridgeReferee } from "./referee.js";

/** Every cartridge is this one game. */
export const cartridge: TerminalGame<TerminalState, CartridgeOptions> = {
  kind: "terminal",
  name: "cartridge",
  command: "/play",
  stateSchema: terminalSchema,
  optionsSchema: cartridgeOptionsSchema,
  toLine,
  referee: cartridgeReferee,
};
