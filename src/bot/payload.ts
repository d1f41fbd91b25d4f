/**
 * Messages as Discord's API takes them. discord.js's own `reply` would rewrite every key of JSON
 * that is already right, and stream a picture through a Blob, both of which are costly.
 */

import { randomUUID } from "node:crypto";
import {
  type DiscordAPIError,
  MessageFlags,
  RESTJSONErrorCodes,
  type RequestData,
} from "discord.js";
import FormData from "form-data";
import type { Logger } from "pino";
import { shortened } from "../core/text.js";
import type { Translate } from "../core/wording/translate.js";
import { CONTENT_MAX } from "./limits.js";
import type { Message } from "./message.js";

const UNACCEPTABLE: readonly number[] = [400, 413];
/** Comes with a 403, from a server whose uploads Discord has limited. */
const UPLOADS_LIMITED = 400001;
/** Players never see the multipart boundary, so they cannot put it in their text. */
const BOUNDARY = randomUUID();

export function messageBody(
  { content = "", embeds = [], components = [], files = [], keepsControls }: Message,
  isPrivate = false,
): object {
  return {
    content,
    embeds,
    components: keepsControls ? undefined : components,
    // Always listed, or an edit would add its picture to the last one.
    attachments: files.map(({ name, description }, id) => ({
      id: String(id),
      filename: name,
      description,
    })),
    allowed_mentions: { parse: [] },
    flags: isPrivate ? MessageFlags.Ephemeral : undefined,
  };
}

/** A request's body as it is sent. */
export type Call = RequestData & {
  readonly body: string | Buffer;
  readonly headers: Record<string, string>;
};

/** These calls need no bot token: the interaction's token in the route authorizes them. */
const BY_TOKEN = { auth: false, passThroughBody: true };

export async function call(body: object, files: Message["files"] = []): Promise<Call> {
  const [json, contentType] = [JSON.stringify(body), "application/json"];
  if (files.length === 0)
    return { ...BY_TOKEN, body: json, headers: { "content-type": contentType } };
  const form = new FormData();
  form.setBoundary(BOUNDARY);
  form.append("payload_json", Buffer.from(json), { contentType });
  for (const [id, { bytes, name: filename }] of files.entries())
    form.append(`files[${id}]`, typeof bytes === "function" ? await bytes() : bytes, { filename });
  // `getBuffer` would copy a large file again for each part that follows it.
  const parts: Buffer[] = [];
  form.on("data", (part) => parts.push(typeof part === "string" ? Buffer.from(part) : part));
  form.resume();
  return { ...BY_TOKEN, body: Buffer.concat(parts), headers: form.getHeaders() };
}

export function messageCall(message: Message, isPrivate = false): Promise<Call> {
  return call(messageBody(message, isPrivate), message.files);
}

function asPlainText({ content, embeds = [] }: Message, note: string): string {
  const words = embeds.flatMap(({ title, description, fields = [] }) => [
    title && `**${title}**`,
    description,
    ...fields.map(({ name, value }) => `**${name}**\n${value}`),
  ]);
  const text = [`-# ${note}`, content, ...words].filter(Boolean).join("\n");
  return shortened(text, CONTENT_MAX);
}

/** What to try next, in order, after Discord has refused a message. */
function fallbacksFor(message: Message, code: unknown, t: Translate): Message[] {
  const { embeds = [], keepsControls } = message;
  const components = message.controlsNeedFiles ? [] : message.components;
  if (code === RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration) {
    const note = { content: t("failure-automod"), components };
    const frames = embeds.flatMap(({ description: _, image: __, ...frame }) =>
      frame.title ? frame : [],
    );
    return [{ ...note, embeds: frames }, note];
  }
  const content = asPlainText(message, t("failure-plain"));
  // The controls may be what Discord refused.
  return [
    { content, components, keepsControls },
    { content, keepsControls: true },
  ];
}

/** Sends the message or, if Discord refuses what it holds, as much of it as Discord will take. */
export async function sendOrFallBack<Result>(
  message: Message,
  { t, log }: { readonly t: Translate; readonly log: Logger },
  send: (message: Message) => Promise<Result>,
): Promise<Result> {
  let fallbacks: Message[] | undefined;
  for (let next = message; ; ) {
    try {
      return await send(next);
    } catch (err) {
      const { status, code } = err as DiscordAPIError;
      fallbacks ??= fallbacksFor(message, code, t);
      const fallback = fallbacks.shift();
      if (!fallback || !(UNACCEPTABLE.includes(status) || code === UPLOADS_LIMITED)) throw err;
      log.error({ err }, "Discord refused a message, so only part of it is sent");
      next = fallback;
    }
  }
}
