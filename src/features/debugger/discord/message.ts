import { basename } from "node:path/posix";
import type { APIEmbedField } from "discord.js";
import { compact } from "es-toolkit/array";
import { sumBy } from "es-toolkit/math";
import { button, customId, PRIMARY, row } from "../../../bot/components.js";
import { EMBED_COLORS } from "../../../bot/embeds.js";
import { DESCRIPTION_MAX, EMBED_MAX } from "../../../bot/limits.js";
import type { Message } from "../../../bot/message.js";
import { shortened } from "../../../core/text.js";
import { asName, asText, codeBlock } from "../../../core/wording/escape.js";
import type { Translate } from "../../../core/wording/translate.js";
import { hex } from "../../../emulator/layout.js";
import { crashHeadline } from "../../../programs/crash-wording.js";
import { describeWarning } from "../../../programs/wording.js";
import {
  floatsPanel,
  listingPanel,
  memoryPanel,
  registersPanel,
  sourcePanel,
  stackPanel,
} from "../panels.js";
import { BREAKPOINTS_MAX, type Notice, type View } from "../protocol.js";
import type { DebugRun, RunResult } from "../runs.js";
import { debuggerControls } from "./controls.js";

const FLOAT_LINES = 20;
const PANEL_MAX = 750;
const CODE_MAX = 1200;
const HEADLINE_MAX = 200;
const QUOTE_MAX = 40;

const SIGNS: Partial<Record<Notice, string>> = {
  "last-write": "✏️",
  "library-write": "✏️",
  "breakpoint-set": "🔴",
};

const panel = (lines: readonly string[]): string => codeBlock(lines.join("\n"), PANEL_MAX);
const quoted = (text: string): string => asText(shortened(text, QUOTE_MAX));

function statusOf(t: Translate, { run, view: { end, reads, pc } }: RunResult): string | undefined {
  if (end && "crash" in end) {
    // The rest of a report is what the debugger shows anyway.
    const headline = shortened(crashHeadline(end.crash, { withRemedy: true }), HEADLINE_MAX);
    return `💥 ${asText(headline)}\n${t("debugger-go-back")}`;
  }
  if (end?.isAtStop) return `🏁 ${t("debugger-stops")}`;
  if (end) return `🏁 ${t("debugger-exits", { status: end.status })}`;
  const next = reads && run.inputs[reads.earlier];
  if (next) return `⌨️ ${t("debugger-reads", { text: quoted(next.text) })}`;
  if (reads) return `⌨️ ${t("debugger-waiting")}`;
  const isAtBreakpoint = run.state.breakpoints.some(({ address }) => address === pc.address);
  return isAtBreakpoint ? `🔴 ${t("debugger-at-breakpoint")}` : undefined;
}

function callsLine(t: Translate, { calls, moreCalls }: View): string | undefined {
  const places = calls.map(({ address, name = hex(address), source }) =>
    source ? `${quoted(name)} (${quoted(basename(source.file))}:${source.line})` : quoted(name),
  );
  if (moreCalls > 0) places.push(`+${moreCalls}`);
  return places.length > 0 ? `${t("debugger-calls")} ${places.join(" ← ")}` : undefined;
}

function memoryField(
  t: Translate,
  { run, view: { memory } }: RunResult,
): APIEmbedField | undefined {
  if (!memory) return undefined;
  const watched = quoted(run.state.watched ?? "");
  const address = memory.address === undefined ? "?" : hex(memory.address);
  const value = memory.bytes
    ? panel(memoryPanel(memory.bytes, run.state.format))
    : t("debugger-unmapped");
  return { name: t("debugger-memory", { watched, address }), value };
}

function floatsField(t: Translate, { run, view }: RunResult): APIEmbedField {
  const lines = floatsPanel(view, run.state.changed).slice(0, FLOAT_LINES);
  const value = lines.length > 0 ? panel(lines) : t("debugger-no-floats");
  return { name: t("debugger-floats"), value };
}

function noticeOf(t: Translate, { run, notice }: RunResult): string | undefined {
  if (!notice) return undefined;
  const { address = 0, name = hex(address) } = run.state.breakpoints.at(-1) ?? {};
  return `${SIGNS[notice] ?? "⚠️"} ${t(`debugger-${notice}`, { most: BREAKPOINTS_MAX, place: quoted(name) })}`;
}

const gameOf = (t: Translate, { title, game }: DebugRun): string =>
  title === undefined ? t(`game-${game}`) : asText(title);

/**
 * A phone shows only the end of the message beside the buttons, so what the last tap has to say comes last.
 * @param tip what to try first
 */
export function renderDebugger(t: Translate, result: RunResult, tip?: string): Message {
  const { run, view, warnings } = result;
  const { pc, source, terminal, end } = view;
  const code = [source ? sourcePanel(source) : [], listingPanel(view, run.state)]
    .filter(({ length }) => length > 0)
    .flatMap((lines, at) => (at === 0 ? lines : ["", ...lines]));
  const lines = [
    terminal.length > 0 && `**${t("debugger-terminal")}**\n${panel(terminal)}`,
    ...warnings.map((warning) => describeWarning(t, warning, true)),
    `\`pc ${hex(pc.address)}\` ${pc.name ? `**${quoted(pc.name)}**` : ""}`.trimEnd(),
    callsLine(t, view),
    source && `${quoted(source.file)}:${source.line}`,
    code.length > 0 && codeBlock(code.join("\n"), CODE_MAX),
  ];
  const news = [statusOf(t, result), noticeOf(t, result), tip].filter(Boolean).join("\n");
  const fields = compact([
    { name: t("debugger-registers"), value: panel(registersPanel(view, run.state)) },
    run.state.showsFloats && floatsField(t, result),
    view.stack && { name: t("debugger-stack"), value: panel(stackPanel(view)) },
    memoryField(t, result),
    news && { name: t("debugger-now"), value: news },
  ]);
  const title = t("debugger-title", { game: gameOf(t, run) });
  // Hostile names, escaped, could pass Discord's limit. The lines at the top then give way.
  const room = Math.min(
    DESCRIPTION_MAX,
    EMBED_MAX - title.length - sumBy(fields, ({ name, value }) => name.length + value.length),
  );
  const shown = lines.filter(Boolean);
  while (shown.join("\n").length > room) shown.shift();
  const color = end && "crash" in end ? EMBED_COLORS.lost : EMBED_COLORS.info;
  return {
    embeds: [{ title, color, description: shown.join("\n"), fields }],
    components: debuggerControls(t, result),
  };
}

/** It shows nothing of the program, which not everyone in the channel may see. */
export function renderSharedRun(
  t: Translate,
  id: string,
  { run }: RunResult,
  who: string,
): Message {
  return {
    content: t("debugger-shared", { who: asName(who), game: gameOf(t, run) }),
    components: [row(button(t("button-open-copy"), customId("copy", id), PRIMARY))],
  };
}
