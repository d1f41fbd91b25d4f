/** How the lab's records of format 3 become those of format 4. */

import { omitBy } from "es-toolkit/object";
import { z } from "zod";
import { keys, newId } from "../core/keys.js";
import { isBanned, readSettings } from "../core/settings.js";
import { architectureSchema } from "../emulator/arch/index.js";
import { UNKNOWN_EXERCISE } from "../features/lab/course/exercises.js";
import { courseExercises } from "../features/lab/course/shipped.js";
import { exerciseFilesSchema } from "../features/lab/exercise/files.js";
import { schemeOf } from "../features/lab/exercise/scheme.js";
import { versionOf } from "../features/lab/exercise/version.js";
import { readableAssignments } from "../features/lab/gradebook/assignments.js";
import { attemptOf, submissionSchema } from "../features/lab/gradebook/stored-submission.js";
import {
  NEW_STUDENT,
  placeBest,
  replaceStudent,
  type Student,
  studentSchema,
  submissionIndexOf,
  UNJUDGED,
  unjudgedMember,
} from "../features/lab/gradebook/students.js";
import { type Attempt, MEASURES, workSchema } from "../features/lab/gradebook/work.js";
import { failureSchema, figuresSchema, judgmentSchema } from "../features/lab/judge/verdict.js";
import { memberOf } from "../features/play/scores/leagues.js";
import { unlessDamaged } from "../store/errors.js";
import { type Found, step, withCrash } from "./step.js";

const oldExerciseSchema = z.object({
  files: exerciseFilesSchema,
  worked: z.object({ version: z.string().optional() }),
});
const oldJudgmentSchema = judgmentSchema.extend({
  failure: failureSchema.extend({ report: z.string().optional() }).transform(withCrash).optional(),
});

const oldSubmissionSchema = submissionSchema
  .omit({ studentName: true, at: true, assignments: true })
  .extend({ judgment: oldJudgmentSchema.optional() });
const oldWorkSchema = workSchema.pick({ exercise: true, handedIn: true }).extend({
  attempts: z.array(workSchema.shape.attempts.element.omit({ digest: true })),
  best: z.array(figuresSchema.extend({ version: z.string(), architecture: architectureSchema })),
});
type OldWork = z.infer<typeof oldWorkSchema>;

/** Each student had a claim. The step for students makes the one that they now share. */
const ledgers = step({
  prefix: "storage:",
  schema: z.looseObject({ claims: z.record(z.string(), z.unknown()) }),
  atOnce: 10,
  convert: (ledger) => ({
    ...ledger,
    claims: omitBy(ledger.claims, (_, holder) => holder.startsWith("student:")),
  }),
});

const exerciseLists = step({
  prefix: "exercises:",
  schema: z.array(z.looseObject({ name: z.string() })),
  atOnce: 1,
  convert(summaries, { transaction, venue }) {
    const versioned = summaries.map(async (summary) => {
      const exerciseKey = keys.exercise(venue, summary.name);
      const stored = await transaction.getIfReadable(oldExerciseSchema, exerciseKey);
      if (!stored) return { ...summary, ...UNKNOWN_EXERCISE };
      return { ...summary, version: versionOf(stored.files), scheme: schemeOf(stored.files) };
    });
    return Promise.all(versioned);
  },
});

/**
 * A best figure outlasted its submission. Each that did becomes a pass with no file, which stays
 * ranked until its exercise changes.
 */
async function passesWithoutFiles(
  { transaction, venue }: Found,
  { exercise, best, attempts }: OldWork,
): Promise<Attempt[]> {
  const own = await transaction.getIfReadable(oldExerciseSchema, keys.exercise(venue, exercise));
  const files = (own ?? courseExercises().get(exercise))?.files;
  return best.flatMap(({ version, architecture, ...figures }) => {
    const passes = attempts.filter((each) => each.architecture === architecture);
    if (!files || (own && own.worked.version !== version)) return [];
    const pass = { verdict: "passed", architecture, figures, isRanked: true } as const;
    const blank = { at: 0, size: 0, digest: "", assignments: [], version: versionOf(files) };
    return MEASURES.filter((measure) =>
      passes.every((each) => each.figures?.[measure] !== figures[measure]),
    ).map((onlyBy) => ({ ...blank, ...pass, id: newId(), onlyBy }));
  });
}

