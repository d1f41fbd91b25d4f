/** The entries that a layout finds in a sheet, before they are judged. */

import type { SkipReason } from "./fault.js";
import type { Layout } from "./layout.js";
import { columnsNamed, type Headings } from "./layout.js";
import { cutEverywhere, filled, isWide, type Row, type Sheet } from "./sheet.js";
export interface Item {
  readonly line: number;
  readonly text: string;
  readonly clue?: string;
  /** Set for a row that holds no entry. */
  readonly reason?: SkipReason;
}

export function itemsOf(
  sheet: Sheet,
  { word, clue, skip, needsClue }: Layout,
  headings: Headings,
): Item[] {
  if (word === "cells") {
    return cutEverywhere(sheet)
      .slice(skip)
      .flatMap((row) => filled(row).map((text) => ({ line: row.line, text })));
  }
  const header = sheet.rows[skip - 1];
  const known = [...headings.word, ...headings.clue];
  // Under the lone heading "Word", "word" may be an entry.
  const isHeader = (row: Row | undefined): boolean =>
    !!header &&
    !!row &&
    (`${filled(row)}` === `${filled(header)}` ||
      (isWide(row) && columnsNamed(row, known).length === filled(row).length));
  // A clue in the last column was often typed without quotes, commas and all.
  const width = sheet.rows[Math.max(skip - 1, 0)]?.cells.length ?? 0;
  const clueIn = ({ cells }: Row, column: number): string | undefined =>
    column === width - 1 && column > Number(word)
      ? cells.slice(column).filter(Boolean).join(`${sheet.delimiter?.trimEnd()} `)
      : cells[column];
  return sheet.rows.slice(skip).map((row, at, rows) => {
    const whole = isWide(row) ? sheet.lines[row.line - 1] : filled(row)[0];
    const item = {
      line: row.line,
      text: (word === "lines" ? whole : row.cells[word]) ?? "",
      clue: clue === undefined ? undefined : clueIn(row, clue),
    };
    if (isHeader(row)) return { ...item, reason: "header" };
    // The first header had a title, and so has this one.
    if (skip > 1 && !isWide(row) && isHeader(rows[at + 1])) return { ...item, reason: "comment" };
    return needsClue && !item.clue ? { ...item, text: whole ?? "", reason: "section" } : item;
  });
}
