/** Where in a sheet the words are. */

import { maxBy, partition, uniq } from "es-toolkit/array";
import { z } from "zod";
import { filled, isWide, type Row, type Sheet } from "./sheet.js";

const HEADER_WITHIN_ROWS = 10;
const TITLE_ROWS_MAX = 3;
const LETTER = /\p{L}/u;

export const layoutSchema = z.object({
  /** A column, from 0; or each line as a whole; or every cell. */
  word: z.union([z.int(), z.enum(["lines", "cells"])]),
  clue: z.int().optional(),
  /** How many rows at the top are a title or a header. */
  skip: z.int(),
  /** A row with no clue names a section, and is not dealt. */
  needsClue: z.boolean().optional(),
});
export type Layout = z.infer<typeof layoutSchema>;

/** What a header may call the two columns, in lowercase. */
export interface Headings {
  readonly word: readonly string[];
  readonly clue: readonly string[];
}

const hasCapital = (row: Row): boolean => /^\p{Lu}/u.test(filled(row).at(-1) ?? "");

/** The likeliest layout of a sheet. If it is uncertain, the list's owner is asked to correct it. */
export interface Reading {
  readonly layout: Layout;
  readonly isSure: boolean;
  /** The columns go by a row of known headings. */
  readonly hasHeader?: boolean;
}

export function columnsNamed({ cells }: Row, names: readonly string[]): number[] {
  return cells.flatMap((cell, column) =>
    names.includes(cell.toLowerCase().replace(/(\(s\))?:?$/, "")) ? column : [],
  );
}

function columnsWith(rows: readonly Row[], pattern: RegExp): number[] {
  const found = rows.flatMap(({ cells }) =>
    [...cells.keys()].filter((at) => pattern.test(cells[at] ?? "")),
  );
  return uniq(found).sort((a, b) => a - b);
}

/** How many rows a header would take, with any title above it. */
export function headerRows({ rows }: Sheet): number {
  return rows.slice(0, TITLE_ROWS_MAX + 1).findIndex(isWide) + 1 || 1;
}

/** "answer" may be just a word of the list, so a heading under a title must stand apart from it. */
function asColumn({ rows }: Sheet, { word }: Headings): Layout {
  const [first, second] = rows.slice(0, -1);
  const isNamed = (row?: Row): row is Row => !!row && columnsNamed(row, word).length > 0;
  if (isNamed(first)) return { word: "lines", skip: 1 };
  const isTitled =
    isNamed(second) &&
    hasCapital(second) &&
    (second.line > (rows[0] as Row).line + 1 || / /.test(`${rows[0]?.cells}`));
  return { word: "lines", skip: isTitled ? 2 : 0 };
}

function underHeader(sheet: Sheet, header: Row, headings: Headings): Reading {
  const skip = sheet.rows.indexOf(header) + 1;
  const body = sheet.rows.slice(skip);
  const [words, [clue]] = [
    columnsNamed(header, headings.word),
    columnsNamed(header, headings.clue),
  ];
  const word = words[0] ?? columnsWith(body, LETTER).find((column) => column !== clue) ?? 0;
  // A row with no clue, above rows that have one, may name their section.
  const clued = body.map(({ cells }) => !!cells[clue ?? -1]);
  const gaps = body.filter((_, at) => !clued[at] && clued[at + 1]);
  const areSections = gaps.every((row) => row === body[0] || hasCapital(row));
  const isCovered = columnsWith(body, /./).every((column) => column === word || column === clue);
  return {
    layout: { word, clue, skip, needsClue: (gaps.length > 0 && areSections) || undefined },
    isSure: words.length === 1 && isCovered && gaps.length === 0 && skip === headerRows(sheet),
    hasHeader: true,
  };
}

export function findLayout(sheet: Sheet, headings: Headings): Reading {
  const { rows } = sheet;
  if (columnsWith(rows, /./).length < 2) return { layout: asColumn(sheet, headings), isSure: true };
  const [wide, narrow] = partition(rows, isWide);
  const [word = 0, clue, ...more] = columnsWith(wide, LETTER);
  const isGrid = rows.length === 1 || (more.length > 0 && columnsWith(wide, / .* /).length === 0);

  const known = (row: Row): number =>
    columnsNamed(row, [...headings.word, ...headings.clue]).length;
  const mayBeHeader = (row: Row): boolean =>
    known(row) > 0 &&
    (hasCapital(row) || (row === wide[0] && (!isGrid || known(row) === filled(row).length)));
  const header = maxBy(rows.slice(0, HEADER_WITHIN_ROWS).filter(isWide).filter(mayBeHeader), known);
  // A single line is a list, unless it is a header that has lost its rows.
  if (header && (rows.length > 1 || (known(header) === 2 && filled(header).length === 2)))
    return underHeader(sheet, header, headings);

  const isTable = 4 * wide.length > rows.length;
  const skip = isTable ? headerRows(sheet) - 1 : 0;
  // In a list of titles, an occasional comma is punctuation.
  const areTitles =
    !isTable &&
    columnsWith(narrow, / /).length > 0 &&
    wide.every(({ line }) => /[,;][ \d]|[:–—-] /.test(sheet.lines[line - 1] ?? ""));
  const layout: Layout = areTitles
    ? { word: "lines", skip }
    : isGrid
      ? { word: "cells", skip }
      : { word, clue, skip };
  return { layout, isSure: rows.length === 1 };
}
