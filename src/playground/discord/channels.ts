import { EventEmitter } from "node:events";
import { MessageFlags, PermissionFlagsBits as Permissions } from "discord.js";
import {
  type Actor,
  ApiError,
  appPermissionsOf,
  type Message,
  type MessageBody,
  permissionsOf,
  type ServerChannel,
  type StoredFile,
  snowflake,
} from "./model.js";
import { enforceMessage } from "./rules.js";

/** A file as it arrives, with the index of its `files[n]` part. */
export interface Upload {
  readonly index: string;
  readonly filename: string;
  readonly bytes: Buffer;
}

function edited(
  message: Message,
  body: MessageBody,
  uploads: readonly Upload[],
  appPermissions: bigint,
): Message {
  const listed = (id: string): { description?: string } | undefined =>
    body.attachments?.find((attachment) => String(attachment.id) === id);
  if (uploads.length > 0 && !(appPermissions & Permissions.AttachFiles))
    throw new ApiError(403, 50013, "Missing Permissions");
  // Uploads are added to the files that are there, unless `attachments` lists what to keep.
  const kept = message.files.filter(({ id }) => !body.attachments || listed(id));
  const added = uploads.map(({ index, filename, bytes }): StoredFile => {
    return { id: snowflake(), filename, bytes, description: listed(index)?.description };
  });
  const next = {
    ...message,
    revision: message.revision + 1,
    loading: false,
    content: body.content ?? message.content,
    embeds: body.embeds ?? message.embeds,
    components: body.components ?? message.components,
    files: [...kept, ...added],
  };
  enforceMessage(next);
  return next;
}

/** A server can keep an app that it has not installed from answering in public. */
const isKeptPrivate = (actor: Actor): boolean =>
  !!actor.guild && !!actor.byUserInstall && !(permissionsOf(actor) & Permissions.UseExternalApps);

export const isVisibleTo = ({ channel, user }: Actor, message: Message): boolean =>
  message.channel === channel &&
  !message.dismissed &&
  (!message.ephemeral || message.actor?.user.id === user.id);

/** Each channel's messages, the oldest first. */
export class Channels extends EventEmitter<Record<"change" | "remove", [message: Message]>> {
  readonly inServers = new Map<string, ServerChannel>();
  private readonly messages = new Map<string, Map<string, Message>>();

  /** With no body, the placeholder of a deferred reply. */
  post(
    actor: Actor,
    command: string | undefined,
    flags: number | undefined,
    body?: MessageBody,
    uploads: readonly Upload[] = [],
  ): Message {
    const ephemeral = ((flags ?? 0) & MessageFlags.Ephemeral) !== 0 || isKeptPrivate(actor);
    return this.create({ channel: actor.channel, actor, command, ephemeral }, body, uploads);
  }

  create(
    origin: Pick<Message, "channel" | "actor" | "command" | "ephemeral" | "nonce">,
    body: MessageBody | undefined,
    uploads: readonly Upload[],
  ): Message {
    const blank: Message = {
      ...origin,
      id: snowflake(),
      createdAt: Date.now(),
      revision: 0,
      loading: true,
      content: "",
      embeds: [],
      components: [],
      files: [],
    };
    const message = body ? edited(blank, body, uploads, this.appPermissionsFor(blank)) : blank;
    this.add(message);
    return message;
  }

  add(message: Message): void {
    const history = this.messages.get(message.channel) ?? new Map();
    this.messages.set(message.channel, history.set(message.id, message));
    this.emit("change", message);
  }

  edit(message: Message, body: MessageBody, uploads: readonly Upload[]): Message {
    Object.assign(message, edited(message, body, uploads, this.appPermissionsFor(message)));
    this.emit("change", message);
    return message;
  }

  dismiss(message: Message): void {
    message.dismissed = true;
    this.emit("change", message);
  }

  remove(message: Message): void {
    this.messages.get(message.channel)?.delete(message.id);
    this.emit("remove", message);
  }

  get(channel: string, id = ""): Message | undefined {
    return this.messages.get(channel)?.get(id);
  }

  find(channel: string, id?: string): Message {
    const message = this.get(channel, id);
    if (!message) throw new ApiError(404, 10008, "Unknown Message");
    return message;
  }

  appPermissionsFor({ actor, channel }: Message): bigint {
    return appPermissionsOf(actor ?? this.inServers.get(channel) ?? {});
  }

  all(): Message[] {
    return [...this.messages.values()].flatMap((history) => [...history.values()]);
  }

  visibleTo(actor: Actor): Message[] {
    const history = this.messages.get(actor.channel)?.values() ?? [];
    return [...history].filter((message) => isVisibleTo(actor, message));
  }
}
