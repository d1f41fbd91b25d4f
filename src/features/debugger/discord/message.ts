import { basename } from "node:path/posix";
import type { APIEmbedField } from "discord.js";
import { compact } from "es-toolkit/array";
import { sumBy } from "es-toolkit/math";
import { button, customId, PRIMARY, row } from "../../../bot/components.js";
import { EMBED_COLORS } from "../../../bot/embeds.js";
import { DESCRIPTION_MAX, EMBED_MAX } from "../../../bot/limits.js";
import type { Message } from "../../../bot/message.js";
import { Overflow } from "../../../bot/overflow.js";
import { shortened } from "../../../core/text.js";
import { asName, asText, codeBlock } from "../../../core/wording/escape.js";
import type { Translate } from "../../../core/wording/translate.js";
import { hex } from "../../../emulator/layout.js";
import { crashHeadline } from "../../../programs/crash-wording.js";
import { explainsCrash } from "../../../programs/warnings.js";
import { describeWarnings } from "../../../programs/wording.js";
import {
  decimalPanel,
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

const PANEL_MAX = 750;
const CODE_MAX = 1200;
const HEADLINE_MAX = 400;
const QUOTE_MAX = 40;

const SIGNS: Partial<Record<Notice, string>> = {
  "last-write": "✏️",
  "library-write": "✏️",
  "breakpoint-set": "🔴",
};

const panel = (lines: readonly string[]): string => codeBlock(lines.join("\n"), PANEL_MAX);
const quoted = (text: string): string => asText(shortened(text, QUOTE_MAX));

function statusOf(
  t: Translate,
  { run, view: { end, reads, pc }, warnings }: RunResult,
): string | undefined {
  if (end && "crash" in end) {
    // The rest of a report is what the debugger shows anyway.
    const options = { withRemedy: !!run.access, isExplained: explainsCrash(warnings) };
    const headline = shortened(crashHeadline(t, end.crash, options), HEADLINE_MAX);
    return `💥 ${asText(headline)}\n${t("debugger-go-back")}`;
  }
  if (end?.isAtStop) return `🏁 ${t("debugger-stops")}`;
  if (end) return `🏁 ${t("debugger-exits", { status: end.status })}`;
  const next = reads && run.inputs[reads.earlier];
  if (next?.isEnd) return `⌨️ ${t("debugger-reads-end")}`;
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
  const overflow = new Overflow(t);
  const whole = (lines: readonly string[]): string => overflow.block(lines.join("\n"), PANEL_MAX);
  overflow.list(warnings.length, (markup) =>
    describeWarnings(t, warnings, true, markup).join("\n"),
  );
  const [decimals, floats] = [decimalPanel(view), floatsPanel(view, run.state.changed)];
  const code = [source ? sourcePanel(source) : [], listingPanel(view, run.state)]
    .filter(({ length }) => length > 0)
    .flatMap((lines, at) => (at === 0 ? lines : ["", ...lines]));
  const lines = [
    terminal.length > 0 &&
      `**${t("debugger-terminal")}**\n${panel(view.hasMoreOutput ? ["…", ...terminal] : terminal)}`,
    ...describeWarnings(t, warnings, true),
    `\`pc ${hex(pc.address)}\` ${pc.name ? `**${quoted(pc.name)}**` : ""}`.trimEnd(),
    callsLine(t, view),
    source &&
      (source.isEnd
        ? t("debugger-source-end", { file: quoted(source.file) })
        : `${quoted(source.file)}:${source.line}`),
    code.length > 0 && overflow.block(code.join("\n"), CODE_MAX),
  ];
  const news = [statusOf(t, result), noticeOf(t, result), tip].filter(Boolean).join("\n");
  const fields = compact([
    { name: t("debugger-registers"), value: whole(registersPanel(view, run.state)) },
    decimals.length > 0 && { name: t("debugger-decimal"), value: whole(decimals) },
    run.state.showsFloats && {
      name: t("debugger-floats"),
      value: floats.length > 0 ? whole(floats) : t("debugger-no-floats"),
    },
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
  if (shown.join("\n").length > room) {
    overflow.add(shown.join("\n"));
    shown.unshift("…");
    while (shown.join("\n").length > room && shown.length > 1) shown.splice(1, 1);
  }
  const color = end && "crash" in end ? EMBED_COLORS.lost : EMBED_COLORS.info;
  return {
    embeds: [{ title, color, description: shown.join("\n"), fields }],
    components: debuggerControls(t, result),
    files: overflow.files,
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
