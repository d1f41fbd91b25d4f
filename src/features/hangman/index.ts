import type { GameFolder } from "../play/discord/games.js";
import { hangman } from "./game.js";

export const hangmanFolder: GameFolder = {
  game: hangman,
  load: async () => (await import("./discord/command.js")).feature,
};
