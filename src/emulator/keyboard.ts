import { z } from "zod";
import { modeOf } from "./linux/terminal.js";
import type { KernelState } from "./process.js";

export const inputSchema = z.object({
  text: z.string(),
  /** A button's bytes go in as they are. Typed text ends with Enter, unless the program wants keys. */
  isTyped: z.boolean(),
  /** The next read gives end of file, as after Ctrl-D. */
  isEnd: z.boolean().optional(),
});
export type Input = z.infer<typeof inputSchema>;

export const NO_INPUT: Input = { text: "", isTyped: false };
export const END_INPUT: Input = { ...NO_INPUT, isEnd: true };

/** Node's stripVTControlCharacters takes seconds over a long run of `;#`. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
export const ESCAPES = /\x1b\[[0-?]{0,64}[ -/]{0,4}[@-~]|\x1b[ -/]{0,4}[0-~]|\0/g;

/** The bytes that the terminal passes to the process for this input, or null for its end, and those that it echoes. */
export function keystrokes(
  kernel: KernelState,
  { text, isTyped, isEnd }: Input,
): { keys: Buffer | null; echo: Buffer } {
  if (isEnd) return { keys: null, echo: Buffer.alloc(0) };
  const { isRaw, enter, echoes } = modeOf(kernel);
  const keys = isTyped && !(isRaw && text) ? text + enter : text;
  return { keys: Buffer.from(keys), echo: Buffer.from(echoes ? keys.replace(ESCAPES, "") : "") };
}

/** Of a run's output, in bytes. */
export const TRANSCRIPT_MAX = 256 * 1024;

/** What a terminal was sent, as the text of a file. */
export const asTranscript = (output: Buffer): string => output.toString().replace(ESCAPES, "");
