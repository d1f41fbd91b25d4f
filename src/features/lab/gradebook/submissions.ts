/** Handing a solution in, and reading it back with its verdict. */

import { difference } from "es-toolkit/array";
import type { Caller } from "../../../core/arcade.js";
import { keys, newId } from "../../../core/keys.js";
import { Refusal } from "../../../core/refusal.js";
import { MiB } from "../../../emulator/limits.js";
import { BLANK_SCREEN } from "../../../programs/screen.js";
import { checkMayAssemble, countRun, dealSource } from "../../asm/runs.js";
import { openRun } from "../../debugger/open.js";
import { type RunResult, SOURCE_GAME } from "../../debugger/runs.js";
import { findExercise } from "../course/exercises.js";
import { stageCaseJob } from "../jobs.js";
import { type Assignment, readAssignments, withExercise } from "./assignments.js";
import { attemptOf, readSubmission, type SentFile, type Submission } from "./stored-submission.js";
import {
  bytesOf,
  changeStudent,
  NEW_STUDENT,
  type Student,
  type StudentEdit,
  UNJUDGED,
  unjudgedMember,
  withWork,
  workOn,
} from "./students.js";
import { LATEST_KEPT, withNewAttempt } from "./work.js";

/** The largest of our references is about a sixth of this. */
export const SUBMISSION_BYTES_MAX = 64 * 1024;
/** So that one student cannot fill the server's quota. It holds about 2,500 functions, or 600 games. */
export const STUDENT_BYTES_MAX = 8 * MiB;

/** A submission as its student reads it. */
export interface OwnSubmission extends Submission {
  readonly id: string;
  /** Those of its assignments that still exist. */
  readonly handedInTo: readonly Assignment[];
}

/**
 * Puts the submission on the disk. From then on it counts, whatever happens to the bot. A file that
 * the student has sent before stays the one attempt that it was, unless an assignment lacks it.
 * @param at when it arrived
 */
export async function submit(
  caller: Caller,
  exercise: string,
  file: SentFile,
  at: number,
): Promise<OwnSubmission> {
  const { arcade, place, player } = caller;
  const { venue } = place;
  checkMayAssemble(caller);
  if (Buffer.byteLength(file.source) > SUBMISSION_BYTES_MAX)
    throw new Refusal("source-too-long", { most: SUBMISSION_BYTES_MAX / 1024 });
  countRun(caller);
  let stored: OwnSubmission | undefined;
  const add = async ({ student, assignments, transaction }: StudentEdit): Promise<Student> => {
    // Read here, so that the commit fails if the exercise is removed first.
    await findExercise(transaction, venue, exercise);
    const named = { ...(student ?? NEW_STUDENT), name: player.name };
    const work = workOn(named, exercise);
    const id = newId();
    const sent = { ...file, user: player.id, studentName: player.name, exercise, at };
    const attempt = attemptOf(id, { ...sent, assignments: [] });
    // A file that was too large has left no bytes to compare.
    const same = work.attempts.filter(
      ({ digest, size, isLost }) => digest === attempt.digest && size > 0 && !isLost,
    );
    const lacking = difference(
      withExercise(assignments, exercise).map((each) => each.id),
      same.flatMap((each) => each.assignments),
    );
    const repeated = lacking.length === 0 ? same.at(-1) : undefined;
    const { at: sentAt, assignments: handedTo } = repeated ?? { at, assignments: lacking };
    const kept = repeated && (await readSubmission(transaction, venue, repeated.id));
    const now = kept ?? { ...sent, at: sentAt, assignments: handedTo };
    stored = withAssignments(repeated?.id ?? id, now, assignments);
    transaction.put(keys.submission(venue, stored.id), now);
    transaction.place(UNJUDGED, unjudgedMember(venue, player.id, stored.id), -at);
    if (repeated) {
      const others = work.attempts.filter((each) => each !== repeated);
      return withWork(named, { ...work, attempts: [...others, repeated] });
    }
    if (bytesOf(named) > STUDENT_BYTES_MAX)
      throw new Refusal("refusal-too-much-submitted", { most: STUDENT_BYTES_MAX / MiB });
    return withWork(named, withNewAttempt(work, { ...attempt, assignments: lacking }));
  };
  await changeStudent(arcade.store, venue, player.id, add, arcade.installation.quota);
  await arcade.store.flush();
  return stored as OwnSubmission;
}

function withAssignments(id: string, sent: Submission, all: readonly Assignment[]): OwnSubmission {
  return { ...sent, id, handedInTo: all.filter((each) => sent.assignments.includes(each.id)) };
}

/** Only the student who sent a submission can read it here. */
export async function readOwnSubmission(
  { arcade: { store }, place: { venue }, player }: Caller,
  id: string,
): Promise<OwnSubmission> {
  const sent = await readSubmission(store, venue, id);
  if (sent?.user !== player.id) throw new Refusal("refusal-submission-gone", { most: LATEST_KEPT });
  return withAssignments(id, sent, await readAssignments(store, venue));
}

/** Opens the student's own code on the case that it failed: at a crash, or else at its first instruction. */
export async function debugFailure(caller: Caller, id: string): Promise<RunResult> {
  const { arcade, place } = caller;
  const { venue } = place;
  checkMayAssemble(caller);
  const { exercise, name, source, judgment } = await readOwnSubmission(caller, id);
  if (!judgment?.failure) throw new Refusal("refusal-nothing-to-debug");
  countRun(caller);
  const { trial } = judgment.failure;
  const { files } = await findExercise(arcade.store, venue, exercise);
  const job = { exercise: files, name, source, trial };
  const staged = await arcade.workers.run(stageCaseJob, job, { venue });
  if (!staged) throw new Refusal("refusal-exercise-changed");

  const { built, process, isCall, unused } = staged;
  const deal = await dealSource(arcade, built);
  const at = judgment.verdict === "crashed" ? "end" : isCall ? "callee" : "main";
  const from = { process, screen: BLANK_SCREEN, isAtCase: true, unused };
  const opened = {
    game: SOURCE_GAME,
    title: exercise,
    deal,
    built: { packed: built.packed },
    from,
    inputs: [],
  };
  return openRun(caller, at, async () => opened);
}
