/** The keys that a terminal's buttons send. */

import { z } from "zod";
import { END_INPUT, type Input } from "../emulator/keyboard.js";

/** Four rows of a message. The fifth has Type, End input, Enter and Give up. */
const BUTTONS_MAX = 20;

export const buttonsSchema = z
  .array(z.object({ label: z.string().trim().min(1).max(80), send: z.string().min(1).max(100) }))
  .max(BUTTONS_MAX);

export type Buttons = z.infer<typeof buttonsSchema>;

/** The bytes sent by keys that cannot be typed, by the key names that controls hold. */
export const KEYS: ReadonlyMap<string, string> = new Map([
  ["left", "\x1b[D"],
  ["up", "\x1b[A"],
  ["down", "\x1b[B"],
  ["right", "\x1b[C"],
  ["space", " "],
  ["escape", "\x1b"],
  ["backspace", "\x7f"],
]);

/** The key of "End input". */
export const END_KEY = "end";

/** @param key END_KEY, a name in KEYS, or the index of one of the manifest's buttons */
export function inputOfKey(key: string, buttons?: Buttons): Input {
  if (key === END_KEY) return END_INPUT;
  return { text: KEYS.get(key) ?? buttons?.[Number(key)]?.send ?? "", isTyped: false };
}
