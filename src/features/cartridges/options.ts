import { uniq } from "es-toolkit/array";
import { z } from "zod";
import { plainLetters, singleLine } from "../../core/text.js";
import { buttonsSchema } from "../../programs/keyboard.js";
import { GIVE_UP } from "../play/game.js";

/** A player gives the name. The rest is copied from the manifest, which may change or be removed. */
export const cartridgeOptionsSchema = z.object({
  name: z.string(),
  title: z.string().optional(),
  scores: z.boolean().optional(),
  buttons: buttonsSchema.optional(),
  /** The largest snapshot allowed, in bytes. The operator's cartridges have no such limit. */
  savedMax: z.int().optional(),
  /** For a student's game: the kind of line that it was judged on. A player's text is converted to that. */
  typing: z.enum(["short lines", "single letters"]).optional(),
  debug: z.boolean().optional(),
  /** The pseudonym of an upload's author. */
  authorMark: z.string().optional(),
});

export type CartridgeOptions = z.infer<typeof cartridgeOptionsSchema>;

const SHORT_LINE_MAX = 40;

/** A program that repeats its input must not seem to report a score. */
export const toLine = (text: string): string => singleLine(text).replaceAll("Score:", "score:");

/** Any other line could put a student's reading of their input out of step for good. */
export function linesFor({ typing }: CartridgeOptions, text: string): string[] {
  if (!typing || text === GIVE_UP) return [text];
  if (typing === "short lines") return [text.replace(/[^ -~]|[!?]/g, "").slice(0, SHORT_LINE_MAX)];
  // With no letter, a space has the program say what it wants.
  return uniq(plainLetters(text).match(/[a-z]/g) ?? [" "]);
}
