import { customId, menu, pageRows } from "../../../../bot/components.js";
import { EMBED_COLORS, fittingLines } from "../../../../bot/embeds.js";
import type { Message } from "../../../../bot/message.js";
import type { Request } from "../../../../bot/request.js";
import { pageOf } from "../../../../core/pages.js";
import { asText } from "../../../../core/wording/escape.js";
import type { Progress } from "../../course/progress.js";
import { type Assignment, byUrgency, isLate } from "../../gradebook/assignments.js";
import type { AssignmentChange } from "../../gradebook/set-assignment.js";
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
  { toPlayer: t, settings }: Request,
  { assignments, exercises }: Progress,
  wantedPage: number,
): Message {
  if (assignments.length === 0) return { content: t("assignment-none") };
  const { from, ...paging } = pageOf(assignments.length, A_PAGE, wantedPage);
  const fields = byUrgency(assignments)
    .slice(from, from + A_PAGE)
    .map((assignment) => {
      const lines = assignment.exercises.map((exercise) => {
        const work = exercises.find(({ name }) => name === exercise)?.work ?? noWork(exercise);
        return `${markIn(work, assignment)} \`${exercise}\``;
      });
      return {
        name: asText(assignment.name),
        value: fittingLines(t, [dueLine(t, assignment, settings.timezone), ...lines]),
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
  { toChannel: t, settings }: Request,
  { assignment, change }: AssignmentChange,
): Message {
  const lines = [
    dueLine(t, assignment, settings.timezone),
    assignment.exercises.map((exercise) => `\`${exercise}\``).join(", "),
    `${t("assignment-how")} ${t("lab-managers-read")}`,
  ];
  const title = t(`assignment-${change}`, { name: asText(assignment.name) });
  const options = assignment.exercises.map((name) => ({ label: name, value: name }));
  return {
    embeds: [{ title, color: EMBED_COLORS.info, description: lines.join("\n") }],
    components: [menu(customId("lab menu", 0), t("menu-open-exercise"), options)],
  };
}
