/** The list of exercises, and one exercise's statement. */

import { chunk, compact } from "es-toolkit/array";
import { button, customId, menu, PRIMARY, pageRows, row } from "../../../../bot/components.js";
import { EMBED_COLORS } from "../../../../bot/embeds.js";
import type { Message } from "../../../../bot/message.js";
import type { Request } from "../../../../bot/request.js";
import { pageOf } from "../../../../core/pages.js";
import { shortened } from "../../../../core/text.js";
import { asText, codeBlock, relativeTime } from "../../../../core/wording/escape.js";
import type { Translate } from "../../../../core/wording/translate.js";
import { ARCHITECTURE_NAMES, sourceFile } from "../../../asm/discord/view.js";
import type { VenueExercise } from "../../course/exercises.js";
import { type ExerciseProgress, nextExercise, type Progress } from "../../course/progress.js";
import { schemeOf } from "../../exercise/scheme.js";
import { type Assignment, byUrgency, dueOnClock } from "../../gradebook/assignments.js";
import type { Work } from "../../gradebook/work.js";
import type { Expected, Part } from "../../judge/verdict.js";
import { partLines } from "../../judge/wording.js";

const MENU_MAX = 25;
const A_PAGE = 2 * MENU_MAX;
/** What a message has left beside the longest statement and the rest. */
const EXAMPLES_MAX = 2000;
const RUBRIC_SHOWN = 600;
const ASSIGNMENTS_SHOWN = 2;

function markOf({ isPassed, owedTo, work }: ExerciseProgress): string {
  return owedTo.length > 0 ? "📌" : isPassed ? "✅" : work.attempts.length > 0 ? "✏️" : "▫️";
}

export function renderCourse(t: Translate, progress: Progress, wantedPage: number): Message {
  const { exercises, assignments } = progress;
  const { from, ...paging } = pageOf(exercises.length, A_PAGE, wantedPage);
  const shown = exercises.slice(from, from + A_PAGE);
  const passed = exercises.filter(({ isPassed }) => isPassed);
  const next = nextExercise(progress);
  const lines = [
    ...shown.map((exercise) => `${markOf(exercise)} \`${exercise.name}\``),
    "",
    // A phone shows the end of a long message.
    t("lab-progress", { passed: passed.length, count: exercises.length }),
    next ? t("lab-next", { title: asText(next.title) }) : t("lab-all-passed"),
    ...(assignments.length > 0 ? [`📌 ${t("lab-owed")} ${t("lab-managers-read")}`] : []),
  ];
  const menuCount = Math.ceil(shown.length / MENU_MAX);
  const menus = chunk(shown, Math.ceil(shown.length / menuCount)).map((some, index) =>
    menu(
      customId("lab menu", index),
      `${some[0]?.name} … ${some.at(-1)?.name}`,
      some.map(({ name, title }) => ({ label: name, description: title, value: name })),
    ),
  );
  const open =
    next && button(t("button-open", { name: next.name }), customId("exercise", next.name), PRIMARY);
  return {
    embeds: [{ title: t("lab-title"), color: EMBED_COLORS.info, description: lines.join("\n") }],
    components: [
      ...(open ? [row(open)] : []),
      ...menus,
      ...pageRows(t, paging, (to) => customId("course", to)),
    ],
  };
}

export function dueLine(t: Translate, { due }: Assignment, timezone: string): string {
  return t("assignment-due", {
    time: dueOnClock(due, timezone),
    zone: asText(timezone),
    dueAt: relativeTime(due),
  });
}

interface Statement {
  readonly exercise: VenueExercise;
  readonly expected: Expected;
  readonly work: Work;
  /** Those that have the exercise. */
  readonly assignments: readonly Assignment[];
}

export function renderStatement(
  { toPlayer: t, inServer, settings }: Request,
  { exercise, expected, work, assignments }: Statement,
): Message {
  const { name, listing } = exercise;
  const { rubric } = schemeOf(exercise.files);
  const room = Math.floor(
    (EXAMPLES_MAX - (rubric.length > 0 ? RUBRIC_SHOWN : 0)) / expected.examples.length,
  );
  const afterwards = (part: Part): Part =>
    part.kind === "argument"
      ? { ...part, name: t("lab-afterwards", { name: part.name ?? "" }) }
      : part;
  const examples = expected.examples
    .map(({ given, expected }) => partLines(t, [...given, ...expected.map(afterwards)]))
    .map((text) => codeBlock(shortened(text, room - 100), room));
  const items = rubric.map(
    ({ name, points }) => `${asText(name)} (${points.toLocaleString(t.language)})`,
  );
  const rubricLines =
    items.length > 0 ? [t("lab-rubric", { items: shortened(items.join(", "), RUBRIC_SHOWN) })] : [];
  const latest = work.attempts.at(-1);
  const notes = [
    ...byUrgency(assignments)
      .slice(0, ASSIGNMENTS_SHOWN)
      .map((each) => `📌 **${asText(each.name)}** ${dueLine(t, each, settings.timezone)}`),
    ...rubricLines,
    assignments.length > 0 && t("lab-managers-read"),
    !inServer && t("lab-outside-server"),
    t("lab-how-to-submit", { name }),
  ];
  const submit = button(t("button-submit"), customId("solve", name), PRIMARY);
  const verdict =
    latest && button(t("button-latest-verdict"), customId("submission", latest.id, "show"));
  const architectures = listing.starters.map((each) => ARCHITECTURE_NAMES[each.architecture]);
  const starters = listing.starters.map(({ architecture }) =>
    button(
      t("button-start-in", { architecture: ARCHITECTURE_NAMES[architecture] }),
      customId("solve", name, architecture),
    ),
  );
  return {
    embeds: [
      {
        author: { name: `${name} · ${architectures.join(", ")}` },
        title: asText(listing.title),
        color: EMBED_COLORS.info,
        description: listing.statement,
      },
      {
        title: examples.length > 0 ? t("lab-examples") : undefined,
        color: EMBED_COLORS.info,
        description: [...examples, ...notes].filter(Boolean).join("\n"),
      },
    ],
    files: listing.starters.map(({ architecture, source }) =>
      sourceFile(t, { name: `${name}-${architecture}.s`, source }),
    ),
    components: [
      row(...compact([submit, verdict])),
      ...(starters.length > 1 ? [row(...starters)] : []),
    ],
  };
}
