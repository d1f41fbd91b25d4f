import { halfwordAt } from "./arch/thumb.js";
import { blamedLostLr, type LostLr } from "./causes/lost-lr.js";
import { Paths, type Scene } from "./causes/paths.js";
import { findRecursion, type Recursion } from "./causes/recursion.js";
import type { CodeMap } from "./debug/code-map.js";
import { codeSegmentsOf, type Executable } from "./elf/executable.js";
import { locate, type Symbolizer } from "./elf/symbols.js";
import type { Fault, FaultKind } from "./fault.js";
import { contains, hex, STACK_MAX, stackBoundsOf, totalSize } from "./layout.js";
import { libraryAt, type Process } from "./process.js";
import type { Unicorn } from "./unicorn.js";

/** Joins the message about an exceeded limit to the rest of the crash report. */
export const WAS_HERE = " It was here:";

/** Two registers fit the width of a phone. */
const REGISTERS_A_LINE = 2;
const WORDS_SEARCHED = 2048;
const CALLERS_SHOWN = 3;
const FILE_NAME_MAX = 40;
/** How deep a recursion must be to be blamed. A sound one may be running when a limit is met. */
const RECURSION_DEPTH: Partial<Record<FaultKind, number>> = {
  overflow: 4,
  memory: 500,
  runaway: 500,
};

/** As in `game.s:12`. The name comes from the executable, so only plain characters are kept. */
function sourceOf(code: CodeMap, address: number): string | undefined {
  const source = code.lineAt(address);
  const name = source?.path
    .split(/[/\\]/)
    .at(-1)
    ?.replace(/[^\p{L}\p{N}.+ _-]/gu, "?");
  return name && `${name.slice(-FILE_NAME_MAX)}:${source?.line}`;
}

/** As in `main+0x1c (game.s:12)`, where the line is the call's. */
function callerName(code: CodeMap, returnAddress: number): string {
  const source = sourceOf(code, returnAddress - 1);
  return (code.nameOf(returnAddress) ?? hex(returnAddress)) + (source ? ` (${source})` : "");
}

/** The words from sp up. After an overflow, sp lies below the stack. */
function stackOf(cpu: Unicorn, process: Process, sp: number): Uint32Array {
  const { limit, top } = stackBoundsOf(process);
  const mapped = totalSize(process.mappings.filter(({ address }) => address >= limit));
  const start = Math.max(sp - (sp % 4), top - mapped);
  if (start >= top) return new Uint32Array();
  return new Uint32Array(Uint8Array.from(cpu.mem_read(start, top - start)).buffer);
}

function followsCall(cpu: Unicorn, executable: Executable, address: number): boolean {
  const call = (address & ~1) - 4;
  if (!codeSegmentsOf(executable).some((code) => contains(code, call) && contains(code, call + 3)))
    return false;
  const { architecture } = executable.file;
  if (architecture.name === "aarch64" && address % 4 !== 0) return false;
  const flow = architecture.flowOf(address - 4, (offset) => halfwordAt(cpu, call + offset));
  return flow.kind === "call" && flow.target !== undefined;
}

/**
 * A crash inside libc is the caller's doing. Without unwinding, return addresses on the stack
 * are a guess at the callers. Names that begin with an underscore are libc's own.
 */
function likelyCallers(
  cpu: Unicorn,
  { code, executable }: Paths,
  { sp, stackTop, stack }: Scene,
): string[] {
  if (sp < stackTop - STACK_MAX) return [];
  return [...new Set(stack.subarray(0, WORDS_SEARCHED))]
    .filter((word) => followsCall(cpu, executable, word))
    .filter((word) => /^[^_]/.test(code.nameOf(word & ~1) ?? ""))
    .slice(-CALLERS_SHOWN)
    .map((word) => callerName(code, word & ~1));
}

function chainOf(code: CodeMap, { inner, outer }: Recursion): string[] {
  const named = (all: readonly number[]): string[] =>
    all.slice(0, CALLERS_SHOWN).map((address) => callerName(code, address));
  const more = (inner.length - CALLERS_SHOWN).toLocaleString("en-US");
  return [...named(inner), `${more} more calls`, ...named(outer)];
}

function describeLostLr(code: CodeMap, { start, call }: LostLr): string {
  const [name, place] = [start, call].map((address) => code.nameOf(address) ?? hex(address));
  return `${name} makes a call at ${sourceOf(code, call) ?? place} without saving lr, so it cannot return. Save lr before its first call, and restore it after its last.`;
}

/** The sentences that follow the fault, and the chain of callers if the cause is a recursion. */
function explain(
  paths: Paths,
  { kind, guess, remedy }: Fault,
  scene: Scene,
): { sentences: (string | undefined)[]; callers?: string[] } {
  const { code } = paths;
  if (kind === "runaway" && paths.isTrap(scene.pc))
    return { sentences: ["It is in a loop that never ends: no branch leads out of it."] };
  const depth = kind && RECURSION_DEPTH[kind];
  const recursion = depth && findRecursion(paths, scene.stack, depth);
  if (recursion) {
    const sentences = ["A recursion went too deep. Does it ever reach its base case?", remedy];
    return { sentences, callers: chainOf(code, recursion) };
  }
  const lostLr = kind && kind !== "memory" && blamedLostLr(paths, scene);
  if (!lostLr) return { sentences: [guess, remedy] };
  // A bad pointer may be a second mistake, and not come of the lost lr.
  return { sentences: [describeLostLr(code, lostLr), kind === "access" ? guess : undefined] };
}

/** The fault, its cause, where it happened and the registers, as a debugger would show them. */
export function crashReport(cpu: Unicorn, process: Process, fault: Fault): string {
  const { executable } = process.program;
  const { architecture } = executable.file;
  const paths = new Paths(cpu, executable);
  const { code } = paths;
  const registers = new Map(architecture.inspect(cpu));
  const [lr = 0, sp = 0] = ["lr", "sp"].map((name) => Number(registers.get(name)));
  const pc = architecture.resumeAddress(cpu);
  const stackTop = stackBoundsOf(process).top;
  const scene: Scene = { pc, lr, sp, stackTop, stack: stackOf(cpu, process, sp) };
  const { sentences, callers = likelyCallers(cpu, paths, scene) } = explain(paths, fault, scene);
  const lines = [
    [fault.what, ...sentences].filter(Boolean).join(" ") + (fault.remedy ? WAS_HERE : ""),
  ];
  const name: Symbolizer = (address) => libraryAt(process, address) ?? code.nameOf(address);
  for (const register of ["pc", "lr"]) {
    const source = register === "pc" && sourceOf(code, pc);
    lines.push(
      `${register} ${locate(name, registers.get(register) ?? 0)}${source ? ` ${source}` : ""}`,
    );
    registers.delete(register);
  }
  if (callers.length > 0) lines.push(`Probably called from ${callers.join(", ")}`);
  const cells = [...registers].map(([register, value]) => `${register.padEnd(4)} ${hex(value)}`);
  while (cells.length > 0) lines.push(cells.splice(0, REGISTERS_A_LINE).join("  "));
  return lines.join("\n");
}

/** For a source, which has no cartridge.json to raise its limits in. */
export const withoutRemedy = (report: string): string =>
  report.replace(/ In the operator's folder.*?\.(?= It was here:|$)/m, "");
