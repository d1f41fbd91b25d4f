/** The debugger's blocks of fixed-width text, each as narrow as a phone. */
import { chunk } from "es-toolkit/array";
import { hex } from "../../emulator/layout.js";
import type { Standing, View } from "../../games/debugger/job.js";
import { shortened } from "../../games/game.js";

const WIDTH = 38;
const HERE = ">";
const BREAKPOINT = "o";
const CHANGED = "*";
/** A name, a mark and eight digits. */
const CELL = 12;

/** Breaks between words, and indents what it carries over. */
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

export function listingPanel({ listing, pc }: View, { breakpoints }: Standing): string[] {
  return listing.flatMap(({ address, text }) => {
    const isBreakpoint = breakpoints.some((each) => each.address === address);
    const mark = address === pc.address ? HERE : isBreakpoint ? BREAKPOINT : " ";
    return wrapped(`${mark}${address.toString(16)} `, text);
  });
}

/** Three to a line, of which a 64-bit value takes two. */
export function registersPanel({ registers, flags }: View, { changed }: Standing): string[] {
  const marked = (name: string): string => (changed.includes(name) ? CHANGED : " ");
  const cells = [
    ...registers.map(([name, value]) => name.padStart(3) + marked(name) + value),
    flags.map(([name, isSet]) => `${name}${marked(name).trim() || "="}${Number(isSet)}`).join(" "),
  ];
  const lines = [""];
  for (const cell of cells) {
    const last = lines.pop() ?? "";
    const start = last.padEnd(last ? (CELL + 1) * Math.ceil((last.length + 1) / (CELL + 1)) : 0);
    lines.push(...(start.length + cell.length > WIDTH ? [last, cell] : [start + cell]));
  }
  return lines;
}

export function callsPanel({ calls, moreCalls }: View): string[] {
  const lines = calls.map(({ address, name, source }) => {
    const file = source && `${source.file.replace(/.*\//, "")}:${source.line}`;
    const [place, width] = [name ?? hex(address), WIDTH - (file?.length ?? 0) - 1];
    return file && place.length <= width
      ? `${place.padEnd(width)} ${file}`
      : shortened(place, WIDTH);
  });
  return moreCalls > 0 ? [...lines, `… +${moreCalls}`] : lines;
}

/** Each line begins with its distance from the first byte. */
export function memoryPanel(digits: string): string[] {
  return chunk(digits.match(/../g) ?? [], 8).map((bytes, line) => {
    const text = Buffer.from(bytes.join(""), "hex")
      .toString("latin1")
      .replace(/[^ -~]/g, ".");
    return `${`+${8 * line}`.padStart(3)} ${bytes.join(" ").padEnd(23)} ${text}`;
  });
}
