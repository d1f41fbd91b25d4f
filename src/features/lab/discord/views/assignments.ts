import { compact } from "es-toolkit/array";
import { customId, menu, pageRows } from "../../../../bot/components.js";
import { EMBED_COLORS, fittingLines } from "../../../../bot/embeds.js";
import type { Message } from "../../../../bot/message.js";
import type { Request } from "../../../../bot/request.js";
import { pageOf } from "../../../../core/pages.js";
import { shortened } from "../../../../core/text.js";
import { asText } from "../../../../core/wording/escape.js";
import type { Translate } from "../../../../core/wording/translate.js";
import type { Progress } from "../../course/progress.js";
import { type Assignment, byUrgency, dueOnClock, worthOf } from "../../gradebook/assignments.js";
import type { MarkerNames } from "../../gradebook/markers.js";
import type { AssignmentChange } from "../../gradebook/set-assignment.js";
import { type ExerciseGrade, ownGradesOf } from "../../gradebook/sheet.js";
import { dueLine } from "./course.js";
import { commentsOf, judgeLine, pointsLine, signOf, totalLine } from "./grade.js";

/** Four of the longest fill a message. */
const A_PAGE = 4;
/** The exercise's own page has the rest. */
const COMMENT_SHOWN = 300;

/** The due time, and then what being late costs. */
export function dateLines(t: Translate, assignment: Assignment, timezone: string): string[] {
  const { closes, latePenalty } = assignment;
  return compact([
    dueLine(t, assignment, timezone),
    latePenalty > 0 && t("assignment-penalty", { penalty: latePenalty }),
    closes && t("assignment-closes", { time: dueOnClock(closes, timezone) }),
  ]);
}

function standingLines(
  t: Translate,
  { isPublished }: Assignment,
  grades: readonly ExerciseGrade[],
  markers: MarkerNames,
): string[] {
  const lines = grades.flatMap((grade) => [
    `${signOf(grade)} \`${grade.exercise}\` · ${grade.status === "missing" && !isPublished ? t("mark-worth", { of: grade.terms.worth }) : (isPublished ? pointsLine : judgeLine)(t, grade)}`,
    ...commentsOf(t, grade, markers).lines.map((line) => shortened(line, COMMENT_SHOWN)),
  ]);
  return isPublished
    ? [`**${t("mark-total", { points: totalLine(t, grades) })}**`, ...lines]
    : lines;
}

/** With the caller's own standing in each. What is still open comes first. */
export function renderAssignments(
  { toPlayer: t, player, settings: { timezone } }: Request,
  { assignments, exercises, student }: Progress,
  markers: MarkerNames,
  wantedPage: number,
): Message {
  if (assignments.length === 0) return { content: t("assignment-none") };
  const { from, ...paging } = pageOf(assignments.length, A_PAGE, wantedPage);
  const shown = byUrgency(assignments).slice(from, from + A_PAGE);
  const fields = shown.map((assignment) => {
    const grades = ownGradesOf({ assignment, exercises, timezone }, player.id, student);
    const lines = [
      ...dateLines(t, assignment, timezone),
      ...standingLines(t, assignment, grades, markers),
    ];
    return { name: asText(assignment.name), value: fittingLines(t, lines) };
  });
  const options = shown.map(({ id, name }) => ({ label: name, value: id }));
  return {
    embeds: [
      {
        title: t("assignment-title"),
        color: EMBED_COLORS.info,
        description: `${t("assignment-how")} ${t("lab-managers-read")}`,
        fields,
        footer: { text: t("assignment-marks") },
      },
    ],
    components: [
      menu(customId("own points"), t("menu-own-points"), options),
      ...pageRows(t, paging, (to) => customId("assignments", to)),
    ],
  };
}

/** For the whole channel. */
export function renderNewAssignment(
  { toChannel: t, settings }: Request,
  { assignment, change }: AssignmentChange,
): Message {
  const lines = [
    ...dateLines(t, assignment, settings.timezone),
    ...assignment.exercises.map(
      (exercise) => `\`${exercise}\` · ${t("mark-worth", { of: worthOf(assignment, exercise) })}`,
    ),
    `${t("assignment-how")} ${t("lab-managers-read")}`,
  ];
  const title = t(`assignment-${change}`, { name: asText(assignment.name) });
  const options = assignment.exercises.map((name) => ({ label: name, value: name }));
  return {
    embeds: [{ title, color: EMBED_COLORS.info, description: lines.join("\n") }],
    components: [menu(customId("lab menu", 0), t("menu-open-exercise"), options)],
  };
}
