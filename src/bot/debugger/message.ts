import type { APIEmbedField } from "discord.js";
import type { Seen } from "../../arcade/debugging/runs.js";
import { hex } from "../../emulator/layout.js";
import { BREAKPOINTS_MAX, type Debugged } from "../../games/debugger/job.js";
import { shortened } from "../../games/game.js";
import type { Message } from "../request.js";
import { asText, codeBlock, EMBED_COLORS } from "../text.js";
import type { Translate } from "../wording/translate.js";
import { debuggerControls } from "./controls.js";
import { callsPanel, listingPanel, memoryPanel, registersPanel, sourcePanel } from "./panels.js";

/** These keep the whole within Discord's 6,000 characters. */
const PANEL_MAX = 700;
const QUOTE_MAX = 60;

const NOTICES: Record<NonNullable<Debugged["notice"]>, string> = {
  "at start": "debugger-at-start",
  "no breakpoint before": "debugger-no-breakpoint-before",
  "unknown place": "debugger-unknown-place",
  "not code": "debugger-not-code",
  "too many breakpoints": "debugger-too-many-breakpoints",
};

const panel = (lines: readonly string[]): string => codeBlock(lines.join("\n"), PANEL_MAX);
const quoted = (text: string): string => asText(shortened(text, QUOTE_MAX));

function statusOf(t: Translate, { run, view: { end, reads, pc } }: Seen): string | undefined {
  if (end && "fault" in end) return `💥 ${asText(end.fault)}\n${t("debugger-go-back")}`;
  if (end) return `🏁 ${t("debugger-exits", { status: end.status })}`;
  const next = reads && run.inputs[reads.earlier];
  if (next) return `⌨️ ${t("debugger-reads", { text: quoted(next.text) })}`;
  if (reads) return `⌨️ ${t("debugger-waiting")}`;
  const isAtBreakpoint = run.standing.breakpoints.some(({ address }) => address === pc.address);
  return isAtBreakpoint ? `🔴 ${t("debugger-at-breakpoint")}` : undefined;
}

function fieldsOf(t: Translate, { run: { standing }, view }: Seen): APIEmbedField[] {
  const { memory, terminal } = view;
  const field = (name: string, lines: readonly string[]): APIEmbedField[] =>
    lines.length > 0 ? [{ name, value: panel(lines) }] : [];
  const watched = quoted(standing.watched ?? "");
  const address = memory?.address === undefined ? "?" : hex(memory.address);
  return [
    ...field(t("debugger-registers"), registersPanel(view, standing)),
    ...(memory
      ? field(
          t("debugger-memory", { watched, address }),
          memory.bytes ? memoryPanel(memory.bytes) : [t("debugger-unmapped")],
        )
      : []),
    ...field(t("debugger-calls"), callsPanel(view)),
    ...field(t("debugger-terminal"), terminal),
  ];
}

/** @param tip what to try first */
export function renderDebugger(t: Translate, seen: Seen, tip?: string): Message {
  const { run, view, notice } = seen;
  const { pc, source, end } = view;
  const game = run.title === undefined ? t(`game-${run.game}`) : asText(run.title);
  const lines = [
    notice && `⚠️ ${t(NOTICES[notice], { most: BREAKPOINTS_MAX })}`,
    statusOf(t, seen),
    tip,
    `\`pc ${hex(pc.address)}\` ${pc.name ? `**${quoted(pc.name)}**` : ""}`.trimEnd(),
    source && `${quoted(source.file)}:${source.line}`,
  ];
  const panels = [source ? sourcePanel(source) : [], listingPanel(view, run.standing)];
  return {
    embeds: [
      {
        title: t("debugger-title", { game }),
        color: end && "fault" in end ? EMBED_COLORS.lost : EMBED_COLORS.info,
        description: [
          lines.filter(Boolean).join("\n"),
          ...panels.filter(({ length }) => length > 0).map(panel),
        ].join("\n"),
        fields: fieldsOf(t, seen),
      },
    ],
    components: debuggerControls(t, seen),
  };
}
