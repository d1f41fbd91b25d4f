/** What has been handed in to an assignment and its marks, for those who mark it. */

import { extname } from "node:path";
import { promisify } from "node:util";
import { deflate } from "node:zlib";
import { encode } from "@msgpack/msgpack";
import { union, zip } from "es-toolkit/array";
import { pick } from "es-toolkit/object";
import type { Caller } from "../../../core/arcade.js";
import { inBatches } from "../../../core/batches.js";
import { keys } from "../../../core/keys.js";
import { pseudonymIn } from "../../../core/settings.js";
import { singleLine } from "../../../core/text.js";
import { inEnglish } from "../../../core/wording/translate.js";
import { MiB } from "../../../emulator/limits.js";
import { IN_TERMINAL } from "../../../programs/wording.js";
import { writeResultsJob } from "../jobs.js";
import { describeTranscripts } from "../judge/wording.js";
import type { Assignment } from "./assignments.js";
import {
  changesOf,
  type ExerciseGrade,
  gradesOf,
  handInsOf,
  isListed,
  readSheet,
  type Sheet,
} from "./sheet.js";
import { readFileOf, submissionSchema } from "./stored-submission.js";
import { everyStudent, exercisesHandedIn, type Student, workOn } from "./students.js";
import { readWithdrawn } from "./withdrawal.js";
import { type Attempt, handedInTo, isWaiting } from "./work.js";
import type { Format, HandedInFile, ResultRow } from "./write-results.js";

/** Below Discord's 10 MiB, with room for the sheet. The largest hand-in fits. */
const PART_BYTES = 9 * MiB;
/** A file's two headers in a zip, with its name in each. */
const ENTRY_BYTES = 300;
const BATCH = { items: 500, bytes: MiB };

export interface Wanted {
  /** By default the assignment's, and any that it once had. */
  readonly exercises?: readonly string[];
  readonly format?: Format;
  /** For a later part of the zip: the `next` of the part before. */
  readonly from?: string;
}

export interface Results {
  readonly sheet: Uint8Array;
  readonly zip: Uint8Array;
  /** Where the zip's next part begins, and how many are left. */
  readonly next?: { readonly from: string; readonly parts: number };
  readonly students: number;
  /** To the whole assignment, whichever exercises were asked for. */
  readonly handIns: number;
  /** Grows with each hand-in and each mark. */
  readonly changes: number;
  /** How many hand-ins have yet to be judged, or judged again. */
  readonly waiting: number;
  /** How many of the students' exercises a person has yet to mark. */
  readonly unmarked: number;
  /** How many students have erased their hand-ins, and sent none since. */
  readonly withdrawn: number;
  /** The names of those who did so and have handed in again. Their earlier marks are gone. */
  readonly returned: readonly string[];
  /** The students of whom a hand-in could not be read. */
  readonly unreadable: readonly { readonly user: string; readonly name: string }[];
}

/** A hand-in's place in the zip. */
interface Entry extends Omit<HandedInFile, "extension" | "bytes" | "transcript"> {
  readonly id: string;
  /** Its time and its id. A hand-in that comes between two parts then goes in the last. */
  readonly order: string;
  readonly size: number;
}

/** Packs items as they come. Encoding or sending them all at once would stop the bot. */
class Batches<Item> {
  private readonly packed: Uint8Array[] = [];
  private readonly items: Item[] = [];
  private bytes = 0;

  async add(item: Item, bytes = 0): Promise<void> {
    this.bytes += bytes;
    if (this.items.push(item) >= BATCH.items || this.bytes >= BATCH.bytes) await this.pack();
  }

  async pack(): Promise<Uint8Array[]> {
    const encoded = encode(this.items.splice(0), { ignoreUndefined: true });
    this.bytes = 0;
    this.packed.push(await promisify(deflate)(encoded, { level: 1 }));
    return this.packed;
  }
}

function entriesOf(user: string, name: string, grade: ExerciseGrade, all: Attempt[]): Entry[] {
  const { exercise, counted, onTime } = grade;
  const roles = [
    ["", counted?.handIn],
    ["-on-time", onTime],
    ["-latest", all.at(-1)],
  ] as const;
  return all.map((handIn, index) => {
    const { id, at, size, stored } = handIn;
    const [role] = roles.find(([, each]) => each === handIn) ?? [];
    return {
      id,
      order: `${String(at).padStart(15, "0")}${id}`,
      size: size + (stored?.size ?? 0) + ENTRY_BYTES,
      user,
      name,
      exercise,
      ending: role ?? `-${index + 1}`,
      isOther: role === undefined,
      at,
    };
  });
}

