import {
  type APIMessage,
  InteractionResponseType as Callback,
  MessageFlags,
  type RESTPostAPIInteractionCallbackWithResponseResult as Posted,
  type RepliableInteraction,
  type RequestData,
  Routes,
} from "discord.js";
import FormData from "form-data";
import { within } from "../store/deadline.js";
import type { Answer, Message } from "./request.js";
import { translatorFor } from "./wording/translate.js";

// Answers go straight to discord.js's REST client. interaction.reply would rewrite every key of
// JSON that is already right and stream a picture through a Blob, which profiles showed to be costly.

/** Discord allows three seconds, of which the network needs its share. */
const DEFER_AFTER_MS = 2000;
const WITH_RESPONSE = new URLSearchParams({ with_response: "true" });

/** The message that an answer became. */
export interface Landed {
  readonly message: string;
  /** It is the interaction's `@original`, and not a follow-up. */
  readonly isOriginal: boolean;
}

function messageBody(
  { content = "", embeds = [], components = [], files = [] }: Message,
  kind?: Answer["kind"],
): object {
  return {
    content,
    embeds,
    components,
    // Always listed, or an edit would add its picture to the last one.
    attachments: files.map(({ name, description }, id) => ({
      id: String(id),
      filename: name,
      description,
    })),
    allowed_mentions: { parse: [] },
    flags: kind === "whisper" ? MessageFlags.Ephemeral : undefined,
  };
}

/** The interaction's own token, in the route, is all the authority that these calls need. */
async function call(body: object, files: Message["files"] = []): Promise<RequestData> {
  if (files.length === 0) return { auth: false, body };
  const form = new FormData();
  form.append("payload_json", JSON.stringify(body));
  for (const [id, { bytes, name }] of files.entries())
    form.append(`files[${id}]`, typeof bytes === "function" ? await bytes() : bytes, {
      filename: name,
    });
  return { auth: false, body: form.getBuffer(), passThroughBody: true, headers: form.getHeaders() };
}

export function messageCall(message: Message, kind?: Answer["kind"]): Promise<RequestData> {
  return call(messageBody(message, kind), message.files);
}

/** The message of a button or menu, or of the one that opened a modal. */
function tappedMessage(interaction: RepliableInteraction): string | undefined {
  return "message" in interaction ? interaction.message?.id : undefined;
}

function acknowledge(
  { client, id, token }: RepliableInteraction,
  request: RequestData,
): Promise<unknown> {
  return client.rest.post(Routes.interactionCallback(id, token), request);
}

export async function followUp(
  { client, applicationId, token }: RepliableInteraction,
  message: Message,
  kind: Answer["kind"],
): Promise<Landed> {
  const posted = await client.rest.post(
    Routes.webhook(applicationId, token),
    await messageCall(message, kind),
  );
  return { message: (posted as APIMessage).id, isOriginal: false };
}

async function answerAtOnce(
  interaction: RepliableInteraction,
  answer: Answer,
): Promise<Landed | undefined> {
  if (answer.kind === "modal") {
    await acknowledge(interaction, await call({ type: Callback.Modal, data: answer.modal }));
    return undefined;
  }
  const { kind, message, showing } = answer;
  const callOf = (type: Callback): Promise<RequestData> =>
    call({ type, data: messageBody(message, kind) }, message.files);
  const tapped = tappedMessage(interaction);
  if (kind === "update" && tapped) {
    await acknowledge(interaction, await callOf(Callback.UpdateMessage));
    return { message: tapped, isOriginal: true };
  }
  // Only a board's id is needed, to find it again.
  const query = showing && WITH_RESPONSE;
  const posted = await acknowledge(interaction, {
    ...(await callOf(Callback.ChannelMessageWithSource)),
    query,
  });
  const id = showing && (posted as Posted).interaction.response_message_id;
  return id ? { message: id, isOriginal: true } : undefined;
}

async function answerLate(
  interaction: RepliableInteraction,
  answering: Promise<Answer>,
  whispers: boolean,
): Promise<Landed | undefined> {
  const { client, applicationId, token } = interaction;
  const tapped = tappedMessage(interaction);
  const flags = whispers ? MessageFlags.Ephemeral : undefined;
  const deferral = tapped
    ? { type: Callback.DeferredMessageUpdate }
    : { type: Callback.DeferredChannelMessageWithSource, data: { flags } };
  const deferring = acknowledge(interaction, await call(deferral));
  // A failure is thrown below, once there is an answer to have been lost.
  deferring.catch(() => {});
  const answer = await answering;
  await deferring;

  if (answer.kind === "modal") {
    await followUp(
      interaction,
      { content: translatorFor(interaction.locale)("failure-too-long") },
      "whisper",
    );
    return undefined;
  }
  const { kind, message } = answer;
  const original = Routes.webhookMessage(applicationId, token);
  if (kind === (tapped ? "update" : whispers ? "whisper" : "reply")) {
    const edited = await client.rest.patch(original, await messageCall(message));
    return { message: (edited as APIMessage).id, isOriginal: true };
  }
  // A follow-up would take over the placeholder, and with it who can see it.
  if (!tapped) await client.rest.delete(original, { auth: false });
  return followUp(interaction, message, kind);
}

/** Acknowledges exactly once: with the answer itself, unless that is about to be too late. */
export async function respond(
  interaction: RepliableInteraction,
  answering: Promise<Answer>,
  whispers: boolean,
): Promise<Landed | undefined> {
  const answer = await within(DEFER_AFTER_MS, answering, () => undefined);
  return answer ? answerAtOnce(interaction, answer) : answerLate(interaction, answering, whispers);
}
