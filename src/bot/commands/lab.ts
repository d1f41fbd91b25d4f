import { extname } from "node:path";
import { type Attachment, ApplicationCommandOptionType as Type } from "discord.js";
import { MINUTE } from "../../arcade/calendar.js";
import { readAssignments } from "../../arcade/labs/assignments.js";
import { findExercise, workedOf } from "../../arcade/labs/exercises.js";
import { nextStep, readProgress } from "../../arcade/labs/progress.js";
import { readStudent, workOn } from "../../arcade/labs/students.js";
import {
  debugFailure,
  review,
  SUBMISSION_BYTES_MAX,
  submit,
} from "../../arcade/labs/submissions.js";
import { readDraft } from "../../arcade/sources/records.js";
import { checkMayAssemble } from "../../arcade/sources/runs.js";
import { withFallback } from "../../store/timeout.js";
import { customId } from "../discord/components.js";
import type { Message } from "../discord/message.js";
import { renderDebugger } from "../views/debugger/message.js";
import { renderCourse, renderStatement } from "../views/labs/course.js";
import { renderVerdict } from "../views/labs/verdict.js";
import { described } from "../wording/described.js";
import { refusal } from "../wording/refusal.js";
import type { Request } from "./common/request.js";
import { type Answer, type Command, update, whisper } from "./common/request.js";
import { askForSource, downloadSource, keepTyped, TYPED_MAX } from "./common/sources.js";
import { suggestExercises } from "./common/suggestions.js";

/** Well within the 15 minutes for which Discord takes an answer. After that the student must look again. */
const WAIT_MS = 12 * MINUTE;

async function course(request: Request, page = 1): Promise<Message> {
  checkMayAssemble(request);
  return renderCourse(request.toPlayer, await readProgress(request), page);
}

async function statement(request: Request, typed = ""): Promise<Answer> {
  const {
    arcade,
    place: { venue },
    player,
    settings,
    toPlayer,
  } = request;
  checkMayAssemble(request);
  const offered = await findExercise(arcade.store, venue, typed);
  const opened = {
    offered,
    worked: await workedOf(arcade, venue, offered),
    work: workOn(await readStudent(arcade.store, venue, player.id), offered.name),
    assignments: (await readAssignments(arcade.store, venue)).filter(({ exercises }) =>
      exercises.includes(offered.name),
    ),
  };
  return whisper(renderStatement(toPlayer, opened, settings.timezone));
}

async function verdict(request: Request, id: string): Promise<Message> {
  const reviewed = await review(request, id);
  const next =
    reviewed.judgment?.verdict === "passed"
      ? nextStep(await readProgress(request), reviewed.exercise)
      : undefined;
  return renderVerdict(request.toPlayer, reviewed, next?.name);
}

/** A class that waits for its verdicts must not use up its channel's pending requests. */
async function awaitVerdict(request: Request, id: string): Promise<Message> {
  request.leaveGate?.();
  await withFallback(WAIT_MS, request.judging.judge(request.place.venue, id), () => {});
  return verdict(request, id);
}

/** The tools' messages name the file, so it is called after the exercise. Only `.S` says anything else. */
const fileNameFor = (exercise: string, given = ""): string =>
  exercise + (given.endsWith(".S") ? ".S" : ".s");

async function submitFile(request: Request, typed: string, file: Attachment): Promise<Answer> {
  const at = Date.now();
  const { name } = await findExercise(request.arcade.store, request.place.venue, typed);
  const source = await downloadSource(request, file, {
    bytes: SUBMISSION_BYTES_MAX,
    refusal: { kind: "submission too long" },
  });
  const id = await submit(request, name, { name: fileNameFor(name, file.name), source }, at);
  return whisper(await awaitVerdict(request, id));
}

/** @param how "edit" replaces the verdict that was tapped. A statement stays, to be read again */
async function submitTyped(
  request: Request,
  exercise = "",
  how = "",
  extension = "",
  source = "",
): Promise<Answer> {
  const file = { name: fileNameFor(exercise, extension), source };
  let id: string;
  try {
    id = await submit(request, exercise, file, Date.now());
  } catch (err) {
    return keepTyped(request, err, file, (draft) => customId("lab draft", exercise, draft));
  }
  return (how === "edit" ? update : whisper)(await awaitVerdict(request, id));
}

function edit(
  request: Request,
  exercise: string,
  how: "new" | "edit",
  file: { name?: string; source?: string },
): Answer {
  const id = customId("hand in", exercise, how, extname(file.name ?? ""));
  return askForSource(request, id, {
    title: exercise,
    label: request.toPlayer("modal-solution-label"),
    value: file.source,
  });
}

/** The modal holds that architecture's starter, or by default the student's latest submission if they have one. */
async function solve(request: Request, exercise = "", architecture = ""): Promise<Answer> {
  const {
    arcade: { store },
    place: { venue },
    player,
  } = request;
  const { starters } = (await findExercise(store, venue, exercise)).listing;
  const latest = architecture
    ? undefined
    : workOn(await readStudent(store, venue, player.id), exercise).attempts.at(-1);
  const candidates = [
    latest && (await review(request, latest.id)),
    starters.find((each) => each.architecture === (architecture || latest?.architecture)) ??
      starters[0],
  ];
  return edit(
    request,
    exercise,
    "new",
    candidates.find((each) => each && each.source.length <= TYPED_MAX) ?? {},
  );
}

async function onSubmission(request: Request, id = "", action = ""): Promise<Answer> {
  switch (action) {
    case "show":
      return whisper(await verdict(request, id));
    case "look":
      return update(await verdict(request, id));
    case "edit": {
      const reviewed = await review(request, id);
      return edit(request, reviewed.exercise, "edit", reviewed);
    }
    case "debug":
      return whisper(renderDebugger(request.toPlayer, await debugFailure(request, id)));
  }
  throw refusal("refusal-unknown-control");
}

export const lab: Command = {
  name: "lab",
  definition: {
    ...described("command-lab"),
    options: [
      {
        type: Type.String,
        name: "exercise",
        ...described("command-lab-exercise"),
        autocomplete: true,
      },
      { type: Type.Attachment, name: "file", ...described("command-lab-file") },
    ],
  },
  whispers: true,
  modalWhispers: true,
  async run(request, options) {
    const [exercise, file] = [options.getString("exercise"), options.getAttachment("file")];
    if (exercise) return file ? submitFile(request, exercise, file) : statement(request, exercise);
    if (file) throw refusal("refusal-which-exercise");
    return whisper(await course(request));
  },
  suggest: suggestExercises,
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
  },
};
