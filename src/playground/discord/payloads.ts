/** The JSON that Discord would send for the stand-in's users, messages and interactions. */
import { parse } from "node:path/posix";
import { ChannelType, MessageFlags, MessageType } from "discord.js";
import {
  type Actor,
  APPLICATION_ID,
  appPermissionsOf,
  BOT_USER,
  contextOf,
  type Message,
  permissionsOf,
  type Role,
  type ServerChannel,
  type StoredFile,
  typeOf,
} from "./model.js";

export function userPayload({ id, name }: Actor["user"]): object {
  return { id, username: `user${id}`, global_name: name, discriminator: "0", avatar: null };
}

export function rolePayload({ id, name }: Role): object {
  return { id, name, color: 0, position: 0, permissions: "0", flags: 0 };
}

/** As an option resolves it, with the actor's permissions there and the bot's. */
export function channelPayload(channel: ServerChannel, actor: Actor): object {
  return {
    id: channel.id,
    name: channel.name,
    type: typeOf(channel),
    guild_id: channel.guild,
    permissions: String(permissionsOf(actor)),
    app_permissions: String(appPermissionsOf(channel)),
  };
}

/** Discord keeps only plain ASCII in `filename`. The name as given, less its extension, is then the `title`. */
function namesOf({ id, filename }: StoredFile): { filename: string; title?: string } {
  const { name, ext } = parse(filename);
  const plain = name.replaceAll(" ", "_").replace(/[^\w.-]/g, "");
  return plain === name ? { filename } : { filename: (plain || id) + ext, title: name };
}

export function filePayload(file: StoredFile, origin: string): object {
  const { id, description, bytes } = file;
  const names = namesOf(file);
  const url = `${origin}/attachments/${id}/${encodeURIComponent(names.filename)}`;
  return { id, ...names, description, size: bytes.length, url, proxy_url: url };
}

function authorship({ actor, isByActor, target }: Message): object {
  if (!actor) return { type: MessageType.Default, author: BOT_USER };
  if (isByActor) return { type: MessageType.Default, author: userPayload(actor.user) };
  return {
    type: target ? MessageType.ContextMenuCommand : MessageType.ChatInputCommand,
    author: BOT_USER,
    application_id: APPLICATION_ID,
    webhook_id: APPLICATION_ID,
  };
}

export function messagePayload(message: Message, origin: string): object {
  const { id, channel, content, embeds, components, files, ephemeral, loading } = message;
  return {
    id,
    channel_id: channel,
    ...authorship(message),
    nonce: message.nonce,
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: null,
    flags: (ephemeral ? MessageFlags.Ephemeral : 0) | (loading ? MessageFlags.Loading : 0),
    content,
    embeds,
    components,
    attachments: files.map((file) => filePayload(file, origin)),
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
  };
}

/** The part of an interaction that says who and where. */
export function actorPayload(actor: Actor): object {
  const { channel, guild, inThread, byUserInstall } = actor;
  const user = userPayload(actor.user);
  const common = {
    application_id: APPLICATION_ID,
    version: 1,
    locale: actor.locale ?? "en-US",
    entitlements: [],
    attachment_size_limit: 10 * 2 ** 20,
    app_permissions: String(appPermissionsOf(actor)),
    authorizing_integration_owners: byUserInstall ? { 1: actor.user.id } : { 0: guild ?? "0" },
    context: contextOf(actor),
    channel_id: channel,
  };
  if (!guild) {
    const type = byUserInstall ? ChannelType.GroupDM : ChannelType.DM;
    return { ...common, user, channel: { id: channel, type, recipients: [user] } };
  }
  const type = inThread ? ChannelType.PublicThread : ChannelType.GuildText;
  return {
    ...common,
    guild_id: guild,
    channel: { id: channel, type, guild_id: guild, name: "arcade" },
    member: {
      user,
      roles: actor.roles ?? [],
      nick: null,
      flags: 0,
      joined_at: "2026-01-01T00:00:00.000Z",
      permissions: String(permissionsOf(actor)),
    },
  };
}
