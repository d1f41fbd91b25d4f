/** A submission's verdict, for its student. */

import { type APIEmbedField, ButtonStyle } from "discord.js";
import { compact, sortBy, uniqBy } from "es-toolkit/array";
import { button, customId, menu, PRIMARY, row } from "../../../../bot/components.js";
import { EMBED_COLORS, fittingLines } from "../../../../bot/embeds.js";
import { CHOICE_MAX } from "../../../../bot/limits.js";
import type { Message } from "../../../../bot/message.js";
import { Overflow } from "../../../../bot/overflow.js";
import type { Request } from "../../../../bot/request.js";
import type { File } from "../../../../core/refusal.js";
import { shortened } from "../../../../core/text.js";
import { asText, relativeTime } from "../../../../core/wording/escape.js";
import type { Translate } from "../../../../core/wording/translate.js";
import { MiB } from "../../../../emulator/limits.js";
import { IN_DISCORD, type Markup } from "../../../../programs/wording.js";
import { ARCHITECTURE_NAMES } from "../../../asm/discord/view.js";
import type { VerdictChange } from "../../course/progress.js";
import { isLate } from "../../gradebook/assignments.js";
import { choicesIn, type Submission } from "../../gradebook/stored-submission.js";
import { type OwnSubmission, SUBMISSION_BYTES_MAX } from "../../gradebook/submissions.js";
import { pointsOf } from "../../judge/score.js";
import { isDone, isUnjudged, type Judgment } from "../../judge/verdict.js";
import { describeGroups, describeJudgment } from "../../judge/wording.js";
import { isPlayable } from "../../own-game/playable.js";

const CHANGES_SHOWN = 5;
const CHOICES_MAX = 25;
/** With the groups and the assignments, this fits a message. */
const VERDICT_MAX = 3700;
/** What a code block of the verdict surely holds. */
const DIALOG_SHOWN = 850;

function handedInFields(
  { toPlayer: t, inServer }: Request,
  submission: OwnSubmission,
): APIEmbedField[] {
  const lines = submission.handedInTo.map((assignment) =>
    t(isLate(submission.at, assignment) ? "lab-handed-in-late" : "lab-handed-in", {
      name: asText(assignment.name),
    }),
  );
  const closed = submission.closedTo.map(({ name }) => t("lab-closed", { name: asText(name) }));
  const isUnassigned =
    submission.judgment?.verdict === "handed" && lines.length + closed.length === 0;
  const all = [
    lines.length > 0 && t("lab-managers-read"),
    ...lines,
    ...closed,
    isUnassigned && t("lab-unassigned"),
  ];
  const value = inServer ? fittingLines(t, compact(all)) : t("lab-outside-server");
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

/** All that a verdict has and a message cannot hold. */
function overflowOf(t: Translate, judgment: Judgment): File[] {
  const overflow = new Overflow(t);
  const { fault, failure, warnings = [] } = judgment;
  const whole = (markup: Markup): string => describeJudgment(t, judgment, markup);
  const isLong =
    whole(IN_DISCORD).length > VERDICT_MAX || (failure?.dialog ?? "").length > DIALOG_SHOWN;
  overflow.list(
    isLong
      ? Number.POSITIVE_INFINITY
      : Math.max(fault?.kind === "errors" ? fault.count : 0, warnings.length),
    whole,
  );
  return overflow.files;
}

export function markOfVerdict({ judgment }: Pick<Submission, "judgment">): string {
  if (!judgment || isUnjudged(judgment)) return "⏳";
  return isDone(judgment.verdict) ? "✅" : "❌";
}

/** For one file that went to several exercises. */
export function renderVerdicts(
  request: Request,
  all: readonly OwnSubmission[],
  note?: string,
): Message {
  const { toPlayer: t } = request;
  const verdictOf = ({ judgment }: OwnSubmission): string => {
    if (!judgment || isUnjudged(judgment)) return "…";
    if (judgment.fault?.kind === "several") return t("lab-choose-file");
    return compact([
      t(`verdict-${judgment.verdict}`),
      judgment.groups && t("lab-points", { ...pointsOf(judgment) }),
    ]).join(", ");
  };
  const lines = all.map(
    (each) => `${markOfVerdict(each)} \`${each.exercise}\`: ${verdictOf(each)}`,
  );
  const options = all.map(({ id, exercise }) => ({ label: exercise, value: id }));
  const handedInTo = uniqBy(
    all.flatMap((each) => each.handedInTo),
    ({ id }) => id,
  );
  const fields = handedInFields(request, { ...(all[0] as OwnSubmission), handedInTo });
  return {
    embeds: [
      { color: EMBED_COLORS.info, description: compact([...lines, note]).join("\n"), fields },
    ],
    components: [menu(customId("verdicts"), t("menu-open-verdict"), options)],
  };
}

/** @param next the exercise to go on to after a pass */
export function renderVerdict(request: Request, submission: OwnSubmission, next?: string): Message {
  const { toPlayer: t } = request;
  const { id, exercise, judgment, source } = submission;
  const action = (name: string): string => customId("submission", id, name);
  if (!judgment) return renderWaiting(request, submission, t("lab-waiting"));
  const description = submission.isTooLarge
    ? t("lab-too-large", { most: SUBMISSION_BYTES_MAX / MiB })
    : shortened(describeJudgment(t, judgment), VERDICT_MAX);
  if (isUnjudged(judgment))
    return renderWaiting(
      request,
      submission,
      judgment.fault ? `${t("lab-waiting-for-tools")}\n${description}` : description,
    );
  const { verdict, architecture, failure } = judgment;
  const isPass = verdict === "passed";
  const builds = verdict === "handed" && !judgment.fault;
  const isUntaken = verdict === "handed" && submission.handedInTo.length === 0;
  const groups = describeGroups(t, judgment);
  const { now, all } = choicesIn(submission);
  const choices = now
    .slice(0, CHOICES_MAX)
    .map((path) => ({ label: shortened(path, CHOICE_MAX), value: String(all.indexOf(path)) }));
  const buttons = compact([
    isPass &&
      isPlayable(exercise, architecture) &&
      button(t("button-play-it"), customId("own", exercise), { style: ButtonStyle.Success }),
    builds && button(t("button-play-it"), action("play"), { style: ButtonStyle.Success }),
    isPass && next && button(t("button-next"), customId("exercise", next), PRIMARY),
    source && button(t("button-edit"), action("edit"), isPass || builds ? {} : PRIMARY),
    judgment.needsOtherStarter &&
      button(
        t("button-start-in", { architecture: ARCHITECTURE_NAMES.aarch64 }),
        customId("solve", exercise, "aarch64"),
      ),
    (failure || builds) && button(t("button-debug"), action("debug")),
    isPass && button(t("button-ranking"), customId("lab ranking", exercise)),
  ]);
  return {
    embeds: [
      {
        author: {
          name: compact([exercise, architecture && ARCHITECTURE_NAMES[architecture]]).join(" · "),
        },
        title: isUntaken
          ? t("lab-not-handed-in")
          : `${markOfVerdict(submission)} ${t(`verdict-${verdict}`)}`,
        color:
          EMBED_COLORS[
            isPass || (builds && !isUntaken) ? "won" : verdict === "handed" ? "info" : "lost"
          ],
        description,
        fields: compact([
          groups[0] && { name: groups[0], value: fittingLines(t, groups.slice(1)) },
          ...handedInFields(request, submission),
        ]),
      },
    ],
    files: overflowOf(t, judgment),
    components: compact([
      choices.length > 0 && menu(action("main"), t("lab-choose-file"), choices),
      buttons.length > 0 && row(...buttons),
    ]),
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
