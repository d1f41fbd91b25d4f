/** From an uploaded file to a word list, or to a preview unless it is a plain one. It runs in a worker. */

import { range } from "es-toolkit/math";
import { shortened, singleLine } from "../../core/text.js";
import { listingOf, type Skipped, WordListError } from "./fault.js";
import { firstLayout, itemsOf, numbered } from "./items.js";
import { type Headings, isPlainList, type Layout } from "./layout.js";
import { type ListResult, PREVIEW, type Preview, WIDTH } from "./preview.js";
import { decode, readSheet, type Sheet } from "./sheet.js";
import { surveyWords } from "./survey.js";
import { checkNotScrap, readWordList, type WordList } from "./word-list.js";

const EXAMPLES_KEPT = 100;
const SHEET_NAME = /\.(csv|tsv)$/i;

/** The layout that a manager is trying, or is sure of. */
export interface Reading {
  readonly layout: Layout;
  readonly isSure: boolean;
}

export interface ListJob {
  readonly file: Uint8Array;
  /** A sheet of one column differs from a plain list only by its name. */
  readonly fileName?: string;
  readonly language: string;
  readonly headings: Headings;
  readonly reading?: Reading;
}

const fit = (text = ""): string => shortened(singleLine(text).trim(), WIDTH);

const firstExamples = (group: Skipped): Skipped => ({
  ...group,
  examples: group.examples.slice(0, EXAMPLES_KEPT),
});

function endsOf<Each>(all: readonly Each[]): (Each | null)[] {
  const { first, last } = PREVIEW;
  return all.length > first + 1 + last
    ? [...all.slice(0, first), null, ...all.slice(-last)]
    : [...all];
}

function previewOf(sheet: Sheet, layout: Layout, list: WordList, headings: Headings): Preview {
  const { words, count, header, skipped } = list;
  const sample = sheet.rows.slice(layout.skip, layout.skip + PREVIEW.rowsSampled);
  const widths = sheet.rows.slice(0, PREVIEW.rowsMeasured).map(({ cells }) => cells.length);
  const [firstNumbered] = numbered(itemsOf(sheet, layout, headings));
  return {
    count,
    header,
    skipped: skipped.map(firstExamples),
    layout: { ...layout, separator: sheet.separator },
    separators: sheet.separators,
    rows: endsOf(sheet.rows).map((row) => row && fit(row.cells.join(" | "))),
    columns: range(Math.min(Math.max(...widths), PREVIEW.columns)).map((column) =>
      fit(sample.flatMap(({ cells }) => cells[column] || []).join(", ")),
    ),
    entries: endsOf(words.split("\n").slice(0, -1)).map((line) => {
      const [text, clue] = line?.split("\t") ?? [];
      return line ? { text: fit(text), clue: fit(clue) } : null;
    }),
    numbered: firstNumbered && fit(firstNumbered.text),
  };
}

/** There may be half a million examples, so all but the first few go to the bot as bytes. */
const condensed = (skipped: readonly Skipped[]): Skipped[] =>
  skipped.map((group) => ({ ...firstExamples(group), listing: listingOf(group) }));

export function readListFile(job: ListJob): ListResult {
  const { file, fileName = "", language, headings, reading } = job;
  try {
    const sheet = readSheet(decode(file), reading?.layout.separator);
    const { layout, isSure } = reading ?? {
      layout: firstLayout(sheet, headings),
      isSure: isPlainList(sheet, headings) && !SHEET_NAME.test(fileName),
    };
    const list = readWordList(sheet, layout, language, headings);
    if (!isSure && sheet.rows.length > 0)
      return { preview: previewOf(sheet, layout, list, headings) };
    checkNotScrap(list);
    const survey = surveyWords(list.words, language);
    return { list: { ...list, skipped: condensed(list.skipped), survey } };
  } catch (error) {
    if (!(error instanceof WordListError)) throw error;
    const { fault } = error;
    return { fault: "skipped" in fault ? { ...fault, skipped: condensed(fault.skipped) } : fault };
  }
}
