import {
  type Choice,
  type Command,
  choicesOf,
  type Typing,
  withOptions,
} from "../../../bot/command.js";
import { button, customId, DANGER, row } from "../../../bot/components.js";
import { CHOICE_MAX } from "../../../bot/limits.js";
import {
  type Answer,
  type Request,
  reply,
  requireServerManager,
  update,
  whisper,
} from "../../../bot/request.js";
import { Refusal } from "../../../core/refusal.js";
import { checkMayAssemble } from "../../asm/runs.js";
import { exerciseName } from "../course/exercises.js";
import { readProgress } from "../course/progress.js";
import { countOfClass, removeAssignment } from "../course/teaching.js";
import { type Assignment, findAssignment, readAssignments } from "../gradebook/assignments.js";
import { handInsOf, makeResults, type Results } from "../gradebook/results.js";
import { setAssignment, setOverdue } from "../gradebook/set-assignment.js";
import { judgesOf } from "./judges.js";
import { freeStorage, storageWarning } from "./storage.js";
import { suggestAssignments, suggestExercises } from "./suggestions.js";
import { renderAssignments, renderNewAssignment } from "./views/assignments.js";
import { dueLine } from "./views/course.js";
import { renderResults } from "./views/results.js";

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
  const due = dueLine(t, result.assignment, settings.timezone);
  const anyway = button(t("button-set-anyway"), customId("overdue", result.question), DANGER);
  return whisper({ content: `${due}\n${t("assignment-overdue")}`, components: [row(anyway)] });
}

async function setAnyway(request: Request, question = ""): Promise<Answer> {
  requireServerManager(request);
  return reply(renderNewAssignment(request, await setOverdue(request, question)));
}

async function resultsOf(
  request: Request,
  assignment: Assignment,
  exercises?: readonly string[],
): Promise<Results> {
  const results = await makeResults(request, assignment, exercises);
  // In case a failure of the store has made it lose track of one.
  if (results.waiting > 0) void judgesOf(request.bot).rejudging.start(request.place.venue);
  return results;
}

/** Nothing else keeps what was handed in, so the question comes with the last results. */
async function askToRemove(request: Request, assignment: Assignment): Promise<Answer> {
  const { toPlayer: t } = request;
  const results = await resultsOf(request, assignment);
  const message = renderResults(request, assignment, results);
  const { handIns: count, zip } = results;
  const question = t(zip ? "assignment-remove" : "assignment-remove-anyway", { count });
  const content = `${message.content}\n\n${question}`;
  const erase = button(t("button-erase"), customId("unassign", assignment.id, count), DANGER);
  return whisper({ ...message, content, components: [row(erase)], controlsNeedFiles: true });
}

/** @param delivered how many hand-ins there were in the last results. If more have come, it asks again */
async function remove(request: Request, id = "", delivered = ""): Promise<Answer> {
  requireServerManager(request);
  const all = await readAssignments(request.arcade.store, request.place.venue);
  const found = all.find((each) => each.id === id);
  const count = found && (await countOfClass(request, (each) => handInsOf(each, found).length));
  if (found && count !== Number(delivered)) return askToRemove(request, found);
  // Even if it is gone, so that a second tap finishes a removal that was interrupted.
  await removeAssignment(request, id);
  if (!found) throw new Refusal("refusal-no-assignment");
  return whisper({ content: request.toPlayer("assignment-removed") });
}

function findManaged(request: Request, name: string): Promise<Assignment> {
  requireServerManager(request);
  return findAssignment(request.arcade.store, request.place.venue, name);
}

async function showResults(request: Request, name: string, typed?: string): Promise<Answer> {
  const found = await findManaged(request, name);
  if (typed && !found.exercises.includes(exerciseName(typed)))
    throw new Refusal("refusal-not-assigned");
  const results = await resultsOf(request, found, typed ? [exerciseName(typed)] : found.exercises);
  return whisper(renderResults(request, found, results));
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

export const assignmentCommand: Command = {
  name: "assignment",
  whispers: (_, subcommand) => subcommand !== "create" && subcommand !== "edit",
  isForServers: true,
  needsBot: true,
  run: {
    create: withOptions(
      {
        name: { type: "string", required: true },
        exercises: { ...EXERCISES, required: true },
        due: { type: "string", required: true },
      },
      (request, given) => set(request, "create", given),
    ),
    edit: withOptions(
      { name: NAME, due: { type: "string" }, exercises: EXERCISES },
      (request, given) => set(request, "edit", given),
    ),
    list: async (request) => whisper(renderAssignments(request, await readProgress(request), 1)),
    results: withOptions({ name: NAME, exercise: EXERCISES }, (request, { name, exercise }) =>
      showResults(request, name, exercise),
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
    assignments: async (request, page) =>
      update(renderAssignments(request, await readProgress(request), Number(page) || 1)),
  },
};
