import { ApplicationCommandOptionType as Type } from "discord.js";
import { uniq } from "es-toolkit/array";
import { dayEnd, today } from "../../arcade/calendar.js";
import { changeSettings } from "../../arcade/managing/change-settings.js";
import { findZone, zones } from "../../arcade/managing/time-zone.js";
import type { Settings } from "../../arcade/settings.js";
import { button, customId, row } from "../discord/components.js";
import type { Message } from "../discord/message.js";
import { EMBED_COLORS } from "../views/colors.js";
import { described } from "../wording/described.js";
import { LANGUAGE_CHOICES, languageName } from "../wording/language-names.js";
import { refusal } from "../wording/refusal.js";
import { asText, relativeTime } from "../wording/text.js";
import { FOR_MANAGERS, requireServerManager } from "./common/managers.js";
import { type Command, type Request, update, whisper } from "./common/request.js";

function zoneNamed(typed: string | null): string | undefined {
  if (typed === null) return undefined;
  const zone = findZone(typed);
  if (zone) return zone;
  throw refusal("refusal-no-zone");
}

function render(request: Request, now: Settings): Message {
  const day = today(now);
  const { toPlayer: t } = request;
  const onOrOff = (isOn: boolean): string => t(isOn ? "settings-on" : "settings-off");
  // The @everyone role has the server's id, and does not display well as a role mention.
  const uploaders =
    now.uploaders === request.place.venue
      ? asText("@everyone")
      : now.uploaders && `<@&${now.uploaders}>`;
  const lines = [
    `language: **${languageName(now.language, now.language)}**\n${t("settings-language")}`,
    `timezone: **${asText(now.timezone)}**\n${t("settings-timezone", { day, endsAt: relativeTime(dayEnd(now, day)) })}`,
    `crowd-limit: **${onOrOff(now.crowdLimit)}**\n${t("settings-crowd-limit")}`,
    `word-filter: **${onOrOff(now.wordFilter)}**\n${t("settings-word-filter")}`,
    request.inServer &&
      `uploaders: **${uploaders ?? t("settings-managers-only")}**\n${t(request.arcade.installation.takesUploads ? "settings-uploaders" : "refusal-uploads-off")}`,
  ];
  const footer = `${t("ranking-season", { season: now.season + 1 })} · ${t("settings-banned", { count: now.banned.length })}`;
  return {
    components: uploaders ? [row(button(t("button-managers-only"), customId("uploaders")))] : [],
    embeds: [
      {
        title: t("settings-title"),
        color: EMBED_COLORS.info,
        description: lines.filter(Boolean).join("\n\n"),
        footer: request.inServer ? { text: footer } : undefined,
      },
    ],
  };
}

export const settings: Command = {
  name: "settings",
  definition: {
    ...described("command-settings"),
    ...FOR_MANAGERS,
    options: [
      {
        type: Type.String,
        name: "language",
        ...described("command-settings-language"),
        choices: LANGUAGE_CHOICES,
      },
      {
        type: Type.String,
        name: "timezone",
        ...described("command-settings-timezone"),
        autocomplete: true,
      },
      {
        type: Type.Boolean,
        name: "crowd-limit",
        ...described("command-settings-crowd-limit"),
      },
      {
        type: Type.Boolean,
        name: "word-filter",
        ...described("command-settings-word-filter"),
      },
      { type: Type.Role, name: "uploaders", ...described("command-settings-uploaders") },
    ],
  },
  whispers: true,
  ignoresSettings: true,
  async run(request, options) {
    if (request.inServer) requireServerManager(request);
    const now = await changeSettings(request, {
      language: options.getString("language") ?? undefined,
      timezone: zoneNamed(options.getString("timezone")),
      crowdLimit: options.getBoolean("crowd-limit") ?? undefined,
      uploaders: options.getRole("uploaders")?.id,
      wordFilter: options.getBoolean("word-filter") ?? undefined,
    });
    return whisper(render(request, now));
  },
  controls: {
    async uploaders(request) {
      requireServerManager(request);
      return update(render(request, await changeSettings(request, { uploaders: null })));
    },
  },
  suggest({ typed }) {
    const wanted = typed.trim().replaceAll(" ", "_").toLowerCase();
    const matching = zones().filter((zone) => zone.toLowerCase().includes(wanted));
    return uniq([findZone(typed) ?? [], matching].flat()).map((zone) => ({
      name: zone,
      value: zone,
    }));
  },
};
