import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import { customId, row } from "../../../bot/components.js";
import { described } from "../../../bot/described.js";
import { CHOICE_MAX } from "../../../bot/limits.js";
import { requireServerManager, requireServerWithBot } from "../../../bot/managers.js";
import type { Message } from "../../../bot/message.js";
import {
  type Answer,
  type Choice,
  type Command,
  type Options,
  type Request,
  reply,
  type Typing,
  update,
  whisper,
} from "../../../bot/request.js";
import { inTime, matching, suggestExercises } from "../../../bot/suggestions.js";
import { Refusal } from "../../../core/refusal.js";
import { inEnglish } from "../../../core/wording/translate.js";
import { checkMayAssemble } from "../../asm/runs.js";
import { exerciseName } from "../course/exercises.js";
import { readProgress } from "../course/progress.js";
import { countOfClass, removeAssignment } from "../course/teaching.js";
import { type Assignment, findAssignment, readAssignments } from "../gradebook/assignments.js";
import { handInsOf, makeResults, type Results } from "../gradebook/results.js";
import { type Setting, setAssignment, setOverdue } from "../gradebook/set-assignment.js";
import { freeStorage, storageWarning } from "./storage.js";
import { renderAssignments, renderNewAssignment } from "./views/assignments.js";
import { dueLine } from "./views/course.js";
import { dangerButton, renderResults } from "./views/teaching.js";

const OPTIONAL_CHOICE = { autocomplete: true, required: false };

const textOption = (
  name: string,
  description: string,
  { autocomplete = false, required = true } = {},
): APIApplicationCommandBasicOption =>
  ({
    type: Type.String,
    name,
    ...described(description),
    required,
    autocomplete,
  }) as APIApplicationCommandBasicOption;

async function list(request: Request, page = 1): Promise<Message> {
  return renderAssignments(
    request.toPlayer,
    await readProgress(request),
    request.settings.timezone,
    page,
  );
}

function announce({ toChannel, settings }: Request, setting: Setting): Answer {
  return reply(renderNewAssignment(toChannel, setting, settings.timezone));
}

async function set(request: Request, action: "create" | "edit", options: Options): Promise<Answer> {
  const { toPlayer: t, settings } = request;
  checkMayAssemble(request);
  const setting = await setAssignment(request, action, {
    name: options.getString("name", true),
    exercises: options.getString("exercises"),
    due: options.getString("due"),
  });
  if (!setting.question) return announce(request, setting);
  return whisper({
    content: `${dueLine(t, setting.assignment, settings.timezone)}\n${t("assignment-overdue")}`,
    components: [row(dangerButton(t("button-set-anyway"), customId("overdue", setting.question)))],
  });
}

async function setAnyway(request: Request, question = ""): Promise<Answer> {
  requireServerManager(request);
  return announce(request, await setOverdue(request, question));
}

async function resultsOf(
  request: Request,
  assignment: Assignment,
  exercises?: readonly string[],
): Promise<Results> {
  const results = await makeResults(request, assignment, exercises, (verdict) =>
    inEnglish(`verdict-${verdict}`),
  );
  // In case a failure of the store has made it lose track of one.
  if (results.waiting > 0) void request.rejudging.start(request.place.venue);
  return results;
}

/** Nothing else keeps what was handed in, so the question comes with the last results. */
async function askToRemove(request: Request, assignment: Assignment): Promise<Answer> {
  const { toPlayer: t, settings } = request;
  const results = await resultsOf(request, assignment);
  const message = renderResults(t, assignment, results, settings.timezone);
  const { handIns: count, zip } = results;
  return whisper({
    ...message,
    content: `${message.content}\n\n${t(zip ? "assignment-remove" : "assignment-remove-anyway", { count })}`,
    components: [row(dangerButton(t("button-erase"), customId("unassign", assignment.id, count)))],
    controlsNeedFiles: true,
  });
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

async function manage(request: Request, options: Options): Promise<Answer> {
  const { arcade, place, settings, toPlayer: t } = request;
  const action = options.getSubcommand();
  if (action === "list") return whisper(await list(request));
  requireServerManager(request);
  if (action === "create" || action === "edit") return set(request, action, options);
  const found = await findAssignment(arcade.store, place.venue, options.getString("name", true));
  if (action === "remove") return askToRemove(request, found);
  const typed = options.getString("exercise");
  if (typed && !found.exercises.includes(exerciseName(typed)))
    throw new Refusal("refusal-not-assigned");
  const results = await resultsOf(request, found, typed ? [exerciseName(typed)] : found.exercises);
  return whisper(renderResults(t, found, results, settings.timezone));
}

/** In a list of exercises, it completes the last. */
async function suggest(typing: Typing): Promise<Choice[]> {
  const { arcade, venue, option, typed } = typing;
  if (option === "name") {
    const all = await inTime(typing, readAssignments(arcade.store, venue));
    return matching(
      all.map(({ name }) => ({ name, value: name })),
      typed,
    );
  }
  const before = typed.slice(0, typed.lastIndexOf(",") + 1);
  const choices = await suggestExercises({ ...typing, typed: typed.slice(before.length) });
  return choices
    .map(({ value }) => `${before} ${value}`.trim())
    .filter(({ length }) => length <= CHOICE_MAX)
    .map((value) => ({ name: value, value }));
}

export const assignment: Command = {
  name: "assignment",
  definition: {
    ...described("command-assignment"),
    options: [
      {
        type: Type.Subcommand,
        name: "create",
        ...described("command-assignment-create"),
        options: [
          textOption("name", "command-assignment-name"),
          textOption("exercises", "command-assignment-exercises", { autocomplete: true }),
          textOption("due", "command-assignment-due"),
        ],
      },
      {
        type: Type.Subcommand,
        name: "edit",
        ...described("command-assignment-edit"),
        options: [
          textOption("name", "command-assignment-name", { autocomplete: true }),
          textOption("due", "command-assignment-due", { required: false }),
          textOption("exercises", "command-assignment-exercises", OPTIONAL_CHOICE),
        ],
      },
      { type: Type.Subcommand, name: "list", ...described("command-assignment-list") },
      {
        type: Type.Subcommand,
        name: "results",
        ...described("command-assignment-results"),
        options: [
          textOption("name", "command-assignment-name", { autocomplete: true }),
          textOption("exercise", "command-assignment-exercise", OPTIONAL_CHOICE),
        ],
      },
      {
        type: Type.Subcommand,
        name: "remove",
        ...described("command-assignment-remove"),
        options: [textOption("name", "command-assignment-name", { autocomplete: true })],
      },
    ],
  },
  whispers: (options) => !["create", "edit"].includes(options.getSubcommand()),
  isForServers: true,
  needsBot: true,
  async run(request, options) {
    requireServerWithBot(request);
    const answer = await manage(request, options);
    return { ...answer, aside: await storageWarning(request) };
  },
  suggest,
  controls: {
    unassign: remove,
    overdue: setAnyway,
    "free storage": freeStorage,
    assignments: async (request, page) => update(await list(request, Number(page) || 1)),
  },
};
