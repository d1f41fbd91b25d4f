import { dayEnd, today } from "../../arcade/calendar.js";
import { IDLE_DAYS_MAX, type PostStatus } from "../../arcade/posts/schedule.js";
import type { Settings } from "../../arcade/settings.js";
import { button, customId, row } from "../discord/components.js";
import type { Message } from "../discord/message.js";
import { languageName } from "../wording/language-names.js";
import { asText, relativeTime } from "../wording/text.js";
import type { Translate } from "../wording/translate.js";
import { EMBED_COLORS } from "./colors.js";

/** What only a server has. */
interface Server {
  readonly id: string;
  readonly takesUploads: boolean;
  readonly post: PostStatus;
}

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
    now.dailyChannel
      ? `daily-channel: <#${now.dailyChannel}>\n${describePost(t, post)}`
      : `daily-channel: **${t("settings-off")}**\n${t("settings-daily-channel")}`,
    `daily-hour: **${now.dailyHour}**\n${t("settings-daily-hour")}`,
  ];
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
  return {
    components: [
      ...(now.uploaders ? [row(button(t("button-managers-only"), customId("uploaders")))] : []),
      ...(now.dailyChannel ? [row(button(t("button-no-post"), customId("unpost")))] : []),
    ],
    embeds: [
      {
        title: t("settings-title"),
        color: EMBED_COLORS.info,
        description: lines.join("\n\n"),
        footer: server && { text: footer },
      },
    ],
  };
}
