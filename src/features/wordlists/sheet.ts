/** Turns a file into rows of cells, without deciding what they mean. */

import { countBy } from "es-toolkit/array";
import { escapeRegExp } from "es-toolkit/string";
import Papa from "papaparse";
import { utf8Text } from "../../toolchain/text.js";
import { WordListError } from "./fault.js";

/** Controls hold a separator by its place here, so add any new one at the end. */
export const SEPARATORS = ["\t", ";", ",", "|", "=", " - ", " – ", " — ", ": "] as const;
export type Separator = (typeof SEPARATORS)[number];
const ANY_SEPARATOR = new RegExp(SEPARATORS.map(escapeRegExp).join("|"));
const LINES_SAMPLED = 1000;

export interface Row {
  /** The line number in the file, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Sheet {
  readonly lines: readonly string[];
  /** The separators in the file. The likeliest comes first: the one that is earliest in the most lines. */
  readonly separators: readonly Separator[];
  /** The separator that the rows are split at. Undefined if the file has none. */
  readonly separator: Separator | undefined;
  /** Empty rows are left out. */
  readonly rows: readonly Row[];
}

export function decode(bytes: Uint8Array): string {
  const text = utf8Text(bytes);
  if (text === undefined) throw new WordListError({ kind: "not UTF-8" });
  return text;
}

function readJson(text: string): Sheet | undefined {
  let value: unknown;
  try {
    value = /^\s*[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    // A list may begin with a bracket and not be JSON.
  }
  if (value === undefined) return undefined;
  const isEntry = (each: unknown): boolean => typeof each === "string" || typeof each === "number";
  if (!Array.isArray(value) || !value.every(isEntry))
    throw new WordListError({ kind: "other JSON" });
  const lines = value.map(String);
  const rows = lines.map((entry, index) => ({ line: index + 1, cells: [entry.trim()] }));
  return { lines, separators: [], separator: undefined, rows: rows.filter(hasText) };
}

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
export const isWide = (row: Row): boolean => filled(row).length > 1;
const hasText = ({ cells }: Row): boolean => cells.some(Boolean);

/** Undefined if a quotation mark is out of place. */
function parseCsv(text: string, delimiter: string): Row[] | undefined {
  // People type a space between a comma and an opening quote. A doubled quote opens nothing.
  const tidy = text.replace(new RegExp(`(?<=${escapeRegExp(delimiter)}) +"(?!")`, "g"), '"');
  const { data, errors } = Papa.parse<string[]>(tidy, { delimiter, newline: "\n" });
  if (errors.length > 0) return undefined;
  let next = 1;
  return data.map((cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells: cells.map((cell) => cell.trim()) };
  });
}

function readLine(text: string, line: number, separator: string): Row {
  const quoted = text.includes('"') ? parseCsv(text, separator)?.[0]?.cells : undefined;
  return { line, cells: quoted ?? text.split(separator).map((cell) => cell.trim()) };
}

function separatorsIn(lines: readonly string[]): Separator[] {
  const firsts = lines
    .filter(Boolean)
    .slice(0, LINES_SAMPLED)
    .map((line) => line.replace(/"[^"]*"/g, "."))
    // Nobody types a tab as punctuation.
    .map((line) => (line.includes("\t") ? "\t" : (ANY_SEPARATOR.exec(line)?.[0] ?? "")));
  const counts = countBy(firsts, (first) => first);
  const present = SEPARATORS.filter((each) => lines.some((line) => line.includes(each)));
  return present.sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
}

export function readSheet(text: string, chosen?: Separator): Sheet {
  const json = readJson(text);
  if (json) return json;
  // Excel names the separator on a line of its own.
  const lines = text.replace(/^sep=./, "").split(/\r\n?|\n/);
  const separators = separatorsIn(lines);
  const separator = chosen ?? separators[0];
  // A sheet of one column has no separator, and still has quoted cells.
  const delimiter = separator ?? ",";
  // A stray quotation mark would swallow the rows after it, so then each line is read by itself.
  const rows =
    parseCsv(lines.join("\n"), delimiter) ??
    lines.map((line, index) => readLine(line, index + 1, delimiter));
  return { lines, separators, separator, rows: rows.filter(hasText) };
}
