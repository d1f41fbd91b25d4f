/**
 * Finds what runs here and would fail on a board. It replays the start of a run on an engine of its
 * own, with a hook on each of the author's instructions, so ordinary play pays nothing for it.
 */

import { memoize } from "es-toolkit/function";
import {
  type Architecture,
  calleeSavedOf,
  instructionSetOf,
  readRegister,
} from "../arch/architecture.js";
import type { Executable } from "../elf/executable.js";
import { STEP } from "../emulator.js";
import type { Engine } from "../engine.js";
import { type Input, keystrokes, NO_INPUT } from "../keyboard.js";
import { endOf, stackBoundsOf } from "../layout.js";
import { EngineCrash, Machine } from "../machine.js";
import type { Process } from "../process.js";
import { Turn } from "../turn.js";
import { type CodeHook, HOOK_CODE, type Unicorn } from "../unicorn.js";
import { accessCheckFor, ifItRuns } from "./access-checks.js";
import { CodeMap } from "./code-map.js";
import { type Disassemble, loadDisassembler } from "./disassembler.js";
import { canonicalName } from "./operands.js";
import { type Decoded, decodeAt } from "./static-code.js";

const INSTRUCTIONS_CHECKED = 1_000_000;
export const WARNINGS_MAX = 3;
/** A program that uses `bl` as a jump leaves a frame each time. */
const FRAMES_SEARCHED = 16;
/** A runaway recursion would otherwise fill the memory with frames. The outermost are dropped. */
const FRAMES_KEPT = 1000;
const RETURN_HOOKS_MAX = 16;
export const WARNING_KINDS = [
  "sp-access",
  "misaligned",
  "sp-call",
  "sp-below",
  "clobbered",
  "sp-changed",
  "lost-lr",
  "wrong-set",
] as const;

export interface Warning {
  readonly kind: (typeof WARNING_KINDS)[number];
  /** The address of the instruction to blame. */
  readonly address: number;
  /** The registers, the address or the alignment that it is about. */
  readonly detail: string;
}

/** A call that has not returned. */
interface Frame {
  readonly returnTo: number;
  readonly sp: number;
  /** Undefined for the program's start, which nothing called. */
  readonly saved?: ReadonlyMap<string, bigint>;
  /** The function's latest call, and once that has returned, what it left in lr. */
  latestCall?: { readonly instruction: Decoded; lr?: number };
}

/** An instruction, decoded once, with the check that is made each time it runs. */
interface Known extends Decoded {
  readonly hasLabel: boolean;
  readonly check?: () => void;
}

class Checker {
  readonly warnings: Warning[] = [];
  private readonly frames: Frame[] = [];
  private readonly architecture: Architecture;
  private readonly known = memoize((address: number) => this.decode(address));
  private readonly returnsToLibrary = new Set<number>();
  private returnsHooked = 0;
  private previous: Known | undefined;

  constructor(
    private readonly cpu: Unicorn,
    private readonly executable: Executable,
    private readonly code: CodeMap,
    private readonly disassemble: Disassemble,
    private readonly stackLimit: number,
  ) {
    this.architecture = executable.file.architecture;
  }

  /** For a run that is checked from its first instruction. */
  noteStart(): void {
    this.frames.push({ returnTo: this.lr, sp: Number.POSITIVE_INFINITY });
  }

  /** Call between steps, since koffi cannot call a hook that is added during a step. */
  hookReturnsToLibrary(): void {
    for (const address of [...this.returnsToLibrary].slice(this.returnsHooked)) {
      const onReturn = (): void => {
        if (this.leave(address)) this.previous = undefined;
      };
      this.cpu.hook_add(HOOK_CODE, onReturn, 0, address, address);
    }
    this.returnsHooked = this.returnsToLibrary.size;
  }

  /** Before each of the author's instructions. */
  visit(address: number): void {
    const { previous } = this;
    // A step that was ended early comes back to the same instruction.
    if (address === previous?.address) return;
    const instruction = this.known(address);
    const isNext = previous && address === endOf(previous);
    if (!previous || (previous.kind === "call" && !isNext)) this.enter(instruction, previous);
    else if ((previous.kind === "return" || previous.kind === "leave") && !isNext)
      this.leave(address);
    const call = this.frames.at(-1)?.latestCall;
    if (call && call.lr === undefined && address === endOf(call.instruction)) call.lr = this.lr;
    this.previous = instruction;
    instruction.check?.();
  }

  private value(name: string): bigint {
    return readRegister(this.architecture, this.cpu, canonicalName(name));
  }

  private get lr(): number {
    return Number(this.value("lr") & ~1n);
  }

  private get sp(): number {
    return this.architecture.stackPointer(this.cpu);
  }

  private warn(kind: Warning["kind"], address: number, detail = ""): void {
    const isNew = !this.warnings.some(
      (each) => each.kind === kind && (each.address === address || kind.startsWith("sp-")),
    );
    // After the wrong instruction set, nothing that runs is what the author wrote.
    const isLost = this.warnings.at(-1)?.kind === "wrong-set";
    if (isNew && !isLost && this.warnings.length < WARNINGS_MAX)
      this.warnings.push({ kind, address, detail });
  }

