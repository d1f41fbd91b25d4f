/** An assignment's results as files. They are in English, so that a teacher's formulas and scripts work anywhere. */

import { once } from "node:events";
import { extname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { compact } from "es-toolkit/array";
import Papa from "papaparse";
import { ZipFile } from "yazl";
import { inBatches } from "../../../arcade/batches.js";
import { type Assignment, isLate, localTime } from "../../../arcade/labs/assignments.js";
import type { StoredSubmission } from "../../../arcade/labs/judging.js";
import type { ResultRow } from "../../../arcade/labs/results.js";
import type { Attempt } from "../../../arcade/labs/work.js";
import { MiB } from "../../../emulator/limits.js";
import { plainLetters, singleLine } from "../../../games/text.js";
import type { File } from "../../discord/message.js";
import { inEnglish, type Translate } from "../../wording/translate.js";

const COLUMNS = [
  "name",
  "id",
  "exercise",
  "verdict",
  "architecture",
  "attempts",
  "time",
  "late",
  "instructions",
  "bytes",
];
/** Without it, Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** Excel keeps only this many digits of a number. */
const EXCEL_DIGITS = 15;
/** A spreadsheet may run what begins so, or read it as a number or a date. */
const NOT_PLAIN_TEXT = /^(\s*[=+\-@＝＋－＠]|[\d\s.,:/e%$()-]+$)/i;
/** Below Discord's 10 MiB, with room for the sheet. */
const ZIP_MAX = 9 * MiB;

/** A name that is safe for a file on any system. */
const plainName = (name: string): string =>
  name.replace(/[^\p{L}\p{N}]+/gu, "_").replace(/^_|_$/g, "");

function cellsOf(row: ResultRow, assignment: Assignment, timezone: string): unknown[] {
  const { user, exercise, attempts, best } = row;
  // In many countries Excel splits a row at semicolons, which would let a name begin a new cell.
  const name = singleLine(row.name).replaceAll(";", ",");
  return [
    NOT_PLAIN_TEXT.test(name) ? `'${name}` : name,
    // The tab, which does not show, makes a long id text.
    user.length > EXCEL_DIGITS ? `${user}\t` : user,
    exercise,
    best?.verdict ? inEnglish(`verdict-${best.verdict}`) : best ? "Waiting" : "Not submitted",
    best?.architecture,
    attempts,
    best && localTime(best.at, timezone),
    best && (isLate(best.at, assignment) ? "yes" : "no"),
    best?.figures?.instructions,
    best?.figures?.bytes,
  ];
}

const fileNameOf = ({ name }: Assignment): string => plainName(plainLetters(name)) || "results";

export async function resultsSheet(
  t: Translate,
  assignment: Assignment,
  rows: readonly ResultRow[],
  timezone: string,
): Promise<File> {
  const lines = [COLUMNS.join()];
  for await (const batch of inBatches(rows))
    lines.push(Papa.unparse(batch.map((row) => cellsOf(row, assignment, timezone))));
  return {
    name: `${fileNameOf(assignment)}.csv`,
    description: t("assignment-sheet"),
    bytes: Buffer.from(`${BYTE_ORDER_MARK}${lines.join("\r\n")}\r\n`),
  };
}

/** A folder for each exercise, which `armcade judge` can mark again. Undefined if it is too large to send. */
export async function sourcesZip(
  t: Translate,
  assignment: Assignment,
  rows: readonly ResultRow[],
  read: (attempt: Attempt) => Promise<StoredSubmission | undefined>,
): Promise<File | undefined> {
  const zip = new ZipFile();
  const chunks: Buffer[] = [];
  let size = 0;
  const ended = once(
    zip.outputStream.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
    }),
    "end",
  );
  for (const { user, name, exercise, best, onTime } of rows)
    for (const attempt of compact([best, onTime])) {
      const sent = size <= ZIP_MAX && (await read(attempt));
      if (!sent) continue;
      const stem = compact([plainName(name), user, attempt === onTime && "on-time"]).join("-");
      zip.addBuffer(Buffer.from(sent.source), `${exercise}/${stem}${extname(sent.name)}`, {
        mtime: new Date(attempt.at),
      });
      await setImmediate();
    }
  zip.end();
  await ended;
  return size > ZIP_MAX
    ? undefined
    : {
        name: `${fileNameOf(assignment)}.zip`,
        description: t("assignment-sources"),
        bytes: Buffer.concat(chunks),
      };
}
