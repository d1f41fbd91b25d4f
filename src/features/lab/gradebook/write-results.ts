/**
 * Writes an assignment's results as files. It runs in a worker. The files are in English, so that a
 * teacher's formulas and scripts work anywhere.
 */

import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { inflateSync } from "node:zlib";
import { decode } from "@msgpack/msgpack";
import { compact, groupBy } from "es-toolkit/array";
import Papa from "papaparse";
import { ZipFile } from "yazl";
import { localTime } from "../../../core/calendar.js";
import { safeFileName, singleLine } from "../../../core/text.js";
import { sumOfPoints } from "./points.js";
import type { Attempt } from "./work.js";

/** Without it, Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** Excel keeps only this many digits of a number. */
const EXCEL_DIGITS = 15;
/** A spreadsheet may run what begins so, or read it as a number or a date. */
const NOT_PLAIN_TEXT = /^(\s*[=+\-@＝＋－＠]|[\d\s.,:/e%$()-]+$)/i;

export type Format = "details" | "totals";

export interface HandedInFile {
  readonly user: string;
  readonly name: string;
  readonly exercise: string;
  /** What follows the student's name and id, as in `-latest`. */
  readonly ending: string;
  readonly extension: string;
  /** It neither counts nor is the latest. */
  readonly isOther: boolean;
  readonly at: number;
  readonly bytes: Uint8Array;
  readonly transcript: string;
}

/** One student and one exercise. */
export interface ResultRow {
  readonly user: string;
  readonly name: string;
  readonly exercise: string;
  readonly verdict: string;
  readonly attempts: number;
  /** The hand-in that counts. */
  readonly best?: Pick<Attempt, "at" | "architecture" | "figures"> & { readonly isLate: boolean };
  /** Undefined until they are known. */
  readonly points?: number;
  readonly of: number;
  readonly comment: string;
}

export interface ResultsJob {
  /** Lists of rows, and of files, in deflated MessagePack. */
  readonly rows: readonly Uint8Array[];
  readonly files: readonly Uint8Array[];
  readonly format: Format;
  readonly exercises: readonly string[];
  readonly timezone: string;
  /** For the order of the names. */
  readonly language: string;
  /** Lines that name the files that could not be read. */
  readonly unreadable: string;
}

function textCell(given: string): string {
  // In many countries Excel splits a row at semicolons, which would let a text begin a new cell.
  const text = singleLine(given).replaceAll(";", ",");
  return NOT_PLAIN_TEXT.test(text) ? `'${text}` : text;
}

/** The tab, which does not show, makes a long id text. */
const idCell = (user: string): string => (user.length > EXCEL_DIGITS ? `${user}\t` : user);

const COLUMNS: Record<string, (row: ResultRow, timezone: string) => unknown> = {
  name: ({ name }) => textCell(name),
  id: ({ user }) => idCell(user),
  exercise: ({ exercise }) => exercise,
  verdict: ({ verdict }) => verdict,
  architecture: ({ best }) => best?.architecture,
  attempts: ({ attempts }) => attempts,
  time: ({ best }, timezone) => best && localTime(best.at, timezone),
  late: ({ best }) => best && (best.isLate ? "yes" : "no"),
  instructions: ({ best }) => best?.figures?.instructions,
  bytes: ({ best }) => best?.figures?.bytes,
  points: ({ points }) => points,
  of: ({ of }) => of,
  comment: ({ comment }) => textCell(comment),
};

const TABLES: Record<Format, (rows: readonly ResultRow[], job: ResultsJob) => unknown[][]> = {
  details: (rows, { timezone }) => [
    Object.keys(COLUMNS),
    ...rows.map((row) => Object.values(COLUMNS).map((cell) => cell(row, timezone))),
  ],
  totals: (rows, { exercises }) => [
    ["name", "id", ...exercises.map(textCell), "total"],
    ...Object.values(groupBy(rows, ({ user }) => `user ${user}`)).map((own) => [
      textCell(own[0]?.name ?? ""),
      idCell(own[0]?.user ?? ""),
      ...own.map(({ points }) => points),
      sumOfPoints(own),
    ]),
  ],
};

/** A folder for each exercise, which `armcade judge` can mark again. */
function zipOf(files: readonly HandedInFile[], unreadable: string): Promise<Buffer> {
  const zip = new ZipFile();
  if (unreadable) zip.addBuffer(Buffer.from(unreadable), "unreadable.txt");
  for (const { user, name, exercise, ending, extension, isOther, at, bytes, transcript } of files) {
    // `addBuffer` would start a compressor for every file at once.
    const add = (path: string, content: Uint8Array): void =>
      zip.addReadStreamLazy(`${exercise}/${path}`, { mtime: new Date(at) }, (give) =>
        give(null, Readable.from(Buffer.from(content))),
      );
    const stem = compact([safeFileName(name), user]).join("-") + ending;
    add(`${isOther ? "other/" : ""}${stem}${extension}`, bytes);
    if (transcript) add(`transcripts/${stem}.txt`, Buffer.from(`${transcript}\n`));
  }
  zip.end();
  return buffer(zip.outputStream);
}

const unpacked = <Item>(batches: readonly Uint8Array[]): Item[] =>
  batches.flatMap((batch) => decode(inflateSync(batch)) as Item[]);

export async function writeResults(
  job: ResultsJob,
): Promise<{ sheet: Uint8Array; zip: Uint8Array }> {
  const { compare } = new Intl.Collator(job.language);
  const rows = unpacked<ResultRow>(job.rows).sort((a, b) => compare(a.name, b.name));
  const table = Papa.unparse(TABLES[job.format](rows, job));
  return {
    sheet: Buffer.from(`${BYTE_ORDER_MARK}${table}\r\n`),
    zip: await zipOf(unpacked(job.files), job.unreadable),
  };
}
