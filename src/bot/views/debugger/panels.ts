/** The debugger's blocks of fixed-width text, each as narrow as a phone. */
import { chunk } from "es-toolkit/array";
import { range } from "es-toolkit/math";
import type { RunState, View } from "../../../games/debugger/job.js";

const WIDTH = 34;
const HERE = ">";
const BREAKPOINT = "o";
const CHANGED = "*";
const COLUMNS = 3;

/** Wraps between words, and indents the continuation lines. */
function wrapped(start: string, text: string): string[] {
  const room = WIDTH - start.length;
  const lines = text.match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S{${room}}`, "gu")) ?? [""];
  return lines.map((line, at) => ((at === 0 ? start : " ".repeat(start.length)) + line).trimEnd());
}

export function sourcePanel({ line: here, nearby }: NonNullable<View["source"]>): string[] {
  const digits = String(nearby.at(-1)?.line).length;
  return nearby
    .filter(({ text }) => text)
    .flatMap(({ line, text }) =>
      wrapped(`${line === here ? HERE : " "}${String(line).padStart(digits)} `, text),
    );
}

export function listingPanel({ listing, pc }: View, { breakpoints }: RunState): string[] {
  return listing.flatMap(({ address, text }) => {
    const isBreakpoint = breakpoints.some((each) => each.address === address);
    const mark = address === pc.address ? HERE : isBreakpoint ? BREAKPOINT : " ";
    return wrapped(`${mark}${address.toString(16)} `, text);
  });
}

/** In columns, unless the values are too long for that. */
export function registersPanel({ registers, flags }: View, { changed }: RunState): string[] {
  const cell = ([name, value]: [string, string | boolean]): string =>
    `${name}=${typeof value === "string" ? value : Number(value)}${changed.includes(name) ? CHANGED : ""}`;
  const rows = chunk(registers.map(cell), COLUMNS);
  const widths = range(COLUMNS).map((at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  const table = rows.map((row) =>
    row
      .map((each, at) => each.padEnd(Math.max(widths[at] ?? 0, 9)))
      .join(" ")
      .trimEnd(),
  );
  const fits = table.every(({ length }) => length <= WIDTH);
  return [...(fits ? table : wrapped("", rows.flat().join(" "))), flags.map(cell).join(" ")];
}

export function memoryPanel(digits: string): string[] {
  return chunk(digits.match(/../g) ?? [], 8).map((bytes) => {
    const text = Buffer.from(bytes.join(""), "hex").toString("latin1");
    return `${bytes.join(" ").padEnd(23)}  ${text.replace(/[^ -~]/g, ".")}`;
  });
}
