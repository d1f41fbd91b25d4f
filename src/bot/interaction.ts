/** Turns an interaction into who is asking, where, and for what. */

import {
  type AutocompleteInteraction,
  ApplicationIntegrationType as Install,
  InteractionContextType,
  type PermissionResolvable,
  PermissionFlagsBits as Permissions,
  type RepliableInteraction,
} from "discord.js";
import type { Arcade } from "../core/arcade.js";
import { Refusal } from "../core/refusal.js";
import { DEFAULT_SETTINGS, type Settings } from "../core/settings.js";
import { translatorFor } from "../core/wording/translate.js";
import type { Judging } from "../features/lab/gradebook/judging.js";
import type { Rejudging } from "../features/lab/gradebook/rejudging.js";
import type { DailyPosts } from "../features/play/discord/daily-posts.js";
import { TEXT_FIELD, withoutNonce } from "./components.js";
import type { Request, Typing } from "./request.js";
import { revisionIn } from "./revision.js";

const MODERATOR: PermissionResolvable = [
  Permissions.ManageMessages,
  Permissions.ModerateMembers,
  Permissions.ManageGuild,
];

export interface RequestOptions {
  readonly arcade: Arcade;
  readonly posts: DailyPosts;
  readonly judging: Judging;
  readonly rejudging: Rejudging;
  readonly pictures: boolean;
  readonly apiUrl?: string;
}

function tappedBy(interaction: RepliableInteraction): Request["tapped"] {
  const message = "message" in interaction ? interaction.message : undefined;
  if (!message) return undefined;
  const [firstRow] = message.components;
  return {
    revision: revisionIn(firstRow?.id),
    hasControls: firstRow !== undefined,
    byModal: interaction.isModalSubmit(),
  };
}

/** A GuildMember's `roles` has only those that are cached, and the bot caches none. */
function rolesOf(member: NonNullable<RepliableInteraction["member"]>): readonly string[] {
  return Array.isArray(member.roles) ? member.roles : Reflect.get(member, "_roles");
}

/** The parts of a request that the venue's settings decide. */
export function fromSettings(
  settings: Settings,
  locale: string,
): Pick<Request, "settings" | "toChannel" | "toPlayer"> {
  const toChannel = translatorFor(settings.language);
  return { settings, toChannel, toPlayer: translatorFor(locale, toChannel) };
}

/** The request has the default settings until the venue's own have been read. */
export function requestOf(interaction: RepliableInteraction, options: RequestOptions): Request {
  const { channelId, guildId, member, memberPermissions, user } = interaction;
  if (!channelId) throw new Refusal("refusal-no-channel");
  const nickname = member && ("nickname" in member ? member.nickname : member.nick);
  const owners = interaction.authorizingIntegrationOwners;
  const hasBot =
    owners[Install.GuildInstall] !== undefined || owners[Install.UserInstall] === undefined;
  return {
    arcade: options.arcade,
    posts: options.posts,
    judging: options.judging,
    rejudging: options.rejudging,
    place: { venue: guildId ?? channelId, channel: channelId },
    player: {
      id: user.id,
      name: nickname ?? user.displayName,
      moderator: memberPermissions?.any(MODERATOR) ?? false,
    },
    ...fromSettings(DEFAULT_SETTINGS, interaction.locale),
    inServer: guildId !== null,
    isAlone: guildId === null && interaction.context !== InteractionContextType.PrivateChannel,
    hasBot,
    roles: guildId && member ? [guildId, ...rolesOf(member)] : [],
    managesServer: memberPermissions?.has(Permissions.ManageGuild) ?? false,
    pictures: options.pictures && interaction.appPermissions.has(Permissions.AttachFiles),
    seesChannel:
      hasBot && (guildId === null || interaction.appPermissions.has(Permissions.ViewChannel)),
    embedsLinks: guildId === null || interaction.appPermissions.has(Permissions.EmbedLinks),
    application: interaction.applicationId,
    tapped: tappedBy(interaction),
    apiUrl: options.apiUrl,
  };
}

export function typingOf(interaction: AutocompleteInteraction, arcade: Arcade): Typing {
  const { guildId, channelId, locale, options } = interaction;
  const { name, value } = options.getFocused(true);
  return {
    arcade,
    venue: guildId ?? channelId,
    toPlayer: translatorFor(locale),
    option: name,
    typed: value,
  };
}

/** The parts of a control's `custom_id`, and then its chosen value or typed text. */
export function controlParts(interaction: RepliableInteraction): string[] {
  if (!("customId" in interaction)) return [];
  const parts = withoutNonce(interaction.customId).split(":");
  if (interaction.isStringSelectMenu()) parts.push(...(interaction.values[0] ?? "").split(":"));
  if (interaction.isModalSubmit()) parts.push(interaction.fields.getTextInputValue(TEXT_FIELD));
  return parts;
}
