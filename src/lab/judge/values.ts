/** A case's values as the guest holds them, and as a student reads them. */

import { dropRightWhile } from "es-toolkit/array";
import { hex } from "../../emulator/layout.js";
import {
  type Argument,
  type Case,
  INPUT,
  isFileName,
  type Manifest,
} from "../exercise/manifest.js";
import type { Part } from "./verdict.js";

/** What an output holds before the call. */
const UNSET = 0xff;

/** The memory that the argument points to. Undefined for a number. */
export function bytesOf(argument: Argument, values: Case): Buffer | undefined {
  const value = values[argument.name];
  switch (argument.type) {
    case "bytes":
      return Buffer.from(value as number[]);
    case "ints":
      return Buffer.from(Int32Array.from(value as number[]).buffer);
    case "string":
      return Buffer.from(`${value}\0`);
    case "output":
      return Buffer.alloc(argument.size, UNSET);
    default:
      return undefined;
  }
}

export function numberOf(argument: Argument, values: Case): number {
  if (argument.type !== "length") return Number(values[argument.name]) >>> 0;
  const measured = values[argument.of] as string | number[];
  return typeof measured === "string" ? Buffer.byteLength(measured) : measured.length;
}

export function showNumber(type: Argument["type"], word: number): string {
  return type === "hex" ? hex(word >>> 0) : String(type === "int" ? word | 0 : word >>> 0);
}

const escapeByte = (character: string): string =>
  `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`;

/** Invisible characters are spelled out, so that two texts that differ also look different. */
const showText = (text: string): string =>
  text.replace(/[^\P{Cc}\n]/gu, (character) =>
    character === "\t" ? "\\t" : escapeByte(character),
  );

export function showBytes(type: Argument["type"], bytes: Buffer): string {
  if (type === "string")
    return `"${bytes
      .toString("latin1")
      .replace(/[^ -[\]-~]/g, escapeByte)
      .replace(/\\x00$/, "")}"${bytes.at(-1) === 0 ? "" : "…"}`;
  const items = type === "ints" ? new Int32Array(Uint8Array.from(bytes).buffer) : bytes;
  return `[${items.join(", ")}]`;
}

/** Lines are compared without their trailing spaces, and without blank lines at the end. */
export function showOutput(output: Buffer): string {
  const lines = output
    .toString()
    .split("\n")
    .map((line) => showText(line.trimEnd()));
  return dropRightWhile(lines, (line) => !line).join("\n");
}

/** The arguments that the case gives, and then its files and its input. */
export function showCase({ arguments: all }: Manifest, values: Case): Part[] {
  const given = all
    .filter(({ type }) => type !== "output")
    .map((argument): Part => {
      const bytes = bytesOf(argument, values);
      const text = bytes
        ? showBytes(argument.type, bytes)
        : showNumber(argument.type, numberOf(argument, values));
      return { kind: "argument", name: argument.name, text };
    });
  const texts = [
    ...Object.keys(values).filter(isFileName),
    ...(INPUT in values ? [INPUT] : []),
  ].map(
    (name): Part => ({
      kind: name === INPUT ? "input" : "file",
      name,
      text: showText(String(values[name]).replace(/\n$/, "")),
    }),
  );
  return [...given, ...texts];
}
