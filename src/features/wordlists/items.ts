/** The entries that a layout finds in a sheet, before they are judged. */

import { range } from "es-toolkit/math";
import type { SkipReason } from "./fault.js";
import { firstColumns, type Headings, knownColumns, type Layout, NUMBER } from "./layout.js";
import { filled, isWide, type Row, type Sheet } from "./sheet.js";

export interface Item {
  readonly line: number;
  readonly text: string;
  readonly clue?: string;
  /** Set for text that the layout drops. */
  readonly reason?: SkipReason;
}

/** @param width the table's columns. A clue in the last one is often unquoted, so it takes the cells after it */
function itemsIn(row: Row, sheet: Sheet, layout: Layout, width: number): Item[] {
  const [{ line, cells }, { word, clue, step, needsClue }] = [row, layout];
  if (word === "lines")
    return [{ line, text: (isWide(row) ? sheet.lines[line - 1] : filled(row)[0]) ?? "" }];
  if (word === "cells") return filled(row).map((text) => ({ line, text }));

  const unused = [...cells];
  const take = (from: number, to = from + 1): string => {
    const text = unused.slice(from, to).filter(Boolean).join(`${sheet.separator?.trimEnd()} `);
    unused.fill("", from, to);
    return text;
  };
  const runsOn = !step && clue === width - 1 && clue > word;
  const items = (step ? range(0, cells.length, step) : [0]).flatMap((offset): Item | [] => {
    const text = take(word + offset);
    if (!text) return [];
    if (clue === undefined) return { line, text };
    const item = { line, text, clue: take(clue + offset, runsOn ? cells.length : undefined) };
    return needsClue && !item.clue ? { ...item, reason: "section" } : item;
  });
  return [
    ...items,
    ...unused.filter(Boolean).map((text): Item => ({ line, text, reason: "column" })),
  ];
}

/** All of the sheet's text but its header, which is the last row that is dropped at the top. */
export function itemsOf(sheet: Sheet, layout: Layout, headings: Headings): Item[] {
  const { rows } = sheet;
  const { skip, skipLast = 0 } = layout;
  const header = rows[skip - 1];
  const width = (header && isWide(header) ? header : rows.find(isWide))?.cells.length ?? 0;
  const headerText = header && filled(header).join();
  // Under the lone heading "Word", "word" may be an entry.
  const isHeader = (row: Row): boolean =>
    !!header &&
    (filled(row).join() === headerText ||
      (isWide(row) && knownColumns(row, headings).length === filled(row).length));
  return rows.flatMap((row, at): Item[] => {
    const dropped = (reason: SkipReason): Item[] => [
      { line: row.line, text: filled(row).join(", "), reason },
    ];
    if (row === header) return [];
    if (at < skip || at >= rows.length - skipLast) return dropped("title");
    return isHeader(row) ? dropped("header") : itemsIn(row, sheet, layout, width);
  });
}

export const numbered = (items: readonly Item[]): Item[] =>
  items.filter(({ text, reason }) => !reason && NUMBER.test(text));

/** What the preview opens with. Numbers are dropped if they count 1, 2, 3, or each is marked as "1." is. */
export function firstLayout(sheet: Sheet, headings: Headings): Layout {
  const layout = firstColumns(sheet, headings);
  const texts = numbered(itemsOf(sheet, layout, headings)).map(({ text }) => text);
  const areMarked = texts.length > 0 && texts.every((text) => NUMBER.exec(text)?.[1]);
  const areCounted = texts.length > 1 && texts.every((text, at) => parseInt(text, 10) === at + 1);
  return { ...layout, dropsNumbers: areMarked || areCounted };
}
