import { customId, menu, pageRows } from "../../../../bot/components.js";
import { EMBED_COLORS, fittingLines } from "../../../../bot/embeds.js";
import type { Message } from "../../../../bot/message.js";
import { pageOf } from "../../../../core/pages.js";
import { asText } from "../../../../core/wording/escape.js";
import type { Translate } from "../../../../core/wording/translate.js";
import type { Progress } from "../../course/progress.js";
import { type Assignment, byUrgency, isLate } from "../../gradebook/assignments.js";
import type { Setting } from "../../gradebook/set-assignment.js";
import { countedAttempts, noWork, type Work } from "../../gradebook/work.js";
import { dueLine } from "./course.js";

/** Four of the longest fill a message. */
const A_PAGE = 4;

function markIn(work: Work, assignment: Assignment): string {
  const { best } = countedAttempts(work, assignment);
  if (!best) return "▫️";
  if (!best.verdict) return "⏳";
  return best.verdict !== "passed" ? "❌" : isLate(best.at, assignment) ? "🕒" : "✅";
}

/** With the caller's own standing in each. What is still open comes first. */
export function renderAssignments(
  t: Translate,
  { assignments, steps }: Progress,
  timezone: string,
  wantedPage: number,
): Message {
  if (assignments.length === 0) return { content: t("assignment-none") };
  const { from, ...paging } = pageOf(assignments.length, A_PAGE, wantedPage);
  const fields = byUrgency(assignments)
    .slice(from, from + A_PAGE)
    .map((assignment) => {
      const lines = assignment.exercises.map((exercise) => {
        const work = steps.find(({ name }) => name === exercise)?.work ?? noWork(exercise);
        return `${markIn(work, assignment)} \`${exercise}\``;
      });
      return {
        name: asText(assignment.name),
        value: fittingLines(t, [dueLine(t, assignment, timezone), ...lines]),
      };
    });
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
    components: pageRows(t, paging, (to) => customId("assignments", to)),
  };
}

/** For the whole channel. */
export function renderNewAssignment(
  t: Translate,
  { assignment, change }: Setting,
  timezone: string,
): Message {
  const lines = [
    dueLine(t, assignment, timezone),
    assignment.exercises.map((exercise) => `\`${exercise}\``).join(", "),
    `${t("assignment-how")} ${t("lab-managers-read")}`,
  ];
  return {
    embeds: [
      {
        title: t(`assignment-${change}`, {
          name: asText(assignment.name),
        }),
        color: EMBED_COLORS.info,
        description: lines.join("\n"),
      },
    ],
    components: [
      menu(
        customId("lab menu", 0),
        t("menu-open-exercise"),
        assignment.exercises.map((name) => ({ label: name, value: name })),
      ),
    ],
  };
}
