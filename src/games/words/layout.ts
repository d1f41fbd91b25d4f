/** Where in a sheet the words are. */
import { cutEverywhere, type Row, type Sheet } from "./sheet.js";

const HEADER_WITHIN_ROWS = 10;
const TITLE_ROWS_MAX = 3;

export interface Layout {
  /** A column, from 0; or each line as a whole; or every cell. */
  readonly word: number | "lines" | "cells";
  readonly clue?: number;
  /** How many rows at the top are a title or a header. */
  readonly skip: number;
}

/** What a header may call the two columns, in small letters. */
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

function columnNamed({ cells }: Row, names: readonly string[]): number | undefined {
  const at = cells.findIndex((cell) =>
    names.includes(cell.toLowerCase().replace(/(\(s\))?:?$/, "")),
  );
  return at < 0 ? undefined : at;
}

function isTitle(above: readonly Row[], header: Row): boolean {
  const last = above.at(-1);
  if (!last) return true;
  if (isWide(header)) return above.every((row) => filled(row).length < filled(header).length);
  const standsApart =
    last.line < header.line - 1 || above.every((row) => filled(row).some(hasSpace));
  return above.length <= TITLE_ROWS_MAX && standsApart && /^\p{Lu}/u.test(filled(header)[0] ?? "");
}

function fromHeader({ rows }: Sheet, headings: Headings): Layout | undefined {
  for (const [at, row] of rows.slice(0, HEADER_WITHIN_ROWS).entries()) {
    const [word, clue] = [columnNamed(row, headings.word), columnNamed(row, headings.clue)];
    if (word === undefined) continue;
    // One name may be just a word of the list, unless there are words under it and a title above.
    if (clue === undefined && (at === rows.length - 1 || !isTitle(rows.slice(0, at), row)))
      continue;
    if (row.cells.length > 1) return { word, clue, skip: at + 1 };
    // A header of one column over a table is its title.
    const below = rows.slice(at + 1);
    if (!isTable(below)) return { word: "lines", skip: at + 1 };
  }
  return undefined;
}

/** Undefined if the sheet can be read in more than one way. */
export function findLayout(sheet: Sheet, headings: Headings): Layout | undefined {
  const named = fromHeader(sheet, headings);
  if (named) return named;
  const { rows } = sheet;
  const wide = rows.filter(isWide).length;
  if (wide === 0) return { word: "lines", skip: 0 };
  if (rows.length === 1) return { word: "cells", skip: 0 };
  if (wide > 1 && isTable(rows)) return undefined;
  // A few lines have a delimiter. Among titles it is punctuation, and among single words it is not.
  const phrases = rows.filter((row) => !isWide(row) && filled(row).some(hasSpace)).length;
  if (sheet.delimiter !== "\t" && 4 * phrases >= rows.length - wide)
    return { word: "lines", skip: 0 };
  return rows.some(({ cells }) => cells.some(hasSpace)) ? undefined : { word: "cells", skip: 0 };
}

/** How many rows a header would take, with any title above it. */
export function headerRows({ rows }: Sheet): number {
  return rows.slice(0, TITLE_ROWS_MAX + 1).findIndex(isWide) + 1 || 1;
}

/** The likeliest reading of a sheet that has several, for its owner to correct. */
export function suggestLayout(sheet: Sheet, headings: Headings): Layout {
  const skip = headerRows(sheet);
  const first = sheet.rows[skip - 1] ?? { line: 0, cells: [] };
  const clue = columnNamed(first, headings.clue);
  const word = first.cells.findIndex((cell, column) => column !== clue && /\p{L}/u.test(cell));
  return { word: Math.max(word, 0), clue, skip: clue === undefined ? 0 : skip };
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
      ? cells.slice(column).filter(Boolean).join(`${sheet.delimiter} `)
      : cells[column];
  return rows.map((row) => ({
    line: row.line,
    text: row.cells[word] ?? "",
    clue: clue === undefined ? undefined : clueIn(row, clue),
  }));
}
