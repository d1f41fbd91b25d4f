import {
  type APIApplicationCommandBasicOption,
  ButtonStyle,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import {
  type Assignment,
  createAssignment,
  findAssignment,
  readAssignments,
} from "../../arcade/labs/assignments.js";
import { exerciseName } from "../../arcade/labs/exercises.js";
import { readProgress } from "../../arcade/labs/progress.js";
import { readHandedIn, readResults } from "../../arcade/labs/results.js";
import { removeAssignment } from "../../arcade/labs/teaching.js";
import { checkMayAssemble } from "../../arcade/sources/runs.js";
import { button, customId, row } from "../discord/components.js";
import { CHOICE_MAX } from "../discord/limits.js";
import type { Message } from "../discord/message.js";
import { renderAssignments, renderNewAssignment } from "../views/labs/assignments.js";
import { resultsSheet, sourcesZip } from "../views/labs/results.js";
import { described } from "../wording/described.js";
import { refusal } from "../wording/refusal.js";
import { asText } from "../wording/text.js";
import { requireServerManager, requireServerWithBot } from "./common/managers.js";
import type { Request } from "./common/request.js";
import {
  type Answer,
  type Choice,
  type Command,
  type Options,
  reply,
  type Typing,
  update,
  whisper,
} from "./common/request.js";
import { inTime, matching, suggestExercises } from "./common/suggestions.js";

const textOption = (
  name: string,
  description: string,
  autocomplete = false,
): APIApplicationCommandBasicOption =>
  ({
    type: Type.String,
    name,
    ...described(description),
    required: true,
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

async function create(request: Request, options: Options): Promise<Answer> {
  checkMayAssemble(request);
  const [name = "", exercises = "", due = ""] = ["name", "exercises", "due"].map((option) =>
    options.getString(option, true),
  );
  const { assignment, isExtended } = await createAssignment(request, { name, exercises, due });
  return reply(
    renderNewAssignment(request.toChannel, assignment, request.settings.timezone, isExtended),
  );
}

/** @param only the one exercise whose sources are wanted */
async function results(
  request: Request,
  assignment: Assignment,
  only?: string,
): Promise<Message & { isWhole: boolean }> {
  const { toPlayer: t, settings } = request;
  const all = await readResults(request, assignment);
  const rows = all.filter(({ exercise }) => exercise === (only ?? exercise));
  const zip = await sourcesZip(t, assignment, rows, (attempt) => readHandedIn(request, attempt));
  const waiting = rows.filter(({ isWaiting }) => isWaiting).length;
  const lines = [
    t("assignment-results", {
      name: asText(assignment.name),
      students: all.length / assignment.exercises.length,
      zone: asText(settings.timezone),
    }),
    waiting > 0 && t("assignment-waiting", { count: waiting }),
    !zip && t("assignment-too-large"),
  ];
  return {
    content: lines.filter(Boolean).join("\n"),
    files: [await resultsSheet(t, assignment, rows, settings.timezone), ...(zip ? [zip] : [])],
    isWhole: !!zip,
  };
}

async function manage(request: Request, options: Options): Promise<Answer> {
  const found = await findAssignment(
    request.arcade.store,
    request.place.venue,
    options.getString("name", true),
  );
  const typed = options.getString("exercise");
  if (typed && !found.exercises.includes(exerciseName(typed)))
    throw refusal("refusal-not-assigned");
  const { isWhole, ...message } = await results(
    request,
    found,
    typed ? exerciseName(typed) : undefined,
  );
  if (options.getSubcommand() === "results") return whisper(message);
  // Nothing else keeps what was handed in, so it is handed over now.
  const { toPlayer: t } = request;
  if (!isWhole) {
    const erase = button(t("button-erase"), customId("unassign", found.id), {
      style: ButtonStyle.Danger,
    });
    return whisper({
      ...message,
      content: t("assignment-remove-anyway"),
      components: [row(erase)],
    });
  }
  await removeAssignment(request, found.id);
  return whisper({ ...message, content: t("assignment-removed") });
}

async function removeAnyway(request: Request, id = ""): Promise<Answer> {
  requireServerManager(request);
  await removeAssignment(request, id);
  return whisper({ content: request.toPlayer("assignment-erased") });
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
          textOption("exercises", "command-assignment-exercises", true),
          textOption("due", "command-assignment-due"),
        ],
      },
      { type: Type.Subcommand, name: "list", ...described("command-assignment-list") },
      {
        type: Type.Subcommand,
        name: "results",
        ...described("command-assignment-results"),
        options: [
          textOption("name", "command-assignment-name", true),
          {
            type: Type.String,
            name: "exercise",
            ...described("command-assignment-exercise"),
            autocomplete: true,
          },
        ],
      },
      {
        type: Type.Subcommand,
        name: "remove",
        ...described("command-assignment-remove"),
        options: [textOption("name", "command-assignment-name", true)],
      },
    ],
  },
  whispers: (options) => options.getSubcommand() !== "create",
  isForServers: true,
  needsBot: true,
  async run(request, options) {
    requireServerWithBot(request);
    if (options.getSubcommand() === "list") return whisper(await list(request));
    requireServerManager(request);
    return options.getSubcommand() === "create"
      ? create(request, options)
      : manage(request, options);
  },
  suggest,
  controls: {
    unassign: removeAnyway,
    assignments: async (request, page) => update(await list(request, Number(page) || 1)),
  },
};