function rowOf(user: string, student: Student, grade: ExerciseGrade, sheet: Sheet): ResultRow {
  const { exercise, counted, status, points, marks, terms } = grade;
  const best = counted?.handIn;
  const isUnknown = best ? best.isLost : status === "unreadable";
  const noVerdict = isUnknown ? "Unreadable" : best ? "Waiting" : "Not submitted";
  return {
    user,
    name: student.name,
    exercise,
    verdict: best?.verdict ? inEnglish(`verdict-${best.verdict}`) : noVerdict,
    attempts: workOn(student, exercise).handedIn[sheet.assignment.id] ?? 0,
    best: best && { ...pick(best, ["at", "architecture", "figures"]), isLate: !!counted.daysLate },
    points,
    of: terms.worth,
    comment: marks.comments.map(({ text }) => text).join(" / "),
  };
}

function inParts(entries: readonly Entry[]): Entry[][] {
  const parts: Entry[][] = [];
  let room = 0;
  for (const entry of entries) {
    if (entry.size > room) {
      parts.push([]);
      room = PART_BYTES;
    }
    room -= entry.size;
    parts.at(-1)?.push(entry);
  }
  return parts;
}

/** @param unreadable gains the students of whom a file cannot be read */
async function readFiles(
  { arcade: { store }, place: { venue } }: Caller,
  entries: readonly Entry[],
  unreadable: Map<string, string>,
): Promise<Uint8Array[]> {
  const files = new Batches<HandedInFile>();
  for await (const batch of inBatches(entries)) {
    const wanted = batch.map(({ id }) => keys.submission(venue, id));
    for (const [entry, found] of zip(batch, await store.getMany(submissionSchema, wanted))) {
      const sent = found instanceof Error ? undefined : found;
      const bytes = sent && (await readFileOf(store, venue, sent));
      if (!bytes) unreadable.set(entry.user, entry.name);
      if (!sent || !bytes?.length) continue;
      const transcript = describeTranscripts(inEnglish, sent.judgment, IN_TERMINAL).join("\n\n");
      await files.add({ ...entry, extension: extname(sent.name), bytes, transcript }, entry.size);
    }
  }
  return files.pack();
}

/** Gathers a row for each exercise, for each student who is listed, and has a worker make the files. */
export async function makeResults(
  caller: Caller,
  assignment: Assignment,
  { exercises, format = "details", from = "" }: Wanted,
): Promise<Results> {
  const { arcade, settings } = caller;
  const { venue } = caller.place;
  const sheet = await readSheet(caller, assignment);
  const withdrawn = new Set(await readWithdrawn(arcade.store, venue, assignment.id));
  const tally = { students: 0, handIns: 0, changes: 0, waiting: 0, unmarked: 0 };
  const [unreadable, rows] = [new Map<string, string>(), new Batches<ResultRow>()];
  const [entries, returned] = [[] as Entry[], [] as string[]];

  for await (const { user, student } of everyStudent(arcade.store, venue)) {
    if (!isListed(student, assignment)) continue;
    const handIns = handInsOf(student, assignment);
    tally.students++;
    tally.handIns += handIns.length;
    tally.changes += changesOf(student, assignment);
    if (withdrawn.size > 0 && withdrawn.delete(pseudonymIn(venue, user)))
      returned.push(student.name);
    if (student.lostIn.includes(assignment.id) || handIns.some(({ isLost }) => isLost))
      unreadable.set(user, student.name);
    const wanted = exercises ?? union(assignment.exercises, exercisesHandedIn(student, assignment));
    for (const grade of gradesOf(sheet, user, student, wanted)) {
      const all = handedInTo(workOn(student, grade.exercise), assignment);
      tally.waiting += all.filter((each) => isWaiting(each, grade.terms.version)).length;
      tally.unmarked += Number(!!grade.toMark);
      entries.push(...entriesOf(user, student.name, grade, all));
      await rows.add(rowOf(user, student, grade, sheet));
    }
  }
  const left = entries.filter(({ order }) => order >= from);
  const [part = [], ...later] = inParts(left.sort((a, b) => (a.order < b.order ? -1 : 1)));
  const files = await readFiles(caller, part, unreadable);
  if (unreadable.size > 0)
    arcade.log.error({ venue, students: unreadable.size }, "Some hand-ins could not be read");
  const job = {
    rows: await rows.pack(),
    files,
    format,
    exercises: exercises ?? assignment.exercises,
    timezone: settings.timezone,
    language: settings.language,
    unreadable: [...unreadable].map(([user, name]) => `${user} ${singleLine(name)}\n`).join(""),
  };
  const [first] = later[0] ?? [];
  return {
    ...(await arcade.workers.run(writeResultsJob, job, { venue })),
    ...tally,
    next: first && { from: first.order, parts: later.length },
    withdrawn: withdrawn.size,
    returned,
    unreadable: [...unreadable].map(([user, name]) => ({ user, name })),
  };
}
