/** A terminal's screen in a message. */

import type { APIEmbed } from "discord.js";
import { range } from "es-toolkit/math";
import type { File } from "../core/refusal.js";
import { shortened } from "../core/text.js";
import { codeBlock } from "../core/wording/escape.js";
import { PICTURE } from "../features/play/discord/views/game-view.js";
import { cellsOf, heightOf, PLAIN, type Screen } from "../programs/screen.js";
import { ALT_MAX } from "./limits.js";
import { isTooWide, terminalPng } from "./pictures/terminal.js";

/** A screen that is too wide for a phone loses the blank rows and columns before what is drawn. */
function cropped(screen: Screen): Screen {
  if (!isTooWide(screen)) return screen;
  const starts = range(heightOf(screen)).map((row) =>
    cellsOf(screen, row).findIndex(({ character, color }) => character !== " " || color !== PLAIN),
  );
  const [top, left] = [
    starts.findIndex((start) => start >= 0),
    Math.min(...starts.filter((start) => start >= 0)),
  ];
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
  const block = codeBlock(text, blockMax);
  if (!pictures || !(screen.colors || isTooWide(screen)))
    return { block, image: undefined, files: [] };
  const description = shortened(text.replace(/ +/g, " ").trim(), ALT_MAX) || name;
  return {
    block,
    image: { url: `attachment://${PICTURE}` },
    files: [{ name: PICTURE, description, bytes: () => terminalPng(screen) }],
  };
}
