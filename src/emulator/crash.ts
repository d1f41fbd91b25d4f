import { halfwordAt } from "./arch/thumb.js";
import { blamedLostLr } from "./causes/lost-lr.js";
import { Paths, type Scene } from "./causes/paths.js";
import { findRecursion } from "./causes/recursion.js";
import {
  CALLERS_MAX,
  type Crash,
  type Fault,
  FILE_NAME_MAX,
  PLACE_NAME_MAX,
  type Place,
} from "./crash-schema.js";
import type { CodeMap } from "./debug/code-map.js";
import { codeSegmentsOf, type Executable } from "./elf/executable.js";
import { contains, hex, STACK_MAX, stackBoundsOf, totalSize } from "./layout.js";
import { libraryAt, type Process } from "./process.js";
import type { Unicorn } from "./unicorn.js";

const WORDS_SEARCHED = 2048;
const RUNAWAYS: readonly Fault["kind"][] = ["instructions", "seconds", "output"];
/** How deep a recursion must be to be blamed. A sound one may be running when a limit is met. */
const RECURSION_DEPTH: Partial<Record<Fault["kind"], number>> = {
  overflow: 4,
  memory: 500,
  ...Object.fromEntries(RUNAWAYS.map((kind) => [kind, 500])),
};
/** A lost lr can lead to any other fault, even an abort: a return into libc trips its stack protector. */
const NOT_FROM_LOST_LR: readonly Fault["kind"][] = [
  "past-code",
  "breakpoint",
  "division",
  "signal",
  "simulator-call",
  "memory",
];

/** The file's name comes from the executable, so only plain characters are kept. */
function sourceOf(code: CodeMap, address: number): Place["source"] {
  const source = code.lineAt(address);
  const name = source?.path
    .split(/[/\\]/)
    .at(-1)
    ?.replace(/[^\p{L}\p{N}.+ _-]/gu, "?");
  return source && name ? { file: name.slice(-FILE_NAME_MAX), line: source.line } : undefined;
}

export function placeOf(code: CodeMap, address: number, lineAddress = address): Place {
  return { address: hex(address), name: code.nameOf(address), source: sourceOf(code, lineAddress) };
}

const callerAt = (code: CodeMap, returnAddress: number): Place =>
  placeOf(code, returnAddress, returnAddress - 1);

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
): Place[] {
  if (sp < stackTop - STACK_MAX) return [];
  return [...new Set(stack.subarray(0, WORDS_SEARCHED))]
    .filter((word) => followsCall(cpu, executable, word))
    .filter((word) => /^[^_]/.test(code.nameOf(word & ~1) ?? ""))
    .slice(-CALLERS_MAX)
    .map((word) => callerAt(code, word & ~1));
}

/** Also gives the callers, if the cause is a recursion. */
function findCause(paths: Paths, { kind }: Fault, scene: Scene): Pick<Crash, "cause" | "callers"> {
  const { code } = paths;
  if (RUNAWAYS.includes(kind) && paths.isEndlessLoop(scene.pc))
    return { cause: { kind: "endless-loop" } };
  if (kind === "illegal" && code.kindAt(scene.pc)) {
    const isInItsSet = (code.kindAt(scene.pc) === "t") === (scene.pc % 2 === 1);
    if (code.isData(scene.pc)) return { cause: { kind: "data" } };
    if (isInItsSet) return { cause: { kind: "privileged" } };
  }
  const depth = RECURSION_DEPTH[kind];
  const recursion = depth && findRecursion(paths, scene.stack, depth);
  if (recursion) {
    const first = (all: readonly number[]): Place[] =>
      all.slice(0, CALLERS_MAX).map((address) => callerAt(code, address));
    const { inner, outer } = recursion;
    const omitted = inner.length - CALLERS_MAX;
    return { cause: { kind: "recursion", omitted, outer: first(outer) }, callers: first(inner) };
  }
  const lostLr = !NOT_FROM_LOST_LR.includes(kind) && blamedLostLr(paths, scene);
  if (!lostLr) return {};
  const { start, call } = lostLr;
  return { cause: { kind: "lost-lr", start: placeOf(code, start), call: placeOf(code, call) } };
}

/** Adds to a fault its cause, where it happened, the names of its addresses, and the registers. */
export function investigate(cpu: Unicorn, process: Process, fault: Fault): Crash {
  // No one place in the program is to blame.
  if (fault.kind === "mappings") return fault;
  const { executable } = process.program;
  const { architecture } = executable.file;
  const paths = new Paths(cpu, executable);
  const { code } = paths;
  const registers = architecture.inspect(cpu);
  const [lr = 0, sp = 0] = ["lr", "sp"].map((name) => Number(registers.get(name)));
  const pc = architecture.resumeAddress(cpu);
  const stackTop = stackBoundsOf(process).top;
  const scene: Scene = { pc, lr, sp, stackTop, stack: stackOf(cpu, process, sp) };
  const { cause, callers = likelyCallers(cpu, paths, scene) } = findCause(paths, fault, scene);
  const placeIn = (register: string): Place => {
    const value = registers.get(register) ?? 0;
    const name = libraryAt(process, Number(value)) ?? code.nameOf(Number(value));
    return { address: hex(value), name: name?.slice(0, PLACE_NAME_MAX) };
  };
  return {
    ...fault,
    ...("at" in fault && { at: { ...fault.at, name: code.nameOf(Number(fault.at.address)) } }),
    cause,
    pc: { ...placeIn("pc"), source: sourceOf(code, pc) },
    lr: placeIn("lr"),
    callers,
    registers: [...registers]
      .filter(([name]) => name !== "pc" && name !== "lr")
      .map(([name, value]) => [name, hex(value)]),
  };
}
