import type { GameFolder } from "../play/discord/games.js";
import { mastermind } from "./game.js";

export const mastermindFolder: GameFolder = {
  game: mastermind,
  load: async () => (await import("./discord/command.js")).feature,
};
