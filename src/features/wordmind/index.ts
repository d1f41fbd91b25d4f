import type { GameFolder } from "../play/discord/games.js";
import { wordmind } from "./game.js";

export const wordmindFolder: GameFolder = {
  game: wordmind,
  load: async () => (await import("./discord/command.js")).feature,
};
