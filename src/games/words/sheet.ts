/** Turns a file into rows of cells, without deciding what they mean. */

import { maxBy } from "es-toolkit/array";
import Papa from "papaparse";
import { WordListError } from "./fault.js";

/** If two delimiters split equally many lines, the earlier wins, since it is rarer in ordinary text. */
const DELIMITERS = ["\t", ";", ","];
/** These are ordinary punctuation too. Each is a delimiter if over this share of the lines have it. */
const SEPARATORS = { "|": 0.05, "=": 0.05, " - ": 0.05, " – ": 0.05, " — ": 0.05, ": ": 0.3 };
const LINES_SAMPLED = 1000;

export interface Row {
  /** The line number in the file, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Sheet {
  readonly lines: readonly string[];
  /** Undefined if there is only one column. */
  readonly delimiter: string | undefined;
  /** Without the empty ones. */
  readonly rows: readonly Row[];
}

export function decode(bytes: Uint8Array): string {
  try {
    // UTF-16 can pass for UTF-8 with zeros in it.
    if (!bytes.includes(0)) return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Refused below.
  }
  throw new WordListError({ kind: "not UTF-8" });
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
  return inOneColumn(value.map(String));
}

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
export const isWide = (row: Row): boolean => filled(row).length > 1;
const hasText = ({ cells }: Row): boolean => cells.some(Boolean);

function inOneColumn(lines: readonly string[]): Sheet {
  const rows = lines.map((text, index) => ({ line: index + 1, cells: [text.trim()] }));
  return { lines, delimiter: undefined, rows: rows.filter(hasText) };
}

/** Undefined if a quotation mark is out of place. */
function parseCsv(text: string, delimiter: string): Row[] | undefined {
  // People type a space after a comma, and before the quote that follows it.
  const { data, errors } = Papa.parse<string[]>(text.replace(/(?<=[,;\t]) +"/g, '"'), {
    delimiter,
    newline: "\n",
  });
  if (errors.length > 0) return undefined;
  let next = 1;
  return data.map((cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells: cells.map((cell) => cell.trim()) };
  });
}

/** A stray quotation mark would swallow the rows after it, so then each line is read by itself. */
function readCsv(lines: readonly string[], delimiter: string): Row[] {
  const alone = (text: string, index: number): Row => ({
    line: index + 1,
    cells:
      (text.includes('"') && parseCsv(text, delimiter)?.[0]?.cells) ||
      text.split(delimiter).map((cell) => cell.trim()),
  });
  return (parseCsv(lines.join("\n"), delimiter) ?? lines.map(alone)).filter(hasText);
}

export function readSheet(text: string): Sheet {
  const json = readJson(text);
  if (json) return json;
  // Excel names the delimiter on a line of its own.
  const lines = text.replace(/^sep=./, "").split(/\r\n?|\n/);
  const sample = lines
    .filter(Boolean)
    .slice(0, LINES_SAMPLED)
    .map((line) => line.trim().replace(/"[^"]*"/g, "."));
  const splits = (each: string): number => sample.filter((line) => line.includes(each)).length;
  const delimiter = maxBy(
    [
      ...DELIMITERS.filter((each) => text.includes(each)),
      ...Object.entries(SEPARATORS).flatMap(([each, share]) =>
        sample.length > 1 && splits(each) > share * sample.length ? each : [],
      ),
    ],
    splits,
  );
  return delimiter ? { lines, delimiter, rows: readCsv(lines, delimiter) } : inOneColumn(lines);
}

export function firstRows({ lines, delimiter, rows }: Sheet, count: number): Sheet {
  const next = rows[count];
  return {
    lines: next ? lines.slice(0, next.line - 1) : lines,
    delimiter,
    rows: rows.slice(0, count),
  };
}

/** The rows, cut at every kind of delimiter. The sheet's own is left only where it was quoted. */
export function cutEverywhere({ rows, delimiter }: Sheet): readonly Row[] {
  const others = new RegExp(`[${DELIMITERS.filter((each) => each !== delimiter).join("")}]`);
  return rows.map(({ line, cells }) => ({
    line,
    cells: cells.flatMap((cell) => cell.split(others)).map((cell) => cell.trim()),
  }));
}
