import { parse } from "discord-markdown-parser";
import { ROLES } from "./discord/model.js";
import type { Span } from "./page/protocol.js";
import { SERVER_CHANNELS } from "./world.js";

interface Node {
  readonly type: string;
  readonly content?: string | Node[];
  readonly [detail: string]: unknown;
}

const TAGS: Record<string, Span["tag"]> = {
  strong: "strong",
  em: "em",
  underline: "u",
  strikethrough: "s",
  inlineCode: "code",
  codeBlock: "pre",
  heading: "h3",
  subtext: "small",
  blockQuote: "blockquote",
};

const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/(?:@me|\d+)\/(\d+)\/(\d+)$/;

/** Each unit's length in seconds, and how many of it make the next. */
const UNITS = [
  { unit: "second", seconds: 1, limit: 60 },
  { unit: "minute", seconds: 60, limit: 60 },
  { unit: "hour", seconds: 3600, limit: 24 },
] as const;
const DAYS = { unit: "day", seconds: 86_400 } as const;

/** As Discord shows the relative style, which is the only one that the bot uses. */
function timeFromNow(time: number, locale: string): string {
  const count = (seconds: number): number => Math.round((time - Date.now()) / 1000 / seconds);
  const fitting = UNITS.find(({ seconds, limit }) => Math.abs(count(seconds)) < limit) ?? DAYS;
  return new Intl.RelativeTimeFormat(locale).format(count(fitting.seconds), fitting.unit);
}

function toSpan(node: Node, locale: string): Span | string {
  const { type, content } = node;
  if (type === "br" || type === "newline") return "\n";
  if (type === "twemoji") return String(node.name);
  const role = type === "role" && ROLES.find(({ id }) => id === node.id);
  if (role) return { tag: "mark", children: [`@${role.name}`] };
  if (type === "channel") {
    const name = SERVER_CHANNELS.find(({ id }) => id === node.id)?.name ?? "unknown";
    return { tag: "mark", children: [`#${name}`] };
  }
  if (type === "timestamp") {
    // A player can type any number, and Intl throws on one that is infinite.
    const time = new Date(Number(node.timestamp) * 1000).getTime();
    return Number.isNaN(time) ? `<t:${node.timestamp}>` : timeFromNow(time, locale);
  }
  if (type === "text" || type === "emoticon") return String(content);
  const children = Array.isArray(content)
    ? content.map((child) => toSpan(child, locale))
    : [content ?? `@${node.id ?? type}`];
  const [, channel, message] = MESSAGE_LINK.exec(String(node.target)) ?? [];
  if (channel && message) return { target: { channel, message }, children };
  // What is left is a mention, another link or a spoiler, which is highlighted but not clickable.
  return { tag: TAGS[type] ?? "mark", children };
}

export function parseMarkdown(text: string | undefined, locale = "en-US"): Span {
  const nodes = parse(text ?? "", "extended") as Node[];
  return { children: nodes.map((node) => toSpan(node, locale)) };
}
