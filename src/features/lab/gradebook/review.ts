/** What a marker reads: the class at a glance, one student's hand-in, and which is next. */

import { LRUCache } from "lru-cache";
import { type Arcade, type Caller, checkMayMark } from "../../../core/arcade.js";
import { MINUTE } from "../../../core/calendar.js";
import { onceEach } from "../../../core/once-each.js";
import { Refusal } from "../../../core/refusal.js";
import { type Assignment, readAssignments, withId } from "./assignments.js";
import { type MarkerNames, readMarkerNames } from "./markers.js";
import { locate, type Shown } from "./marking.js";
import { type ExerciseGrade, gradesOf, isListed, readSheet } from "./sheet.js";
import { readSubmission, type Submission } from "./stored-submission.js";
import { everyStudent, readStudent } from "./students.js";

export interface Standing {
  readonly user: string;
  readonly name: string;
  readonly grades: readonly ExerciseGrade[];
}

export interface ReviewPage extends Standing, ReturnType<typeof locate> {
  readonly assignment: Assignment;
  /** Undefined if there is no hand-in, or it cannot be read. */
  readonly submission?: Submission;
  readonly markers: MarkerNames;
}

/** The student whom each marker has open, by venue and marker. It only steers Next, so a restart may lose it. */
const openBy = onceEach(
  (_: Arcade) => new LRUCache<string, string>({ max: 10_000, ttl: 10 * MINUTE }),
);

export async function findForMarker(caller: Caller, id: string): Promise<Assignment> {
  checkMayMark(caller);
  return withId(await readAssignments(caller.arcade.store, caller.place.venue), id);
}

/** In the order of their names. */
export async function readStandings(caller: Caller, assignment: Assignment): Promise<Standing[]> {
  const sheet = await readSheet(caller, assignment);
  const standings: Standing[] = [];
  for await (const { user, student } of everyStudent(caller.arcade.store, caller.place.venue))
    if (isListed(student, assignment))
      standings.push({ user, name: student.name, grades: gradesOf(sheet, user, student) });
  const { compare } = new Intl.Collator(caller.settings.language);
  return standings.sort((a, b) => compare(a.name, b.name));
}

export const needsMarker = ({ grades }: Standing): boolean => grades.some(({ toMark }) => toMark);

/**
 * The next hand-in to mark, from the given exercise on and wrapping around. A student whom another
 * marker has open comes last, so that two do not mark the same one.
 */
export function nextToMark(
  { arcade, place, player, managesServer }: Caller,
  standings: readonly Standing[],
  after?: Pick<Shown, "user" | "target">,
): Pick<Shown, "user" | "target"> | undefined {
  const all = standings.flatMap(({ user, grades }) => grades.map((grade) => ({ user, grade })));
  const from = all.findIndex(
    ({ user, grade }) =>
      user === after?.user &&
      [grade.exercise, ...grade.handIns.map(({ id }) => id)].includes(after.target),
  );
  const left = [...all.slice(from + 1), ...all.slice(0, from + 1)].flatMap(({ user, grade }) => {
    const target = grade.toMark?.id;
    const isOwn = user === player.id && !managesServer;
    return target && target !== after?.target && !isOwn ? { user, target } : [];
  });
  const taken = [...openBy(arcade).entries()]
    .filter(([key]) => key.startsWith(`${place.venue}:`) && key !== `${place.venue}:${player.id}`)
    .map(([, user]) => user);
  return left.find(({ user }) => !taken.includes(user)) ?? left[0];
}

/** @param target by default, the student's first exercise that is to be marked */
export async function readReviewPage(
  caller: Caller,
  assignment: Assignment,
  user: string,
  target?: string,
): Promise<ReviewPage> {
  const { arcade, place, player } = caller;
  const { venue } = place;
  openBy(arcade).set(`${venue}:${player.id}`, user);
  const student = await readStudent(arcade.store, venue, user);
  if (!student || !isListed(student, assignment)) throw new Refusal("refusal-nothing-handed-in");
  const grades = gradesOf(await readSheet(caller, assignment), user, student);
  const first = grades.find(({ toMark }) => toMark) ?? grades.find(({ counted }) => counted);
  const found = locate(grades, target || ((first ?? grades[0])?.exercise ?? ""));
  const submission = found.handIn && (await readSubmission(arcade.store, venue, found.handIn.id));
  const markers = await readMarkerNames(arcade.store, venue);
  return { ...found, assignment, user, name: student.name, grades, submission, markers };
}

/** A marker can read a submission only while an assignment has it. */
export async function readHandedIn(caller: Caller, id: string): Promise<Submission> {
  const { store } = caller.arcade;
  const { venue } = caller.place;
  checkMayMark(caller);
  const sent = await readSubmission(store, venue, id);
  const all = await readAssignments(store, venue);
  if (sent && all.some((each) => sent.assignments.includes(each.id))) return sent;
  throw new Refusal("refusal-hand-in-gone");
}
