/** What `armcade judge` prints for one submission. */

import { singleLine } from "../../core/text.js";
import { inEnglish } from "../../core/wording/translate.js";
import { pointsOf } from "../../features/lab/judge/score.js";
import type { Judgment } from "../../features/lab/judge/verdict.js";
import {
  describeGroups,
  describeJudgment,
  describeTranscripts,
} from "../../features/lab/judge/wording.js";
import { IN_TERMINAL, type Markup } from "../../programs/wording.js";

/** It has a judgment, or else the error that prevented one. */
export interface Marked {
  readonly file: string;
  readonly judgment?: Judgment;
  readonly error?: string;
}

const AS_TEXT: Markup = { ...IN_TERMINAL, listed: 10 };

/** The failure as a student would read it. Empty for a pass. */
function messageOf(judgment: Judgment): string {
  return judgment.verdict === "passed" ? "" : describeJudgment(inEnglish, judgment, AS_TEXT);
}

function asJson({ file, judgment, error }: Marked): string {
  return JSON.stringify({
    file,
    verdict: judgment ? inEnglish(`verdict-${judgment.verdict}`) : null,
    arch: judgment?.architecture ?? null,
    instructions: judgment?.figures?.instructions ?? null,
    bytes: judgment?.figures?.bytes ?? null,
    ...(judgment && judgment.verdict !== "handed" ? pointsOf(judgment) : { score: null, of: null }),
    groups: (judgment?.groups ?? []).map(({ name, points, isPassed }) => ({
      name,
      score: isPassed ? points : 0,
      of: points,
    })),
    message: judgment ? messageOf(judgment) : null,
    error,
  });
}

function asProse({ file, judgment, error = "" }: Marked): string {
  if (!judgment) return `${singleLine(file)}: Not judged. ${singleLine(error)}`;
  const { verdict, architecture } = judgment;
  const details = [
    describeJudgment(inEnglish, judgment, IN_TERMINAL),
    ...describeGroups(inEnglish, judgment, IN_TERMINAL),
    ...describeTranscripts(inEnglish, judgment, IN_TERMINAL),
  ];
  return `${singleLine(file)}: ${inEnglish(`verdict-${verdict}`)}${architecture ? ` (${architecture})` : ""}\n${details.join("\n").replace(/^/gm, "  ")}`;
}

/** Work that could not be judged gets no file, since a score of 0 would be false. */
function asGradescope({ judgment, error }: Marked): string {
  if (!judgment) throw new Error(error);
  const { verdict, failedGroup, groups } = judgment;
  if (verdict === "handed")
    throw new Error("It is an open exercise, which only a person can score.");
  const output =
    `${inEnglish(`verdict-${verdict}`)}\n${describeJudgment(inEnglish, judgment, AS_TEXT)}`.trim();
  const tests = (groups ?? [{ name: "All cases", points: 1, isPassed: verdict === "passed" }]).map(
    ({ name, points, isPassed }) => ({
      name,
      score: isPassed ? points : 0,
      max_score: points,
      status: isPassed ? "passed" : "failed",
      output: isPassed ? "Passed" : (failedGroup?.name ?? name) === name ? output : "Failed",
    }),
  );
  return JSON.stringify({ score: pointsOf(judgment).score, output, tests }, null, 2);
}

export const FORMATS = { prose: asProse, json: asJson, gradescope: asGradescope };
