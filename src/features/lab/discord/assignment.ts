import {
  type Choice,
  type Command,
  choicesOf,
  type OptionValues,
  type Typing,
  withOptions,
} from "../../../bot/command.js";
import { button, customId, DANGER, PRIMARY, row } from "../../../bot/components.js";
import { CHOICE_MAX } from "../../../bot/limits.js";
import type { Message } from "../../../bot/message.js";
import {
  type Answer,
  type Request,
  reply,
  requireServerManager,
  update,
  whisper,
} from "../../../bot/request.js";
import { Refusal } from "../../../core/refusal.js";
import { asName, asText } from "../../../core/wording/escape.js";
import { checkMayAssemble } from "../../asm/runs.js";
import { readProgress } from "../course/progress.js";
import {
  type Assignment,
  changeAssignment,
  findAssignment,
  forStudent,
  withId,
} from "../gradebook/assignments.js";
import { readMarkerNames } from "../gradebook/markers.js";
import { extend } from "../gradebook/marking.js";
import { COMMENT_MAX } from "../gradebook/marks.js";
import { sumOfPoints } from "../gradebook/points.js";
import { findForMarker, needsMarker, readStandings } from "../gradebook/review.js";
import { setAssignment, setOverdue } from "../gradebook/set-assignment.js";
import { ownGradesOf } from "../gradebook/sheet.js";
import { askToRemove, remove, showPart, showResults } from "./results.js";
import { markByCommand, REVIEW_CONTROLS, review } from "./review.js";
import { freeStorage, storageWarning } from "./storage.js";
import { suggestAssignments, suggestExercises } from "./suggestions.js";
import { dateLines, renderAssignments, renderNewAssignment } from "./views/assignments.js";
import { renderOwnGrade } from "./views/grade.js";

async function set(
  request: Request,
  action: "create" | "edit",
  typed: Parameters<typeof setAssignment>[2],
): Promise<Answer> {
  const { toPlayer: t, settings } = request;
  requireServerManager(request);
  checkMayAssemble(request);
  const result = await setAssignment(request, action, typed);
  if (!result.question) return reply(renderNewAssignment(request, result));
  const due = dateLines(t, result.assignment, settings.timezone).join("\n");
  const anyway = button(t("button-set-anyway"), customId("overdue", result.question), DANGER);
  return whisper({ content: `${due}\n${t("assignment-overdue")}`, components: [row(anyway)] });
}

async function setAnyway(request: Request, question = ""): Promise<Answer> {
  requireServerManager(request);
  return reply(renderNewAssignment(request, await setOverdue(request, question)));
}

function findManaged(request: Request, name: string): Promise<Assignment> {
  requireServerManager(request);
  return findAssignment(request.arcade.store, request.place.venue, name);
}

async function giveTime(
  request: Request,
  { name, student, due }: { name: string; student: OptionValues["user"]; due: string },
): Promise<Answer> {
  const { toPlayer: t, settings } = request;
  const assignment = await extend(request, name, student.id, due);
  const own = forStudent(assignment, student.id);
  const names = { name: asText(assignment.name), student: asName(student.name) };
  const heading = t(
    own.due > assignment.due ? "assignment-own-time" : "assignment-class-time",
    names,
  );
  return whisper({ content: [heading, ...dateLines(t, own, settings.timezone)].join("\n") });
}

/** It cannot be undone, so it asks first if some work has no points yet. */
async function publish(request: Request, found: Assignment, isSure: boolean): Promise<Answer> {
  const { toPlayer: t, toChannel } = request;
  const standings = isSure || found.isPublished ? [] : await readStandings(request, found);
  const count = standings.filter(
    (each) => needsMarker(each) || sumOfPoints(each.grades) === undefined,
  ).length;
  if (count > 0) {
    const anyway = button(t("button-publish-anyway"), customId("publish", found.id), DANGER);
    return whisper({ content: t("assignment-publish", { count }), components: [row(anyway)] });
  }
  await changeAssignment(request, found.id, (assignment) => {
    if (assignment.isPublished) throw new Refusal("refusal-published");
    return { ...assignment, isPublished: true };
  });
  const mine = button(toChannel("button-my-points"), customId("my points", found.id), PRIMARY);
  const content = toChannel("assignment-published", { name: asText(found.name) });
  return reply({ content, components: [row(mine)] });
}

