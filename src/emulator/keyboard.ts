import { z } from "zod";
import { modeOf } from "./linux/terminal.js";
import type { KernelState } from "./process.js";

export const inputSchema = z.object({
  text: z.string(),
  /** A button's bytes go in as they are. Typed text ends with Enter, unless the program wants keys. */
  isTyped: z.boolean(),
});
export type Input = z.infer<typeof inputSchema>;

export const NO_INPUT: Input = { text: "", isTyped: false };

/** Node's stripVTControlCharacters takes seconds over a long run of `;#`. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
export const ESCAPES = /\x1b\[[0-?]{0,64}[ -/]{0,4}[@-~]|\x1b[ -/]{0,4}[0-~]|\0/g;

/** The bytes that the terminal passes to the process for this input, and those that it echoes. */
export function keystrokes(
  kernel: KernelState,
  { text, isTyped }: Input,
): { keys: Buffer; echo: Buffer } {
  const { isRaw, enter, echoes } = modeOf(kernel);
  const keys = isTyped && !(isRaw && text) ? text + enter : text;
  return { keys: Buffer.from(keys), echo: Buffer.from(echoes ? keys.replace(ESCAPES, "") : "") };
}
