/** From a student's file or form to its verdict. */

import { extname } from "node:path";
import { customId } from "../../../bot/components.js";
import { explain } from "../../../bot/failures.js";
import type { Message } from "../../../bot/message.js";
import { sendOrFallBack } from "../../../bot/payload.js";
import { type Answer, type Request, update, whisper } from "../../../bot/request.js";
import type { Attachment } from "../../../core/arcade.js";
import { isRefusal, Refusal } from "../../../core/refusal.js";
import { relativeTime } from "../../../core/wording/escape.js";
import { StoreError } from "../../../store/errors.js";
import { withFallback } from "../../../store/timeout.js";
import { BuildError, type BuildFault, faultOf } from "../../../toolchain/fault.js";
import { decodeSource } from "../../../toolchain/text.js";
import { keepTyped } from "../../asm/discord/sources.js";
import { checkMayAssemble } from "../../asm/runs.js";
import { findExercise } from "../course/exercises.js";
import { nextExercise, readProgress } from "../course/progress.js";
import type { SentFile } from "../gradebook/stored-submission.js";
import {
  type OwnSubmission,
  readOwnSubmission,
  SUBMISSION_BYTES_MAX,
  submit,
} from "../gradebook/submissions.js";
import { judgesOf } from "./judges.js";
import { renderVerdict, renderWaiting } from "./views/verdict.js";

/** Sooner than the bot would defer. A deferral shows nothing after a modal, and stays "thinking" if the bot is killed. */
const VERDICT_WITHIN_MS = 1500;

export async function showVerdict(request: Request, id: string): Promise<Message> {
  const submission = await readOwnSubmission(request, id);
  if (submission.judgment?.verdict !== "passed") return renderVerdict(request, submission);
  const next = nextExercise(await readProgress(request), submission.exercise);
  return renderVerdict(request, submission, next?.name);
}

/**
 * Gives the verdict if it comes at once. Otherwise it says that the submission is stored, and the
 * verdict takes the place of that later.
 */
async function answerTo(
  request: Request,
  stored: OwnSubmission,
  at: number,
  answer = whisper,
): Promise<Answer> {
  const { toPlayer: t, place, player } = request;
  const content = stored.at < at ? t("lab-repeated", { sentAt: relativeTime(stored.at) }) : "";
  const waiting = (id: string): Message => renderWaiting(request, stored, t(id));
  // A class that waits for its verdicts must not use up its channel's pending requests.
  request.leaveGate?.();
  const judged = judgesOf(request.bot)
    .judging.judge({ venue: place.venue, user: player.id, id: stored.id })
    .then(() => showVerdict(request, stored.id))
    .catch((err) => (err instanceof Refusal ? explain(t, err).message : waiting("lab-waiting")))
    .then((message) => ({ content, ...message }));
  const message = await withFallback(at + VERDICT_WITHIN_MS - Date.now(), judged, () => undefined);
  if (message) return answer(message);
  const { log } = request.arcade;
  const afterwards: Answer["afterwards"] = async (landing) => {
    const [address, later] = await Promise.all([landing, judged]);
    if (!address) return;
    await sendOrFallBack(later, { t, log }, (sent) =>
      request.bot.editor.edit(request.application, address, sent, false),
    ).catch((err) => log.warn({ err, channel: place.channel }, "An answer was not updated"));
  };
  return { ...answer(waiting("lab-judging")), afterwards };
}

/** Says that the submission was not taken, where the usual messages would speak of a move. */
function orRefuse(request: Request, storing: Promise<OwnSubmission>): Promise<OwnSubmission> {
  return storing.catch((err) => {
    if (isRefusal(err, "refusal-over-quota")) throw new Refusal("refusal-no-room-to-submit");
    if (!(err instanceof StoreError)) throw err;
    request.arcade.log.error({ err }, "A submission was not stored");
    throw new Refusal(err.uncertain ? "failure-submission-unsure" : "failure-submission");
  });
}

/** The tools' messages name the file, so it is called after the exercise. Only `.S` says anything else. */
const fileNameFor = (exercise: string, given = ""): string =>
  exercise + (given.endsWith(".S") ? ".S" : ".s");

/** A file that is no source is an attempt too, so that its student is in the results. */
async function fileOf(exercise: string, file: Attachment): Promise<SentFile> {
  const rejected = (fault: BuildFault, bytes: Buffer = Buffer.alloc(0)): SentFile => ({
    name: exercise + (/^\.\w{1,8}$/.exec(extname(file.name))?.[0] ?? ""),
    source: "",
    rejected: { fault, bytes: bytes.toString("base64") },
  });
  if (file.size > SUBMISSION_BYTES_MAX) return rejected({ kind: "too-long" });
  const bytes = await file.read(SUBMISSION_BYTES_MAX, new BuildError({ kind: "too-long" }));
  try {
    return { name: fileNameFor(exercise, file.name), source: decodeSource(bytes) };
  } catch (error) {
    return rejected(faultOf(error), bytes);
  }
}

export async function submitFile(
  request: Request,
  typed: string,
  file: Attachment,
): Promise<Answer> {
  const at = Date.now();
  checkMayAssemble(request);
  const storing = findExercise(request.arcade.store, request.place.venue, typed).then(
    async ({ name }) => submit(request, name, await fileOf(name, file), at),
  );
  return answerTo(request, await orRefuse(request, storing), at);
}

/** @param how "edit" replaces the verdict that was tapped. A statement stays, to be read again */
export function submitTyped(
  request: Request,
  exercise = "",
  how = "",
  extension = "",
  source = "",
): Promise<Answer> {
  const [at, file] = [Date.now(), { name: fileNameFor(exercise, extension), source }];
  return orRefuse(request, submit(request, exercise, file, at)).then(
    (stored) => answerTo(request, stored, at, how === "edit" ? update : whisper),
    (err) => keepTyped(request, err, file, (draft) => customId("lab draft", exercise, draft)),
  );
}
