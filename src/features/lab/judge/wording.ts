/** A judgment in words, for Discord and for the terminal. */

import { shortened } from "../../../core/text.js";
import type { Translate } from "../../../core/wording/translate.js";
import { describeCrash } from "../../../programs/crash-wording.js";
import {
  describeSourceFault,
  describeWarning,
  describeWarnings,
  IN_DISCORD,
  type Markup,
} from "../../../programs/wording.js";
import { MEASURES } from "../gradebook/work.js";
import { pointsOf } from "./score.js";
import {
  type Failure,
  type Judgment,
  MESSAGE_MAX,
  type Part,
  TRANSCRIPT_KEPT,
  type Verdict,
} from "./verdict.js";

/** Four of these, a report and the warnings fit an embed. */
const PARTS_MAX = 600;
const CRASH_MAX = 850;
const UNUSED_MAX = 300;

/** As lines of a code block. Text that is a part's own is indented below its label. */
export function partLines(t: Translate, parts: readonly Part[]): string {
  const lines = parts.map(({ kind, name = "", text }) => {
    if (kind === "argument") return `${name} = ${text}`;
    const label = kind === "file" ? name : t(`lab-part-${kind}`);
    if (kind === "result" || kind === "status") return `${label} ${text}`;
    return text ? `${label}:\n${text.replace(/^/gm, "  ")}` : `${label}: ${t("lab-nothing")}`;
  });
  return lines.join("\n");
}

function describeFailure(
  t: Translate,
  verdict: Verdict,
  failure: Failure,
  markup: Markup,
): (string | undefined | false)[] {
  const { text, block } = markup;
  const { given, expected, came, line, unseen, words, crash, breach, mistake, limit } = failure;
  const { dialog, message } = failure;
  const section = (heading: string, parts: readonly Part[]): string | false =>
    parts.length > 0 && `${heading}\n${block(shortened(partLines(t, parts), PARTS_MAX))}`;
  return [
    breach?.function && t("lab-in-function", { name: text(breach.function) }),
    breach && t(`lab-breach-${breach.kind}`, { names: text(breach.names) }),
    mistake && describeWarning(t, mistake, false, markup, "lab-mistake"),
    verdict === "slow" && t(crash ? "lab-too-slow" : "lab-too-slow-in-all", { limit }),
    ...came.map(({ kind, name = "", index }) => {
      if (index === undefined) return false;
      return kind === "calls"
        ? t("lab-differs-at-call", { call: String(index + 1) })
        : t("lab-differs-at-index", { name: text(name), index: String(index) });
    }),
    line !== undefined && t("lab-differs-at", { line: String(line) }),
    unseen &&
      t("lab-differs-unseen", {
        column: String(unseen.column),
        expected: text(unseen.expected ?? t("lab-nothing")),
        came: text(unseen.came ?? t("lab-nothing")),
      }),
    words &&
      t("lab-differs-in-words", {
        expected: text(words.expected ?? t("lab-nothing")),
        came: text(words.came ?? t("lab-nothing")),
      }),
    dialog !== undefined && `${t("lab-dialog")}\n${block(dialog || t("lab-nothing"))}`,
    message && `${t("lab-checker-says")}\n${markup.block(message, MESSAGE_MAX + 100)}`,
    section(t("lab-earlier"), failure.earlier ?? []),
    section(t("lab-given"), given),
    (came.length > 0 || !(breach || mistake)) && section(t("lab-expected"), expected),
    section(t("lab-came"), came),
    crash && block(shortened(describeCrash(t, crash, { withRemedy: false }), CRASH_MAX)),
  ];
}

/** All but the verdict's own name. */
export function describeJudgment(t: Translate, judgment: Judgment, markup = IN_DISCORD): string {
  const {
    verdict,
    fault,
    failure,
    figures,
    warnings = [],
    failedGroup,
    forbidden,
    distinct,
    unused,
  } = judgment;
  const { text, block } = markup;
  if (judgment.checkerFault) return `${t("lab-checker-failed")}\n${block(judgment.checkerFault)}`;
  const place = forbidden?.place;
  const crashes = (judgment.transcripts ?? []).map(
    ({ crash }, index) => crash && t("lab-example-crashed", { number: index + 1 }),
  );
  const lines = [
    verdict === "handed" && t(fault ? "lab-does-not-build" : "lab-builds"),
    ...crashes,
    fault &&
      (fault.kind === "not-text" ? t("lab-not-text") : describeSourceFault(t, fault, markup)),
    judgment.needsOtherStarter && t("lab-other-starter"),
    forbidden && t("lab-forbidden", { name: text(forbidden.name) }),
    place &&
      `${text(place.file)}, ${t("source-line", { line: String(place.line) })}:\n${block(place.text)}`,
    distinct && t("lab-too-alike", { count: distinct }),
    failedGroup &&
      t(failedGroup.isSecret ? "lab-secret-group" : "lab-in-group", {
        name: text(failedGroup.name),
      }),
    ...(failure ? describeFailure(t, verdict, failure, markup) : []),
    ...(figures
      ? MEASURES.map((measure) =>
          t(`lab-figure-${measure}`, { count: figures[measure], par: figures.par[measure] }),
        )
      : []),
    figures?.unranked && t(`lab-unranked-${figures.unranked}`),
    ...describeWarnings(t, warnings, false, markup),
    unused && t("lab-unused", { names: text(shortened(unused.join(", "), UNUSED_MAX)) }),
  ];
  return lines.filter(Boolean).join("\n");
}

/** A line for each group, and then the score. None if the exercise has no groups. */
export function describeGroups(t: Translate, judgment: Judgment, { text } = IN_DISCORD): string[] {
  const lines = (judgment.groups ?? []).map(
    ({ name, points, isPassed }) =>
      `${isPassed ? "✅" : "❌"} ${text(name)}: ${t("lab-points", { score: isPassed ? points : 0, of: points })}`,
  );
  return lines.length > 0 ? [t("lab-score", { ...pointsOf(judgment) }), ...lines] : [];
}

/**
 * One for each example of an open exercise.
 * @param room for the text of each
 */
export function describeTranscripts(
  t: Translate,
  judgment: Judgment | undefined,
  { block }: Markup,
  room = TRANSCRIPT_KEPT,
): string[] {
  return (judgment?.transcripts ?? []).map(({ text, status, crash }, index) => {
    const ending = crash
      ? block(shortened(describeCrash(t, crash, { withRemedy: false }), Math.min(room, CRASH_MAX)))
      : t(status === undefined ? "lab-still-waiting" : "source-exited", { status: status ?? 0 });
    const shown = block(shortened(text, room) || t("lab-nothing"), 2 * room + 100);
    return [t("lab-example", { number: index + 1 }), shown, ending].join("\n");
  });
}
