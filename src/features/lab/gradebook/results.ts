/** What has been handed in to an assignment, for its server's managers. */

import { extname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { deflate } from "node:zlib";
import { encode } from "@msgpack/msgpack";
import { uniq, uniqBy } from "es-toolkit/array";
import { sumBy } from "es-toolkit/math";
import type { Caller } from "../../../core/arcade.js";
import { pseudonymIn } from "../../../core/settings.js";
import { singleLine } from "../../../core/text.js";
import { inEnglish } from "../../../core/wording/translate.js";
import { MiB } from "../../../emulator/limits.js";
import { readVersions } from "../course/exercises.js";
import { writeResultsJob } from "../jobs.js";
import { type Assignment, isLate } from "./assignments.js";
import { readFileOf, readSubmission } from "./stored-submission.js";
import { everyStudent, exercisesHandedIn, type Student, workOn } from "./students.js";
import { readWithdrawn } from "./withdrawal.js";
import { type Attempt, countedAttempts, handedInTo, isWaiting } from "./work.js";
import type { HandedInFile, ResultRow } from "./write-results.js";

/** Sources shrink to about a quarter, so more would not fit the zip. */
const FILE_BYTES_MAX = 32 * MiB;
const BATCH = { rows: 500, bytes: MiB };
const ENDINGS = { best: "", onTime: "-on-time", latest: "-latest" } as const;

export interface Results {
  readonly sheet: Uint8Array;
  /** None if it would be too large to send. */
  readonly zip?: Uint8Array;
  readonly students: number;
  /** To the whole assignment, whichever exercises were asked for. */
  readonly handIns: number;
  /** How many hand-ins have yet to be judged, or judged again. */
  readonly waiting: number;
  /** How many students have erased their hand-ins, and sent none since. */
  readonly withdrawn: number;
  /** The students of whom a hand-in could not be read. */
  readonly unreadable: readonly { readonly user: string; readonly name: string }[];
}

export const handInsOf = (student: Student, assignment: Assignment): Attempt[] =>
  student.work.flatMap((work) => handedInTo(work, assignment));

/** Reads the hand-ins' files, until there are too many to send. */
class FileReader {
  private bytesRead = 0;

  constructor(private readonly caller: Caller) {}

  get isFull(): boolean {
    return this.bytesRead > FILE_BYTES_MAX;
  }

  /** A hand-in that counts in two ways is given once. Undefined stands for one that is unreadable. */
  async read(counted: ReturnType<typeof countedAttempts>): Promise<(HandedInFile | undefined)[]> {
    const { arcade, place } = this.caller;
    const wanted = Object.entries(ENDINGS).flatMap(([role, ending]) => {
      const attempt = counted[role as keyof typeof ENDINGS];
      return attempt ? { ...attempt, ending } : [];
    });
    const files: (HandedInFile | undefined)[] = [];
    for (const { id, at, size, stored, ending } of uniqBy(wanted, (each) => each.id)) {
      this.bytesRead += stored?.size ?? size;
      if (this.isFull) break;
      const sent = await readSubmission(arcade.store, place.venue, id);
      const bytes = sent && (await readFileOf(arcade.store, place.venue, sent));
      files.push(bytes && { ending: ending + extname(sent.name), at, bytes });
    }
    return files;
  }
}

/**
 * Gathers a row for each exercise, for each student who has handed anything in, and has a worker
 * make the files.
 * @param exercises those that are wanted. By default the assignment's, and any that it once had
 */
export async function makeResults(
  caller: Caller,
  assignment: Assignment,
  exercises: readonly string[] | undefined,
): Promise<Results> {
  const { arcade, settings } = caller;
  const { venue } = caller.place;
  const versions = await readVersions(arcade.store, venue);
  const withdrawn = new Set(await readWithdrawn(arcade.store, venue, assignment.id));
  const reader = new FileReader(caller);
  const tally = { students: 0, handIns: 0, waiting: 0 };
  const unreadable: { user: string; name: string }[] = [];
  const [batches, rows] = [[] as Uint8Array[], [] as ResultRow[]];
  const endBatch = async (): Promise<number> =>
    batches.push(await promisify(deflate)(encode(rows.splice(0), { ignoreUndefined: true })));

  for await (const { user, student } of everyStudent(arcade.store, venue)) {
    const handIns = handInsOf(student, assignment);
    const mayBeLost = student.lostIn.includes(assignment.id);
    if (handIns.length === 0 && !mayBeLost) continue;
    tally.students++;
    tally.handIns += handIns.length;
    withdrawn.delete(pseudonymIn(venue, user));
    let isWhole = !mayBeLost && !handIns.some(({ isLost }) => isLost);
    const all = [...assignment.exercises, ...exercisesHandedIn(student, assignment)];
    for (const exercise of exercises ?? uniq(all)) {
      const work = workOn(student, exercise);
      const counted = countedAttempts(work, assignment);
      const { best } = counted;
      const files = await reader.read(counted);
      const isUnknown = best ? best.isLost : mayBeLost;
      const noVerdict = isUnknown ? "Unreadable" : best ? "Waiting" : "Not submitted";
      isWhole &&= !files.includes(undefined);
      tally.waiting += sumBy(handedInTo(work, assignment), (attempt) =>
        Number(isWaiting(attempt, versions.get(exercise))),
      );
      rows.push({
        user,
        name: student.name,
        exercise,
        verdict: best?.verdict ? inEnglish(`verdict-${best.verdict}`) : noVerdict,
        attempts: work.handedIn[assignment.id] ?? 0,
        best: best && { ...best, isLate: isLate(best.at, assignment) },
        files: files.filter((file): file is HandedInFile => !!file?.bytes.length),
      });
    }
    if (!isWhole) unreadable.push({ user, name: student.name });
    const bytes = sumBy(rows, ({ files }) => sumBy(files, (file) => file.bytes.length));
    if (rows.length >= BATCH.rows || bytes >= BATCH.bytes) await endBatch();
    // SQLite answers without yielding.
    await setImmediate();
  }
  await endBatch();
  if (unreadable.length > 0)
    arcade.log.error({ venue, students: unreadable.length }, "Some hand-ins could not be read");
  const job = {
    batches,
    timezone: settings.timezone,
    language: settings.language,
    wantsZip: !reader.isFull,
    unreadable: unreadable.map(({ user, name }) => `${user} ${singleLine(name)}\n`).join(""),
  };
  const files = await arcade.workers.run(writeResultsJob, job, { venue });
  return { ...files, ...tally, withdrawn: withdrawn.size, unreadable };
}
