/** Handing a solution in, and reading it back with its verdict. */

import { difference, partition, union } from "es-toolkit/array";
import type { Caller } from "../../../core/arcade.js";
import { keys, newId } from "../../../core/keys.js";
import { Refusal } from "../../../core/refusal.js";
import { MiB } from "../../../emulator/limits.js";
import { checkMayAssemble, countRun } from "../../asm/runs.js";
import { findExercise } from "../course/exercises.js";
import {
  type Assignment,
  forStudent,
  isClosed,
  isLate,
  readOwnAssignments,
  withExercise,
} from "./assignments.js";
import { completeFile, deleteParts, type StoredFile, writeLaterParts } from "./stored-files.js";
import {
  attemptOf,
  choicesIn,
  readSubmission,
  type SentFile,
  type Submission,
} from "./stored-submission.js";
import {
  bytesOf,
  changeStudent,
  filesOfStudent,
  NEW_STUDENT,
  type Student,
  type StudentEdit,
  UNJUDGED,
  unjudgedMember,
  withWork,
  workOn,
} from "./students.js";
import { LATEST_KEPT, withJudged, withNewAttempt } from "./work.js";

/** A game with its screenshots and its old executables takes a few. */
export const SUBMISSION_BYTES_MAX = 8 * MiB;

/** So that one student cannot fill the server's quota. */
export const STUDENT_BYTES_MAX = 32 * MiB;

/** A file on its way in. One that is `stored` comes with its bytes. */
export interface Sending extends SentFile {
  readonly bytes?: Buffer;
}

/** A submission as its student reads it. */
export interface OwnSubmission extends Submission {
  readonly id: string;
  /** Those of its assignments that still exist. */
  readonly handedInTo: readonly Assignment[];
  /** Those that have its exercise, and had closed. */
  readonly closedTo: readonly Assignment[];
}

/** A file that the student has sent before stays the one attempt that it was, unless an assignment lacks it. */
async function addSubmission(
  caller: Caller,
  exercise: string,
  { bytes, ...file }: Sending,
  at: number,
): Promise<OwnSubmission> {
  const { arcade, place, player } = caller;
  const { venue } = place;
  let stored: OwnSubmission | undefined;
  const add = async ({ student, transaction, ...edit }: StudentEdit): Promise<Student> => {
    const assignments = edit.assignments.map((each) => forStudent(each, player.id));
    const open = withExercise(assignments, exercise).filter((each) => !isClosed(at, each));
    // Read here, so that the commit fails if the exercise is removed first.
    await findExercise(transaction, venue, exercise);
    const named = { ...(student ?? NEW_STUDENT), name: player.name };
    const work = workOn(named, exercise);
    const id = newId();
    const sent = { ...file, user: player.id, studentName: player.name, exercise, at };
    const attempt = attemptOf(id, { ...sent, assignments: [] });
    // A file that was too large has left no bytes to compare.
    const same = work.attempts.filter(
      ({ digest, isLost }) => digest === attempt.digest && !file.isTooLarge && !isLost,
    );
    const lacking = difference(
      open.map((each) => each.id),
      same.flatMap((each) => each.assignments),
    );
    const repeated = lacking.length === 0 ? same.at(-1) : undefined;
    const { at: sentAt, assignments: handedTo } = repeated ?? { at, assignments: lacking };
    const kept = repeated && (await readSubmission(transaction, venue, repeated.id));
    const now = kept ?? { ...sent, at: sentAt, assignments: handedTo };
    stored = withAssignments(repeated?.id ?? id, now, assignments);
    transaction.put(keys.submission(venue, stored.id), now);
    if (file.stored && bytes)
      await completeFile(transaction, { venue, user: player.id }, file.stored, bytes);
    transaction.place(UNJUDGED, unjudgedMember(venue, player.id, stored.id), -at);
    if (repeated) {
      // The latest may be the one that counts, which must not change once it is due.
      const isPastDue = (each: Assignment): boolean =>
        repeated.assignments.includes(each.id) && isLate(at, each);
      if (assignments.some(isPastDue)) return named;
      const others = work.attempts.filter((each) => each !== repeated);
      return withWork(named, { ...work, attempts: [...others, repeated] });
    }
    if (bytesOf(withWork(named, withNewAttempt(work, attempt))) > STUDENT_BYTES_MAX)
      throw new Refusal("refusal-too-much-submitted", { most: STUDENT_BYTES_MAX / MiB });
    return withWork(named, withNewAttempt(work, { ...attempt, assignments: lacking }));
  };
  await changeStudent(arcade.store, venue, player.id, add, arcade.installation.quota);
  return stored as OwnSubmission;
}