async function list(request: Request, page = 1): Promise<Message> {
  const markers = await readMarkerNames(request.arcade.store, request.place.venue);
  return renderAssignments(request, await readProgress(request), markers, page);
}

async function ownPoints(request: Request, id = "", exercise = ""): Promise<Message> {
  if (!id) return list(request);
  const { arcade, place, player, settings } = request;
  const { assignments, exercises, student } = await readProgress(request);
  const assignment = withId(assignments, id);
  const grades = ownGradesOf(
    { assignment, exercises, timezone: settings.timezone },
    player.id,
    student,
  );
  const markers = await readMarkerNames(arcade.store, place.venue);
  return renderOwnGrade(request, assignment, grades, exercise, markers);
}

/** In a list of exercises, it completes the last. */
async function suggestListed({ typed, ...typing }: Typing): Promise<Choice[]> {
  const before = typed.slice(0, typed.lastIndexOf(",") + 1);
  const choices = await suggestExercises({ ...typing, typed: typed.slice(before.length) });
  const lists = choices.map(({ value }) => `${before} ${value}`.trim());
  return choicesOf(lists.filter(({ length }) => length <= CHOICE_MAX));
}

const NAME = { type: "string", required: true, suggest: suggestAssignments } as const;
const EXERCISES = { type: "string", suggest: suggestListed } as const;
const STUDENT = { type: "user", required: true } as const;
const LATENESS = {
  closes: { type: "string" },
  "late-penalty": { type: "number", bounds: { min_value: 0, max_value: 100 } },
} as const;

export const assignmentCommand: Command = {
  name: "assignment",
  whispers: (_, subcommand) => !["create", "edit", "publish"].includes(subcommand ?? ""),
  modalWhispers: true,
  isForServers: true,
  needsBot: true,
  run: {
    create: withOptions(
      {
        name: { type: "string", required: true },
        exercises: { ...EXERCISES, required: true },
        due: { type: "string", required: true },
        ...LATENESS,
      },
      (request, given) => set(request, "create", given),
    ),
    edit: withOptions(
      { name: NAME, due: { type: "string" }, exercises: EXERCISES, ...LATENESS },
      (request, given) => set(request, "edit", given),
    ),
    list: async (request) => whisper(await list(request)),
    extend: withOptions(
      { name: NAME, student: STUDENT, due: { type: "string", required: true } },
      giveTime,
    ),
    review: withOptions({ name: NAME, student: { type: "user" } }, (request, { name, student }) =>
      review(request, name, student?.id),
    ),
    mark: withOptions(
      {
        name: NAME,
        student: STUDENT,
        exercise: { ...EXERCISES, about: "command-lab-exercise", required: true },
        points: { type: "number", bounds: { min_value: 0 } },
        comment: { type: "string", bounds: { max_length: COMMENT_MAX } },
      },
      markByCommand,
    ),
    publish: withOptions({ name: NAME }, async (request, { name }) =>
      publish(request, await findManaged(request, name), false),
    ),
    results: withOptions(
      {
        name: NAME,
        exercise: EXERCISES,
        format: { type: "string", choices: () => choicesOf(["details", "totals"]) },
      },
      showResults,
    ),
    remove: withOptions({ name: NAME }, async (request, { name }) =>
      askToRemove(request, await findManaged(request, name)),
    ),
  },
  aside: storageWarning,
  controls: {
    unassign: remove,
    overdue: setAnyway,
    "free storage": freeStorage,
    results: showPart,
    assignments: async (request, page) => update(await list(request, Number(page) || 1)),
    "own points": async (request, id, exercise) => update(await ownPoints(request, id, exercise)),
    "my points": async (request, id) => whisper(await ownPoints(request, id)),
    async publish(request, id = "") {
      requireServerManager(request);
      return publish(request, await findForMarker(request, id), true);
    },
    ...REVIEW_CONTROLS,
  },
};
