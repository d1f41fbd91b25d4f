import { basename } from "node:path/posix";
import type { APIEmbedField } from "discord.js";
import type { RunResult } from "../../../arcade/debugging/runs.js";
import { hex } from "../../../emulator/layout.js";
import { BREAKPOINTS_MAX, type Debugged, type View } from "../../../games/debugger/job.js";
import { shortened } from "../../../games/text.js";
import type { Message } from "../../discord/message.js";
import { asText, codeBlock } from "../../wording/text.js";
import type { Translate } from "../../wording/translate.js";
import { EMBED_COLORS } from "../colors.js";
import { debuggerControls } from "./controls.js";
import { listingPanel, memoryPanel, registersPanel, sourcePanel } from "./panels.js";

/** These keep a description within Discord's 4,096 characters, even if half of them need escaping. */
const PANEL_MAX = 750;
const CODE_MAX = 1200;
const QUOTE_MAX = 40;

const NOTICES: Record<NonNullable<Debugged["notice"]>, string> = {
  "at start": "debugger-at-start",
  "no breakpoint before": "debugger-no-breakpoint-before",
  "unknown place": "debugger-unknown-place",
  "not code": "debugger-not-code",
  "too many breakpoints": "debugger-too-many-breakpoints",
  "too slow": "debugger-too-slow",
};

const panel = (lines: readonly string[]): string => codeBlock(lines.join("\n"), PANEL_MAX);
const quoted = (text: string): string => asText(shortened(text, QUOTE_MAX));

function statusOf(t: Translate, { run, view: { end, reads, pc } }: RunResult): string | undefined {
  if (end && "fault" in end) return `💥 ${asText(end.fault)}\n${t("debugger-go-back")}`;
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

function memoryField(t: Translate, { run, view: { memory } }: RunResult): APIEmbedField[] {
  if (!memory) return [];
  const watched = quoted(run.state.watched ?? "");
  const address = memory.address === undefined ? "?" : hex(memory.address);
  const value = memory.bytes ? panel(memoryPanel(memory.bytes)) : t("debugger-unmapped");
  return [{ name: t("debugger-memory", { watched, address }), value }];
}

/**
 * What changes at each step comes last, so that a small screen has it beside the buttons.
 * @param tip what to try first
 */
export function renderDebugger(t: Translate, result: RunResult, tip?: string): Message {
  const { run, view, notice } = result;
  const { pc, source, terminal, end } = view;
  const game = run.title === undefined ? t(`game-${run.game}`) : asText(run.title);
  const code = [source ? sourcePanel(source) : [], listingPanel(view, run.state)]
    .filter(({ length }) => length > 0)
    .flatMap((lines, at) => (at === 0 ? lines : ["", ...lines]));
  const lines = [
    notice && `⚠️ ${t(NOTICES[notice], { most: BREAKPOINTS_MAX })}`,
    statusOf(t, result),
    tip,
    `\`pc ${hex(pc.address)}\` ${pc.name ? `**${quoted(pc.name)}**` : ""}`.trimEnd(),
    callsLine(t, view),
    source && `${quoted(source.file)}:${source.line}`,
    code.length > 0 && codeBlock(code.join("\n"), CODE_MAX),
  ];
  const screen = terminal.length > 0 ? `**${t("debugger-terminal")}**\n${panel(terminal)}` : "";
  return {
    embeds: [
      {
        title: t("debugger-title", { game }),
        color: end && "fault" in end ? EMBED_COLORS.lost : EMBED_COLORS.info,
        description: screen + lines.filter(Boolean).join("\n"),
        fields: [
          { name: t("debugger-registers"), value: panel(registersPanel(view, run.state)) },
          ...memoryField(t, result),
        ],
      },
    ],
    components: debuggerControls(t, result),
  };
}