/** With damaged settings nobody is ranked, until their work is judged again after the repair. */
async function rank({ transaction, venue }: Found, user: string, { work }: Student): Promise<void> {
  const settings = await unlessDamaged(readSettings(transaction, venue));
  placeBest(transaction, venue, user, work, !!settings && !isBanned(settings, venue, user));
}

/** No attempt gets a version, so each is judged again, and keeps its verdict until then. */
const students = step({
  prefix: "student:",
  schema: z.object({ name: z.string(), work: z.array(oldWorkSchema) }),
  atOnce: 5,
  async convert({ name, work: oldWorks }, found) {
    const { transaction, venue, id: user } = found;
    const convertAttempt = async (old: OldWork["attempts"][number]): Promise<Attempt> => {
      const { id, at, assignments } = old;
      const attempt = { ...old, isRanked: !!old.figures, digest: "" };
      transaction.place(UNJUDGED, `${venue}:${id}`, null);
      if (!old.verdict) transaction.place(UNJUDGED, unjudgedMember(venue, user, id), -at);
      const sent = await transaction.getIfReadable(oldSubmissionSchema, keys.submission(venue, id));
      if (!sent) return attempt;
      const submission = { ...sent, studentName: name, at, assignments };
      transaction.put(keys.submission(venue, id), submission);
      return { ...attempt, digest: attemptOf(id, submission).digest };
    };
    const work = oldWorks.map(async (old) => {
      const { exercise, handedIn } = old;
      for (const { version, architecture } of old.best)
        for (const measure of MEASURES) {
          const ranking = `${venue}:lab:${exercise}:${version}:${architecture}:${measure}`;
          transaction.place({ name: ranking }, memberOf(user), null);
        }
      const attempts = [
        ...(await passesWithoutFiles(found, old)),
        ...(await Promise.all(old.attempts.map(convertAttempt))),
      ];
      return { exercise, handedIn, attempts, changes: [] };
    });
    const student = { ...NEW_STUDENT, name, work: await Promise.all(work) };
    await replaceStudent(transaction, venue, user, undefined, student);
    await rank(found, user, student);
  },
});

/**
 * Submissions that the step for students did not reach, because the student's record is damaged and
 * their times are lost. The results name that student, and `/forget` finds the submission.
 */
const straySubmissions = step({
  prefix: "submission:",
  schema: oldSubmissionSchema,
  atOnce: 20,
  async convert(sent, found) {
    const { transaction, venue, id } = found;
    const before = await transaction.take(studentSchema, keys.student(venue, sent.user));
    const assigned = (await readableAssignments(transaction, venue))
      .filter(({ exercises }) => exercises.includes(sent.exercise))
      .map((each) => each.id);
    const student = before ?? NEW_STUDENT;
    const lostIn = [...new Set([...student.lostIn, ...assigned])];
    await replaceStudent(transaction, venue, sent.user, before, { ...student, lostIn });
    await rank(found, sent.user, student);
    transaction.place(submissionIndexOf(venue, sent.user), id, 0);
    transaction.place(UNJUDGED, `${venue}:${id}`, null);
    return { ...sent, studentName: student.name, at: 0, assignments: [] };
  },
});

/** This comes last, since the steps before it read the old shape. */
const exercises = step({
  prefix: "exercise:",
  schema: z.looseObject({ worked: z.unknown() }),
  atOnce: 1,
  convert: ({ worked, ...exercise }) => ({ ...exercise, expected: worked }),
});

export const LAB_FROM_FORMAT_3 = [ledgers, exerciseLists, students, straySubmissions, exercises];
