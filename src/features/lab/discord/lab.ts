import { extname } from "node:path";
import { type Command, withOptions } from "../../../bot/command.js";
import { customId } from "../../../bot/components.js";
import type { Message } from "../../../bot/message.js";
import { type Answer, type Request, update, whisper } from "../../../bot/request.js";
import { Refusal } from "../../../core/refusal.js";
import { asText } from "../../../core/wording/escape.js";
import { askForSource, TYPED_MAX } from "../../asm/discord/sources.js";
import { renderSourceRun } from "../../asm/discord/view.js";
import { readDraft } from "../../asm/records.js";
import { checkMayAssemble } from "../../asm/runs.js";
import { renderDebugger } from "../../debugger/discord/message.js";
import { expectedOf, findExercise } from "../course/exercises.js";
import { readProgress, takeVerdictChanges } from "../course/progress.js";
import {
  findAssignment,
  forStudent,
  isClosed,
  readOwnAssignments,
  withExercise,
} from "../gradebook/assignments.js";
import { debugSubmission, playSubmission } from "../gradebook/running.js";
import { readSubmission } from "../gradebook/stored-submission.js";
import { readStudent, workOn } from "../gradebook/students.js";
import { readOwnSubmission } from "../gradebook/submissions.js";
import { showVerdict, submitChoice, submitFile, submitTyped } from "./handing-in.js";
import { storageWarning } from "./storage.js";
import { suggestAssignments, suggestExercises } from "./suggestions.js";
import { renderCourse, renderStatement } from "./views/course.js";
import { renderChanges } from "./views/verdict.js";

async function course(request: Request, page = 1): Promise<Message> {
  checkMayAssemble(request);
  return renderCourse(request.toPlayer, await readProgress(request), page);
}

async function statement(request: Request, typed = ""): Promise<Answer> {
  const { arcade, place, player } = request;
  const { venue } = place;
  checkMayAssemble(request);
  const exercise = await findExercise(arcade.store, venue, typed);
  const expected = await expectedOf(arcade, venue, exercise);
  const work = workOn(await readStudent(arcade.store, venue, player.id), exercise.name);
  const assignments = withExercise(await readOwnAssignments(request), exercise.name);
  return whisper(renderStatement(request, { exercise, expected, work, assignments }));
}

function edit(
  request: Request,
  exercise: string,
  how: "new" | "edit",
  file: { name?: string; source?: string },
): Answer {
  const id = customId("hand in", exercise, how, extname(file.name ?? ""));
  const label = request.toPlayer("modal-solution-label");
  return askForSource(request, id, { title: exercise, label, value: file.source });
}

/** The modal holds that architecture's starter, or by default the student's latest submission if they have one. */
async function solve(request: Request, exercise = "", architecture = ""): Promise<Answer> {
  const { store } = request.arcade;
  const { venue } = request.place;
  const { starters } = (await findExercise(store, venue, exercise)).listing;
  const latest = architecture
    ? undefined
    : workOn(await readStudent(store, venue, request.player.id), exercise).attempts.at(-1);
  const candidates = [
    latest && (await readSubmission(store, venue, latest.id)),
    starters.find((each) => each.architecture === (architecture || latest?.architecture)) ??
      starters[0],
  ];
  const file = candidates.find((each) => each?.source && each.source.length <= TYPED_MAX);
  return edit(request, exercise, "new", file ?? {});
}

async function onSubmission(request: Request, id = "", action = "", value = ""): Promise<Answer> {
  switch (action) {
    case "main":
      return submitChoice(request, id, value);
    case "show":
      return whisper(await showVerdict(request, id));
    case "look":
      return update(await showVerdict(request, id));
    case "edit": {
      const submission = await readOwnSubmission(request, id);
      return edit(request, submission.exercise, "edit", submission);
    }
    case "debug": {
      const result = await debugSubmission(request, await readOwnSubmission(request, id));
      return whisper(renderDebugger(request.toPlayer, result));
    }
    case "play": {
      const run = await playSubmission(request, await readOwnSubmission(request, id));
      return whisper(renderSourceRun(request.toPlayer, run, request.pictures));
    }
  }
  throw new Refusal("refusal-unknown-control");
}

async function exercisesOfOpen(request: Request, name: string): Promise<string[]> {
  const { arcade, place, player, arrivedAt } = request;
  const found = forStudent(await findAssignment(arcade.store, place.venue, name), player.id);
  if (isClosed(arrivedAt, found)) throw new Refusal("lab-closed", { name: asText(found.name) });
  return found.exercises;
}

/** A failure here must not hide that a file was stored. */
async function noticeFor(request: Request): Promise<Message | undefined> {
  const changes = await takeVerdictChanges(request).catch(() => []);
  return changes.length > 0 ? renderChanges(request.toPlayer, changes) : storageWarning(request);
}

export const labCommand: Command = {
  name: "lab",
  whispers: true,
  modalWhispers: true,
  run: withOptions(
    {
      exercise: { type: "string", suggest: suggestExercises },
      file: { type: "attachment" },
      assignment: { type: "string", suggest: suggestAssignments },
    },
    async (request, { exercise, file, assignment }) => {
      const {
        arcade: { store },
        place: { venue },
      } = request;
      if (file && exercise)
        return submitFile(request, file, async () => [
          (await findExercise(store, venue, exercise)).name,
        ]);
      if (file && assignment)
        return submitFile(request, file, () => exercisesOfOpen(request, assignment));
      if (exercise) return statement(request, exercise);
      if (file) throw new Refusal("refusal-which-exercise");
      if (assignment) throw new Refusal("refusal-which-file");
      return whisper(await course(request));
    },
  ),
  aside: noticeFor,
  controls: {
    course: async (request, page) => update(await course(request, Number(page) || 1)),
    exercise: statement,
    // Clearing a menu sends no choice.
    "lab menu": async (request, _, name) =>
      name ? statement(request, name) : whisper(await course(request)),
    solve,
    "hand in": submitTyped,
    "lab draft": async (request, exercise = "", id = "") =>
      edit(request, exercise, "edit", await readDraft(request, id)),
    submission: onSubmission,
    verdicts: async (request, id) =>
      whisper(await (id ? showVerdict(request, id) : course(request))),
  },
};
