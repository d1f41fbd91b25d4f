/** Where in a sheet the words are. */
import { z } from "zod";
import { cutEverywhere, type Row, type Sheet } from "./sheet.js";

const HEADER_WITHIN_ROWS = 10;
const TITLE_ROWS_MAX = 3;
const SHORT_ROWS = 3;

export const layoutSchema = z.object({
  /** A column, from 0; or each line as a whole; or every cell. */
  word: z.union([z.int(), z.enum(["lines", "cells"])]),
  clue: z.int().optional(),
  /** How many rows at the top are a title or a header. */
  skip: z.int(),
});
export type Layout = z.infer<typeof layoutSchema>;

/** What a header may call the two columns, in lowercase. */
export interface Headings {
  readonly word: readonly string[];
  readonly clue: readonly string[];
}

export interface Item {
  readonly line: number;
  readonly text: string;
  readonly clue?: string;
}

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
const isWide = (row: Row): boolean => filled(row).length > 1;
const hasSpace = (text: string): boolean => text.includes(" ");

const isTable = (rows: readonly Row[]): boolean => 4 * rows.filter(isWide).length > rows.length;

/** The likeliest layout of a sheet. If it is uncertain, the list's owner is asked to correct it. */
export interface Reading {
  readonly layout: Layout;
  readonly isSure: boolean;
}

function columnsNamed({ cells }: Row, names: readonly string[]): number[] {
  return cells.flatMap((cell, column) =>
    names.includes(cell.toLowerCase().replace(/(\(s\))?:?$/, "")) ? column : [],
  );
}

/** "answer" may be just a word of the list, so a header must also look like one. */
function asHeader(rows: readonly Row[], at: number, headings: Headings): Reading | undefined {
  const row = rows[at] as Row;
  const [[word, ...others], [clue]] = [
    columnsNamed(row, headings.word),
    columnsNamed(row, headings.clue),
  ];
  if (word === undefined || (clue === undefined && at === rows.length - 1)) return undefined;
  const [above, below] = [rows.slice(0, at), rows.slice(at + 1)];
  const hasCapital = /^\p{Lu}/u.test(row.cells[word] ?? "");

  if (!isWide(row)) {
    const last = above.at(-1);
    const standsApart =
      last && (last.line < row.line - 1 || (at === 1 && filled(last).some(hasSpace)));
    // A single cell above a table is a title, and not a header.
    if ((last && !(standsApart && hasCapital)) || (row.cells.length === 1 && isTable(below)))
      return undefined;
    return { layout: { word: row.cells.length > 1 ? word : "lines", skip: at + 1 }, isSure: true };
  }
  const isWidest = above.every((each) => filled(each).length < filled(row).length);
  if (!isWidest && !hasCapital) return undefined;
  const isAmongWords =
    !hasCapital &&
    clue === undefined &&
    below.every((each) => filled(each).every((cell) => /^\p{L}+$/u.test(cell)));
  if (isAmongWords) return undefined;
  return {
    layout: { word, clue, skip: at + 1 },
    isSure: others.length === 0 && (isWidest || clue !== undefined),
  };
}

/** How many rows a header would take, with any title above it. */
export function headerRows({ rows }: Sheet): number {
  return rows.slice(0, TITLE_ROWS_MAX + 1).findIndex(isWide) + 1 || 1;
}

function asTable(sheet: Sheet, headings: Headings): Layout {
  const skip = headerRows(sheet);
  const first = sheet.rows[skip - 1] as Row;
  const [clue] = columnsNamed(first, headings.clue);
  const word = first.cells.findIndex((cell, column) => column !== clue && /\p{L}/u.test(cell));
  return { word: Math.max(word, 0), clue, skip: clue === undefined ? 0 : skip };
}

export function findLayout(sheet: Sheet, headings: Headings): Reading {
  const { rows, lines } = sheet;
  for (const at of rows.slice(0, HEADER_WITHIN_ROWS).keys()) {
    const reading = asHeader(rows, at, headings);
    if (reading) return reading;
  }
  const wide = rows.filter(isWide);
  if (wide.length === 0) return { layout: { word: "lines", skip: 0 }, isSure: true };
  if (wide.length === 1 && rows.length <= SHORT_ROWS) {
    // With several rows, a phrase may be a title. In a lone row, a long phrase may be a definition.
    const doubtful = rows.length === 1 ? /( \S+){3}/ : / /;
    return {
      layout: { word: "cells", skip: 0 },
      isSure: !rows.some(({ cells }) => cells.some((cell) => doubtful.test(cell))),
    };
  }
  // In a list of titles, an occasional comma is punctuation and not a delimiter.
  const phrases = rows.filter((row) => filled(row).some(hasSpace)).length;
  const isPunctuated = wide.every(
    ({ line, cells }) => cells.length <= 3 && /[,;][ \d]/.test(lines[line - 1] ?? ""),
  );
  if (isTable(rows) || !isPunctuated) return { layout: asTable(sheet, headings), isSure: false };
  return { layout: { word: "lines", skip: 0 }, isSure: 4 * phrases >= rows.length };
}

export function itemsOf(sheet: Sheet, { word, clue, skip }: Layout): Item[] {
  if (word === "cells") {
    return cutEverywhere(sheet)
      .slice(skip)
      .flatMap((row) => filled(row).map((text) => ({ line: row.line, text })));
  }
  const rows = sheet.rows.slice(skip);
  if (word === "lines") {
    return rows.map((row) => ({
      line: row.line,
      text: (isWide(row) ? sheet.lines[row.line - 1] : filled(row)[0]) ?? "",
    }));
  }
  // A clue in the last column was often typed without quotes, commas and all.
  const width = sheet.rows[Math.max(skip - 1, 0)]?.cells.length ?? 0;
  const clueIn = ({ cells }: Row, column: number): string | undefined =>
    column === width - 1 && column > word
      ? cells.slice(column).filter(Boolean).join(`${sheet.delimiter?.trimEnd()} `)
      : cells[column];
  return rows.map((row) => ({
    line: row.line,
    text: row.cells[word] ?? "",
    clue: clue === undefined ? undefined : clueIn(row, clue),
  }));
}
