/** From an uploaded file to a word list, or to a preview if its layout is unclear. It runs in a worker. */

import { range } from "es-toolkit/math";
import { z } from "zod";
import { surveySchema, surveyWords } from "../hangman-program.js";
import { shortened, singleLine } from "../text.js";
import { faultSchema, listingOf, type Skipped, WordListError } from "./fault.js";
import { itemsOf } from "./items.js";
import {
  findLayout,
  type Headings,
  headerRows,
  type Layout,
  layoutSchema,
  type Reading,
} from "./layout.js";
import { decode, firstRows, readSheet, type Sheet } from "./sheet.js";
import { checkNotScrap, readWordList, wordListSchema } from "./word-list.js";

const EXAMPLES_KEPT = 100;
const PREVIEW = { rowsShown: 4, rowsSampled: 20, rowsMeasured: 1000, columns: 20 } as const;
/** What a phone shows of a line. */
const WIDTH = 34;

export interface ListJob {
  readonly file: Uint8Array;
  readonly language: string;
  readonly headings: Headings;
  /** The layout that its manager is trying or has chosen. */
  readonly reading?: Reading;
}

const lineSchema = z.string().max(WIDTH);
const previewSchema = z.object({
  layout: layoutSchema,
  /** The top of the file. */
  rows: z.array(lineSchema).max(PREVIEW.rowsShown),
  /** The first cells of each column. */
  columns: z.array(lineSchema).max(PREVIEW.columns),
  /** The first entries that the layout gives. */
  entries: z.array(z.object({ text: lineSchema, clue: lineSchema })).max(PREVIEW.rowsShown),
  headerRows: z.int(),
});
export type Preview = z.infer<typeof previewSchema>;

export const serverListSchema = wordListSchema.extend({ survey: surveySchema });
export type ServerList = z.infer<typeof serverListSchema>;

export const listResultSchema = z.union([
  z.object({ list: serverListSchema }),
  z.object({ preview: previewSchema }),
  z.object({ fault: faultSchema }),
]);

const fit = (text = ""): string => shortened(singleLine(text).trim(), WIDTH);

function previewOf(whole: Sheet, layout: Layout, headings: Headings): Preview {
  const sheet = firstRows(whole, PREVIEW.rowsSampled);
  const widths = whole.rows.slice(0, PREVIEW.rowsMeasured).map(({ cells }) => cells.length);
  return {
    layout,
    rows: sheet.rows.slice(0, PREVIEW.rowsShown).map(({ cells }) => fit(cells.join(" | "))),
    columns: range(Math.min(Math.max(...widths), PREVIEW.columns)).map((column) =>
      fit(sheet.rows.flatMap(({ cells }) => cells[column] || []).join(", ")),
    ),
    entries: itemsOf(sheet, layout, headings)
      .filter(({ text, reason }) => text && !reason)
      .slice(0, PREVIEW.rowsShown)
      .map(({ text, clue }) => ({ text: fit(text), clue: fit(clue) })),
    headerRows: headerRows(sheet),
  };
}

/** There may be half a million examples, so all but the first few go to the bot as bytes. */
function condensed(skipped: readonly Skipped[]): Skipped[] {
  return skipped.map((group) => ({
    ...group,
    examples: group.examples.slice(0, EXAMPLES_KEPT),
    listing: listingOf(group),
  }));
}

export function readListFile({
  file,
  language,
  headings,
  reading,
}: ListJob): z.infer<typeof listResultSchema> {
  try {
    const sheet = readSheet(decode(file));
    const { layout, isSure } = reading ?? findLayout(sheet, headings);
    if (!isSure) return { preview: previewOf(sheet, layout, headings) };
    const list = readWordList(sheet, layout, language, headings);
    checkNotScrap(list);
    const survey = surveyWords(list.words, language);
    return { list: { ...list, skipped: condensed(list.skipped), survey } };
  } catch (error) {
    if (!(error instanceof WordListError)) throw error;
    const { fault } = error;
    return { fault: "skipped" in fault ? { ...fault, skipped: condensed(fault.skipped) } : fault };
  }
}
