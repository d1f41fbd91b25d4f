/** A marker's pages: the class at a glance, and one student's hand-in. */

import { type APISelectMenuOption, ButtonStyle } from "discord.js";
import { chunk, compact } from "es-toolkit/array";
import {
  type ActionId,
  type Button,
  button,
  customId,
  menu,
  PRIMARY,
  pageRows,
  row,
} from "../../../../bot/components.js";
import { EMBED_COLORS } from "../../../../bot/embeds.js";
import type { Message, Row } from "../../../../bot/message.js";
import { textFile } from "../../../../bot/overflow.js";
import type { Request } from "../../../../bot/request.js";
import { pageOf } from "../../../../core/pages.js";
import type { File } from "../../../../core/refusal.js";
import { shortened } from "../../../../core/text.js";
import { asName, asText } from "../../../../core/wording/escape.js";
import type { Translate } from "../../../../core/wording/translate.js";
import { IN_DISCORD, IN_TERMINAL, type Markup } from "../../../../programs/wording.js";
import { type Assignment, dueOnClock } from "../../gradebook/assignments.js";
import { digestOfItem } from "../../gradebook/marking.js";
import {
  type Account,
  accountOf,
  type Grade,
  sumOfPoints,
  toHundredths,
} from "../../gradebook/points.js";
import { needsMarker, type ReviewPage, type Standing } from "../../gradebook/review.js";
import type { Attempt } from "../../gradebook/work.js";
import { describeGroups, describeJudgment, describeTranscripts } from "../../judge/wording.js";
import {
  accountLines,
  commentsOf,
  itemLabel,
  overrideLine,
  pointsLine,
  totalLine,
} from "./grade.js";

/** No exercise has this name. */
export const WHOLE_CLASS = "*";
const MENU_MAX = 25;
/** The places in a full menu that are kept for other hand-ins. */
const HAND_INS_MIN = 3;
/** Two rows. A longer rubric is a menu. */
const ITEM_BUTTONS_MAX = 10;
/** With the marks and the comments, these fit a message. */
const WORK_MAX = 2400;
const TRANSCRIPTS_SHOWN = 600;

const signOfMarking = (grades: readonly Grade[]): string =>
  grades.some(({ isFlagged }) => isFlagged)
    ? "🆕"
    : grades.some(({ toMark }) => toMark)
      ? "✏️"
      : sumOfPoints(grades) === undefined
        ? "⏳"
        : "✅";

export function renderClass(
  { toPlayer: t }: Request,
  assignment: Assignment,
  standings: readonly Standing[],
  wantedPage: number,
): Message {
  const { from, ...paging } = pageOf(standings.length, MENU_MAX, wantedPage);
  const shown = standings.slice(from, from + MENU_MAX);
  const left = standings.filter(needsMarker).length;
  const lines = [
    ...shown.map(
      ({ name, grades }) => `${signOfMarking(grades)} ${asName(name)} · ${totalLine(t, grades)}`,
    ),
    "",
    t("review-counts", { count: standings.length, left }),
    t(assignment.isPublished ? "review-published" : "review-unpublished"),
  ];
  const options = shown.map(({ user, name, grades }) => ({
    label: `${signOfMarking(grades)} ${name}`,
    value: user,
  }));
  const start = button(t("button-start-marking"), customId("review next", assignment.id), PRIMARY);
  return {
    embeds: [
      {
        title: asText(assignment.name),
        color: EMBED_COLORS.info,
        description: lines.join("\n"),
        footer: { text: t("review-signs") },
      },
    ],
    components: compact([
      shown.length > 0 &&
        menu(customId("review student", assignment.id), t("menu-open-student"), options),
      ...pageRows(t, paging, (to) => customId("review", assignment.id, to)),
      left > 0 && row(start),
    ]),
  };
}

/** The verdict, the files and the transcripts. */
function workOf(t: Translate, { handIn, submission }: ReviewPage): { text: string; files: File[] } {
  const { judgment } = submission ?? {};
  if (!submission) return { text: t(handIn ? "review-unreadable" : "mark-nothing"), files: [] };
  if (submission.isTooLarge) return { text: t("review-too-large"), files: [] };
  if (!judgment) return { text: t("review-waiting"), files: [] };
  const { files = [], transcripts = [] } = judgment;
  const describe = (markup: Markup, room?: number): string =>
    compact([
      files.length > 1 &&
        markup.text(shortened(files.join(", "), room ?? Number.POSITIVE_INFINITY)),
      describeJudgment(t, judgment, markup),
      ...describeGroups(t, judgment, markup).slice(1),
      ...describeTranscripts(t, judgment, markup, room),
    ]).join("\n");
  const room = Math.floor(TRANSCRIPTS_SHOWN / Math.max(1, transcripts.length));
  const text = describe(IN_DISCORD, room);
  const isCut = text.length > WORK_MAX || transcripts.some((each) => each.text.length > room);
  const whole = textFile("details.txt", t("source-details"), `${describe(IN_TERMINAL)}\n`);
  return { text: shortened(text, WORK_MAX), files: isCut ? [whole] : [] };
}

