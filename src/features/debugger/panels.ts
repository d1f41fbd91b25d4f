/** The debugger's blocks of fixed-width text, each as narrow as a phone. */

import { chunk } from "es-toolkit/array";
import { range } from "es-toolkit/math";
import { shortened } from "../../core/text.js";
import type { RegisterValues } from "../../programs/registers.js";
import type { MemoryFormat, RunState, View } from "./protocol.js";

const WIDTH = 34;
const HERE = ">";
const BREAKPOINT = "o";
const CHANGED = "*";
const COLUMNS = 3;
const BYTES_SHOWN = 32;

/** Wraps between words, and indents the continuation lines. */
function wrapped(start: string, text: string): string[] {
  const room = WIDTH - start.length;
  const lines = text.match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S{${room}}`, "gu")) ?? [""];
  return lines.map((line, at) => ((at === 0 ? start : " ".repeat(start.length)) + line).trimEnd());
}

export function sourcePanel({ line: last, nearby, isEnd }: NonNullable<View["source"]>): string[] {
  const here = isEnd ? undefined : last;
  const digits = String(nearby.at(-1)?.line).length;
  const lines = nearby
    .filter(({ text }) => text)
    .flatMap(({ line, text }) =>
      wrapped(`${line === here ? HERE : " "}${String(line).padStart(digits)} `, text),
    );
  return isEnd ? [...lines, HERE] : lines;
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

/** A value, and beside it or under it what it means. */
function explained(start: string, meaning: string): string[] {
  return start.length + meaning.length + 1 <= WIDTH
    ? [`${start} ${meaning}`.trimEnd()]
    : [start, `    ${meaning}`];
}

const hexOf = (value: number | bigint, bytes: number): string =>
  value.toString(16).padStart(2 * bytes, "0");

/** Each register as a double, and as the floats that share its bits. */
export function floatsPanel(
  { floats, wordSize }: RegisterValues,
  changed: readonly string[] = [],
): string[] {
  return floats.flatMap(([name, digits]) => {
    const bits = BigUint64Array.of(BigInt(`0x${digits}`));
    const [index, mark] = [Number(name.slice(1)), changed.includes(name) ? CHANGED : ""];
    // On 32-bit ARM, d0 to d15 are two floats each. On AArch64 a float is the lower half.
    const numbers = wordSize === 8 ? [index] : index < 16 ? [2 * index, 2 * index + 1] : [];
    const singles = numbers.map(
      (number, half) => `s${number}=${Number(new Float32Array(bits.buffer)[half]?.toPrecision(7))}`,
    );
    const double = `${name}=${new Float64Array(bits.buffer)[0]}`;
    if (digits === "0") return [double + mark];
    const isSingle = digits.length <= 8 && singles.length > 0;
    return isSingle ? [singles[0] + mark] : explained(double + mark, singles.join(" "));
  });
}

/** With its sign. A negative result in w0 leaves x0 positive, so that shows as both. */
function inDecimal(digits: string, wordSize: number): string {
  const value = BigInt(`0x${digits}`);
  const [signed, lower] = [BigInt.asIntN(8 * wordSize, value), BigInt.asIntN(32, value)];
  return wordSize === 8 && digits.length === 8 && lower < 0
    ? `${signed} (w: ${lower})`
    : String(signed);
}

/** The registers that read differently in decimal, less those that are plainly addresses. */
export function decimalPanel({ registers, pointers, wordSize }: View): string[] {
  const cells = registers
    .filter(([name, digits]) => !/^\d$/.test(digits) && name !== "lr" && !pointers.includes(name))
    .map(([name, digits]) => `${name}=${inDecimal(digits, wordSize).replaceAll(" ", "")}`);
  return cells.length > 0 ? wrapped("", cells.join(" ")) : [];
}

/** In hex and in decimal, for the end of a snippet. */
export function changedPanel(values: RegisterValues): string[] {
  const { registers, flags, wordSize } = values;
  const lines = registers.map(
    ([name, digits]) =>
      `${name.padEnd(3)} 0x${digits.padStart(8, "0")} ${inDecimal(digits, wordSize)}`,
  );
  return [
    ...lines,
    ...floatsPanel(values),
    flags.map(([name, isSet]) => `${name}=${Number(isSet)}`).join(" "),
  ];
}

export function stackPanel({ stack = [], wordSize }: View): string[] {
  return stack.flatMap(({ value, name = "" }, at) =>
    explained(
      `${`sp+${at * wordSize}`.padEnd(5)} ${value.padStart(8, "0")}`,
      shortened(name, WIDTH - 4),
    ),
  );
}

function bytesPanel(bytes: Buffer): string[] {
  return chunk([...bytes], 8).map((line) => {
    const digits = line.map((byte) => hexOf(byte, 1)).join(" ");
    const text = String.fromCharCode(...line).replace(/[^ -~]/g, ".");
    return `${digits.padEnd(23)}  ${text}`;
  });
}

export function memoryPanel(digits: string, format: MemoryFormat = "bytes"): string[] {
  const all = Buffer.from(digits, "hex");
  if (format === "text")
    return wrapped(
      "",
      JSON.stringify(all.toString().split("\0")[0]) + (all.includes(0) ? "" : "…"),
    );
  const bytes = all.subarray(0, BYTES_SHOWN);
  if (format === "bytes") return bytesPanel(bytes);
  const size = format === "doublewords" ? 8 : 4;
  const cells = range(Math.floor(bytes.length / size)).map((index) => {
    if (format === "signed") return String(bytes.readInt32LE(4 * index)).padStart(11);
    const value = size === 8 ? bytes.readBigUInt64LE(8 * index) : bytes.readUInt32LE(4 * index);
    return hexOf(value, size);
  });
  return chunk(cells, 8 / size).map((line, at) => `${`+${8 * at}`.padEnd(3)} ${line.join(" ")}`);
}
