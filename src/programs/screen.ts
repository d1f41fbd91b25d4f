import { z } from "zod";

/** Taller than the guest is told, so that a long turn, such as the rules, is not cut short. */
export const ROWS = 60;
/** Gray on black. */
export const PLAIN = "70";

/** The sixteen ANSI colors, in order. The first eight work as text on black, and behind gray text. */
export const ANSI_COLORS: readonly number[] = [
  0x000000, 0xd93a3a, 0x1a9145, 0xa88400, 0x3d6fe0, 0xb94fc4, 0x1fb0b8, 0xebebeb, 0x787878,
  0xff6b6b, 0x4fe87f, 0xffe94f, 0x7aa5ff, 0xf08cff, 0x66f0f5, 0xffffff,
];

export const screenSchema = z.object({
  lines: z.array(z.string()).max(ROWS),
  /** For each character of each line, two hex digits: its color and its background. None if all are plain. */
  colors: z.array(z.string()).max(ROWS).optional(),
  /** The colors of whatever is printed next. */
  pen: z.string().optional(),
  /** The start of the last turn's output has scrolled away. */
  isCut: z.boolean().optional(),
  /** The last turn put the cursor on a row, so the program counts on its rows staying where they are. */
  isPinned: z.boolean().optional(),
  /** On the terminal's second screen, which full-screen programs use. */
  isAlternate: z.boolean().optional(),
  /** The row and column that `ESC 7` saved. */
  saved: z.tuple([z.int().min(0), z.int().min(0)]).optional(),
  row: z.int().min(0),
  column: z.int().min(0),
});
export type Screen = z.infer<typeof screenSchema>;

export const BLANK_SCREEN: Screen = { lines: [], row: 0, column: 0 };

/** Each character of the row, with its colors. Colored spaces may reach past the end of its text. */
export function cellsOf(
  { lines, colors }: Screen,
  row: number,
): { character: string; color: string }[] {
  const [characters, pairs] = [[...(lines[row] ?? "")], colors?.[row]?.match(/../g) ?? []];
  return Array.from({ length: Math.max(characters.length, pairs.length) }, (_, at) => ({
    character: characters[at] ?? " ",
    color: pairs[at] ?? PLAIN,
  }));
}

export const heightOf = ({ lines, colors = [] }: Screen): number =>
  Math.max(lines.length, colors.length);

/** A program's screen, and its state after a turn. */
export const terminalSchema = z.object({
  screen: screenSchema,
  /** The score that a turn reported. In a session, the latest that counts. */
  score: z.int().nullable(),
  /** The program is waiting for a key, and not for a line. */
  isRaw: z.boolean().optional(),
  /** The exit status, once the program has given one. */
  status: z.int().min(0).max(255).optional(),
});

export type TerminalState = z.infer<typeof terminalSchema>;
