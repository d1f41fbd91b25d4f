import { z } from "zod";
import { singleLine } from "../../core/text.js";
import { screenSchema } from "../../programs/screen.js";
import type { Game } from "../play/game.js";
import { buttonsSchema } from "./manifest.js";

export const stateSchema = z.object({
  screen: screenSchema,
  /** The score that a turn reported. In a session, the latest that counts. */
  score: z.int().nullable(),
  /** The program is waiting for a key, and not for a line. */
  isRaw: z.boolean().optional(),
  /** The exit status, once the program has given one. */
  status: z.int().min(0).max(255).optional(),
});
export type CartridgeState = z.infer<typeof stateSchema>;

/** A player gives the name. The rest is copied from the manifest, which may change or be removed. */
const optionsSchema = z.object({
  name: z.string(),
  title: z.string().optional(),
  scores: z.boolean().optional(),
  buttons: buttonsSchema.optional(),
  /** The largest snapshot allowed, in bytes. The operator's cartridges have no such limit. */
  savedMax: z.int().optional(),
  debug: z.boolean().optional(),
  /** The pseudonym of an upload's author. */
  authorMark: z.string().optional(),
});
export type CartridgeOptions = z.infer<typeof optionsSchema>;

/** Anyone's program: a terminal, with no commands and no exit status to go by. */
export interface CartridgeGame extends Game<CartridgeState, CartridgeOptions> {
  readonly kind: "cartridge";
}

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

/** @param key a name in KEYS, or the index of one of the manifest's buttons */
export function keyBytes(
  { buttons }: Pick<CartridgeOptions, "buttons">,
  key: string,
): string | undefined {
  return KEYS.get(key) ?? buttons?.[Number(key)]?.send;
}

/** Every cartridge is this one game. */
export const cartridge: CartridgeGame = {
  kind: "cartridge",
  name: "cartridge",
  command: "/play",
  stateSchema,
  optionsSchema,
  // A program that repeats its input must not seem to report a score.
  toLine: (text) => singleLine(text).replaceAll("Score:", "score:"),
};
