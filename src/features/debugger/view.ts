/** What the debugger shows of a stopped process. */

import { range } from "es-toolkit/math";
import { bufferOf } from "../../core/schemas.js";
import { shortened, singleLine } from "../../core/text.js";
import type { Trace } from "../../emulator/debug/cursor.js";
import type { Inspector } from "../../emulator/debug/inspector.js";
import { listingAround } from "../../emulator/debug/listing.js";
import type { Position } from "../../emulator/debug/timeline.js";
import { asTranscript, TRANSCRIPT_MAX } from "../../emulator/keyboard.js";
import { contains, MMAP_BASE } from "../../emulator/layout.js";
import { modeOf } from "../../emulator/linux/terminal.js";
import { paint } from "../../programs/paint.js";
import { valuesOf } from "../../programs/registers.js";
import { BLANK_SCREEN } from "../../programs/screen.js";
import { addressMeant } from "./names.js";
import { type DebugJob, LINE_MAX, type View } from "./protocol.js";
import type { Replay } from "./replay.js";
import { sourceOf } from "./source.js";

const SHOWN = { calls: 4, terminalRows: 3, sourceLines: 2, bytes: 128, stackWords: 8 } as const;

/** More than a screen holds. */
const PAINTED_MAX = 16 * 1024;

const asLine = (text: string): string => shortened(singleLine(text), LINE_MAX);

function sourceAt({ code, process }: Inspector, address: number): View["source"] {
  const found = code.lineAt(address);
  if (!found) return undefined;
  const { file, bytes } = sourceOf(process.program, found);
  const nearby = (bytes ? String(bufferOf(bytes)).split("\n") : [])
    .map((text, index) => ({ line: index + 1, text }))
    .filter(({ line }) => Math.abs(line - found.line) <= SHOWN.sourceLines)
    .map(({ line, text }) => ({ line, text: asLine(text.replace(/\s+/g, " ").trim()) }));
  return { file: asLine(file), line: found.line, nearby };
}

/** Where a snippet ends, there is no instruction of the author's. */
function isAtEnd({ code, pc, process }: Inspector): boolean {
  return !!process.program.stops?.at.includes(pc) && (!code.isOwn(pc) || code.isData(pc));
}

function endOfSource(inspector: Inspector): View["source"] {
  const last = inspector.code.stretches().at(-1);
  const source = last && sourceAt(inspector, last.address + last.size - 1);
  return (
    source && {
      ...source,
      nearby: source.nearby.filter(({ line }) => line <= source.line),
      isEnd: true,
    }
  );
}

function pointersIn({ registers, process }: Inspector): string[] {
  const isPointer = (value: number): boolean =>
    value >= MMAP_BASE && process.mappings.some((mapping) => contains(mapping, value));
  return [...registers].flatMap(([name, value]) => (isPointer(Number(value)) ? name : []));
}

function memoryAt(inspector: Inspector, expression: string): View["memory"] {
  const address = addressMeant(inspector, expression);
  const bytes = address === undefined ? "" : inspector.read(address, SHOWN.bytes).toString("hex");
  return { address, bytes };
}

function stackAt(inspector: Inspector): View["stack"] {
  const { wordSize } = inspector.process.program.executable.file.architecture;
  const bytes = inspector.read(inspector.sp, SHOWN.stackWords * wordSize);
  return range(Math.floor(bytes.length / wordSize)).map((at) => {
    const value = wordSize === 8 ? bytes.readBigUInt64LE(8 * at) : bytes.readUInt32LE(4 * at);
    const name = inspector.nameOf(Number(value));
    return { value: value.toString(16), name: name && asLine(name) };
  });
}

function endOf({ end }: Trace): View["end"] {
  if (end?.kind === "exited") return { status: end.status, isAtStop: end.isAtStop };
  return end?.kind === "killed" ? { crash: end.crash } : undefined;
}

/** @param inspector must be at `shown` */
export async function viewOf(
  { from, state }: DebugJob,
  replay: Replay,
  shown: Position,
  inspector: Inspector,
): Promise<View> {
  const { position, watched, showsStack } = state;
  const [stride, step] = position;
  const trace = await replay.timeline.trace(stride);
  const { output, typed, process } =
    shown === position ? inspector.state : await replay.timeline.stateAt(position);
  const { pc } = inspector;
  const calls = await replay.callsTo(shown, inspector);
  const spotAt = (address: number): View["pc"] => {
    const name = inspector.nameOf(address);
    return { address, name: name && asLine(name) };
  };
  const values = valuesOf(inspector);
  const isEnd = isAtEnd(inspector);
  const seen = {
    pc: spotAt(pc),
    source: isEnd ? endOfSource(inspector) : sourceAt(inspector, pc),
    pointers: pointersIn(inspector),
    listing: (isEnd ? [] : listingAround(inspector)).map(({ address, text }) => ({
      address,
      text: asLine(text),
    })),
    ...values,
    registers: values.registers.filter(([name]) => !from?.unused?.includes(name)),
    calls: calls
      .slice(0, SHOWN.calls)
      .map((address) => ({ ...spotAt(address), source: sourceAt(inspector, address) })),
    moreCalls: Math.max(0, calls.length - SHOWN.calls),
    memory: watched === undefined ? undefined : memoryAt(inspector, watched),
    stack: showsStack ? stackAt(inspector) : undefined,
    reads:
      trace.beginsTurn && step === 0
        ? { earlier: typed, isRaw: modeOf(process.kernel).isRaw }
        : undefined,
    end: step === trace.steps.length - 1 ? endOf(trace) : undefined,
  };
  const { lines } = await paint(from?.screen ?? BLANK_SCREEN, output.subarray(-PAINTED_MAX));
  const rows = lines.filter(Boolean);
  const terminal = rows.slice(-SHOWN.terminalRows).map(asLine);
  return { ...seen, terminal, hasMoreOutput: rows.length > terminal.length };
}

/** A run that starts at a game's last turn has only the screen for all that came before. */
export async function printedBy(
  { timeline }: Replay,
  { state, from }: Pick<DebugJob, "state" | "from">,
): Promise<string> {
  const { output } = await timeline.stateAt(state.position);
  const earlier = from?.screen.lines.map((line) => `${line}\n`).join("") ?? "";
  const kept = Buffer.concat([Buffer.from(earlier), output]).subarray(-TRANSCRIPT_MAX);
  return (earlier || kept.length === TRANSCRIPT_MAX ? "…\n" : "") + asTranscript(kept);
}
