/** How a student's points were reached, for them and for their markers. */

import { compact, uniq } from "es-toolkit/array";
import { sumBy } from "es-toolkit/math";
import { button, customId, menu, row } from "../../../../bot/components.js";
import { EMBED_COLORS, fittingLines } from "../../../../bot/embeds.js";
import type { Message } from "../../../../bot/message.js";
import { textFile } from "../../../../bot/overflow.js";
import type { Request } from "../../../../bot/request.js";
import type { File } from "../../../../core/refusal.js";
import { shortened, singleLine } from "../../../../core/text.js";
import { asName, asText } from "../../../../core/wording/escape.js";
import type { Translate } from "../../../../core/wording/translate.js";
import { type Assignment, dueOnClock } from "../../gradebook/assignments.js";
import type { MarkerNames } from "../../gradebook/markers.js";
import type { Marks } from "../../gradebook/marks.js";
import { type Account, type Grade, sumOfPoints, toHundredths } from "../../gradebook/points.js";
import type { ExerciseGrade } from "../../gradebook/sheet.js";
import { isWaiting } from "../../gradebook/work.js";
import { isDone } from "../../judge/verdict.js";

/** Of all of an exercise's comments together. */
const COMMENTS_MAX = 2000;

export const nameOfMarker = (t: Translate, markers: MarkerNames, by: string): string =>
  asName(markers.get(by) ?? t("mark-someone"));

export function signOf({ counted, status }: Grade): string {
  if (!counted) return "▫️";
  const { verdict } = counted.handIn;
  if (!verdict || status === "waiting") return "⏳";
  return !isDone(verdict) ? "❌" : counted.daysLate > 0 ? "🕒" : "✅";
}

/** Points that are not known yet are never shown as a number. */
export function pointsLine(t: Translate, { points, status, terms }: Grade): string {
  if (points === undefined) return t(`mark-${status}`, { of: terms.worth });
  return t("lab-points", { score: points, of: terms.worth });
}

/** Before publishing, a student sees the judge's share alone. */
export function judgeLine(t: Translate, grade: Grade): string {
  const { counted, status, terms } = grade;
  if (status !== "unmarked" || !counted?.weight || terms.scheme.judged === 0)
    return pointsLine(t, grade);
  const of = toHundredths((terms.worth * terms.scheme.judged) / counted.weight);
  const score = toHundredths(terms.worth * counted.share);
  return t("mark-judge-only", { score, of, rest: toHundredths(terms.worth - of) });
}

export function totalLine(t: Translate, grades: readonly Grade[]): string {
  const [score, of] = [
    sumOfPoints(grades),
    toHundredths(sumBy(grades, ({ terms }) => terms.worth)),
  ];
  return score === undefined ? t("mark-incomplete", { of }) : t("lab-points", { score, of });
}

/** If they are cut, a file has them whole. */
export function commentsOf(
  t: Translate,
  { marks }: Grade,
  markers: MarkerNames,
): { lines: string[]; files: File[] } {
  const whole = marks.comments.map(
    ({ text, by }) => `💬 **${nameOfMarker(t, markers, by)}**: ${asText(text)}`,
  );
  if (whole.join("").length <= COMMENTS_MAX) return { lines: whole, files: [] };
  const plain = marks.comments.map(
    ({ text, by }) => `${markers.get(by) ?? t("mark-someone")}:\n${text}\n`,
  );
  return {
    lines: whole.map((line) => shortened(line, Math.floor(COMMENTS_MAX / whole.length))),
    files: [textFile("comments.txt", t("button-comment"), plain.join("\n"))],
  };
}

/** @param withItems false where buttons show the rubric */
export function accountLines(
  t: Translate,
  account: Account,
  { terms: { scheme, worth, version }, marks }: Grade,
  markers: MarkerNames,
  withItems = true,
): string[] {
  const { handIn, judged, items, earned, weight, daysLate, penalty, share, isMarked } = account;
  const givers = uniq(items.flatMap(({ tick }) => tick?.by ?? []));
  const score = sumBy(items, ({ points, tick }) => (tick?.isEarned ? points : 0));
  const names = givers.map((by) => nameOfMarker(t, markers, by)).join(", ");
  const isKnown =
    isMarked && (scheme.judged === 0 || (handIn.verdict && !isWaiting(handIn, version)));
  const isCharged = penalty > 0 && (isKnown || !marks.override);
  return compact([
    scheme.judged > 0 && handIn.verdict && t("mark-judge", { score: judged, of: scheme.judged }),
    items.length > 0 &&
      isMarked &&
      t("mark-rubric", { score, of: weight - scheme.judged, names: shortened(names, 200) }),
    withItems &&
      isMarked &&
      fittingLines(
        t,
        items.map((item) => asText(itemLabel(t, item))),
      ),
    daysLate > 0 && t(isCharged ? "mark-penalty" : "mark-late", { days: daysLate, penalty }),
    isKnown &&
      `${earned.toLocaleString(t.language)} ÷ ${weight.toLocaleString(t.language)} × ${worth.toLocaleString(t.language)}${penalty > 0 ? ` × ${(100 - penalty).toLocaleString(t.language)}%` : ""} = ${toHundredths(worth * share).toLocaleString(t.language)}`,
  ]);
}

export function itemLabel(t: Translate, { name, points, tick }: Account["items"][number]): string {
  const sign = !tick ? "▫️" : tick.isEarned ? "✅" : "❌";
  return `${sign} ${singleLine(name)} (${points.toLocaleString(t.language)})`;
}

export function overrideLine(
  t: Translate,
  { override }: Marks,
  markers: MarkerNames,
): string | undefined {
  return (
    override &&
    t("mark-override", { score: override.points, name: nameOfMarker(t, markers, override.by) })
  );
}

/** One exercise of the student's own, with a menu of the others. */
export function renderOwnGrade(
  { toPlayer: t, settings }: Request,
  assignment: Assignment,
  grades: readonly ExerciseGrade[],
  wanted: string,
  markers: MarkerNames,
): Message {
  const grade = grades.find(({ exercise }) => exercise === wanted) ?? (grades[0] as ExerciseGrade);
  const { counted, marks } = grade;
  const comments = commentsOf(t, grade, markers);
  const lines = compact([
    counted
      ? t("mark-counts", { time: dueOnClock(counted.handIn.at, settings.timezone) })
      : t("mark-nothing"),
    ...(counted ? accountLines(t, counted, grade, markers) : []),
    overrideLine(t, marks, markers),
    grade.isFlagged && t("mark-own-newer"),
    `**${(assignment.isPublished ? pointsLine : judgeLine)(t, grade)}**`,
    ...comments.lines,
  ]);
  const options = grades.map(({ exercise }) => ({ label: exercise, value: exercise }));
  return {
    embeds: [
      {
        author: { name: assignment.name },
        title: asText(grade.exercise),
        color: EMBED_COLORS.info,
        description: lines.join("\n"),
        footer: { text: t(assignment.isPublished ? "mark-rounding" : "mark-unpublished") },
      },
    ],
    files: comments.files,
    components: compact([
      grades.length > 1 &&
        menu(customId("own points", assignment.id), t("menu-open-exercise"), options),
      row(button(t("button-back"), customId("assignments", 1))),
    ]),
  };
}
