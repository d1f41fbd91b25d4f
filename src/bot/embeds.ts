/** Parts that the embeds of several features have. */

import type { APIEmbedField } from "discord.js";
import { shortened } from "../core/text.js";
import { codeBlock } from "../core/wording/escape.js";
import type { Translate } from "../core/wording/translate.js";
import type { Crash } from "../emulator/crash-schema.js";
import { describeCrash } from "../programs/crash-wording.js";
import { FIELD_MAX } from "./limits.js";
import { FRAMES, PALETTE } from "./pictures/palette.js";

export const PICTURE = "board.png";

/** The small line above the title. Discord shows it as plain text, so names need no escaping. */
export function authorOf(name: string | undefined): { name: string } | undefined {
  return name ? { name } : undefined;
}

/** As many of the lines as a field holds, and then how many of `count` are left out. */
export function fittingLines(t: Translate, lines: readonly string[], count = lines.length): string {
  for (let shown = lines.length; ; shown--) {
    const rest = shown < count ? [t("board-and-more", { count: count - shown })] : [];
    const text = [...lines.slice(0, shown), ...rest].join("\n");
    if (text.length <= FIELD_MAX) return text;
  }
}

export function crashField(t: Translate, crash: Crash, { withRemedy = true } = {}): APIEmbedField {
  const report = shortened(describeCrash(crash, { withRemedy }), FIELD_MAX - 24);
  return { name: t("board-stopped"), value: codeBlock(report, FIELD_MAX) };
}

export const EMBED_COLORS = {
  playing: PALETTE[FRAMES.playing],
  won: PALETTE[FRAMES.won],
  lost: PALETTE[FRAMES.lost],
  info: PALETTE.yellow,
};
