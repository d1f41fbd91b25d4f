/** What a marker changes: the rubric, the points, a comment, and one student's due time. */

import { createHash } from "node:crypto";
import { compact } from "es-toolkit/array";
import { type Caller, checkMayMark } from "../../../core/arcade.js";
import { Refusal } from "../../../core/refusal.js";
import { pseudonymIn } from "../../../core/settings.js";
import {
  type Assignment,
  changeAssignment,
  EXTENSIONS_MAX,
  findAssignment,
  parseDue,
  withId,
} from "./assignments.js";
import { nameMarker } from "./markers.js";
import { type Marks, NO_MARKS, type Tick, withComment, withTicks } from "./marks.js";
import { toHundredths } from "./points.js";
import { type ExerciseGrade, gradesOf, readSheet } from "./sheet.js";
import {
  changeStudent,
  NEW_STUDENT,
  readStudent,
  type Student,
  type StudentEdit,
  withWork,
  workOn,
} from "./students.js";
import type { Attempt } from "./work.js";

/** What a marker's page showed. */
export interface Shown {
  readonly assignment: string;
  readonly user: string;
  /** A hand-in's id, or the name of an exercise that has none. */
  readonly target: string;
  /** How many hand-ins there were. */
  readonly seen: number;
  readonly revision: number;
}

export type MarkChange =
  | { readonly kind: "item"; readonly digest: string; readonly isEarned: boolean }
  | { readonly kind: "all"; readonly isEarned: boolean }
  /** The mark stands for the newer hand-in too. */
  | { readonly kind: "keep" }
  /** With no points, the computed ones apply again. */
  | { readonly kind: "points"; readonly points?: number }
  | { readonly kind: "comment"; readonly text: string };

/** Names an item in a control, where a position could come to mean another item. */
export const digestOfItem = (name: string): string =>
  createHash("sha256").update(name).digest("hex").slice(0, 8);

/** The exercise that has the target, and its hand-in: by default the one to mark, or else the one that counts. */
export function locate(
  grades: readonly ExerciseGrade[],
  target: string,
): { grade: ExerciseGrade; handIn?: Attempt } {
  for (const grade of grades) {
    const handIn = grade.handIns.find(({ id }) => id === target);
    if (handIn) return { grade, handIn };
  }
  const grade = grades.find(({ exercise }) => exercise === target);
  if (!grade) throw new Refusal("refusal-hand-in-gone");
  return { grade, handIn: grade.toMark ?? grade.counted?.handIn };
}

/** An assistant may also be one of the class. */
function checkMayDecideFor(caller: Caller, user: string): void {
  checkMayMark(caller);
  if (user === caller.player.id && !caller.managesServer) throw new Refusal("refusal-own-mark");
}

/** Throws if the change would undo another marker's, which its own marker has not seen. */
function checkNotOvertaken(marks: Marks, id: string, marker: string, change: MarkChange): void {
  const isUndone = ({ item, isEarned, isImplied }: Tick): boolean =>
    "isEarned" in change &&
    isEarned !== change.isEarned &&
    (change.kind === "all" || (digestOfItem(item) === change.digest && !isImplied));
  const undone = compact([
    ...(marks.ticks[id] ?? []).filter(isUndone),
    change.kind === "points" && marks.override,
  ]);
  if (undone.some(({ by }) => by !== marker)) throw new Refusal("refusal-overtaken");
}

