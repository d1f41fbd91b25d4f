/** `/assignment review` and `mark`, and the controls of a marker's pages. */

import { compact } from "es-toolkit/array";
import type { Control, OptionValues } from "../../../bot/command.js";
import { ask, customId, menu } from "../../../bot/components.js";
import { CHOICE_MAX, SUGGESTIONS_MAX, TITLE_MAX } from "../../../bot/limits.js";
import type { Message } from "../../../bot/message.js";
import { type Answer, type Request, update, whisper } from "../../../bot/request.js";
import { checkMayMark } from "../../../core/arcade.js";
import { isRefusal, Refusal } from "../../../core/refusal.js";
import { pseudonymIn } from "../../../core/settings.js";
import { shortened } from "../../../core/text.js";
import { renderSourceRun } from "../../asm/discord/view.js";
import { renderDebugger } from "../../debugger/discord/message.js";
import { exerciseName } from "../course/exercises.js";
import { type Assignment, findAssignment } from "../gradebook/assignments.js";
import { type MarkChange, mark, type Shown } from "../gradebook/marking.js";
import { COMMENT_MAX } from "../gradebook/marks.js";
import {
  findForMarker,
  nextToMark,
  readHandedIn,
  readReviewPage,
  readStandings,
} from "../gradebook/review.js";
import { debugSubmission, playSubmission } from "../gradebook/running.js";
import type { Submission } from "../gradebook/stored-submission.js";
import { showFiles } from "./files.js";
import { overrideLine } from "./views/grade.js";
import { renderClass, renderReviewPage, WHOLE_CLASS } from "./views/review.js";

async function classPage(request: Request, assignment: Assignment, page = 1): Promise<Message> {
  return renderClass(request, assignment, await readStandings(request, assignment), page);
}

async function studentPage(
  request: Request,
  id: string,
  user: string,
  target?: string,
): Promise<Message> {
  const assignment = await findForMarker(request, id);
  return renderReviewPage(request, await readReviewPage(request, assignment, user, target));
}

export async function findMarked(request: Request, name: string): Promise<Assignment> {
  checkMayMark(request);
  return findAssignment(request.arcade.store, request.place.venue, name);
}

export function assigned({ exercises }: Assignment, typed: string): string {
  if (!exercises.includes(exerciseName(typed))) throw new Refusal("refusal-not-assigned");
  return exerciseName(typed);
}

export async function review(request: Request, name: string, user?: string): Promise<Answer> {
  const assignment = await findMarked(request, name);
  return whisper(
    await (user ? studentPage(request, assignment.id, user) : classPage(request, assignment)),
  );
}

export async function markByCommand(
  request: Request,
  given: {
    name: string;
    student: OptionValues["user"];
    exercise: string;
    points?: number;
    comment?: string;
  },
): Promise<Answer> {
  const { student, points, comment: text } = given;
  const { toPlayer: t } = request;
  const assignment = await findMarked(request, given.name);
  const target = assigned(assignment, given.exercise);
  const changes = compact([
    points !== undefined && ({ kind: "points", points } as const),
    text !== undefined && ({ kind: "comment", text } as const),
  ]);
  if (changes.length === 0) throw new Refusal("refusal-empty-mark");
  const shown = { assignment: assignment.id, user: student.id, name: student.name, target };
  const before = await mark(request, shown, changes);
  const page = await readReviewPage(request, assignment, student.id, target);
  const replaced = points !== undefined && overrideLine(t, before, page.markers);
  const content = replaced ? `${t("review-replaced")} ${replaced}` : "";
  return whisper({ ...renderReviewPage(request, page), content });
}

async function next(request: Request, id = "", user = "", target = ""): Promise<Answer> {
  const assignment = await findForMarker(request, id);
  const standings = await readStandings(request, assignment);
  const found = nextToMark(request, standings, { user, target });
  if (!found) return update(renderClass(request, assignment, standings, 1));
  const page = await readReviewPage(request, assignment, found.user, found.target);
  return update(renderReviewPage(request, page));
}

