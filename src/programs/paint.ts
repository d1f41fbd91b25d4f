import xterm, { type IBufferCell, type IBufferLine } from "@xterm/headless";
import { minBy } from "es-toolkit/array";
import { range } from "es-toolkit/math";
import { TERMINAL_SIZE } from "../emulator/linux/terminal.js";
import { ANSI_COLORS, cellsOf, heightOf, PLAIN, ROWS, type Screen } from "./screen.js";

/** xterm yields to the event loop only between writes. */
const CHUNK = 1024;
/**
 * Sequences that repeat, insert or scroll by a count. xterm's time grows with the count, so a
 * sequence with a huge one is dropped.
 */
const COUNTED_SEQUENCES = "bILMSTZ";
/** A letter and its accents. xterm would pile up any number of them. */
const CELL_LENGTH_MAX = 4;
const [GRAY, BRIGHT] = [7, 8];
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is an escape sequence
const CURSOR_POSITION = /\x1b\[[\d;]{0,9}[Hf]/;
const CUBE = [0, 95, 135, 175, 215, 255];

const channels = (rgb: number): number[] => [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff];

/** Of the 256 colors, those after the first 16 are a cube and then a ramp of grays. */
function channelsOfIndex(index: number): number[] {
  if (index >= 232) return range(3).map(() => 8 + 10 * (index - 232));
  return [36, 6, 1].map((place) => CUBE[Math.floor((index - 16) / place) % 6] ?? 0);
}

function nearest(color: number, isRgb: boolean): number {
  if (!isRgb && color < ANSI_COLORS.length) return color;
  const wanted = isRgb ? channels(color) : channelsOfIndex(color);
  const distance = (index: number): number =>
    Math.hypot(...channels(ANSI_COLORS[index] ?? 0).map((value, at) => value - (wanted[at] ?? 0)));
  return minBy(range(ANSI_COLORS.length), distance) ?? GRAY;
}

function colorOf(cell: IBufferCell): string {
  const chosen = cell.isFgDefault() ? GRAY : nearest(cell.getFgColor(), !!cell.isFgRGB());
  const ink = cell.isBold() && chosen < GRAY ? chosen + BRIGHT : chosen;
  const paper = cell.isBgDefault() ? 0 : nearest(cell.getBgColor(), !!cell.isBgRGB());
  return (cell.isInverse() ? [paper, ink] : [ink, paper]).map((each) => each.toString(16)).join("");
}

function escapeFor(color: string): string {
  if (color === PLAIN) return "\x1b[0m";
  const [ink, paper] = [...color].map((digit) => Number.parseInt(digit, 16));
  return `\x1b[0;38;5;${ink};48;5;${paper}m`;
}

/** Up to the last cell that has text or a style. Most of a screen has neither. */
function usedWidth(line: IBufferLine | undefined): number {
  let cell: IBufferCell | undefined;
  for (let width: number = TERMINAL_SIZE.columns; width > 0; width--) {
    cell = line?.getCell(width - 1, cell);
    if (cell?.getCode() || !cell?.isAttributeDefault()) return width;
  }
  return 0;
}

function readLine(line: IBufferLine | undefined): { text: string; colors: string } {
  const cells = range(usedWidth(line)).flatMap((column) => {
    const cell = line?.getCell(column);
    if (!cell?.getWidth()) return [];
    const color = colorOf(cell);
    const characters = [...(cell.getChars().replace(/\p{Cc}/gu, "") || " ")];
    // A space's foreground color is invisible.
    return characters.slice(0, CELL_LENGTH_MAX).map((character) => ({
      character,
      color: character === " " && color.endsWith("0") ? PLAIN : color,
    }));
  });
  const colored = cells.slice(0, cells.findLastIndex(({ color }) => color !== PLAIN) + 1);
  const text = cells.map(({ character }) => character).join("");
  return { text: text.trimEnd(), colors: colored.map(({ color }) => color).join("") };
}

const withoutBlankEnd = (lines: string[]): string[] =>
  lines.slice(0, lines.findLastIndex(Boolean) + 1);

/** What a terminal shows after the output, starting from the last screenful of `before`. */
export async function paint(before: Screen, output: Buffer): Promise<Screen> {
  const terminal = new xterm.Terminal({
    cols: TERMINAL_SIZE.columns,
    rows: ROWS,
    scrollback: 0,
    convertEol: true,
    allowProposedApi: true,
    logLevel: "off",
  });
  for (const final of COUNTED_SEQUENCES)
    terminal.parser.registerCsiHandler(
      { final },
      ([count]) => Number(count) > TERMINAL_SIZE.columns,
    );
  const write = (text: string): Promise<void> =>
    new Promise((resolve) => terminal.write(text, resolve));

  const scrolled = before.isPinned ? 0 : Math.max(0, before.row + 1 - TERMINAL_SIZE.rows);
  const kept = range(scrolled, Math.max(scrolled, heightOf(before))).map((row) =>
    cellsOf(before, row)
      .map(({ character, color }) => escapeFor(color) + character)
      .join(""),
  );
  const moveTo = (row: number, column: number): string =>
    `\x1b[${Math.max(row - scrolled, 0) + 1};${column + 1}H`;
  if (before.isAlternate) terminal.write("\x1b[?1049h");
  terminal.write(kept.join("\n"));
  if (before.saved) terminal.write(`\x1b[0m${moveTo(...before.saved)}\x1b7`);
  terminal.write(moveTo(before.row, before.column) + escapeFor(before.pen ?? PLAIN));
  let scrolls = 0;
  terminal.onScroll(() => scrolls++);
  for (let at = 0; at < output.length; at += CHUNK) terminal.write(output.subarray(at, at + CHUNK));
  await write("");

  const buffer = terminal.buffer.active;
  const rows = range(ROWS).map((row) => readLine(buffer.getLine(row)));
  const colors = withoutBlankEnd(rows.map((row) => row.colors));
  const cursor = { row: buffer.cursorY, column: buffer.cursorX };
  // xterm does not expose its current colors, so write a character and read that character's.
  await write("\x1b[r\x1b[H.");
  const probe = buffer.getLine(0)?.getCell(0);
  const pen = probe ? colorOf(probe) : PLAIN;
  await write("\x1b8");
  const saved: Screen["saved"] =
    buffer.cursorY + buffer.cursorX > 0 ? [buffer.cursorY, buffer.cursorX] : undefined;
  const isAlternate = buffer.type === "alternate" || undefined;
  const isPinned =
    output.length === 0 ? before.isPinned : CURSOR_POSITION.test(output.toString("latin1"));
  terminal.dispose();
  return {
    lines: withoutBlankEnd(rows.map(({ text }) => text)),
    colors: colors.length > 0 ? colors : undefined,
    pen: pen === PLAIN ? undefined : pen,
    isCut: (!isPinned && scrolls > before.row - scrolled) || undefined,
    isPinned: isPinned || undefined,
    isAlternate,
    saved,
    ...cursor,
  };
}
