/** A terminal's screen in a message. */

import type { APIEmbed } from "discord.js";
import { chunk } from "es-toolkit/array";
import { range } from "es-toolkit/math";
import type { File } from "../core/refusal.js";
import { shortened } from "../core/text.js";
import { codeBlock } from "../core/wording/escape.js";
import type { Translate } from "../core/wording/translate.js";
import { type Buttons, END_KEY, KEYS } from "../programs/keyboard.js";
import { cellsOf, heightOf, PLAIN, type Screen } from "../programs/screen.js";
import { type ActionId, type Button, button, type Prompt, row } from "./components.js";
import { PICTURE } from "./embeds.js";
import { ALT_MAX } from "./limits.js";
import type { Row } from "./message.js";
import { isTooWide, terminalPng } from "./pictures/terminal.js";

/** A screen that is too wide for a phone loses the blank rows and columns before what is drawn. */
function cropped(screen: Screen): Screen {
  if (!isTooWide(screen)) return screen;
  const starts = range(heightOf(screen)).map((row) =>
    cellsOf(screen, row).findIndex(({ character, color }) => character !== " " || color !== PLAIN),
  );
  const top = starts.findIndex((start) => start >= 0);
  const left = Math.min(...starts.filter((start) => start >= 0));
  return {
    ...screen,
    lines: screen.lines.slice(top).map((line) => [...line].slice(left).join("")),
    colors: screen.colors?.slice(top).map((pairs) => pairs.slice(2 * left)),
  };
}

/** @param name is read aloud in place of a picture that has no text */
export function screenParts(
  whole: Screen,
  pictures: boolean,
  blockMax: number,
  name: string,
): { block: string; image: APIEmbed["image"]; files: File[] } {
  const screen = cropped(whole);
  const text = screen.lines.join("\n");
  const block = codeBlock(screen.isCut ? `…\n${text}` : text, blockMax);
  if (!pictures || !(screen.colors || isTooWide(screen)))
    return { block, image: undefined, files: [] };
  const description = shortened(text.replace(/ +/g, " ").trim(), ALT_MAX) || name;
  return {
    block,
    image: { url: `attachment://${PICTURE}` },
    files: [{ name: PICTURE, description, bytes: () => terminalPng(screen) }],
  };
}

const KEY_LABELS: Readonly<Record<string, string>> = {
  left: "←",
  up: "↑",
  down: "↓",
  right: "→",
  space: "Space",
  escape: "Esc",
  backspace: "⌫",
};

export const LINE_MAX = 1000;

/** The manifest's buttons, or else default keys such as arrows while the program waits for a key. */
export function keysOffered(
  buttons: Buttons = [],
  isRaw = false,
): { key: string; label: string }[] {
  if (buttons.length > 0) return buttons.map(({ label }, index) => ({ key: String(index), label }));
  return isRaw ? [...KEYS.keys()].map((key) => ({ key, label: KEY_LABELS[key] ?? key })) : [];
}

export function keyRows(
  buttons: Buttons | undefined,
  isRaw: boolean | undefined,
  id: ActionId,
): Row[] {
  const keys = keysOffered(buttons, isRaw).map(({ key, label }) => button(label, id("key", key)));
  // Rows are as even as possible: six buttons make two rows of three.
  const inRow = Math.ceil(keys.length / Math.ceil(keys.length / 5)) || 1;
  return chunk(keys, inRow).map((some) => row(...some));
}

export function linePrompt(t: Translate): Prompt {
  return {
    title: t("modal-line"),
    label: t("modal-line-label"),
    maxLength: LINE_MAX,
    optional: true,
  };
}

export const endInputButton = (t: Translate, id: ActionId): Button =>
  button(t("button-end-input"), id("key", END_KEY));