/** @param id that of the page's controls, less their action */
async function askFor(request: Request, shown: Shown, id: string, what: string): Promise<Answer> {
  const { toPlayer: t, place, player } = request;
  const assignment = await findForMarker(request, shown.assignment);
  const { grade, name } = await readReviewPage(request, assignment, shown.user, shown.target);
  const { marks, terms } = grade;
  const prompt = { title: shortened(name || shown.user, TITLE_MAX), optional: true };
  if (what === "points")
    return ask(customId(id, what), {
      ...prompt,
      label: t("modal-points", { most: terms.worth }),
      placeholder: t("modal-points-empty"),
      maxLength: 10,
      value: marks.override && String(marks.override.points),
    });
  const own = marks.comments.find(({ by }) => by === pseudonymIn(place.venue, player.id));
  const label = t("button-comment");
  return ask(customId(id, "comment"), {
    ...prompt,
    label,
    maxLength: COMMENT_MAX,
    isMultiline: true,
    value: own?.text,
  });
}

/** Undefined for a menu that was cleared. */
function changeOf(action: string, [value = "", isEarned]: string[]): MarkChange | undefined {
  switch (action) {
    case "item":
      return value ? { kind: "item", digest: value, isEarned: isEarned === "1" } : undefined;
    case "all":
      return { kind: "all", isEarned: value === "1" };
    case "keep":
      return { kind: "keep" };
    case "points":
      return { kind: "points", points: value.trim() ? Number(value.replace(",", ".")) : undefined };
    case "comment":
      return { kind: "comment", text: value };
  }
  throw new Refusal("refusal-unknown-control");
}

async function onMark(request: Request, ...parts: string[]): Promise<Answer> {
  const [assignment = "", user = "", target = "", seen, revision, action = "", ...values] = parts;
  const shown = { assignment, user, target, seen: Number(seen), revision: Number(revision) };
  if (action === "ask")
    return askFor(request, shown, customId("mark", ...parts.slice(0, 5)), values[0] ?? "");
  const change = changeOf(action, values);
  let content = "";
  try {
    if (change) await mark(request, shown, [change]);
  } catch (error) {
    if (!isRefusal(error, "refusal-overtaken")) throw error;
    content = error.wordFor(request.toPlayer).content;
  }
  return update({ ...(await studentPage(request, assignment, user, target)), content });
}

/** If the student has not said which of several programs is meant, the marker chooses one for this run. */
async function play(request: Request, id: string, sent: Submission, index = ""): Promise<Answer> {
  const { toPlayer: t, pictures } = request;
  const { fault } = sent.judgment ?? {};
  const files = fault?.kind === "several" ? fault.files.slice(0, SUGGESTIONS_MAX) : [];
  if (files.length > 0 && !index) {
    const options = files.map((path, at) => ({
      label: shortened(path, CHOICE_MAX),
      value: String(at),
    }));
    const components = [menu(customId("handed in", id, "play"), t("button-play-it"), options)];
    return whisper({ content: t("menu-open-file"), components });
  }
  const main = compact([files[Number(index)], ...(sent.main ?? [])]);
  return whisper(renderSourceRun(t, await playSubmission(request, { ...sent, main }), pictures));
}

async function onHandIn(
  request: Request,
  id = "",
  action = "",
  ...values: string[]
): Promise<Answer> {
  const { toPlayer: t } = request;
  const sent = await readHandedIn(request, id);
  if (action === "play") return play(request, id, sent, values[0]);
  if (action === "debug") return whisper(renderDebugger(t, await debugSubmission(request, sent)));
  const [page, index] = values.map((value) => (value ? Number(value) : undefined));
  const files = await showFiles(request, id, sent, page, index);
  return (page === undefined ? whisper : update)(files);
}

export const REVIEW_CONTROLS: Readonly<Record<string, Control>> = {
  review: async (request, id = "", page = "") =>
    update(await classPage(request, await findForMarker(request, id), Number(page) || 1)),
  "review student": async (request, id = "", user = "", target = "") =>
    update(
      user && target !== WHOLE_CLASS
        ? await studentPage(request, id, user, target)
        : await classPage(request, await findForMarker(request, id)),
    ),
  "review next": next,
  mark: onMark,
  "handed in": onHandIn,
};
