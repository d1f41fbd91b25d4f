/** Parts that the embeds of several features have. */

import type { APIEmbedField } from "discord.js";
import { compact } from "es-toolkit/array";
import { shortened } from "../core/text.js";
import { codeBlock } from "../core/wording/escape.js";
import type { Translate } from "../core/wording/translate.js";
import type { Crash } from "../emulator/crash-schema.js";
import {
  type CrashOptions,
  crashRegisters,
  crashSummary,
  describeCrash,
} from "../programs/crash-wording.js";
import { FIELD_MAX } from "./limits.js";
import { FRAMES, PALETTE } from "./pictures/palette.js";

export const PICTURE = "board.png";

/** The small line above the title. Discord shows it as plain text, so names need no escaping. */
export function authorOf(name: string | undefined): { name: string } | undefined {
  return name ? { name } : undefined;
}

/** As many of the lines as a field holds, and then how many of `count` are left out. */
export function fittingLines(
  t: Translate,
  lines: readonly string[],
  count = lines.length,
  room = FIELD_MAX,
): string {
  for (let shown = lines.length; ; shown--) {
    const rest = shown < count ? [t("board-and-more", { count: count - shown })] : [];
    const text = [...lines.slice(0, shown), ...rest].join("\n");
    if (text.length <= room) return text;
  }
}

/** One field, or two if the registers need their own. */
export function crashFields(
  t: Translate,
  crash: Crash,
  options: CrashOptions = { withRemedy: true },
): APIEmbedField[] {
  const [whole, room] = [describeCrash(t, crash, options), FIELD_MAX - 24];
  const parts =
    whole.length <= room ? [whole] : [crashSummary(t, crash, options), crashRegisters(crash)];
  return compact(parts).map((text, index) => ({
    name: t(index === 0 ? "board-stopped" : "crash-registers"),
    value: codeBlock(shortened(text, room), FIELD_MAX),
  }));
}

export const EMBED_COLORS = {
  playing: PALETTE[FRAMES.playing],
  won: PALETTE[FRAMES.won],
  lost: PALETTE[FRAMES.lost],
  info: PALETTE.yellow,
};
