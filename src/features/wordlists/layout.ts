/** Where in a sheet the words are. This file makes a first guess, which the manager can change. */

import { z } from "zod";
import { filled, isWide, type Row, SEPARATORS, type Sheet } from "./sheet.js";

const HEADER_WITHIN_ROWS = 10;
/** A number before an entry, as in "1. otter", "(1) otter", "1 - otter" and "101 Dalmatians". */
export const NUMBER = /^(?:(\(?\d+[.)])(?: +|(?=\p{L}))|\d+ ?[-:]? +)/u;

export const layoutSchema = z.object({
  /** One of the sheet's separators. By default, the likeliest. */
  separator: z.enum(SEPARATORS).optional(),
  /** A column, from 0; or each line as a whole; or every cell. */
  word: z.union([z.int(), z.enum(["lines", "cells"])]),
  clue: z.int().optional(),
  /** For lists side by side: the two columns come again after this many. */
  step: z.int().optional(),
  /** How many rows are dropped at the top, and at the bottom. */
  skip: z.int(),
  skipLast: z.int().optional(),
  dropsNumbers: z.boolean().optional(),
  /** A row with no clue names a section, and is not dealt. */
  needsClue: z.boolean().optional(),
});
export type Layout = z.infer<typeof layoutSchema>;

/** What a header may call the two columns, in lowercase. */
export interface Headings {
  readonly word: readonly string[];
  readonly clue: readonly string[];
}

export function columnsNamed({ cells }: Row, names: readonly string[]): number[] {
  return cells.flatMap((cell, column) =>
    names.includes(cell.toLowerCase().replace(/(\(s\))?:?$/, "")) ? column : [],
  );
}

export const knownColumns = (row: Row, { word, clue }: Headings): number[] =>
  columnsNamed(row, [...word, ...clue]);

const columnsWithLetters = ({ cells }: Row): number[] =>
  cells.flatMap((cell, column) => (/\p{L}/u.test(cell) ? column : []));

/** Whether the file can only be one entry on each line, so that there is nothing to ask. */
export function isPlainList({ separator, rows }: Sheet, headings: Headings): boolean {
  return (
    separator === undefined &&
    !rows.some(({ cells: [text = ""] }) => NUMBER.test(text) || text.includes("\n")) &&
    !rows.slice(0, 2).some((row) => columnsNamed(row, headings.word).length > 0)
  );
}

/** A row of known headings, which may have titles above it. */
function findHeader({ rows }: Sheet, headings: Headings): Row | undefined {
  const top = rows.slice(0, Math.min(HEADER_WITHIN_ROWS, rows.length - 1));
  const namesBoth = (row: Row): boolean =>
    [headings.word, headings.clue].every((names) => columnsNamed(row, names).length > 0);
  const isMostlyKnown = (row: Row): boolean =>
    2 * knownColumns(row, headings).length >= filled(row).length;
  // A single row is an empty template, or else a list on one line.
  if (rows.length === 1) return rows.filter(namesBoth).find(isMostlyKnown);
  const first = top.find(isWide);
  if (!first) return top.slice(0, 1).find((row) => columnsNamed(row, headings.word).length > 0);
  // In a grid of words, "word" may be one of them.
  const hasCapitalHeading = (row: Row): boolean =>
    knownColumns(row, headings).some((column) => /^\p{Lu}/u.test(row.cells[column] ?? ""));
  const headed = top.filter(isWide).filter((row) => isMostlyKnown(row) || hasCapitalHeading(row));
  return headed.find(namesBoth) ?? headed.find((row) => row === first);
}

/** The columns that the preview opens with. No row is dropped but a known header and its titles. */
export function firstColumns(sheet: Sheet, headings: Headings): Layout {
  const { rows } = sheet;
  const [header, wide] = [findHeader(sheet, headings), rows.filter(isWide)];
  const skip = header ? rows.indexOf(header) + 1 : 0;
  if (header && isWide(header)) {
    const [clue] = columnsNamed(header, headings.clue);
    const [word = columnsWithLetters(header).find((column) => column !== clue) ?? 0, next] =
      columnsNamed(header, headings.word);
    return { word, clue, step: next && next - word, skip };
  }
  // Among titles, an occasional comma is punctuation.
  if (!wide[0] || 4 * wide.length <= rows.length) return { word: "lines", skip };
  const [word = 0, clue, ...more] = columnsWithLetters(wide[0]);
  return rows.length === 1 || more.length > 0 ? { word: "cells", skip } : { word, clue, skip };
}
