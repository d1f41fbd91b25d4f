/** Watches each instruction of a solution's executable: counts it, and checks it as a board would. */

import {
  type Architecture,
  instructionSetOf,
  readRegister,
} from "../../../emulator/arch/architecture.js";
import { itBlockAt, withoutThumbBit } from "../../../emulator/arch/thumb.js";
import { accessCheckFor, type BadAccess, ifItRuns } from "../../../emulator/debug/access-checks.js";
import type { Warning } from "../../../emulator/debug/checker.js";
import type { Disassemble, Instruction } from "../../../emulator/debug/disassembler.js";
import { decodeAs } from "../../../emulator/debug/static-code.js";
import {
  contains,
  IMAGE_LIMIT,
  MMAP_BASE,
  type Range,
  STACK_LIMIT,
} from "../../../emulator/layout.js";
import { HOOK_CODE, type Unicorn } from "../../../emulator/unicorn.js";
import { costOf } from "./cost.js";
import type { Solution } from "./link.js";

/** What all the different instructions may count for. Each takes a hundred times as long the first time that it runs. */
const DISTINCT_MAX = 25_000;

const RETURNS = /^(pop|ldm)|^ldr\S* pc, \[sp/;

/** What has been seen of one run. */
interface Tally {
  /** The submitted instructions, with those that an IT block skipped. */
  instructions: number;
  /** The executable's instructions that ran, whoever wrote them. A shared library's are not seen. */
  visited: number;
  /** What the costly ones count for, beyond 1 each. */
  surcharge: number;
  /** The first of each kind. */
  readonly mistakes: Warning[];
}

export interface KnownInstruction extends Instruction {
  readonly owner: keyof Solution["code"] | undefined;
  readonly surcharge: number;
  /** For an IT: how many instructions it guards, and where they end. */
  readonly block?: { readonly count: number; readonly end: number };
  readonly check?: () => BadAccess | undefined;
}

const newTally = (): Tally => ({ instructions: 0, visited: 0, surcharge: 0, mistakes: [] });

export class Monitor {
  tally = newTally();
  /** Told of each instruction before it runs, with the one before it. */
  observer: ((next: KnownInstruction, last?: KnownInstruction) => void) | undefined;
  /** With a driver: told of each instruction of a shared library. */
  libraryObserver: ((address: number) => void) | undefined;
  private last: KnownInstruction | undefined;
  /** Whether the submitted code has called a library, in any run so far. */
  hasCalledLibrary = false;
  private readonly architecture: Architecture;
  private readonly known = new Map<number, KnownInstruction>();
  private distinctCost = 0;
  /** The latest instruction, if it was a submitted one. */
  private previous: KnownInstruction | undefined;
  private blockEnd = 0;
  /** Where a `main` returns to, which is no call of libc. */
  private returnAddress = 0;
  private libraryHook: unknown;

  constructor(
    private readonly cpu: Unicorn,
    private readonly solution: Solution,
    private readonly disassemble: Disassemble,
  ) {
    this.architecture = solution.program.executable.file.architecture;
    cpu.hook_add(HOOK_CODE, (_, address) => this.visit(Number(address)), 0, 0, IMAGE_LIMIT);
  }

  /** So much different code has run that its count no longer bounds the time. */
  get isOverwhelmed(): boolean {
    return this.distinctCost > DISTINCT_MAX;
  }

  /** The submitted instructions that have run. */
  get ownInstructions(): KnownInstruction[] {
    return [...this.known.values()].filter(({ owner }) => owner === "own");
  }

  /** Call with the process on the machine, before each run. */
  begin(): void {
    [this.tally, this.previous, this.blockEnd] = [newTally(), undefined, 0];
    this.last = undefined;
    this.returnAddress = withoutThumbBit(Number(readRegister(this.architecture, this.cpu, "lr")));
  }

  /** A call through the table of addresses passes no stub. Call once libc has started, since this slows it. */
  hookSharedLibraries(): void {
    if (this.libraryHook || this.isLibraryHookSpent) return;
    const onLibrary = (_: unknown, address: number | bigint): void => {
      if (this.previous && Number(address) !== this.returnAddress) this.hasCalledLibrary = true;
      this.previous = undefined;
      this.libraryObserver?.(Number(address));
    };
    this.libraryHook = this.cpu.hook_add(HOOK_CODE, onLibrary, 0, MMAP_BASE, STACK_LIMIT);
  }

  /** Call between steps, since a hook cannot delete itself. */
  dropSpentHook(): void {
    if (!this.isLibraryHookSpent || !this.libraryHook) return;
    this.cpu.hook_del(this.libraryHook);
    this.libraryHook = undefined;
  }

  /** A driver may give a function to libc to call, as to `qsort`, so its hook stays. */
  private get isLibraryHookSpent(): boolean {
    return this.hasCalledLibrary && this.solution.functions.size === 0;
  }

  private visit(address: number): void {
    const { tally, previous } = this;
    const known = this.known.get(address) ?? this.learn(address);
    tally.visited++;
    tally.surcharge += known.surcharge;
    // The linker may put a veneer between a call and its target.
    if (!known.owner) return;
    if (known !== this.last) this.observer?.(known, this.last);
    this.last = known;
    this.previous = known.owner === "own" ? known : undefined;
    if (known.owner !== "own") {
      // A return to a driver is no call, and its sp is checked against the call's.
      if (previous && previous.kind !== "return" && !RETURNS.test(previous.text))
        this.noteCallOut(previous, known);
      return;
    }
    // Unicorn does not report what an IT block skips, so the whole block is counted at its IT.
    if (!previous || address <= previous.address || address >= this.blockEnd) {
      tally.instructions += 1 + (known.block?.count ?? 0);
      this.blockEnd = known.block?.end ?? 0;
    }
    const mistake = known.check?.();
    if (mistake) this.note({ ...mistake, address });
  }

  private noteCallOut(from: KnownInstruction, to: KnownInstruction): void {
    const { architecture, cpu } = this;
    const alignment = 2 * architecture.wordSize;
    if (to.owner === "library") this.hasCalledLibrary = true;
    if (architecture.stackPointer(cpu) % alignment !== 0)
      this.note({ kind: "sp-call", address: from.address, detail: String(alignment) });
  }

  private note(mistake: Warning): void {
    const { mistakes } = this.tally;
    if (!mistakes.some(({ kind }) => kind === mistake.kind)) mistakes.push(mistake);
  }

  private learn(address: number): KnownInstruction {
    const { architecture, cpu, solution } = this;
    const set = instructionSetOf(architecture, cpu);
    const instruction = decodeAs(solution.program.executable, this.disassemble, address, set);
    const holds = (range: Range): boolean => contains(range, address);
    const check = accessCheckFor(instruction, architecture, cpu, solution.offset + STACK_LIMIT);
    const known: KnownInstruction = {
      ...instruction,
      owner: (["own", "kit", "library"] as const).find((each) => solution.code[each].some(holds)),
      surcharge: costOf(instruction) - 1,
      block: set === "thumb" ? itBlockAt(cpu, address) : undefined,
      check: check && ifItRuns(instruction, cpu, check),
    };
    this.known.set(address, known);
    if (known.owner !== "kit") this.distinctCost += 1 + known.surcharge;
    return known;
  }
}
