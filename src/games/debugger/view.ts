/** What the debugger shows of a stopped process. */
import { WAS_HERE } from "../../emulator/crash.js";
import type { Trace } from "../../emulator/debug/cursor.js";
import type { Inspector } from "../../emulator/debug/inspector.js";
import { listingAround } from "../../emulator/debug/listing.js";
import { modeOf } from "../../emulator/linux/terminal.js";
import { paint } from "../cartridges/paint.js";
import { BLANK_SCREEN } from "../cartridges/screen.js";
import { shortened, singleLine } from "../text.js";
import { type DebugJob, LINE_MAX, type View } from "./job.js";
import type { Replay } from "./replay.js";
import { sourceOf } from "./source.js";

const SHOWN = { calls: 4, terminalRows: 3, sourceLines: 2, bytes: 32 } as const;
const FLAGS_REGISTERS: readonly string[] = ["cpsr", "nzcv"];

const asLine = (text: string): string => shortened(singleLine(text), LINE_MAX);

/** The general registers, and the flags as registers of one bit. */
export function valuesOf({ registers }: Inspector): Pick<View, "registers" | "flags"> {
  const status = FLAGS_REGISTERS.map((name) => registers.get(name)).find(Boolean) ?? 0n;
  return {
    registers: [...registers]
      .filter(([name]) => name !== "pc" && !FLAGS_REGISTERS.includes(name))
      .map(([name, value]) => [name, value.toString(16)]),
    flags: [..."NZCV"].map((flag, at) => [flag, ((status >> BigInt(31 - at)) & 1n) === 1n]),
  };
}

function sourceAt({ code, process }: Inspector, address: number): View["source"] {
  const found = code.lineAt(address);
  if (!found) return undefined;
  const { file, bytes } = sourceOf(process.program, found);
  const nearby = (bytes ? new TextDecoder().decode(bytes).split("\n") : [])
    .map((text, index) => ({ line: index + 1, text }))
    .filter(({ line }) => Math.abs(line - found.line) <= SHOWN.sourceLines)
    .map(({ line, text }) => ({ line, text: asLine(text.replace(/\s+/g, " ").trim()) }));
  return { file: asLine(file), line: found.line, nearby };
}

function memoryAt(inspector: Inspector, expression: string): View["memory"] {
  const address = inspector.addressOf(expression);
  const bytes = address === undefined ? "" : inspector.read(address, SHOWN.bytes).toString("hex");
  return { address, bytes };
}

function endOf({ end }: Trace): View["end"] {
  if (end?.kind === "exited") return { status: end.status };
  // The rest of a report is what the debugger shows anyway.
  const fault = end?.kind === "killed" && end.reason.replace(/\n.*/s, "").replace(WAS_HERE, "");
  return fault ? { fault: shortened(fault, 200) } : undefined;
}

/** @param inspector must be at the run's position */
export async function viewOf(
  { from, state: { position, watched } }: DebugJob,
  replay: Replay,
  inspector: Inspector,
): Promise<View> {
  const { pc } = inspector;
  const { output, typed, process } = inspector.state;
  const [stride, step] = position;
  const trace = await replay.timeline.trace(stride);
  const calls = await replay.callsTo(position, inspector);
  const spotAt = (address: number): View["pc"] => {
    const name = inspector.nameOf(address);
    return { address, name: name && asLine(name) };
  };
  const seen = {
    pc: spotAt(pc),
    source: sourceAt(inspector, pc),
    listing: listingAround(inspector).map(({ address, text }) => ({ address, text: asLine(text) })),
    ...valuesOf(inspector),
    calls: calls
      .slice(0, SHOWN.calls)
      .map((address) => ({ ...spotAt(address), source: sourceAt(inspector, address) })),
    moreCalls: Math.max(0, calls.length - SHOWN.calls),
    memory: watched === undefined ? undefined : memoryAt(inspector, watched),
    reads:
      trace.beginsTurn && step === 0
        ? { earlier: typed, isRaw: modeOf(process.kernel).isRaw }
        : undefined,
    end: step === trace.steps.length - 1 ? endOf(trace) : undefined,
  };
  const { lines } = await paint(from?.screen ?? BLANK_SCREEN, output);
  return { ...seen, terminal: lines.filter(Boolean).slice(-SHOWN.terminalRows).map(asLine) };
}
