import {
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIMessageComponentEmoji,
  ComponentType,
  type Locale,
  TextInputStyle,
} from "discord.js";
import type { Client } from "./discord/client.js";
import type { Message, Modal, StoredFile } from "./discord/model.js";
import { parseMarkdown } from "./markdown.js";
import type { ControlView, EmbedView, FileView, MessageView, ModalView } from "./page/protocol.js";

function fileView({ channel, id }: Message, file: StoredFile): FileView {
  const { filename: name, description = "" } = file;
  return { name, description, url: `/files/${channel}/${id}/${file.id}` };
}

function labelled(label: string | undefined, emoji: APIMessageComponentEmoji | undefined): string {
  return [emoji?.name, label].filter(Boolean).join(" ");
}

function controlView(control: APIComponentInMessageActionRow): ControlView {
  const id = "custom_id" in control ? control.custom_id : "";
  const disabled = "disabled" in control && control.disabled === true;
  if ("label" in control || "emoji" in control) {
    return { id, disabled, label: labelled(control.label, control.emoji), style: control.style };
  }
  const options = "options" in control ? control.options : [];
  return {
    id,
    disabled,
    label: ("placeholder" in control && control.placeholder) || "Make a selection",
    options: options.map(({ label, emoji, description, value }) => ({
      label: labelled(description ? `${label} (${description})` : label, emoji),
      value,
    })),
  };
}

function imageOf(message: Message, { image }: APIEmbed): StoredFile | undefined {
  return message.files.find(({ filename }) => image?.url === `attachment://${filename}`);
}

function embedView(message: Message, embed: APIEmbed, locale: string): EmbedView {
  const image = imageOf(message, embed);
  return {
    color: embed.color,
    author: embed.author?.name ?? "",
    title: parseMarkdown(embed.title, locale),
    description: parseMarkdown(embed.description, locale),
    fields: (embed.fields ?? []).map(({ name, value, inline = false }) => ({
      name: parseMarkdown(name, locale),
      value: parseMarkdown(value, locale),
      inline,
    })),
    image: image && fileView(message, image),
    footer: embed.footer?.text ?? "",
  };
}

export function messageView(message: Message, reader: Client): MessageView {
  const { locale = "en-US", user } = reader.actor;
  const { id, createdAt, command, target, ephemeral, loading, embeds } = message;
  const images = embeds.map((embed) => imageOf(message, embed));
  return {
    id,
    createdAt,
    locale,
    command: command && (target ? command : `/${command}`),
    ephemeral,
    loading,
    user: message.actor?.user.name,
    isByUser: message.isByActor === true,
    isOwn: message.actor?.user.id === user.id,
    content: parseMarkdown(message.content, locale),
    embeds: embeds.map((embed) => embedView(message, embed, locale)),
    files: message.files
      .filter((file) => !images.includes(file))
      .map((file) => fileView(message, file)),
    rows: message.components.map((row) => row.components.map(controlView)),
    apps: reader.messageCommands.map(({ name, name_localizations: others }) => ({
      name,
      label: others?.[locale as Locale] ?? name,
    })),
  };
}

export function modalView({ title, components }: Modal, ticket: string): ModalView {
  const inputs = components.flatMap((row) => {
    if (row.type !== ComponentType.Label || row.component.type !== ComponentType.TextInput)
      return [];
    const { placeholder = "", value = "", max_length = 4000, required = true } = row.component;
    const isParagraph = row.component.style === TextInputStyle.Paragraph;
    return { label: row.label, placeholder, value, maxLength: max_length, required, isParagraph };
  });
  return { ticket, title, inputs };
}
