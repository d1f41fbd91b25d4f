import { singleLine } from "../text.js";

const DIRECTION_OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/g;

/** Someone's text, made to show as typed. discord.js's escapeMarkdown misses links and mentions. */
export function asText(text: string): string {
  return singleLine(text)
    .replace(DIRECTION_OVERRIDES, "")
    .replace(/[\\*_~`|<>#[\]()@:.+/]|(?<!\p{L})-/gu, "\\$&");
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A player's name. A right-to-left name is isolated, or it would reorder the rest of the line. */
export function asName(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${asText(name)}\u2069` : asText(name);
}

/** A timestamp that Discord shows as "in 2 minutes", in the reader's language. */
export function relativeTime(time: number): string {
  return `<t:${Math.ceil(time / 1000)}:R>`;
}

/** A code block that its contents cannot close. Text that is too long loses its first lines, and begins with `…`. */
export function codeBlock(text: string, maxLength: number, language = "text"): string {
  const lines = text
    .replace(DIRECTION_OVERRIDES, "")
    .replace(/`(?=`)/g, "`\u200b")
    .split("\n");
  const fence = (): string => `\`\`\`${language}\n${lines.join("\n") || "\u200b"}\n\`\`\``;
  if (fence().length > maxLength) lines.unshift("…");
  while (fence().length > maxLength && lines.length > 1) lines.splice(1, 1);
  return fence();
}

export function capitalize(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
