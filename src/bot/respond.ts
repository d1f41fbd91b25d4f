import {
  InteractionResponseType as Callback,
  MessageFlags,
  type RepliableInteraction,
  type RequestData,
  Routes,
} from "discord.js";
import FormData from "form-data";
import { within } from "../arcade/deadline.js";
import type { Answer, Message } from "./request.js";

// Answers go straight to discord.js's REST client. interaction.reply would rewrite every key of
// JSON that is already right and stream a picture through a Blob, for a third of a move's CPU.

/** Discord allows three seconds, of which the network needs its share. */
const DEFER_AFTER_MS = 2000;

function messageBody(
  { content = "", embeds = [], components = [], file }: Message,
  kind: Answer["kind"],
): object {
  return {
    content,
    embeds,
    components,
    // Always listed, or an edit would add its picture to the last one.
    attachments: file ? [{ id: "0", filename: file.name, description: file.description }] : [],
    allowed_mentions: { parse: [] },
    flags: kind === "whisper" ? MessageFlags.Ephemeral : undefined,
  };
}

/** The interaction's own token, in the route, is all the authority that these calls need. */
function call(body: object, file?: Message["file"]): RequestData {
  if (!file) return { auth: false, body };
  const form = new FormData();
  form.append("payload_json", JSON.stringify(body));
  form.append("files[0]", file.bytes, { filename: file.name });
  return { auth: false, body: form.getBuffer(), passThroughBody: true, headers: form.getHeaders() };
}

/** A button, a menu, or a modal that one of those opened. */
function isTap(interaction: RepliableInteraction): boolean {
  return "message" in interaction && interaction.message !== null;
}

function acknowledge(
  { client, id, token }: RepliableInteraction,
  type: Callback,
  data?: object,
  file?: Message["file"],
): Promise<unknown> {
  return client.rest.post(Routes.interactionCallback(id, token), call({ type, data }, file));
}

function answerAtOnce(interaction: RepliableInteraction, answer: Answer): Promise<unknown> {
  if (answer.kind === "modal") return acknowledge(interaction, Callback.Modal, answer.modal);
  const { kind, message } = answer;
  const type =
    kind === "update" && isTap(interaction)
      ? Callback.UpdateMessage
      : Callback.ChannelMessageWithSource;
  return acknowledge(interaction, type, messageBody(message, kind), message.file);
}

async function answerLate(
  interaction: RepliableInteraction,
  answering: Promise<Answer>,
  whispers: boolean,
): Promise<unknown> {
  const tap = isTap(interaction);
  const flags = whispers ? MessageFlags.Ephemeral : undefined;
  if (tap) await acknowledge(interaction, Callback.DeferredMessageUpdate);
  else await acknowledge(interaction, Callback.DeferredChannelMessageWithSource, { flags });

  const answer = await answering;
  const { kind, message }: { kind: Answer["kind"]; message: Message } =
    answer.kind === "modal"
      ? { kind: "whisper", message: { content: "That took too long. Please try again." } }
      : answer;
  const { client, applicationId, token } = interaction;
  const original = Routes.webhookMessage(applicationId, token);
  if (kind === (tap ? "update" : whispers ? "whisper" : "reply")) {
    return client.rest.patch(original, call(messageBody(message, "update"), message.file));
  }
  // A follow-up would take over the placeholder, and with it who can see it.
  if (!tap) await client.rest.delete(original, { auth: false });
  return client.rest.post(
    Routes.webhook(applicationId, token),
    call(messageBody(message, kind), message.file),
  );
}

/** Acknowledges exactly once: with the answer itself, unless that is about to be too late. */
export async function respond(
  interaction: RepliableInteraction,
  answering: Promise<Answer>,
  whispers: boolean,
): Promise<void> {
  const answer = await within(DEFER_AFTER_MS, answering, () => undefined);
  await (answer ? answerAtOnce(interaction, answer) : answerLate(interaction, answering, whispers));
}
