import { EventEmitter } from "node:events";
import { MessageFlags, PermissionFlagsBits as Permissions } from "discord.js";
import { LRUCache } from "lru-cache";
import {
  type Actor,
  ApiError,
  appPermissionsOf,
  type Invocation,
  type Message,
  type MessageBody,
  type Modal,
  type NamedFile,
  permissionsOf,
  type ServerChannel,
  type StoredFile,
  snowflake,
} from "./model.js";
import { enforceMessage } from "./rules.js";

/** A file as it arrives, with the index of its `files[n]` part. */
export interface Upload extends NamedFile {
  readonly index: string;
}

type Origin = Invocation & Pick<Message, "channel" | "actor" | "isByActor" | "ephemeral" | "nonce">;

function placeholder(origin: Origin): Message {
  return {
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
}

function edited(message: Message, body: MessageBody, uploads: readonly Upload[]): Message {
  const listed = (id: string): { description?: string } | undefined =>
    body.attachments?.find((attachment) => String(attachment.id) === id);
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
  /** The servers whose uploads Discord has limited. */
  readonly limitedUploads = new Set<string>();
  private readonly modals = new LRUCache<string, Modal>({ max: 1000 });
  private readonly messages = new Map<string, Map<string, Message>>();

  /** With no body, this posts the placeholder of a deferred reply. */
  post(
    actor: Actor,
    invocation: Invocation | undefined,
    flags: number | undefined,
    body?: MessageBody,
    uploads: readonly Upload[] = [],
  ): Message {
    const ephemeral = ((flags ?? 0) & MessageFlags.Ephemeral) !== 0 || isKeptPrivate(actor);
    return this.create({ channel: actor.channel, actor, ...invocation, ephemeral }, body, uploads);
  }

  /** A player's own message, which the bot's permissions do not limit. */
  postAs(actor: Actor, content: string, attached: readonly NamedFile[]): Message {
    const blank = placeholder({ channel: actor.channel, actor, isByActor: true, ephemeral: false });
    const files = attached.map(({ filename, bytes }) => ({ id: snowflake(), filename, bytes }));
    const message = { ...blank, loading: false, content, files };
    enforceMessage(message);
    this.add(message);
    return message;
  }

  create(origin: Origin, body: MessageBody | undefined, uploads: readonly Upload[]): Message {
    const blank = placeholder(origin);
    this.checkMayUpload(blank, uploads);
    const message = body ? edited(blank, body, uploads) : blank;
    this.add(message);
    return message;
  }

  add(message: Message): void {
    const history = this.messages.get(message.channel) ?? new Map();
    this.messages.set(message.channel, history.set(message.id, message));
    this.emit("change", message);
  }

  edit(message: Message, body: MessageBody, uploads: readonly Upload[]): Message {
    this.checkMayUpload(message, uploads);
    Object.assign(message, edited(message, body, uploads));
    this.emit("change", message);
    return message;
  }

  /** As a phone shows it: with the fields that its `custom_id` had the first time. */
  showModal({ user }: Actor, modal: Modal): Modal {
    const key = `${user.id}:${modal.custom_id}`;
    const { components } = this.modals.get(key) ?? modal;
    const shown = { ...modal, components };
    this.modals.set(key, shown);
    return shown;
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

  fileWith(id: string): StoredFile | undefined {
    return this.all()
      .flatMap(({ files }) => files)
      .find((file) => file.id === id);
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

  private checkMayUpload(message: Message, uploads: readonly Upload[]): void {
    if (uploads.length === 0) return;
    if (!(this.appPermissionsFor(message) & Permissions.AttachFiles))
      throw new ApiError(403, 50013, "Missing Permissions");
    const { guild = "" } = message.actor ?? this.inServers.get(message.channel) ?? {};
    if (this.limitedUploads.has(guild))
      throw new ApiError(403, 400001, "Access to file uploads has been limited for this guild");
  }
}