  /** Notes a call by the author's code, or by libc, as of main or a comparator. A long jump is neither. */
  private enter({ address, hasLabel }: Known, previous: Known | undefined): void {
    const { lr, code, returnsToLibrary } = this;
    const pending = this.frames.at(-1)?.latestCall?.instruction;
    const isByLibrary =
      hasLabel &&
      address !== code.roots[1] &&
      !code.isOwn(lr) &&
      !(pending && address === endOf(pending));
    if (!isByLibrary && !(previous && lr === endOf(previous))) return;
    this.frames.push({
      returnTo: lr,
      sp: this.sp,
      saved: calleeSavedOf(this.architecture, this.cpu),
    });
    if (this.frames.length > FRAMES_KEPT) this.frames.shift();
    if (!isByLibrary || returnsToLibrary.has(lr) || returnsToLibrary.size >= RETURN_HOOKS_MAX)
      return;
    returnsToLibrary.add(lr);
    this.cpu.emu_stop();
  }

  /** Returns whether a call was waiting to return there. */
  private leave(address: number): boolean {
    const { frames, previous, sp } = this;
    const from = Math.max(0, frames.length - FRAMES_SEARCHED);
    const at = frames.slice(from).findLastIndex(({ returnTo }) => returnTo === address);
    const [frame, ...abandoned] = at < 0 ? [] : frames.splice(from + at);
    if (!frame?.saved || !previous || abandoned.length > 0) return !!frame;
    const now = calleeSavedOf(this.architecture, this.cpu);
    const changed = [...now.keys()].filter((name) => now.get(name) !== frame.saved?.get(name));
    // A fault that an inner function is blamed for shows in each of its callers too.
    const unreported = changed.filter(
      (name) => !this.warnings.some(({ detail }) => detail.split(", ").includes(name)),
    );
    if (unreported.length > 0) this.warn("clobbered", previous.address, unreported.join(", "));
    if (sp !== frame.sp) this.warn("sp-changed", previous.address, String(sp - frame.sp));
    return true;
  }

  private checkCall(instruction: Decoded, isToLibrary: boolean): void {
    const frame = this.frames.at(-1);
    if (frame) frame.latestCall = { instruction };
    const alignment = 2 * this.architecture.wordSize;
    if (isToLibrary && this.sp % alignment !== 0)
      this.warn("sp-call", instruction.address, String(alignment));
  }

  private checkReturn(): void {
    const { latestCall, returnTo } = this.frames.at(-1) ?? {};
    if (latestCall?.lr === this.lr && latestCall.lr !== returnTo)
      this.warn("lost-lr", latestCall.instruction.address);
  }

  private checkFor(instruction: Decoded): (() => void) | undefined {
    const { address, kind, target } = instruction;
    if (kind === "call") {
      const [, register] = /^\S+ ([a-z]\w*)$/.exec(instruction.text) ?? [];
      const callee = (): number => (register ? Number(this.value(register)) : (target ?? address));
      return () => this.checkCall(instruction, !this.code.isOwn(callee()));
    }
    if (kind === "return") return () => this.checkReturn();
    const mistakeIn = accessCheckFor(instruction, this.architecture, this.cpu, this.stackLimit);
    if (!mistakeIn) return undefined;
    return () => {
      const mistake = mistakeIn();
      if (mistake) this.warn(mistake.kind, address, mistake.detail);
    };
  }

  private decode(address: number): Known {
    const set = instructionSetOf(this.architecture, this.cpu);
    const instruction = decodeAt(this.executable, this.code, this.disassemble, address, set);
    if (this.code.kindAt(address) === { arm: "t", thumb: "a", aarch64: "" }[set])
      this.warn("wrong-set", address);
    const check = this.checkFor(instruction);
    return {
      ...instruction,
      hasLabel: this.code.nameOf(address)?.includes("+") === false,
      check: check && ifItRuns(instruction, this.cpu, check),
    };
  }
}

/**
 * @param process is used up
 * @param isAtStart false for a process that was saved as it waited for input
 * @param instructions how many to check, if that is fewer than usual
 */
export async function findWarnings(
  engine: Engine,
  process: Process,
  inputs: readonly Input[],
  isAtStart = true,
  instructions = INSTRUCTIONS_CHECKED,
): Promise<Warning[]> {
  const { executable, stops } = process.program;
  const [code, disassemble] = [new CodeMap(executable), await loadDisassembler()];
  const cpu = await engine.open(executable.file.architecture);
  const checker = new Checker(cpu, executable, code, disassemble, stackBoundsOf(process).limit);
  // These come before the machine's hooks, which may end the program at the same instruction.
  const visit: CodeHook = (_, address) => checker.visit(Number(address));
  for (const own of code.own) cpu.hook_add(HOOK_CODE, visit, 0, own.address, endOf(own) - 1);
  const machine = new Machine(cpu, executable, stops?.at);
  machine.switchTo(process);
  if (isAtStart) checker.noteStart();
  let left = Math.min(instructions, INSTRUCTIONS_CHECKED);
  try {
    for (const input of [NO_INPUT, ...inputs]) {
      const turn = Turn.begin(process, keystrokes(process.kernel, input).keys);
      for (; !turn.stop && left > 0; left -= STEP) {
        machine.step(turn, STEP);
        checker.hookReturnsToLibrary();
      }
      if (turn.stop?.kind !== "waiting") break;
    }
  } catch (error) {
    // An engine that has crashed cannot be closed. The run itself reports that.
    if (error instanceof EngineCrash) return checker.warnings;
    throw error;
  }
  cpu.close();
  return checker.warnings;
}
