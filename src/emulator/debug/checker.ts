/** Follows the author's instructions one by one, and notes their mistakes and what they write. */

import { memoize } from "es-toolkit/function";
import {
  type Architecture,
  calleeSavedOf,
  instructionSetOf,
  type Registers,
  readRegister,
} from "../arch/architecture.js";
import type { Fault } from "../crash-schema.js";
import type { Executable } from "../elf/executable.js";
import { endOf } from "../layout.js";
import { HOOK_CODE, type Unicorn } from "../unicorn.js";
import { accessCheckFor, ifItRuns } from "./access-checks.js";
import type { CodeMap } from "./code-map.js";
import type { Disassemble } from "./disassembler.js";
import { canonicalName } from "./operands.js";
import { type Decoded, decodeAt } from "./static-code.js";
import { partsWritten } from "./writes.js";

export const WARNINGS_MAX = 50;

export const WARNING_KINDS = [
  "sp-access",
  "misaligned",
  "sp-call",
  "sp-below",
  "clobbered",
  "sp-changed",
  "lost-lr",
  "wrong-set",
  "runs-off",
  "not-exit",
  "start-returns",
] as const;
/** After these, nothing that runs is what the author wrote. */
const ASTRAY: readonly unknown[] = ["wrong-set", "runs-off", "not-exit"];
const RETURNS = /^(ret|pop|ldm|bx\S* lr|mov\S* pc, lr)/;

export interface Warning {
  readonly kind: (typeof WARNING_KINDS)[number];
  /** The address of the instruction to blame. */
  readonly address: number;
  /** The registers, the address or the alignment that it is about. */
  readonly detail: string;
}

/** A program that uses `bl` as a jump leaves a frame each time. */
const FRAMES_SEARCHED = 16;

/** A runaway recursion would otherwise fill the memory with frames. The outermost are dropped. */
const FRAMES_KEPT = 1000;

const RETURN_HOOKS_MAX = 16;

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
  readonly isData: boolean;
  /** The program may go on to what follows it, which is no instruction of the author's. */
  readonly isLast: boolean;
  readonly check?: () => void;
  /** Notes what it writes, and returns true once it has. */
  noteWrites?: () => boolean | undefined;
}

export class Checker {
  readonly warnings: Warning[] = [];
  /** The parts of registers that the instructions wrote. */
  readonly written = new Set<string>();
  /** The registers as the first instruction found them. */
  first: Registers | undefined;
  private readonly frames: Frame[] = [];
  private readonly architecture: Architecture;
  private readonly known = memoize((address: number) => this.decode(address));
  private readonly returnsToLibrary = new Set<number>();
  private returnsHooked = 0;
  private previous: Known | undefined;
  /** The latest instruction that had none after it, and sp before it ran. */
  private edge: { instruction: Decoded; sp: number } | undefined;

  constructor(
    private readonly cpu: Unicorn,
    private readonly executable: Executable,
    private readonly code: CodeMap,
    private readonly disassemble: Disassemble,
    private readonly stackLimit: number,
    private readonly stops: readonly number[],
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

  /** At an address that follows the author's instructions, and holds none. */
  visitBeyond(address: number): void {
    const { edge, previous } = this;
    if (!edge || edge.instruction.address !== previous?.address || this.stops.includes(address))
      return;
    // After a call of exit, libc itself may run what lies there.
    if (endOf(previous) === address && (previous.kind === "plain" || edge.sp === this.sp))
      this.warn(previous.kind === "system call" ? "not-exit" : "runs-off", previous.address);
  }

  /** Call if the program was killed. Returns the address of the author's last instruction. */
  noteCrash({ kind }: Fault): number | undefined {
    const { previous, frames, sp } = this;
    const frame = frames.at(-1);
    const hasLeft = !this.code.isOwn(this.architecture.resumeAddress(this.cpu));
    if (!frame || !hasLeft || !previous || !RETURNS.test(previous.text) || this.warnings.length > 0)
      return previous?.address;
    if (!frame.saved && !this.isSnippet) this.warn("start-returns", previous.address);
    if (frame.saved && kind.endsWith("-jump") && sp !== frame.sp)
      this.warn("sp-changed", previous.address, String(sp - frame.sp));
    return previous.address;
  }

  /** Before each of the author's instructions. */
  visit(address: number): void {
    const { previous } = this;
    // A step that was ended early comes back to the same instruction.
    if (address === previous?.address) return;
    const instruction = this.known(address);
    if (instruction.isData || this.isAstray) return void this.visitBeyond(address);
    this.first ??= this.architecture.saveRegisters(this.cpu);
    const isNext = previous && address === endOf(previous);
    if (!previous || (previous.kind === "call" && !isNext)) this.enter(instruction, previous);
    else if ((previous.kind === "return" || previous.kind === "leave") && !isNext)
      this.leave(address);
    const call = this.frames.at(-1)?.latestCall;
    if (call && call.lr === undefined && address === endOf(call.instruction)) call.lr = this.lr;
    this.previous = instruction;
    instruction.check?.();
    if (instruction.isLast) this.edge = { instruction, sp: this.sp };
    if (instruction.noteWrites?.()) instruction.noteWrites = undefined;
  }

  private get isAstray(): boolean {
    return ASTRAY.includes(this.warnings.at(-1)?.kind);
  }

  private get isSnippet(): boolean {
    return this.stops.includes(this.frames[0]?.returnTo ?? 0);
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

    if (isNew && !this.isAstray && this.warnings.length < WARNINGS_MAX)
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
    const { kind = "leave", target = 0 } = instruction;
    const next = endOf(instruction);
    const noteWrites = (): boolean => {
      for (const part of partsWritten(this.architecture, instruction)) this.written.add(part);
      if (kind === "call" && !this.code.isOwn(target))
        this.written.add(set === "aarch64" ? "x0" : "r0");
      return true;
    };
    return {
      ...instruction,
      hasLabel: this.code.nameOf(address)?.includes("+") === false,
      isData: this.code.isData(address),
      isLast:
        kind !== "return" && kind !== "leave" && (!this.code.isOwn(next) || this.code.isData(next)),
      noteWrites: ifItRuns(instruction, this.cpu, noteWrites),
      check: check && ifItRuns(instruction, this.cpu, check),
    };
  }
}
