import { parse } from "discord-markdown-parser";
import { STUDENTS } from "./discord/model.js";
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

const RELATIVE = new Intl.RelativeTimeFormat("en");

/** As Discord shows the relative style, which is the only one that the bot uses. */
function timeFromNow(time: number): string {
  const seconds = (time - Date.now()) / 1000;
  if (Math.abs(seconds) < 60) return RELATIVE.format(Math.round(seconds), "second");
  if (Math.abs(seconds) < 3600) return RELATIVE.format(Math.round(seconds / 60), "minute");
  return RELATIVE.format(Math.round(seconds / 3600), "hour");
}

function toSpan(node: Node): Span | string {
  const { type, content } = node;
  if (type === "br" || type === "newline") return "\n";
  if (type === "twemoji") return String(node.name);
  if (type === "role" && node.id === STUDENTS.id)
    return { tag: "mark", children: [`@${STUDENTS.name}`] };
  if (type === "channel") {
    const name = SERVER_CHANNELS.find(({ id }) => id === node.id)?.name ?? "unknown";
    return { tag: "mark", children: [`#${name}`] };
  }
  if (type === "timestamp") return timeFromNow(Number(node.timestamp) * 1000);
  if (type === "text" || type === "emoticon") return String(content);
  const children = Array.isArray(content)
    ? content.map(toSpan)
    : [content ?? `@${node.id ?? type}`];
  // What is left is a mention, a link or a spoiler, which is highlighted but not clickable.
  return { tag: TAGS[type] ?? "mark", children };
}

export function parseMarkdown(text: string | undefined): Span {
  return { children: (parse(text ?? "", "extended") as Node[]).map(toSpan) };
}
