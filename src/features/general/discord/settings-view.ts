import { kebabCase } from "es-toolkit/string";
import { button, customId, PRIMARY, row } from "../../../bot/components.js";
import { EMBED_COLORS } from "../../../bot/embeds.js";
import type { Message } from "../../../bot/message.js";
import { dayEnd, today } from "../../../core/calendar.js";
import type { Settings } from "../../../core/settings.js";
import { asText, relativeTime } from "../../../core/wording/escape.js";
import { languageName } from "../../../core/wording/language-names.js";
import type { Translate } from "../../../core/wording/translate.js";
import { IDLE_DAYS_MAX, type PostStatus } from "../../play/posts/schedule.js";
import type { ClockOffer, Shift } from "../clock-times.js";

/** What only a server has. */
interface Server {
  readonly id: string;
  readonly takesUploads: boolean;
  readonly post: PostStatus;
  readonly offer: ClockOffer | undefined;
}

/** As many as fit beside the settings, if their names are the longest. */
const SHIFTS_SHOWN = 15;
/** The fields that an option of `/settings` sets, in a DM and in a server. */
const OPTIONS = ["language", "timezone", "crowdLimit", "wordFilter"];
const SERVER_OPTIONS = [...OPTIONS, "uploaders", "assistants", "dailyChannel", "dailyHour"];

function describePost(t: Translate, { nextAt, refusal }: PostStatus): string {
  const next = nextAt && { nextAt: relativeTime(nextAt) };
  if (!refusal)
    return next ? t("settings-post-next", next) : t("settings-post-idle", { days: IDLE_DAYS_MAX });
  const sequel = next ? t("settings-post-retry", next) : t("settings-post-stopped");
  return `⚠️ ${t(`settings-post-${refusal}`)} ${sequel}`;
}

function serverLines(t: Translate, now: Settings, { id, takesUploads, post }: Server): string[] {
  // The @everyone role has the server's id, and does not display well as a role mention.
  const uploaders =
    now.uploaders === id ? asText("@everyone") : now.uploaders && `<@&${now.uploaders}>`;
  return [
    `uploaders: **${uploaders ?? t("settings-managers-only")}**\n${t(takesUploads ? "settings-uploaders" : "refusal-uploads-off")}`,
    `assistants: **${now.assistants ? `<@&${now.assistants}>` : t("settings-managers-only")}**\n${t("settings-assistants")}`,
    now.dailyChannel
      ? `daily-channel: <#${now.dailyChannel}>\n${describePost(t, post)}`
      : `daily-channel: **${t("settings-off")}**\n${t("settings-daily-channel")}`,
    `daily-hour: **${now.dailyHour}**\n${t("settings-daily-hour")}`,
  ];
}

/** The latest due come first. If they do not all fit, a file has them all. */
function renderShifts(t: Translate, title: string, text: string, shifts: Shift[]): Message {
  const latest = shifts.toReversed();
  const lines = latest
    .slice(0, SHIFTS_SHOWN)
    .map(({ assignment, from, to }) => `**${asText(assignment.name)}**\n${from} → ${to}`);
  const more = shifts.length - lines.length;
  if (more > 0) lines.push(t("board-and-more", { count: more }));
  const all = latest.map(({ assignment, from, to }) => `${assignment.name}\t${from} → ${to}\n`);
  const file = { name: "assignments.txt", description: title, bytes: Buffer.from(all.join("")) };
  return {
    embeds: [{ title, color: EMBED_COLORS.info, description: `${text}\n\n${lines.join("\n")}` }],
    files: more > 0 ? [file] : [],
  };
}

function renderOffer(t: Translate, { id, shifts }: ClockOffer): Message {
  const keep = button(t("button-keep-clocks"), customId("clocks", id, "keep"), PRIMARY);
  return {
    ...renderShifts(t, t("settings-clocks-title"), t("settings-clocks"), shifts),
    components: [row(keep, button(t("button-leave-clocks"), customId("clocks", id, "leave")))],
  };
}

export function renderKeptClocks(t: Translate, moved: Shift[], zone: string): Message {
  const text = t("settings-clocks-kept", { zone: asText(zone) });
  return renderShifts(t, t("assignment-title"), text, moved);
}

function renderRepair(t: Translate, lost: string[], now: Settings, inServer: boolean): Message {
  const options = (inServer ? SERVER_OPTIONS : OPTIONS)
    .filter((field) => lost.includes(field))
    .map((field) => `\`${kebabCase(field)}\``);
  const losses = [
    options.length > 0 && t("settings-lost-options", { options: options.join(", ") }),
    inServer && lost.includes("season") && t("settings-lost-season"),
    inServer && lost.includes("banned") && t("settings-lost-bans", { count: now.banned.length }),
  ].filter(Boolean);
  const description = losses.join("\n\n") || t("settings-lost-nothing");
  return {
    embeds: [{ title: t("settings-repaired"), color: EMBED_COLORS.info, description }],
    components: [row(button(t("button-dismiss"), customId("repaired")))],
  };
}

export function renderSettings(t: Translate, now: Settings, server?: Server): Message {
  const day = today(now);
  const onOrOff = (isOn: boolean): string => t(isOn ? "settings-on" : "settings-off");
  const lines = [
    `language: **${languageName(now.language, now.language)}**\n${t("settings-language")}`,
    `timezone: **${asText(now.timezone)}**\n${t("settings-timezone", { day, endsAt: relativeTime(dayEnd(now, day)) })}`,
    `crowd-limit: **${onOrOff(now.crowdLimit)}**\n${t("settings-crowd-limit")}`,
    `word-filter: **${onOrOff(now.wordFilter)}**\n${t("settings-word-filter")}`,
    ...(server ? serverLines(t, now, server) : []),
  ];
  const footer = `${t("ranking-season", { season: now.season + 1 })} · ${t("settings-banned", { count: now.banned.length })}`;
  // They come last, since a long message is seen from its end.
  const notices = [
    ...(now.lostInRepair ? [renderRepair(t, now.lostInRepair, now, !!server)] : []),
    ...(server?.offer ? [renderOffer(t, server.offer)] : []),
  ];
  return {
    files: notices.flatMap(({ files = [] }) => files),
    components: [
      ...notices.flatMap(({ components = [] }) => components),
      ...(now.uploaders ? [row(button(t("button-managers-only"), customId("uploaders")))] : []),
      ...(now.assistants ? [row(button(t("button-no-assistants"), customId("assistants")))] : []),
      ...(now.dailyChannel ? [row(button(t("button-no-post"), customId("unpost")))] : []),
    ],
    embeds: [
      {
        title: t("settings-title"),
        color: EMBED_COLORS.info,
        description: lines.join("\n\n"),
        footer: server && { text: footer },
      },
      ...notices.flatMap(({ embeds = [] }) => embeds),
    ],
  };
}
