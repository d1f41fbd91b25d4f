/**
 * Writes an assignment's results as files. It runs in a worker. The files are in English, so that a
 * teacher's formulas and scripts work anywhere.
 */

import { Readable } from "node:stream";
import { inflateSync } from "node:zlib";
import { decode } from "@msgpack/msgpack";
import { compact } from "es-toolkit/array";
import Papa from "papaparse";
import { ZipFile } from "yazl";
import { localTime } from "../../../core/calendar.js";
import { safeFileName, singleLine } from "../../../core/text.js";
import { MiB } from "../../../emulator/limits.js";
import type { Attempt } from "./work.js";

/** Without it, Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** Excel keeps only this many digits of a number. */
const EXCEL_DIGITS = 15;
/** A spreadsheet may run what begins so, or read it as a number or a date. */
const NOT_PLAIN_TEXT = /^(\s*[=+\-@＝＋－＠]|[\d\s.,:/e%$()-]+$)/i;
/** Below Discord's 10 MiB, with room for the sheet. */
const ZIP_MAX = 9 * MiB;

export interface HandedInFile {
  /** What follows the student's name and id, as in `-latest.s`. */
  readonly ending: string;
  readonly at: number;
  readonly bytes: Uint8Array;
}

/** One student and one exercise. */
export interface ResultRow {
  readonly user: string;
  readonly name: string;
  readonly exercise: string;
  readonly verdict: string;
  readonly attempts: number;
  /** The hand-in that counts. */
  readonly best?: Attempt & { readonly isLate: boolean };
  readonly files: readonly HandedInFile[];
}

export interface ResultsJob {
  /** Lists of rows in deflated MessagePack. Encoding or sending them whole would stop the bot. */
  readonly batches: readonly Uint8Array[];
  readonly timezone: string;
  /** For the order of the names. */
  readonly language: string;
  readonly wantsZip: boolean;
  /** Lines that name the files that could not be read. */
  readonly unreadable: string;
}

function nameCell(row: ResultRow): string {
  // In many countries Excel splits a row at semicolons, which would let a name begin a new cell.
  const name = singleLine(row.name).replaceAll(";", ",");
  return NOT_PLAIN_TEXT.test(name) ? `'${name}` : name;
}

const COLUMNS: Record<string, (row: ResultRow, timezone: string) => unknown> = {
  name: nameCell,
  // The tab, which does not show, makes a long id text.
  id: ({ user }) => (user.length > EXCEL_DIGITS ? `${user}\t` : user),
  exercise: ({ exercise }) => exercise,
  verdict: ({ verdict }) => verdict,
  architecture: ({ best }) => best?.architecture,
  attempts: ({ attempts }) => attempts,
  time: ({ best }, timezone) => best && localTime(best.at, timezone),
  late: ({ best }) => best && (best.isLate ? "yes" : "no"),
  instructions: ({ best }) => best?.figures?.instructions,
  bytes: ({ best }) => best?.figures?.bytes,
};

/** A folder for each exercise, which `armcade judge` can mark again. Undefined if it is too large to send. */
async function zipOf(rows: readonly ResultRow[], unreadable: string): Promise<Buffer | undefined> {
  const zip = new ZipFile();
  if (unreadable) zip.addBuffer(Buffer.from(unreadable), "unreadable.txt");
  for (const { user, name, exercise, files } of rows)
    for (const { ending, at, bytes } of files) {
      const path = `${exercise}/${compact([safeFileName(name), user]).join("-")}${ending}`;
      // `addBuffer` would start a compressor for every file at once.
      zip.addReadStreamLazy(path, { mtime: new Date(at) }, (give) =>
        give(null, Readable.from(Buffer.from(bytes))),
      );
    }
  zip.end();
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of zip.outputStream) {
    size += chunk.length;
    if (size > ZIP_MAX) return undefined;
    chunks.push(chunk as Buffer);
  }
  return Buffer.concat(chunks);
}

export async function writeResults(
  job: ResultsJob,
): Promise<{ sheet: Uint8Array; zip?: Uint8Array }> {
  const { compare } = new Intl.Collator(job.language);
  const rows = job.batches
    .flatMap((batch) => decode(inflateSync(batch)) as ResultRow[])
    .sort((a, b) => compare(a.name, b.name));
  const cells = rows.map((row) => Object.values(COLUMNS).map((cell) => cell(row, job.timezone)));
  return {
    sheet: Buffer.from(`${BYTE_ORDER_MARK}${Papa.unparse([Object.keys(COLUMNS), ...cells])}\r\n`),
    zip: job.wantsZip ? await zipOf(rows, job.unreadable) : undefined,
  };
}
