/** What a server's managers add and take away: their own exercises, and assignments. */

import { parse } from "node:path";
import { setImmediate } from "node:timers/promises";
import { sortBy } from "es-toolkit/array";
import { courseExercises } from "../../games/labs/course.js";
import { provenSchema } from "../../games/labs/results.js";
import type { Caller } from "../arcade.js";
import { keys } from "../keys.js";
import { Refusal } from "../refusal.js";
import { checkMayAssemble, countRun } from "../sources/runs.js";
import { claim } from "../storage/quota.js";
import { readAssignments, saveAssignments } from "./assignments.js";
import type { Summary } from "./exercises.js";
import { exerciseName, readOwnExercises, summariesSchema, usable } from "./exercises.js";
import { changeStudent, readRoster, type Student } from "./students.js";

export const EXERCISES_MAX = 100;
const NAME = /^[a-z\d]\w{0,31}$/;

function checkPlaceFor(own: readonly Summary[], name: string): void {
  if (!NAME.test(name)) throw new Refusal({ kind: "bad exercise name" });
  if (own.some((each) => each.name === name)) return;
  if (courseExercises().has(name)) throw new Refusal({ kind: "exercise name taken", name });
  if (own.length >= EXERCISES_MAX) throw new Refusal({ kind: "too many exercises" });
}

/**
 * It is named by `name`, or else by the folder in the zip, or else by the zip.
 * @param download is called only if the caller may upload
 */
export async function uploadExercise(
  caller: Caller,
  { name: typed, fileName }: { name?: string; fileName: string },
  download: () => Promise<Buffer>,
): Promise<{ name: string; change: "added" | "replaced" | "reset" }> {
  const {
    arcade: { store, workers, installation },
    place: { venue },
  } = caller;
  checkMayAssemble(caller);
  countRun(caller);
  const { folder, files } = usable(
    await workers.run("unpack exercise", await download(), { venue }),
  );
  const name = exerciseName(typed ?? (folder || parse(fileName).name));
  checkPlaceFor(await readOwnExercises(store, venue), name);
  const stored = { ...usable(await workers.run("prove exercise", files, { venue })), files };
  return store.transact(async (transaction) => {
    await claim(
      transaction,
      venue,
      `exercise:${name}`,
      { bytes: JSON.stringify(stored).length },
      installation.quota,
    );
    const own = (await transaction.take(summariesSchema, keys.exercises(venue))) ?? [];
    checkPlaceFor(own, name);
    const old = await transaction.take(provenSchema, keys.exercise(venue, name));
    const summaries = [
      ...own.filter((each) => each.name !== name),
      { name, title: stored.listing.title },
    ];
    transaction.put(keys.exercises(venue), sortBy(summaries, ["name"]));
    transaction.put(keys.exercise(venue, name), stored);
    return {
      name,
      change: !old ? "added" : old.worked.version === stored.worked.version ? "replaced" : "reset",
    };
  });
}

/** Each student has a commit of their own, so that a large class holds nobody up. */
async function changeEveryStudent(
  { arcade: { store }, place: { venue } }: Caller,
  change: (student: Student) => Student,
): Promise<void> {
  for (const user of await readRoster(store, venue)) {
    await store.transact((transaction) =>
      changeStudent(transaction, venue, user, (student) => student && change(student)),
    );
    await setImmediate();
  }
}

/** Its submissions and rankings go with it. */
export async function removeExercise(caller: Caller, typed: string): Promise<void> {
  const { venue } = caller.place;
  const name = exerciseName(typed);
  const wasThere = await caller.arcade.store.transact(async (transaction) => {
    const own = await readOwnExercises(transaction, venue);
    if (!own.some((each) => each.name === name)) return false;
    const assignment = (await readAssignments(transaction, venue)).find(({ exercises }) =>
      exercises.includes(name),
    );
    if (assignment) throw new Refusal({ kind: "exercise assigned", name: assignment.name });
    transaction.put(
      keys.exercises(venue),
      own.filter((each) => each.name !== name),
    );
    transaction.delete(keys.exercise(venue, name));
    await claim(transaction, venue, `exercise:${name}`, undefined);
    return true;
  });
  // Asking again finishes a removal that was interrupted.
  if (wasThere || !courseExercises().has(name))
    await changeEveryStudent(caller, (student) => ({
      ...student,
      work: student.work.filter(({ exercise }) => exercise !== name),
    }));
  if (!wasThere) throw new Refusal({ kind: "not own exercise" });
}

/** The submissions that only it kept go with it. Passes and rankings stay. */
export async function removeAssignment(caller: Caller, id: string): Promise<void> {
  const { venue } = caller.place;
  await caller.arcade.store.transact(async (transaction) => {
    const all = await readAssignments(transaction, venue);
    saveAssignments(
      transaction,
      venue,
      all.filter((each) => each.id !== id),
    );
  });
  await changeEveryStudent(caller, (student) => student);
}
