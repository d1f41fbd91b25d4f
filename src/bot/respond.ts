import {
  InteractionResponseType as Callback,
  MessageFlags,
  type RepliableInteraction,
  type RequestData,
  Routes,
} from "discord.js";
import FormData from "form-data";
import { within } from "../store/deadline.js";
import { editInOrder } from "./edit-order.js";
import type { Answer, Message } from "./request.js";

// Answers go straight to discord.js's REST client. interaction.reply would rewrite every key of
// JSON that is already right and stream a picture through a Blob, which profiles showed to be costly.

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

/** The message of a button or menu, or of the one that opened a modal. */
function tappedMessage(interaction: RepliableInteraction): string | undefined {
  return "message" in interaction ? interaction.message?.id : undefined;
}

function acknowledge(
  { client, id, token }: RepliableInteraction,
  type: Callback,
  data?: object,
  file?: Message["file"],
): Promise<unknown> {
  return client.rest.post(Routes.interactionCallback(id, token), call({ type, data }, file));
}

function editOriginal(
  { client, applicationId, token }: RepliableInteraction,
  message: Message,
): Promise<unknown> {
  const route = Routes.webhookMessage(applicationId, token);
  return client.rest.patch(route, call(messageBody(message, "update"), message.file));
}

function answerAtOnce(interaction: RepliableInteraction, answer: Answer): Promise<unknown> {
  if (answer.kind === "modal") return acknowledge(interaction, Callback.Modal, answer.modal);
  const { kind, message } = answer;
  const send = (type: Callback): Promise<unknown> =>
    acknowledge(interaction, type, messageBody(message, kind), message.file);
  const tapped = tappedMessage(interaction);
  if (kind !== "update" || !tapped) return send(Callback.ChannelMessageWithSource);
  return editInOrder(
    tapped,
    message,
    () => send(Callback.UpdateMessage),
    (newest) => editOriginal(interaction, newest),
  );
}

async function answerLate(
  interaction: RepliableInteraction,
  answering: Promise<Answer>,
  whispers: boolean,
): Promise<unknown> {
  const tapped = tappedMessage(interaction);
  const flags = whispers ? MessageFlags.Ephemeral : undefined;
  const deferring = tapped
    ? acknowledge(interaction, Callback.DeferredMessageUpdate)
    : acknowledge(interaction, Callback.DeferredChannelMessageWithSource, { flags });
  // A failure is thrown below, after the answer has taken its place among the message's edits.
  deferring.catch(() => {});

  const answer = await answering;
  const { kind, message }: { kind: Answer["kind"]; message: Message } =
    answer.kind === "modal"
      ? { kind: "whisper", message: { content: "That took too long. Please try again." } }
      : answer;
  const edit = (body: Message): Promise<unknown> =>
    deferring.then(() => editOriginal(interaction, body));
  if (tapped && kind === "update") return editInOrder(tapped, message, () => edit(message), edit);
  if (!tapped && kind === (whispers ? "whisper" : "reply")) return edit(message);

  await deferring;
  const { client, applicationId, token } = interaction;
  // A follow-up would take over the placeholder, and with it who can see it.
  if (!tapped)
    await client.rest.delete(Routes.webhookMessage(applicationId, token), { auth: false });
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
