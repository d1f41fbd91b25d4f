import { ApplicationCommandOptionType as Type } from "discord.js";
import { uniq } from "es-toolkit/array";
import { dayEnd, today } from "../../arcade/calendar.js";
import { changeSettings } from "../../arcade/settings/change.js";
import { findZone, zones } from "../../arcade/settings/time-zone.js";
import { SUGGESTIONS_MAX } from "../components.js";
import { FOR_MANAGERS, requireManager } from "../managers.js";
import { type Command, Objection, whisper } from "../request.js";
import { asText, count, EMBED_COLORS, relativeTime } from "../text.js";

const onOrOff = (isOn: boolean): string => (isOn ? "on" : "off");

function zoneNamed(typed: string | null): string | undefined {
  if (typed === null) return undefined;
  const zone = findZone(typed);
  if (zone) return zone;
  throw new Objection(
    "There is no such time zone, so nothing has changed. Type a large city near you, and pick a suggestion such as `Europe/Paris`.",
  );
}

export const settings: Command = {
  name: "settings",
  definition: {
    description: "See or change how games are played here",
    ...FOR_MANAGERS,
    options: [
      {
        type: Type.String,
        name: "timezone",
        description: "Where days, weeks and months begin",
        autocomplete: true,
      },
      {
        type: Type.Boolean,
        name: "crowd-limit",
        description: "Keep others from losing a game while its starter is playing",
      },
      {
        type: Type.Boolean,
        name: "word-filter",
        description: "Mask offensive wrong words and refuse offensive secrets, in English",
      },
    ],
  },
  whispers: true,
  ignoresSettings: true,
  async run(request, options) {
    if (request.inServer) requireManager(request, "Settings need");
    const now = await changeSettings(request, {
      timezone: zoneNamed(options.getString("timezone")),
      crowdLimit: options.getBoolean("crowd-limit") ?? undefined,
      wordFilter: options.getBoolean("word-filter") ?? undefined,
    });
    const day = today(now);
    const lines = [
      `timezone: **${asText(now.timezone)}**\nToday is ${day}, and it ends ${relativeTime(dayEnd(now, day))}.`,
      `crowd-limit: **${onOrOff(now.crowdLimit)}**\nWhile a game's starter is playing, nobody else may spend over half of its lives or guesses, or the last.`,
      `word-filter: **${onOrOff(now.wordFilter)}**\nMasks offensive wrong words and refuses offensive secrets. It knows English only.`,
    ];
    const footer = `Season ${now.season + 1} · ${count(now.banned.length, "banned player")}`;
    return whisper({
      embeds: [
        {
          title: "Settings",
          color: EMBED_COLORS.info,
          description: lines.join("\n\n"),
          footer: request.inServer ? { text: footer } : undefined,
        },
      ],
    });
  },
  suggest(_, typed) {
    const wanted = typed.trim().replaceAll(" ", "_").toLowerCase();
    const matching = zones().filter((zone) => zone.toLowerCase().includes(wanted));
    return uniq([findZone(typed) ?? [], matching].flat())
      .slice(0, SUGGESTIONS_MAX)
      .map((zone) => ({ name: zone, value: zone }));
  },
};
