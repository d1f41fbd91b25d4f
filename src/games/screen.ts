import xterm from "@xterm/headless";
import { z } from "zod";
import { TERMINAL_SIZE } from "../emulator/linux/terminal.js";

/** Taller than the guest is told, so that a long turn, such as the rules, is not cut short. */
const ROWS = 60;
/** xterm yields to the event loop only between writes. */
const CHUNK = 1024;
/** Sequences that repeat, insert or scroll by a count, which xterm takes as long over as it says. */
const DROPPED_SEQUENCES = "bILMSTZ";

export const screenSchema = z.object({
  lines: z.array(z.string()).max(ROWS),
  row: z.int().min(0),
  column: z.int().min(0),
});
export type Screen = z.infer<typeof screenSchema>;

export const BLANK_SCREEN: Screen = { lines: [], row: 0, column: 0 };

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
  for (const final of DROPPED_SEQUENCES) terminal.parser.registerCsiHandler({ final }, () => true);

  const scrolled = Math.max(0, before.row + 1 - TERMINAL_SIZE.rows);
  terminal.write(before.lines.slice(scrolled).join("\n"));
  terminal.write(`\x1b[${before.row - scrolled + 1};${before.column + 1}H`);
  for (let at = 0; at < output.length; at += CHUNK) terminal.write(output.subarray(at, at + CHUNK));
  await new Promise<void>((resolve) => terminal.write("", resolve));

  const buffer = terminal.buffer.active;
  const lines = Array.from({ length: ROWS }, (_, row) =>
    (buffer.getLine(row)?.translateToString(true) ?? "").trimEnd(),
  );
  const screen = {
    lines: lines.slice(0, lines.findLastIndex(Boolean) + 1),
    row: buffer.cursorY,
    column: buffer.cursorX,
  };
  terminal.dispose();
  return screen;
}
