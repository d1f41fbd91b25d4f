import { ChannelType, PermissionFlagsBits } from "discord.js";
import {
  type Command,
  type Control,
  choicesOf,
  type OptionValues,
  withOptions,
} from "../../../bot/command.js";
import { hasAny } from "../../../bot/interaction.js";
import type { Message } from "../../../bot/message.js";
import {
  type Answer,
  type Request,
  requireServerManager,
  requireServerWithBot,
  update,
  whisper,
} from "../../../bot/request.js";
import { Refusal } from "../../../core/refusal.js";
import { readSettings, type Settings } from "../../../core/settings.js";
import { languageChoices } from "../../../core/wording/language-names.js";
import { dailyPostsOf } from "../../play/discord/daily-posts.js";
import { readPostStatus } from "../../play/posts/schedule.js";
import { changeSettings } from "../change-settings.js";
import { answerClockOffer, readClockOffer } from "../clock-times.js";
import { findZone, suggestZones, zonesAbbreviatedAs } from "../zone-names.js";
import { renderKeptClocks, renderSettings } from "./settings-view.js";

function zoneNamed(typed?: string): string | undefined {
  if (typed === undefined) return undefined;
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
function dailyChannel({ toPlayer: t }: Request, channel: OptionValues["channel"]): string {
  const missing = Object.entries(POST_PERMISSIONS)
    .filter(([, needed]) => channel.appPermissions && !hasAny(channel.appPermissions, needed))
    .map(([id]) => `**${t(id)}**`);
  if (missing.length === 0) return channel.id;
  throw new Refusal("refusal-cannot-post", {
    channel: `<#${channel.id}>`,
    missing: missing.join(", "),
  });
}

async function show(request: Request, now: Settings): Promise<Message> {
  const { arcade, place, inServer, toPlayer } = request;
  if (!inServer) return renderSettings(toPlayer, now);
  const post = await readPostStatus(arcade.store, place.venue, now);
  const offer = await readClockOffer(arcade.store, place.venue, now.timezone);
  return renderSettings(toPlayer, now, { id: place.venue, post, offer, ...arcade.installation });
}

function turnOff(setting: "uploaders" | "assistants" | "dailyChannel" | "lostInRepair"): Control {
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

const change = withOptions(
  {
    language: { type: "string", choices: languageChoices },
    timezone: { type: "string", suggest: ({ typed }) => choicesOf(suggestZones(typed)) },
    "crowd-limit": { type: "boolean" },
    "word-filter": { type: "boolean" },
    uploaders: { type: "role" },
    assistants: { type: "role" },
    "daily-channel": {
      type: "channel",
      bounds: { channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement] },
    },
    "daily-hour": { type: "integer", bounds: { min_value: 0, max_value: 23 } },
  },
  async (request, { "daily-channel": channel, "daily-hour": dailyHour, ...given }) => {
    if (channel || dailyHour !== undefined) requireServerWithBot(request);
    if (given.assistants === request.place.venue) throw new Refusal("refusal-everyone-assists");
    const now = await changeSettings(request, {
      dailyChannel: channel && dailyChannel(request, channel),
      dailyHour,
      language: given.language,
      timezone: zoneNamed(given.timezone),
      crowdLimit: given["crowd-limit"],
      uploaders: given.uploaders,
      assistants: given.assistants,
      wordFilter: given["word-filter"],
    });
    if (channel) await dailyPostsOf(request.bot).post(request.place.venue);
    return whisper(await show(request, now));
  },
);

export const settingsCommand: Command = {
  name: "settings",
  whispers: true,
  ignoresSettings: true,
  isForManagers: true,
  run: change,
  controls: {
    uploaders: turnOff("uploaders"),
    assistants: turnOff("assistants"),
    unpost: turnOff("dailyChannel"),
    repaired: turnOff("lostInRepair"),
    clocks: answerOffer,
  },
};
