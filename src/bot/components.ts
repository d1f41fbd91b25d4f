import { randomBytes } from "node:crypto";
import {
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import type { Translate } from "../core/wording/translate.js";
import type { Response, Row } from "./message.js";

export type Button = APIButtonComponentWithCustomId;

export interface Prompt {
  readonly title: string;
  readonly label: string;
  readonly placeholder?: string;
  readonly maxLength: number;
  readonly optional?: boolean;
  readonly isMultiline?: boolean;
  /** What the field holds when it opens. */
  readonly value?: string;
}

export function customId(...parts: (string | number)[]): string {
  return parts.join(":");
}

export function button(label: string, id: string, more: Partial<Button> = {}): Button {
  const style = ButtonStyle.Secondary;
  return { type: ComponentType.Button, style, label, custom_id: id, ...more };
}

export function row(...components: APIComponentInMessageActionRow[]): Row {
  return { type: ComponentType.ActionRow, components };
}

/** Previous and Next, or nothing for a single page. Pages count from 1. */
export function pageRows(
  t: Translate,
  { page, pages }: { readonly page: number; readonly pages: number },
  idOf: (page: number) => string,
): Row[] {
  const toPage = (label: string, to: number): Button =>
    button(t(label), idOf(to), { disabled: to < 1 || to > pages });
  if (pages <= 1) return [];
  return [row(toPage("button-previous", page - 1), toPage("button-next", page + 1))];
}

/**
 * The menu can be cleared. Discord keeps a choice selected until the message changes, so otherwise
 * a player could not send the same choice twice.
 */
export function menu(id: string, placeholder: string, options: APISelectMenuOption[]): Row {
  return row({
    type: ComponentType.StringSelect,
    custom_id: id,
    min_values: 0,
    required: false,
    placeholder,
    options,
  });
}

/** Phones keep the first text that a modal's id was shown with, so no id is used twice. */
const withNonce = (id: string): string => customId(id, `#${randomBytes(6).toString("base64url")}`);

export const withoutNonce = (id: string): string => id.replace(/:#[\w-]{8}$/, "");

/** Opens a modal with one text input, which comes back to the control with this id. */
export function ask(id: string, prompt: Prompt): Response {
  const { title, label, placeholder, maxLength, optional, isMultiline, value } = prompt;
  const component = {
    type: ComponentType.TextInput,
    custom_id: "text",
    style: isMultiline ? TextInputStyle.Paragraph : TextInputStyle.Short,
    placeholder,
    value,
    max_length: maxLength,
    required: !optional,
  } as const;
  const components = [{ type: ComponentType.Label, label, component } as const];
  return { kind: "modal", modal: { custom_id: withNonce(id), title, components } };
}

/** Makes the `custom_id` for an action on one message's game or run. */
export type ActionId = (...action: string[]) => string;

export const PRIMARY = { style: ButtonStyle.Primary } as const;
/** For what cannot be undone. */
export const DANGER = { style: ButtonStyle.Danger } as const;
