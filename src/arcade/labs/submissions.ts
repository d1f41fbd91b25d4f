/** Handing a solution in, and reading it back with its verdict. */

import { sortBy } from "es-toolkit/array";
import { BLANK_SCREEN } from "../../games/cartridges/screen.js";
import type { Caller } from "../arcade.js";
import { openRun } from "../debugging/open.js";
import { type RunResult, SOURCE_GAME } from "../debugging/runs.js";
import { keys, newId } from "../keys.js";
import { Refusal } from "../refusal.js";
import { pseudonymIn } from "../settings.js";
import { saveSourceRun } from "../sources/records.js";
import { checkMayAssemble, countRun, dealSource } from "../sources/runs.js";
import { type Assignment, readAssignments } from "./assignments.js";
import { findExercise } from "./exercises.js";
import { type StoredSubmission, storedSubmissionSchema } from "./judging.js";
import {
  changeStudent,
  readStudent,
  type Student,
  UNJUDGED,
  withWork,
  workOn,
} from "./students.js";
import type { Work } from "./work.js";

/** The largest of our references is about a sixth of this. */
export const SUBMISSION_BYTES_MAX = 64 * 1024;
/** For one student and exercise. */
export const WAITING_MAX = 5;

export interface Reviewed extends StoredSubmission {
  readonly id: string;
  readonly at: number;
  readonly work: Work;
  /** Those that it was handed in to. */
  readonly assignments: readonly Assignment[];
}

/**
 * Stores the submission, and returns its id. From then on it counts, whatever happens to the bot.
 * @param at when it arrived
 */
export async function submit(
  caller: Caller,
  exercise: string,
  file: { name: string; source: string },
  at: number,
): Promise<string> {
  const {
    arcade,
    place: { venue },
    player,
  } = caller;
  checkMayAssemble(caller);
  const size = Buffer.byteLength(file.source);
  if (size > SUBMISSION_BYTES_MAX) throw new Refusal({ kind: "submission too long" });
  countRun(caller);
  const id = newId();
  const add = (student: Student | undefined, all: readonly Assignment[]): Student => {
    const work = workOn(student, exercise);
    if (work.attempts.filter(({ verdict }) => !verdict).length >= WAITING_MAX)
      throw new Refusal({ kind: "too many waiting" });
    const assignments = all
      .filter(({ exercises }) => exercises.includes(exercise))
      .map((each) => each.id);
    const counts = assignments.map((each) => [each, (work.handedIn[each] ?? 0) + 1]);
    return withWork(
      { name: player.name, work: student?.work ?? [] },
      {
        ...work,
        attempts: sortBy([...work.attempts, { id, at, size, assignments }], ["at"]),
        handedIn: { ...work.handedIn, ...Object.fromEntries(counts) },
      },
    );
  };
  await arcade.store.transact(async (transaction) => {
    // Read here, so that the commit fails if the exercise is removed first.
    await findExercise(transaction, venue, exercise);
    transaction.put(keys.submission(venue, id), { user: player.id, exercise, ...file });
    transaction.place(UNJUDGED, `${venue}:${id}`, -at);
    await changeStudent(transaction, venue, player.id, add, arcade.installation.quota);
  });
  return id;
}

/** Only the student who sent a submission can read it here. */
export async function review(
  { arcade: { store }, place: { venue }, player }: Caller,
  id: string,
): Promise<Reviewed> {
  const sent = await store.getIfReadable(storedSubmissionSchema, keys.submission(venue, id));
  const work = workOn(await readStudent(store, venue, player.id), sent?.exercise ?? "");
  const attempt = work.attempts.find((each) => each.id === id);
  if (!sent || !attempt) throw new Refusal({ kind: "submission gone" });
  const assignments = (await readAssignments(store, venue)).filter((each) =>
    attempt.assignments.includes(each.id),
  );
  return { ...sent, id, at: attempt.at, work, assignments };
}

/** Opens the student's own code on the case that it failed: at a crash, or else at its first instruction. */
export async function debugFailure(caller: Caller, id: string): Promise<RunResult> {
  const {
    arcade,
    place: { venue },
    player,
  } = caller;
  checkMayAssemble(caller);
  const { exercise, name, source, judgment } = await review(caller, id);
  if (!judgment?.failure) throw new Refusal({ kind: "nothing to debug" });
  countRun(caller);
  const { trial } = judgment.failure;
  const { files } = await findExercise(arcade.store, venue, exercise);
  const staged = await arcade.workers.run(
    "stage case",
    { exercise: files, name, source, trial },
    { venue },
  );
  if (!staged) throw new Refusal({ kind: "exercise changed" });
  if ("fault" in staged) throw new Refusal({ kind: "not built", fault: staged.fault });
  const { built, process, isCall, unused } = staged;
  const deal = await dealSource(arcade, id, built);
  const run = {
    id,
    name,
    source,
    owner: pseudonymIn(venue, player.id),
    inputs: [],
    built: { ...built, deal },
  };
  await arcade.store.transact((transaction) => saveSourceRun(caller, transaction, run));
  const at = judgment.verdict === "crashed" ? "end" : isCall ? "callee" : "main";
  const from = { process, screen: BLANK_SCREEN, isAtCase: true, unused };
  return openRun(caller, at, async () => ({
    game: SOURCE_GAME,
    title: exercise,
    deal,
    from,
    inputs: [],
  }));
}
