/** A case's values as the guest holds them, and as a student reads them. */

import { isUtf8 } from "node:buffer";
import { dropRightWhile } from "es-toolkit/array";
import { hex } from "../../../emulator/layout.js";
import { argsOfCase, bytesOfText } from "../exercise/cases.js";
import {
  ARGS,
  type Argument,
  type Case,
  INPUT,
  isFileName,
  type Manifest,
  VALUE_MAX,
} from "../exercise/manifest.js";
import type { Part } from "./verdict.js";

/** What an output holds before the call. */
const UNSET = 0xff;

/** The memory that the argument points to. Undefined for a number. */
export function bytesOf(manifest: Manifest, argument: Argument, values: Case): Buffer | undefined {
  const value = values[argument.name];
  switch (argument.type) {
    case "bytes":
      return Buffer.from(value as number[]);
    case "ints":
      return Buffer.from(Int32Array.from(value as number[]).buffer);
    case "string": {
      const text = Buffer.concat([bytesOfText(manifest, value), Buffer.of(0)]);
      return Buffer.concat([
        text,
        Buffer.alloc(Math.max(0, (argument.size ?? 0) - text.length), UNSET),
      ]);
    }
    case "output":
      return Buffer.alloc(argument.size, UNSET);
    default:
      return undefined;
  }
}

export function numberOf(manifest: Manifest, argument: Argument, values: Case): number {
  if (argument.type !== "length") return Number(values[argument.name]) >>> 0;
  const measured = values[argument.of];
  return (Array.isArray(measured) ? measured : bytesOfText(manifest, measured)).length;
}

export function showNumber(type: Argument["type"], word: number): string {
  return type === "hex" ? hex(word >>> 0) : String(type === "int" ? word | 0 : word >>> 0);
}

/** One thing that came out of a run. Its bytes are what is compared. */
export interface Observed extends Pick<Part, "kind" | "name"> {
  /** Of an argument. */
  readonly type?: Argument["type"];
  readonly bytes: Buffer;
  /** Of a file that was to be written. */
  readonly isMissing?: boolean;
}

export const observedText = (kind: Part["kind"], text: string): Observed => ({
  kind,
  bytes: Buffer.from(text),
});

/** Output is compared without the spaces at the ends of its lines, and without blank lines at its end. */
export function withoutTrailingSpace(output: Buffer): Buffer {
  // The lookbehind keeps a long run of spaces from being tried at each of them.
  const lines = output
    .toString("latin1")
    .replace(/(?<![ \t\r])[ \t\r]+(?=\n|$)/g, "")
    .split("\n");
  return Buffer.from(dropRightWhile(lines, (line) => !line).join("\n"), "latin1");
}

const SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|./gs;
const INVISIBLE = /^(?![ \n])[\p{Cc}\p{Cf}\p{Z}]/u;

/** Splits bytes, held as Latin-1, into UTF-8's sequences and the stray bytes between them. */
export const charactersOf = (bytes: string): string[] => bytes.match(SEQUENCE) ?? [];

const digitsOf = (character: string, count: number): string =>
  (character.codePointAt(0) ?? 0).toString(16).padStart(count, "0");
const escapeBytes = (bytes: string): string =>
  bytes.replace(/./gs, (byte) => `\\x${digitsOf(byte, 2)}`);

function decoded(sequence: string): string | undefined {
  const bytes = Buffer.from(sequence, "latin1");
  return isUtf8(bytes) ? bytes.toString() : undefined;
}

/** What cannot be seen is spelled out. */
export function showCharacter(sequence: string): string {
  const character = decoded(sequence);
  if (character && !INVISIBLE.test(character)) return character;
  if (character === "\t") return "\\t";
  return character && sequence.length > 1 ? `\\u${digitsOf(character, 4)}` : escapeBytes(sequence);
}

/** As in `U+00A0`, or `\xff` for what is not UTF-8. */
export function codeOf(sequence: string): string {
  const character = decoded(sequence);
  return character ? `U+${digitsOf(character, 4).toUpperCase()}` : escapeBytes(sequence);
}

export const showText = (bytes: Buffer): string =>
  charactersOf(bytes.toString("latin1")).map(showCharacter).join("");

/** An item for each byte. A letter of several bytes stands in the first. */
function showBytesOf(sequence: string): string[] {
  const character = decoded(sequence);
  if (!character || INVISIBLE.test(character) || /[\n\\]/.test(character))
    return [...sequence].map(escapeBytes);
  return [...sequence].map((_, index) => (index === 0 ? character : ""));
}

/** An array's numbers, or a string's bytes before its last zero. */
export function itemsOf(type: Observed["type"], bytes: Buffer): string[] {
  if (type === "string")
    return charactersOf(bytes.toString("latin1").replace(/\0$/, "")).flatMap(showBytesOf);
  const numbers = type === "ints" ? new Int32Array(Uint8Array.from(bytes).buffer) : bytes;
  return Array.from(numbers, String);
}

/** @param bytes of the whole value, which say whether a string has its zero */
export function showItems(type: Observed["type"], items: readonly string[], bytes: Buffer): string {
  if (type !== "string") return `[${items.join(", ")}]`;
  return `"${items.join("")}"${bytes.at(-1) === 0 ? "" : "…"}`;
}

export function showObserved({ kind, name, type, bytes }: Observed): Part {
  if (!type) return { kind, name, text: showText(bytes) };
  return { kind, name, text: showItems(type, itemsOf(type, bytes), bytes) };
}

/** What follows a string's zero is no part of it. */
export const upToZero = (bytes: Buffer): Buffer =>
  bytes.subarray(0, bytes.indexOf(0) + 1 || undefined);

/** The arguments that the case gives, and then its files and its input. A checker's dialog shows none. */
export function showCase(manifest: Manifest, values: Case): Part[] {
  const given = manifest.arguments
    .filter(({ type }) => type !== "output")
    .map((argument): Part => {
      const { name, type } = argument;
      const bytes = bytesOf(manifest, argument, values);
      if (!bytes)
        return {
          kind: "argument",
          name,
          text: showNumber(type, numberOf(manifest, argument, values)),
        };
      return showObserved({
        kind: "argument",
        name,
        type,
        bytes: type === "string" ? upToZero(bytes) : bytes,
      });
    });
  const args = argsOfCase(manifest, values).map((each) => JSON.stringify(each));
  if (args.length > 0) given.push({ kind: "argument", name: ARGS, text: args.join(" ") });
  if (manifest.task === "checker") return given;
  const names = [...Object.keys(values).filter(isFileName), ...(INPUT in values ? [INPUT] : [])];
  const texts = names.map((name): Part => {
    const bytes = bytesOfText(manifest, values[name]).subarray(0, VALUE_MAX * 4);
    return {
      kind: name === INPUT ? "input" : "file",
      name,
      text: showText(bytes).replace(/\n$/, ""),
    };
  });
  return [...given, ...texts];
}
