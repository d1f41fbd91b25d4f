/** What the bot can do with its own token, which its permissions in the channel limit. */
import { PermissionFlagsBits as Permissions } from "discord.js";
import type { Channels, Upload } from "./channels.js";
import { ApiError, appPermissionsOf, type Message, type MessageBody } from "./model.js";
import { enforce, nonceRules } from "./rules.js";

const NONCE_LIFETIME_MS = 2 * 60 * 1000;

/** Without Embed Links, the embeds are silently dropped. */
const permitted = (body: MessageBody, permissions: bigint): MessageBody =>
  permissions & Permissions.EmbedLinks ? body : { ...body, embeds: [] };

export function postAsBot(
  channels: Channels,
  id: string,
  body: MessageBody,
  uploads: Upload[],
): Message {
  const channel = channels.inServers.get(id);
  if (!channel) throw new ApiError(404, 10003, "Unknown Channel");
  const permissions = appPermissionsOf(channel);
  if (!(permissions & Permissions.ViewChannel)) throw new ApiError(403, 50001, "Missing Access");
  if (!(permissions & Permissions.SendMessages))
    throw new ApiError(403, 50013, "Missing Permissions");
  enforce(nonceRules, body);
  const nonce = body.nonce?.toString();
  const isRepeat = (message: Message): boolean =>
    message.nonce === nonce && Date.now() - message.createdAt <= NONCE_LIFETIME_MS;
  // A nonce belongs to its author, whatever the channel.
  const first = nonce && body.enforce_nonce && channels.all().find(isRepeat);
  if (first) return first;
  const origin = { channel: id, ephemeral: false, nonce };
  return channels.create(origin, permitted(body, permissions), uploads);
}

/** The bot's own token reaches no ephemeral message, and no channel that it cannot view. */
export function editAsBot(
  channels: Channels,
  message: Message,
  body: MessageBody,
  uploads: Upload[],
): Message {
  if (message.ephemeral) throw new ApiError(404, 10008, "Unknown Message");
  const { actor } = message;
  const permissions = channels.appPermissionsFor(message);
  const isInDm = actor && !actor.guild;
  if (actor?.byUserInstall || !(isInDm || permissions & Permissions.ViewChannel))
    throw new ApiError(403, 50001, "Missing Access");
  if (message.isByActor)
    throw new ApiError(403, 50005, "Cannot edit a message authored by another user");
  return channels.edit(message, permitted(body, permissions), uploads);
}