function changed(
  marks: Marks,
  { grade, handIn }: ReturnType<typeof locate>,
  marker: string,
  change: MarkChange,
): Marks {
  const { scheme, worth } = grade.terms;
  const items = scheme.rubric.map(({ name }) => name);
  const ticked = (wanted: (item: string) => boolean | undefined): Marks =>
    handIn && items.length > 0 ? withTicks(marks, handIn.id, items, marker, wanted) : marks;
  switch (change.kind) {
    case "item":
      if (!items.map(digestOfItem).includes(change.digest)) throw new Refusal("refusal-overtaken");
      return ticked((item) => (digestOfItem(item) === change.digest ? change.isEarned : undefined));
    case "all":
      return ticked(() => change.isEarned);
    case "keep": {
      const latest = grade.handIns.map(({ id }) => marks.ticks[id]).findLast(Boolean);
      return handIn && latest
        ? { ...marks, ticks: { [handIn.id]: latest, ...marks.ticks } }
        : marks;
    }
    case "points": {
      const { points } = change;
      if (points === undefined) return { ...marks, override: undefined };
      if (!(points >= 0 && points <= worth))
        throw new Refusal("refusal-bad-points", { most: worth });
      return { ...marks, override: { points: toHundredths(points), by: marker } };
    }
    case "comment":
      return withComment(marks, marker, change.text.trim());
  }
}

/**
 * Makes the changes in one commit, which is on the disk when this returns. It returns the marks as they were.
 * @param shown a command has seen no page, and names the student in case they have no record
 */
export async function mark(
  caller: Caller,
  shown: Shown | (Omit<Shown, "seen" | "revision"> & { readonly name: string }),
  changes: readonly MarkChange[],
): Promise<Marks> {
  const { arcade, place, player } = caller;
  const { venue } = place;
  const { user } = shown;
  checkMayDecideFor(caller, user);
  const marker = pseudonymIn(venue, player.id);
  let before = NO_MARKS;
  const edit = async ({ student, assignments, transaction }: StudentEdit): Promise<Student> => {
    const assignment = withId(assignments, shown.assignment);
    const found = student ?? ("name" in shown ? { ...NEW_STUDENT, name: shown.name } : undefined);
    if (!found) throw new Refusal("refusal-hand-in-gone");
    const place = locate(gradesOf(await readSheet(caller, assignment), user, found), shown.target);
    const { grade, handIn } = place;
    const page =
      "seen" in shown ? shown : { seen: grade.handIns.length, revision: grade.marks.revision };
    let marks = grade.marks;
    before = marks;
    for (const change of changes) {
      if (page.revision !== before.revision)
        checkNotOvertaken(marks, handIn?.id ?? "", marker, change);
      marks = changed(marks, place, marker, change);
      const mendsOlder = "isEarned" in change && grade.isFlagged && handIn !== grade.handIns.at(-1);
      if (change.kind !== "comment" && !mendsOlder)
        marks = { ...marks, seen: Math.max(marks.seen, page.seen) };
    }
    await nameMarker(transaction, venue, player.id, player.name);
    const work = workOn(found, grade.exercise);
    const all = { ...work.marks, [assignment.id]: { ...marks, revision: before.revision + 1 } };
    return withWork(found, { ...work, marks: all });
  };
  // Marking is how a full server comes to make room, so only a new student's record is refused.
  const isNew = !(await readStudent(arcade.store, venue, user));
  await changeStudent(
    arcade.store,
    venue,
    user,
    edit,
    isNew ? arcade.installation.quota : undefined,
  );
  await arcade.store.flush();
  return before;
}

/** A time that is no later than the class's takes the extension away. Returns the assignment as it now is. */
export async function extend(
  caller: Caller,
  name: string,
  user: string,
  typed: string,
): Promise<Assignment> {
  checkMayDecideFor(caller, user);
  const due = parseDue(typed, caller.settings.timezone);
  const { id } = await findAssignment(caller.arcade.store, caller.place.venue, name);
  return changeAssignment(caller, id, (assignment) => {
    const others = assignment.extensions.filter((each) => each.user !== user);
    if (due <= assignment.due && others.length === assignment.extensions.length)
      throw new Refusal("refusal-no-extension");
    if (others.length >= EXTENSIONS_MAX)
      throw new Refusal("refusal-too-many-extensions", { most: EXTENSIONS_MAX });
    return {
      ...assignment,
      extensions: due > assignment.due ? [...others, { user, due }] : others,
    };
  });
}
