/** A submission's verdict, for its student. */

import { type APIEmbedField, ButtonStyle } from "discord.js";
import { compact, sortBy, uniqBy } from "es-toolkit/array";
import { button, customId, PRIMARY, row } from "../../../../bot/components.js";
import { EMBED_COLORS, fittingLines } from "../../../../bot/embeds.js";
import { DESCRIPTION_MAX } from "../../../../bot/limits.js";
import type { Message } from "../../../../bot/message.js";
import type { Request } from "../../../../bot/request.js";
import { shortened } from "../../../../core/text.js";
import { asText, relativeTime } from "../../../../core/wording/escape.js";
import type { Translate } from "../../../../core/wording/translate.js";
import { ARCHITECTURE_NAMES } from "../../../asm/discord/view.js";
import type { VerdictChange } from "../../course/progress.js";
import { isLate } from "../../gradebook/assignments.js";
import { lacksTools } from "../../gradebook/stored-submission.js";
import { type OwnSubmission, SUBMISSION_BYTES_MAX } from "../../gradebook/submissions.js";
import { describeJudgment } from "../../judge/wording.js";
import { isPlayable } from "../../own-game/playable.js";

const CHANGES_SHOWN = 5;

function handedInFields(
  { toPlayer: t, inServer }: Request,
  submission: OwnSubmission,
): APIEmbedField[] {
  const lines = submission.handedInTo.map((assignment) =>
    t(isLate(submission.at, assignment) ? "lab-handed-in-late" : "lab-handed-in", {
      name: asText(assignment.name),
    }),
  );
  const value = inServer
    ? lines.length > 0 && fittingLines(t, [t("lab-managers-read"), ...lines])
    : t("lab-outside-server");
  return value ? [{ name: t("lab-assignment"), value }] : [];
}

/** For a submission that is stored, and has no verdict yet. */
export function renderWaiting(
  request: Request,
  submission: OwnSubmission,
  description: string,
): Message {
  const look = customId("submission", submission.id, "look");
  return {
    embeds: [
      {
        title: asText(submission.exercise),
        color: EMBED_COLORS.playing,
        description: `⏳ ${description}`,
        fields: handedInFields(request, submission),
      },
    ],
    components: [row(button(request.toPlayer("button-look-again"), look, PRIMARY))],
  };
}

/** `/asm` has another limit, and sends a zip to `/cartridge upload`. */
function describeUnfit(t: Translate, { rejected }: OwnSubmission): string | undefined {
  if (rejected?.fault.kind === "too-long")
    return t("source-too-long", { most: SUBMISSION_BYTES_MAX / 1024 });
  return rejected?.fault.kind === "not-text" ? t("lab-not-text") : undefined;
}

/** @param next the exercise to go on to after a pass */
export function renderVerdict(request: Request, submission: OwnSubmission, next?: string): Message {
  const { toPlayer: t } = request;
  const { id, exercise, judgment, rejected } = submission;
  const action = (name: string): string => customId("submission", id, name);
  if (!judgment) return renderWaiting(request, submission, t("lab-waiting"));
  const description =
    describeUnfit(t, submission) ?? shortened(describeJudgment(t, judgment), DESCRIPTION_MAX);
  if (lacksTools(submission))
    return renderWaiting(request, submission, `${t("lab-waiting-for-tools")}\n${description}`);
  const { verdict, architecture, failure } = judgment;
  const isPass = verdict === "passed";
  const buttons = compact([
    isPass &&
      isPlayable(exercise, architecture) &&
      button(t("button-play-it"), customId("own", exercise), { style: ButtonStyle.Success }),
    isPass && next && button(t("button-next"), customId("exercise", next), PRIMARY),
    button(t("button-edit"), action("edit"), isPass ? {} : PRIMARY),
    failure && button(t("button-debug"), action("debug")),
    isPass && button(t("button-ranking"), customId("lab ranking", exercise)),
  ]);
  return {
    embeds: [
      {
        author: {
          name: compact([exercise, architecture && ARCHITECTURE_NAMES[architecture]]).join(" · "),
        },
        title: `${isPass ? "✅" : "❌"} ${t(`verdict-${verdict}`)}`,
        color: isPass ? EMBED_COLORS.won : EMBED_COLORS.lost,
        description,
        fields: handedInFields(request, submission),
      },
    ],
    components: rejected ? [] : [row(...buttons)],
  };
}

/** The verdicts that have changed, with a button for the latest of each exercise. */
export function renderChanges(t: Translate, changes: readonly VerdictChange[]): Message {
  const lines = changes.map(({ exercise, at, was, now }) =>
    t("lab-changed", {
      name: exercise,
      sentAt: relativeTime(at),
      was: t(`verdict-${was}`),
      now: t(`verdict-${now}`),
    }),
  );
  const buttons = uniqBy(sortBy(changes, ["at"]).toReversed(), ({ exercise }) => exercise)
    .slice(0, CHANGES_SHOWN)
    .map(({ id, exercise }) => button(exercise, customId("submission", id, "show")));
  return {
    content: `${t("lab-judged-again")}\n${fittingLines(t, lines)}`,
    components: [row(...buttons)],
  };
}
