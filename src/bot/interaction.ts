/** Turns an interaction, as Discord sends it, into who is asking, where, and for what. */

import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIAttachment,
  type APIChatInputApplicationCommandInteractionData,
  type APIInteraction,
  type APIMessageApplicationCommandInteractionData,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  type APIUser,
  ComponentType,
  ApplicationIntegrationType as Install,
  InteractionContextType,
  InteractionType,
  PermissionFlagsBits as Permissions,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import type { Attachment } from "../core/arcade.js";
import { Refusal } from "../core/refusal.js";
import { DEFAULT_SETTINGS, type Settings } from "../core/settings.js";
import { translatorFor } from "../core/wording/translate.js";
import { attachment, nameOf } from "./attachment.js";
import type { Given, MessageCommand } from "./command.js";
import { withoutNonce } from "./components.js";
import type { Host } from "./feature.js";
import { revisionIn } from "./message.js";
import type { Request } from "./request.js";

export type Interaction = Exclude<APIInteraction, { type: InteractionType.Ping }>;
export type Repliable = Exclude<Interaction, APIApplicationCommandAutocompleteInteraction>;

const MODERATOR =
  Permissions.ManageMessages | Permissions.ModerateMembers | Permissions.ManageGuild;

/** An administrator has every permission. */
export const hasAny = (granted: string | undefined, wanted: bigint): boolean =>
  (BigInt(granted ?? 0) & (wanted | Permissions.Administrator)) !== 0n;

const displayName = (user: APIUser): string => user.global_name ?? user.username;

function tappedBy({ message, type }: Repliable): Request["tapped"] {
  if (!message) return undefined;
  const [firstRow] = message.components ?? [];
  return {
    revision: revisionIn(firstRow?.id),
    hasControls: firstRow !== undefined,
    byModal: type === InteractionType.ModalSubmit,
  };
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
export function requestOf(interaction: Repliable, bot: Host): Request {
  const { guild_id: guild, member, app_permissions: granted } = interaction;
  const [channel, user] = [interaction.channel?.id, (member?.user ?? interaction.user) as APIUser];
  if (!channel) throw new Refusal("refusal-no-channel");
  const owners = interaction.authorizing_integration_owners ?? {};
  const hasBot = Install.GuildInstall in owners || !(Install.UserInstall in owners);
  return {
    bot,
    arcade: bot.arcade,
    place: { venue: guild ?? channel, channel },
    player: {
      id: user.id,
      name: member?.nick ?? displayName(user),
      moderator: hasAny(member?.permissions, MODERATOR),
    },
    ...fromSettings(DEFAULT_SETTINGS, interaction.locale),
    arrivedAt: Date.now(),
    application: interaction.application_id,
    inServer: !!guild,
    isAlone: !guild && interaction.context !== InteractionContextType.PrivateChannel,
    hasBot,
    roles: guild && member ? [guild, ...member.roles] : [],
    managesServer: hasAny(member?.permissions, Permissions.ManageGuild),
    pictures: bot.pictures && hasAny(granted, Permissions.AttachFiles),
    seesChannel: hasBot && (!guild || hasAny(granted, Permissions.ViewChannel)),
    embedsLinks: !guild || hasAny(granted, Permissions.EmbedLinks),
    tapped: tappedBy(interaction),
  };
}

const attachmentOf = (file: APIAttachment, { apiUrl }: Host): Attachment =>
  attachment({ name: nameOf(file), size: file.size, url: file.url }, apiUrl);

type Sent = APIApplicationCommandInteractionDataOption;

/** A slash command's subcommand, if it has one, and the options that were sent with it. */
export function invocationOf({ options = [] }: { options?: readonly unknown[] }): {
  subcommand?: string;
  sent: Extract<Sent, { value: unknown }>[];
} {
  const [first] = options as Sent[];
  return first?.type === Type.Subcommand
    ? { subcommand: first.name, sent: first.options ?? [] }
    : { sent: options as Extract<Sent, { value: unknown }>[] };
}

export function givenIn(data: APIChatInputApplicationCommandInteractionData, bot: Host): Given {
  const { attachments, users, channels } = data.resolved ?? {};
  const values = invocationOf(data).sent.map(({ name, type, value }) => {
    const id = String(value);
    if (type === Type.Attachment)
      return [name, attachmentOf(attachments?.[id] as APIAttachment, bot)];
    if (type === Type.User) return [name, { id, name: displayName(users?.[id] as APIUser) }];
    if (type === Type.Channel)
      return [name, { id, appPermissions: Reflect.get(channels?.[id] ?? {}, "app_permissions") }];
    return [name, value];
  });
  return Object.fromEntries(values);
}

export function targetMessageIn(
  { resolved, target_id: id }: APIMessageApplicationCommandInteractionData,
  bot: Host,
): Parameters<MessageCommand["run"]>[1] {
  const target = resolved.messages[id];
  // A forwarded message has nothing of its own.
  const { content = "", attachments = [] } =
    target?.message_snapshots?.[0]?.message ?? target ?? {};
  return { content, attachments: attachments.map((file) => attachmentOf(file, bot)) };
}

/** The parts of a control's `custom_id`, and then its chosen value or typed text. */
export function controlParts({
  data,
}: APIMessageComponentInteraction | APIModalSubmitInteraction): string[] {
  const parts = withoutNonce(data.custom_id).split(":");
  if ("component_type" in data && data.component_type === ComponentType.StringSelect)
    return [...parts, ...(data.values[0] ?? "").split(":")];
  if (!("components" in data)) return parts;
  const fields = data.components.flatMap((each) =>
    "component" in each ? [each.component] : "components" in each ? each.components : [],
  );
  return [...parts, ...fields.flatMap((field) => ("value" in field ? String(field.value) : []))];
}
