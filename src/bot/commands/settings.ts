import { ApplicationCommandOptionType as Type } from "discord.js";
import { uniq } from "es-toolkit/array";
import { dayEnd, today } from "../../arcade/calendar.js";
import { changeSettings } from "../../arcade/settings/change.js";
import { findZone, zones } from "../../arcade/settings/time-zone.js";
import { FOR_MANAGERS, requireServerManager } from "../managers.js";
import { type Command, Objection, whisper } from "../request.js";
import { asText, EMBED_COLORS, relativeTime } from "../text.js";
import { described } from "../wording/described.js";
import { LANGUAGE_CHOICES, languageName } from "../wording/language-names.js";

function zoneNamed(typed: string | null): string | undefined {
  if (typed === null) return undefined;
  const zone = findZone(typed);
  if (zone) return zone;
  throw new Objection("refusal-no-zone");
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
      wordFilter: options.getBoolean("word-filter") ?? undefined,
    });
    const day = today(now);
    const { toPlayer: t } = request;
    const onOrOff = (isOn: boolean): string => t(isOn ? "settings-on" : "settings-off");
    const lines = [
      `language: **${languageName(now.language, now.language)}**\n${t("settings-language")}`,
      `timezone: **${asText(now.timezone)}**\n${t("settings-timezone", { day, endsAt: relativeTime(dayEnd(now, day)) })}`,
      `crowd-limit: **${onOrOff(now.crowdLimit)}**\n${t("settings-crowd-limit")}`,
      `word-filter: **${onOrOff(now.wordFilter)}**\n${t("settings-word-filter")}`,
    ];
    const footer = `${t("ranking-season", { season: now.season + 1 })} · ${t("settings-banned", { count: now.banned.length })}`;
    return whisper({
      embeds: [
        {
          title: t("settings-title"),
          color: EMBED_COLORS.info,
          description: lines.join("\n\n"),
          footer: request.inServer ? { text: footer } : undefined,
        },
      ],
    });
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
