/** Turns a file into rows of cells, without deciding what they mean. */
import { CsvError, parse } from "csv-parse/sync";
import { maxBy } from "es-toolkit/array";
import { z } from "zod";
import { WordListError } from "./fault.js";

/** Where they split as many lines, the first wins, since text holds it least often. */
const DELIMITERS = ["\t", ";", ","];
const LINES_SAMPLED = 1000;

export interface Row {
  /** In the file, from 1. */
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
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new WordListError({ kind: "not UTF-8" });
  }
}

function readJson(text: string): Sheet | undefined {
  let value: unknown;
  try {
    value = /^\s*[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    // A list may begin with a bracket and not be JSON.
  }
  if (value === undefined) return undefined;
  const { data: lines } = z
    .array(z.union([z.string(), z.number().transform(String)]))
    .safeParse(value);
  if (!lines) throw new WordListError({ kind: "other JSON" });
  return inOneColumn(lines);
}

const hasText = ({ cells }: Row): boolean => cells.some(Boolean);

function inOneColumn(lines: readonly string[]): Sheet {
  const rows = lines.map((text, index) => ({ line: index + 1, cells: [text.trim()] }));
  return { lines, delimiter: undefined, rows: rows.filter(hasText) };
}

function readCsv(lines: readonly string[], delimiter: string | string[]): Row[] {
  const rows: Row[] = [];
  let line = 1;
  try {
    parse(lines.map((text) => text.trimEnd()).join("\n"), {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      // It would take an empty cell before a tab for white space.
      ltrim: !delimiter.includes("\t"),
      on_record(cells: string[], { lines: lastLine }): undefined {
        rows.push({ line, cells: cells.map((cell) => cell.trim()) });
        line = lastLine + 1;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? new WordListError({ kind: "open quote", line }) : error;
  }
  return rows.filter(hasText);
}

export function readSheet(text: string): Sheet {
  const json = readJson(text);
  if (json) return json;
  // Excel names the delimiter on a line of its own.
  const lines = text.replace(/^sep=./, "").split(/\r\n?|\n/);
  const present = DELIMITERS.filter((each) => text.includes(each));
  const unquoted = lines
    .slice(0, LINES_SAMPLED)
    .map((line) => line.trim().replace(/"[^"]*"/g, "."));
  const delimiter = maxBy(present, (each) => unquoted.filter((line) => line.includes(each)).length);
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

/** The rows, cut at every kind of delimiter. */
export function cutEverywhere(sheet: Sheet): readonly Row[] {
  return sheet.delimiter
    ? readCsv(
        sheet.lines.map((line) => line.replace(/([,;]) +"/g, '$1"')),
        DELIMITERS,
      )
    : sheet.rows;
}