/** The class, the student's other exercises, and then this one's hand-ins from the latest. */
function placesOf({ toPlayer: t, settings }: Request, page: ReviewPage): APISelectMenuOption[] {
  const { grade, grades } = page;
  const exercises = grades
    .filter((each) => each !== grade)
    .map((each) => ({
      label: `${signOfMarking([each])} ${each.exercise}`,
      description: pointsLine(t, each),
      value: each.exercise,
    }));
  const handIns = grade.handIns.map(({ id, at, verdict }, index) => ({
    label: t("review-hand-in", { number: index + 1, count: grade.handIns.length }),
    description: compact([
      dueOnClock(at, settings.timezone),
      verdict && t(`verdict-${verdict}`),
      grade.marks.ticks[id] && t("review-has-mark"),
    ]).join(" · "),
    value: id,
  }));
  const others = handIns.filter(({ value }) => value !== page.handIn?.id).reverse();
  const shown = exercises.slice(0, MENU_MAX - 1 - Math.min(others.length, HAND_INS_MIN));
  const all = [{ label: t("menu-whole-class"), value: WHOLE_CLASS }, ...shown, ...others];
  return all.slice(0, MENU_MAX);
}

function rubricRows(t: Translate, { items }: Account, id: ActionId): Row[] {
  const choices = items.map((item) => ({
    label: itemLabel(t, item),
    value: customId(digestOfItem(item.name), Number(!item.tick?.isEarned)),
  }));
  if (choices.length > ITEM_BUTTONS_MAX) return [menu(id("item"), t("menu-rubric"), choices)];
  const buttons = choices.map(({ label, value }) => button(label, id("item", value)));
  return chunk(buttons, ITEM_BUTTONS_MAX / 2).map((some) => row(...some));
}

function controlsOf(request: Request, page: ReviewPage, account?: Account): Row[] {
  const { toPlayer: t } = request;
  const { assignment, user, grade, handIn, submission } = page;
  const place = [assignment.id, user, handIn?.id ?? grade.exercise];
  const id: ActionId = (...action) =>
    customId("mark", ...place, grade.handIns.length, grade.marks.revision, ...action);
  const open = (label: string, action: string): Button =>
    button(t(label), customId("handed in", handIn?.id ?? "", action));
  const { judgment } = submission ?? {};
  const builds = judgment && !judgment.fault;
  const hasRubric = !!account?.items.length;
  return [
    menu(
      customId("review student", assignment.id, user),
      t("menu-other-work"),
      placesOf(request, page),
    ),
    row(
      ...compact([
        (builds || judgment?.fault?.kind === "several") &&
          grade.terms.scheme.isProgram &&
          open("button-play-it", "play"),
        builds && open("button-debug", "debug"),
        submission && !submission.isTooLarge && open("button-files", "files"),
        button(t("button-comment"), id("ask", "comment")),
        button(t("button-points"), id("ask", "points")),
      ]),
    ),
    ...(account ? rubricRows(t, account, id) : []),
    row(
      ...compact([
        hasRubric && button(t("button-full-marks"), id("all", "1"), { style: ButtonStyle.Success }),
        hasRubric && button(t("button-no-marks"), id("all", "0")),
        grade.isFlagged && button(t("button-keep-mark"), id("keep")),
        button(t("button-next"), customId("review next", ...place), PRIMARY),
      ]),
    ),
  ];
}

/** The marks come last, with the student's name, since a phone shows the end of a long message. */
export function renderReviewPage(request: Request, page: ReviewPage): Message {
  const { toPlayer: t, settings } = request;
  const { assignment, user, grade, handIn, markers } = page;
  const { handIns, terms, marks, counted } = grade;
  const account = handIn && accountOf(handIn, marks, terms);
  const numberOf = (some?: Attempt): number => (some ? handIns.indexOf(some) + 1 : 0);
  const earlier = handIns.findLast(({ id }) => marks.ticks[id]);
  const { text, files } = workOf(t, page);
  const comments = commentsOf(t, grade, markers);
  const lines = compact([
    handIn &&
      `${t("review-hand-in", { number: numberOf(handIn), count: handIns.length })} · ${dueOnClock(handIn.at, settings.timezone)}`,
    terms.assignment.due !== assignment.due &&
      t("review-extended", { time: dueOnClock(terms.assignment.due, settings.timezone) }),
    grade.isFlagged && `🆕 ${t("review-newer")}`,
    ...(account ? accountLines(t, account, grade, markers, false) : []),
    earlier &&
      !account?.isMarked &&
      t("review-earlier", {
        number: numberOf(earlier),
        score: toHundredths(terms.worth * accountOf(earlier, marks, terms).share),
      }),
    counted &&
      counted.handIn !== handIn &&
      t("review-other-counts", { number: numberOf(counted.handIn) }),
    overrideLine(t, marks, markers),
    `**${pointsLine(t, grade)}**`,
    ...comments.lines,
  ]);
  return {
    embeds: [
      {
        author: { name: `${assignment.name} · ${grade.exercise}` },
        title: handIn?.verdict && t(`verdict-${handIn.verdict}`),
        color: EMBED_COLORS.playing,
        description: text,
      },
      {
        title: `${asName(page.name || user)} · ${asText(grade.exercise)}`,
        color: grade.toMark ? EMBED_COLORS.info : EMBED_COLORS.won,
        description: lines.join("\n"),
      },
    ],
    files: [...files, ...comments.files],
    components: controlsOf(request, page, account),
  };
}
