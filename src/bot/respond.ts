import { MessageFlags, type RepliableInteraction } from "discord.js";
import pTimeout from "p-timeout";
import type { Answer, Message } from "./request.js";

/** Discord allows three seconds, of which the network needs its share. */
const DEFER_AFTER_MS = 2000;

function payload({ content = "", embeds = [], components = [], file }: Message) {
  return {
    content,
    embeds,
    components,
    files: file ? [{ name: file.name, description: file.description, attachment: file.bytes }] : [],
    // Without this an edit adds its picture to the last one. discord.js writes to the array.
    attachments: [],
    allowedMentions: { parse: [] },
  };
}

async function answerAtOnce(interaction: RepliableInteraction, answer: Answer): Promise<unknown> {
  if (answer.kind === "modal") {
    return "showModal" in interaction && interaction.showModal(answer.modal);
  }
  const message = payload(answer.message);
  if (answer.kind === "update" && isTap(interaction)) return interaction.update(message);
  const flags = answer.kind === "whisper" ? MessageFlags.Ephemeral : undefined;
  return interaction.reply({ ...message, flags });
}

/** A button, a menu, or a modal that one of those opened. */
function isTap(interaction: RepliableInteraction): interaction is RepliableInteraction & {
  update(message: object): Promise<unknown>;
} & {
  deferUpdate(): Promise<unknown>;
} {
  return "message" in interaction && interaction.message !== null;
}

async function answerLate(
  interaction: RepliableInteraction,
  answering: Promise<Answer>,
  whispers: boolean,
): Promise<unknown> {
  const tap = isTap(interaction);
  const placeholder = tap ? "update" : whispers ? "whisper" : "reply";
  const flags = whispers ? MessageFlags.Ephemeral : undefined;
  await (tap ? interaction.deferUpdate() : interaction.deferReply({ flags }));

  const answer = await answering;
  const late: Answer =
    answer.kind === "modal"
      ? { kind: "whisper", message: { content: "That took too long. Please try again." } }
      : answer;
  const message = payload(late.message);
  if (late.kind === placeholder) return interaction.editReply(message);
  // A follow-up would take over the placeholder, and with it who can see it.
  if (!tap) await interaction.deleteReply();
  return interaction.followUp({
    ...message,
    flags: late.kind === "whisper" ? MessageFlags.Ephemeral : undefined,
  });
}

/** Acknowledges exactly once: with the answer itself, unless that is about to be too late. */
export async function respond(
  interaction: RepliableInteraction,
  answering: Promise<Answer>,
  whispers: boolean,
): Promise<void> {
  const answer = await pTimeout(answering, { milliseconds: DEFER_AFTER_MS, message: false });
  await (answer ? answerAtOnce(interaction, answer) : answerLate(interaction, answering, whispers));
}
