/** From a student's file or form to its verdict. */

import { extname } from "node:path";
import { attempt } from "es-toolkit/util";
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
import { BuildError } from "../../../toolchain/fault.js";
import { decodeSource } from "../../../toolchain/text.js";
import { keepTyped } from "../../asm/discord/sources.js";
import { checkMayAssemble } from "../../asm/runs.js";
import { nextExercise, readProgress } from "../course/progress.js";
import { describeFile } from "../gradebook/stored-files.js";
import {
  chooseMain,
  type OwnSubmission,
  readOwnSubmission,
  type Sending,
  SUBMISSION_BYTES_MAX,
  submit,
} from "../gradebook/submissions.js";
import { judgesOf } from "./judges.js";
import { renderVerdict, renderVerdicts, renderWaiting } from "./views/verdict.js";

/** Sooner than the bot would defer. A deferral shows nothing after a modal, and stays "thinking" if the bot is killed. */
const VERDICT_WITHIN_MS = 1500;

/** A longer source is stored as any other file is. */
const SOURCE_IN_RECORD_MAX = 64 * 1024;

export async function showVerdict(request: Request, id: string): Promise<Message> {
  const submission = await readOwnSubmission(request, id);
  if (submission.judgment?.verdict !== "passed") return renderVerdict(request, submission);
  const next = nextExercise(await readProgress(request), submission.exercise);
  return renderVerdict(request, submission, next?.name);
}

/**
 * Gives the verdicts if they come at once. Otherwise it says that the work is stored, and the
 * verdicts take the place of that later.
 * @param at when it arrived, or 0 if nothing has
 */
async function answerTo(
  request: Request,
  all: readonly OwnSubmission[],
  at: number,
  answer = whisper,
): Promise<Answer> {
  const { toPlayer: t, place, player } = request;
  const first = all[0] as OwnSubmission;
  const isRepeated = all.every((each) => each.at < at);
  const content = isRepeated ? t("lab-repeated", { sentAt: relativeTime(first.at) }) : "";
  const waiting = (id: string): Message =>
    all.length > 1 ? renderVerdicts(request, all, t(id)) : renderWaiting(request, first, t(id));
  const verdicts = async (): Promise<Message> =>
    all.length > 1
      ? renderVerdicts(
          request,
          await Promise.all(all.map(({ id }) => readOwnSubmission(request, id))),
        )
      : showVerdict(request, first.id);
  // A class that waits for its verdicts must not use up its channel's pending requests.
  request.leaveGate?.();
  const { judging } = judgesOf(request.bot);
  const judged = Promise.all(
    all.map(({ id }) => judging.judge({ venue: place.venue, user: player.id, id })),
  )
    .then(verdicts)
    .catch((err) => (err instanceof Refusal ? explain(t, err).message : waiting("lab-waiting")))
    .then((message) => ({ content, ...message }));
  const message = await withFallback(
    (at || Date.now()) + VERDICT_WITHIN_MS - Date.now(),
    judged,
    () => undefined,
  );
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
function orRefuse(
  request: Request,
  store: () => Promise<OwnSubmission[]>,
): Promise<OwnSubmission[]> {
  return Promise.resolve()
    .then(store)
    .catch((err) => {
      if (isRefusal(err, "refusal-over-quota")) throw new Refusal("refusal-no-room-to-submit");
      if (!(err instanceof StoreError)) throw err;
      request.arcade.log.error({ err }, "A submission was not stored");
      throw new Refusal(err.uncertain ? "failure-submission-unsure" : "failure-submission");
    });
}

/** The tools' messages name the file, so it is called after the exercise. Only `.S` says anything else. */
const fileNameFor = (exercise: string, given = ""): string =>
  exercise + (given.endsWith(".S") ? ".S" : ".s");

/** Any file is an attempt, so that its student is in the results. */
async function read(file: Attachment): Promise<(exercise: string) => Sending> {
  const extension = /^\.\w{1,8}$/.exec(extname(file.name))?.[0] ?? "";
  if (file.size > SUBMISSION_BYTES_MAX)
    return (exercise) => ({ name: exercise + extension, source: "", isTooLarge: true });
  const bytes = await file.read(SUBMISSION_BYTES_MAX, new BuildError({ kind: "too-long" }));
  const [, source] = bytes.length <= SOURCE_IN_RECORD_MAX ? attempt(() => decodeSource(bytes)) : [];
  if (typeof source === "string")
    return (exercise) => ({ name: fileNameFor(exercise, file.name), source });
  const stored = await describeFile(bytes);
  return (exercise) => ({ name: exercise + extension, source: "", stored, bytes });
}

/** @param exercisesOf gives the exercises to which the file goes */
export async function submitFile(
  request: Request,
  file: Attachment,
  exercisesOf: () => Promise<readonly string[]>,
): Promise<Answer> {
  const at = Date.now();
  checkMayAssemble(request);
  const store = async (): Promise<OwnSubmission[]> =>
    submit(request, await exercisesOf(), await read(file), at);
  return answerTo(request, await orRefuse(request, store), at);
}

/** @param index of the file, among those that the verdict offered */
export async function submitChoice(request: Request, id: string, index: string): Promise<Answer> {
  if (!index) return update(await showVerdict(request, id));
  return answerTo(request, [await chooseMain(request, id, Number(index))], 0, update);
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
  return orRefuse(request, () => submit(request, [exercise], () => file, at)).then(
    (stored) => answerTo(request, stored, at, how === "edit" ? update : whisper),
    (err) => keepTyped(request, err, file, (draft) => customId("lab draft", exercise, draft)),
  );
}
