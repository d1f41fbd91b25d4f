import type { GameFeature } from "../play/discord/games.js";
import { cartridgeCommand } from "./discord/cartridge.js";
import { cartridgeView, playCommand, typeCommand } from "./discord/play.js";
import { forgetAuthor } from "./uploads.js";

export const cartridges: GameFeature = {
  view: cartridgeView,
  commands: [playCommand, typeCommand, cartridgeCommand],
  forget: forgetAuthor,
};
