import { FRAMES } from "./pictures/mood.js";
import { PALETTE } from "./pictures/palette.js";

export const EMBED_COLORS = {
  playing: PALETTE[FRAMES.playing],
  won: PALETTE[FRAMES.won],
  lost: PALETTE[FRAMES.lost],
  info: PALETTE.yellow,
};