/** Deletes the parts of a file that no submission names. */
function dropUnlessKept(
  { arcade, place: { venue }, player }: Caller,
  file: StoredFile,
): Promise<void> {
  return changeStudent(arcade.store, venue, player.id, ({ student, transaction }) => {
    if (filesOfStudent(student).every(({ hash }) => hash !== file.hash))
      deleteParts(transaction, { venue, user: player.id }, file);
    return undefined;
  });
}

/**
 * Puts a submission to each exercise on the disk. From then on it counts, whatever happens to the bot.
 * @param fileFor must give the same bytes for each
 * @param at when it arrived
 */
export function submit(
  caller: Caller,
  exercises: readonly string[],
  fileFor: (exercise: string) => Sending,
  at: number,
): Promise<OwnSubmission[]> {
  const {
    arcade,
    place: { venue },
    player,
  } = caller;
  checkMayAssemble(caller);
  countRun(caller);
  const { stored, bytes } = fileFor(exercises[0] ?? "");
  const addAll = async (): Promise<OwnSubmission[]> => {
    const added: OwnSubmission[] = [];
    try {
      if (stored && bytes)
        await writeLaterParts(arcade.store, { venue, user: player.id }, stored, bytes);
      for (const exercise of exercises)
        added.push(await addSubmission(caller, exercise, fileFor(exercise), at));
    } catch (error) {
      if (stored && error instanceof Refusal) await dropUnlessKept(caller, stored);
      throw error;
    }
    await arcade.store.flush();
    return added;
  };
  // One student's files go one at a time, so that dropping one cannot undo another's parts.
  return arcade.queues.acquire(keys.handedIn(venue, player.id), addAll);
}

/** Takes another of the hand-in's files as its program. It keeps its time, and waits for a new verdict. */
export async function chooseMain(
  caller: Caller,
  id: string,
  index: number,
): Promise<OwnSubmission> {
  const {
    arcade,
    place: { venue },
    player,
  } = caller;
  checkMayAssemble(caller);
  countRun(caller);
  await readOwnSubmission(caller, id);
  await changeStudent(arcade.store, venue, player.id, async ({ student, transaction }) => {
    const sent = await readSubmission(transaction, venue, id);
    if (!student || !sent) return undefined;
    const { now: open, all: offered } = choicesIn(sent);
    const chosen = offered[index] ?? "";
    if (!open.includes(chosen)) return undefined;
    const main = union([chosen], sent.main ?? []);
    const now = { ...sent, main, offered, judgment: undefined, version: undefined };
    transaction.put(keys.submission(venue, id), now);
    transaction.place(UNJUDGED, unjudgedMember(venue, player.id, id), -Date.now());
    return withWork(student, withJudged(workOn(student, sent.exercise), attemptOf(id, now)));
  });
  return readOwnSubmission(caller, id);
}

function withAssignments(id: string, sent: Submission, all: readonly Assignment[]): OwnSubmission {
  const [closedTo, open] = partition(all, (each) => isClosed(sent.at, each));
  const handedInTo = open.filter((each) => sent.assignments.includes(each.id));
  return { ...sent, id, handedInTo, closedTo: withExercise(closedTo, sent.exercise) };
}

/** Only the student who sent a submission can read it here. */
export async function readOwnSubmission(caller: Caller, id: string): Promise<OwnSubmission> {
  const {
    arcade: { store },
    place: { venue },
    player,
  } = caller;
  const sent = await readSubmission(store, venue, id);
  if (sent?.user !== player.id) throw new Refusal("refusal-submission-gone", { most: LATEST_KEPT });
  return withAssignments(id, sent, await readOwnAssignments(caller));
}
