import { EventEmitter } from "node:events";
import { MessageFlags } from "discord.js";
import {
  type Actor,
  ApiError,
  type Message,
  type MessageBody,
  type StoredFile,
  snowflake,
} from "./model.js";
import { enforceMessage } from "./rules.js";

const HISTORY = 100;

/** A file as it arrives, with the index of its `files[n]` part. */
export interface Upload {
  readonly index: string;
  readonly filename: string;
  readonly bytes: Buffer;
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

/** The latest messages of each channel. */
export class Channels extends EventEmitter<{ change: [channel: string] }> {
  private readonly messages = new Map<string, Message[]>();

  /** With no body, the placeholder of a deferred reply. */
  post(
    actor: Actor,
    command: string | undefined,
    flags: number | undefined,
    body?: MessageBody,
    uploads: readonly Upload[] = [],
  ): Message {
    const blank: Message = {
      id: snowflake(),
      channel: actor.channel,
      actor,
      command,
      ephemeral: ((flags ?? 0) & MessageFlags.Ephemeral) !== 0,
      createdAt: Date.now(),
      revision: 0,
      loading: true,
      content: "",
      embeds: [],
      components: [],
      files: [],
    };
    const message = body ? edited(blank, body, uploads) : blank;
    this.replace(actor.channel, [...this.history(actor.channel), message].slice(-HISTORY));
    return message;
  }

  edit(message: Message, body: MessageBody, uploads: readonly Upload[]): Message {
    Object.assign(message, edited(message, body, uploads));
    this.emit("change", message.channel);
    return message;
  }

  remove(message: Message): void {
    const others = this.history(message.channel).filter((other) => other !== message);
    this.replace(message.channel, others);
  }

  find(channel: string, id: string | undefined): Message {
    const message = this.history(channel).find((candidate) => candidate.id === id);
    if (!message) throw new ApiError(404, 10008, "Unknown Message");
    return message;
  }

  visibleTo({ channel, user }: Actor): Message[] {
    return this.history(channel).filter(
      ({ ephemeral, actor }) => !ephemeral || actor.user.id === user.id,
    );
  }

  private history(channel: string): Message[] {
    return this.messages.get(channel) ?? [];
  }

  private replace(channel: string, messages: Message[]): void {
    this.messages.set(channel, messages);
    this.emit("change", channel);
  }
}
