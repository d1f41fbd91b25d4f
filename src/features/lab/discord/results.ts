/** `/assignment results`, and `/assignment remove`, which gives them one last time. */

import { button, customId, DANGER, PRIMARY, row } from "../../../bot/components.js";
import { type Answer, type Request, requireServerManager, whisper } from "../../../bot/request.js";
import { Refusal } from "../../../core/refusal.js";
import { countOfClass, removeAssignment } from "../course/teaching.js";
import { type Assignment, readAssignments } from "../gradebook/assignments.js";
import { makeResults, type Wanted } from "../gradebook/results.js";
import { findForMarker } from "../gradebook/review.js";
import { changesOf } from "../gradebook/sheet.js";
import type { Format } from "../gradebook/write-results.js";
import { judgesOf } from "./judges.js";
import { assigned, findMarked } from "./review.js";
import { renderResults } from "./views/results.js";

interface Part {
  /** From 1. */
  readonly number: number;
  /** For a removal: the assignment's `changes` when its sheet was made. */
  readonly delivered?: number;
}

/** Nothing else keeps what was handed in, so a removal asks only with the last part. */
async function answerWith(
  request: Request,
  assignment: Assignment,
  wanted: Wanted & { readonly exercise?: string },
  { number, delivered }: Part,
  removes: boolean,
): Promise<Answer> {
  const { toPlayer: t } = request;
  const { exercise } = wanted;
  const exercises = removes ? undefined : exercise ? [exercise] : assignment.exercises;
  const results = await makeResults(request, assignment, { ...wanted, exercises });
  // In case a failure of the store has made it lose track of one.
  if (results.waiting > 0) void judgesOf(request.bot).rejudging.start(request.place.venue);
  const message = renderResults(request, assignment, results, number);
  const { next, handIns: count } = results;
  const changes = removes ? (delivered ?? results.changes) : "";
  if (next) {
    const id = customId("results", assignment.id, exercise ?? "", next.from, number + 1, changes);
    return whisper({
      ...message,
      components: [row(button(t("button-next-part"), id, PRIMARY))],
      controlsNeedFiles: true,
    });
  }
  if (!removes) return whisper(message);
  const content = `${message.content}\n\n${t("assignment-remove", { count })}`;
  const erase = button(t("button-erase"), customId("unassign", assignment.id, changes), DANGER);
  return whisper({ ...message, content, components: [row(erase)], controlsNeedFiles: true });
}

export async function showResults(
  request: Request,
  { name, exercise: typed, format }: { name: string; exercise?: string; format?: string },
): Promise<Answer> {
  const found = await findMarked(request, name);
  const wanted = {
    exercise: typed && assigned(found, typed),
    format: format as Format | undefined,
  };
  return answerWith(request, found, wanted, { number: 1 }, false);
}

export async function showPart(request: Request, ...parts: string[]): Promise<Answer> {
  const [id = "", exercise, from, number, delivered] = parts;
  if (delivered) requireServerManager(request);
  const part = { number: Number(number), delivered: Number(delivered) };
  return answerWith(
    request,
    await findForMarker(request, id),
    { exercise, from },
    part,
    !!delivered,
  );
}

export function askToRemove(request: Request, assignment: Assignment): Promise<Answer> {
  return answerWith(request, assignment, {}, { number: 1 }, true);
}

/** @param delivered as the last results had it. If a hand-in or a mark has come since, it asks again */
export async function remove(request: Request, id = "", delivered = ""): Promise<Answer> {
  requireServerManager(request);
  const all = await readAssignments(request.arcade.store, request.place.venue);
  const found = all.find((each) => each.id === id);
  const changes = found && (await countOfClass(request, (each) => changesOf(each, found)));
  if (found && changes !== Number(delivered)) return askToRemove(request, found);
  // Even if it is gone, so that a second tap finishes a removal that was interrupted.
  await removeAssignment(request, id);
  if (!found) throw new Refusal("refusal-no-assignment");
  return whisper({ content: request.toPlayer("assignment-removed") });
}
