import {
  ChannelType,
  PermissionFlagsBits,
  PermissionsBitField,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import { described } from "../../../bot/described.js";
import { FOR_MANAGERS, requireServerManager } from "../../../bot/managers.js";
import type { Message } from "../../../bot/message.js";
import {
  type Answer,
  type Command,
  type Control,
  type Options,
  type Request,
  update,
  whisper,
} from "../../../bot/request.js";
import { Refusal } from "../../../core/refusal.js";
import { readSettings, type Settings } from "../../../core/settings.js";
import { LANGUAGE_CHOICES } from "../../../core/wording/language-names.js";
import { readPostStatus } from "../../play/posts/schedule.js";
import { changeSettings } from "../change-settings.js";
import { answerClockOffer, readClockOffer } from "../clock-times.js";
import { findZone, suggestZones, zonesAbbreviatedAs } from "../zone-names.js";
import { renderKeptClocks, renderSettings } from "./settings-view.js";

function zoneNamed(typed: string | null): string | undefined {
  if (typed === null) return undefined;
  const zone = findZone(typed);
  if (zone) return zone;
  const zones = zonesAbbreviatedAs(typed).map((each) => `\`${each}\``);
  throw zones.length > 0
    ? new Refusal("refusal-zone-abbreviation", { zones: zones.join(", ") })
    : new Refusal("refusal-no-zone");
}

/** What the daily post needs in its channel, by the messages that name them. */
const POST_PERMISSIONS = {
  "permission-view-channel": PermissionFlagsBits.ViewChannel,
  "permission-send-messages": PermissionFlagsBits.SendMessages,
  "permission-embed-links": PermissionFlagsBits.EmbedLinks,
};

/** The chosen channel's id, if the bot may post there. */
function dailyChannel(
  { inServer, hasBot, toPlayer: t }: Request,
  options: Options,
): string | undefined {
  const channel = options.getChannel("daily-channel");
  if (!channel && options.getInteger("daily-hour") === null) return undefined;
  if (!inServer) throw new Refusal("refusal-not-in-server");
  if (!hasBot) throw new Refusal("refusal-needs-bot");
  if (!channel) return undefined;
  // discord.js gives Discord's own JSON for a channel that it cannot cache.
  const granted = Reflect.get(channel, "appPermissions") ?? Reflect.get(channel, "app_permissions");
  const missing = Object.entries(POST_PERMISSIONS)
    .filter(([, needed]) => granted && !new PermissionsBitField(granted).has(needed))
    .map(([id]) => `**${t(id)}**`);
  if (missing.length === 0) return channel.id;
  throw new Refusal("refusal-cannot-post", {
    channel: `<#${channel.id}>`,
    missing: missing.join(", "),
  });
}

async function show(
  { arcade, place, inServer, toPlayer }: Request,
  now: Settings,
): Promise<Message> {
  if (!inServer) return renderSettings(toPlayer, now);
  const post = await readPostStatus(arcade.store, place.venue, now);
  const offer = await readClockOffer(arcade.store, place.venue, now.timezone);
  return renderSettings(toPlayer, now, { id: place.venue, post, offer, ...arcade.installation });
}

function turnOff(setting: "uploaders" | "dailyChannel" | "lostInRepair"): Control {
  return async (request) => {
    if (request.inServer) requireServerManager(request);
    return update(await show(request, await changeSettings(request, { [setting]: null })));
  };
}

async function answerOffer(request: Request, id = "", answer = ""): Promise<Answer> {
  const { arcade, place, toPlayer: t } = request;
  requireServerManager(request);
  const moved = await answerClockOffer(request, id, answer === "keep");
  const now = await readSettings(arcade.store, place.venue);
  if (moved?.length) return update(renderKeptClocks(t, moved, now.timezone));
  const content = t(moved ? "settings-clocks-left" : "settings-clocks-gone");
  return update({ ...(await show(request, now)), content });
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
      {
        type: Type.Channel,
        name: "daily-channel",
        ...described("command-settings-daily-channel"),
        channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
      },
      {
        type: Type.Integer,
        name: "daily-hour",
        ...described("command-settings-daily-hour"),
        min_value: 0,
        max_value: 23,
      },
    ],
  },
  whispers: true,
  ignoresSettings: true,
  async run(request, options) {
    if (request.inServer) requireServerManager(request);
    const channel = dailyChannel(request, options);
    const now = await changeSettings(request, {
      language: options.getString("language") ?? undefined,
      timezone: zoneNamed(options.getString("timezone")),
      crowdLimit: options.getBoolean("crowd-limit") ?? undefined,
      uploaders: options.getRole("uploaders")?.id,
      wordFilter: options.getBoolean("word-filter") ?? undefined,
      dailyChannel: channel,
      dailyHour: options.getInteger("daily-hour") ?? undefined,
    });
    if (channel) await request.posts.post(request.place.venue);
    return whisper(await show(request, now));
  },
  controls: {
    uploaders: turnOff("uploaders"),
    unpost: turnOff("dailyChannel"),
    repaired: turnOff("lostInRepair"),
    clocks: answerOffer,
  },
  suggest: ({ typed }) => suggestZones(typed).map((zone) => ({ name: zone, value: zone })),
};
