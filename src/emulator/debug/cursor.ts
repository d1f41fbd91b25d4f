/**
 * A run is cut into strides, which are the emulator's own steps: 5,000 instructions, or fewer if
 * the turn ends. Running a stride whole is quick, and gives the same result as single-stepping it.
 */

import type { Architecture } from "../arch/architecture.js";
import { withoutThumbBit } from "../arch/thumb.js";
import { STEP } from "../emulator.js";
import { type Input, keystrokes, TRANSCRIPT_MAX } from "../keyboard.js";
import { CALLS_COST_MAX, type Machine } from "../machine.js";
import { cloneProcess, type Process } from "../process.js";
import { type Stop, Turn } from "../turn.js";
import { Interrupted } from "../unicorn.js";

/** A run's whole state at the start of a stride. Immutable. */
export interface Checkpoint {
  readonly stride: number;
  readonly process: Process;
  /** How many of the run's inputs have been typed. */
  readonly typed: number;
  readonly turn: Pick<Turn, "charged" | "emptyPolls" | "endOfInput" | "written" | "stop">;
  /** The tail of the terminal's output so far. */
  readonly output: Buffer;
}

/** One instruction, as it is about to run. */
export interface Traced {
  readonly pc: number;
  readonly sp: number;
  /** The instruction is in an IT block, and its condition fails. */
  isSkipped?: boolean;
}

export interface Trace {
  readonly steps: readonly Traced[];
  /** The stride's first instruction is one that waited for input. */
  readonly beginsTurn: boolean;
  /** Why the run goes no further than its last instruction. */
  readonly end?: Stop;
  /** The run ends there only because the turn reached its instruction limit. */
  readonly isRunaway?: boolean;
}

/** A copy of a run that goes forwards. */
export class Cursor {
  stride = 0;
  /** How many of the inputs have been typed. */
  typed = 0;
  private turn: Turn;
  private output: Buffer = Buffer.alloc(0);

  /** @param saved the checkpoint to begin at, and later the latest one saved */
  constructor(
    private readonly machine: Machine,
    private saved: Checkpoint,
    private readonly inputs: readonly Input[],
    private readonly length = STEP,
  ) {
    this.turn = this.restore();
  }

  get process(): Process {
    return this.turn.process;
  }

  get beginsTurn(): boolean {
    return this.turn.stop?.kind === "waiting";
  }

  /** The program has ended, or waits for an input that the run does not have. */
  get end(): Stop | undefined {
    return this.beginsTurn && this.typed < this.inputs.length ? undefined : this.turn.stop;
  }

  /** Takes a checkpoint. One taken in the middle of a stride may be inspected, but not resumed. */
  save(): Checkpoint {
    this.machine.park();
    const { stride, typed, process } = this;
    const { charged, emptyPolls, endOfInput, written, stop } = this.turn;
    const turn = { charged, emptyPolls, endOfInput, written, stop };
    this.saved = {
      stride,
      typed,
      turn,
      process: cloneProcess(process),
      output: this.outputSoFar(),
    };
    return this.saved;
  }

  /** Returns false if the program ended within the stride, so that there is no next. */
  runStride(): boolean {
    const isWhole = this.runAtOnce() ?? this.runSingly().isWhole;
    const { turn } = this;
    if (isWhole) turn.charged += this.length;
    if (turn.stop && !this.beginsTurn) return false;
    this.machine.enforceLimit(turn);
    this.stride++;
    return true;
  }

  /** Runs the stride as `runStride` would, and notes each instruction. */
  trace(afterEach?: () => void): Trace {
    const { beginsTurn, end } = this;
    if (end) return { steps: [this.here()], beginsTurn, end, isRunaway: end.kind === "killed" };
    const { steps } = this.runSingly(afterEach);
    if (!this.beginsTurn) return { steps, beginsTurn, end: this.turn.stop };
    // The call that blocked is made again, as the first of the next stride.
    return { steps: beginsTurn && steps.length === 1 ? steps : steps.slice(0, -1), beginsTurn };
  }

  /** Goes from the start of a stride to one of its instructions. */
  runTo(step: number): void {
    if (step > 0) this.begin();
    for (let at = 0; at < step; at++) this.stepOne();
  }

  /** Whether the whole stride ran. If it must be single-stepped, rewinds and returns undefined. */
  private runAtOnce(): boolean | undefined {
    const { stride } = this;
    try {
      const isWhole = this.machine.step(this.begin(), this.length);
      // Unicorn can stop within a block that lies across two pages.
      while (!this.turn.stop && this.isInBlock) this.stepOne();
      return isWhole && !this.turn.stop;
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
    }
    this.turn = this.restore();
    while (this.stride < stride) this.runStride();
    this.save();
    return undefined;
  }

  private runSingly(afterEach?: () => void): { steps: Traced[]; isWhole: boolean } {
    const turn = this.begin();
    const callsEnd = turn.charged + CALLS_COST_MAX;
    const goesOn = (): boolean => !turn.stop && turn.charged < callsEnd;
    const steps: Traced[] = [];
    for (let count = 0; !turn.stop && ((goesOn() && count < this.length) || this.isInBlock); ) {
      const step = this.here();
      steps.push(step);
      if (this.stepOne()) count++;
      else step.isSkipped = true;
      afterEach?.();
    }
    return { steps, isWhole: goesOn() };
  }

  private restore(): Turn {
    const { stride, typed, output, process, turn } = this.saved;
    Object.assign(this, { stride, typed, output });
    this.machine.evict();
    return Object.assign(new Turn(cloneProcess(process), false), turn);
  }

  private get architecture(): Architecture {
    return this.process.program.executable.file.architecture;
  }

  private get isInBlock(): boolean {
    return this.architecture.isInBlock?.(this.machine.cpu) ?? false;
  }

  private here(): Traced {
    const { architecture, machine } = this;
    machine.switchTo(this.process);
    const address = architecture.resumeAddress(machine.cpu);
    return { pc: withoutThumbBit(address), sp: architecture.stackPointer(machine.cpu) };
  }

  /** Returns false if the instruction was skipped. */
  private stepOne(): boolean {
    const { architecture, machine, turn } = this;
    const runOne = (): boolean => {
      machine.step(turn, 1);
      return !turn.stop;
    };
    if (architecture.stepAlone) return architecture.stepAlone(machine.cpu, runOne);
    runOne();
    return true;
  }

  /** Begins the stride. If the program is waiting, this types its next input. */
  private begin(): Turn {
    const input = this.beginsTurn && this.inputs[this.typed];
    if (input) {
      const { keys, echo } = keystrokes(this.process.kernel, input);
      this.output = Buffer.concat([this.outputSoFar(), echo]);
      this.typed++;
      this.turn = Turn.begin(this.process, keys);
    }
    this.machine.switchTo(this.process);
    this.architecture.clearMonitor(this.machine.cpu);
    return this.turn;
  }

  private outputSoFar(): Buffer {
    return Buffer.from(Buffer.concat([this.output, this.turn.output]).subarray(-TRANSCRIPT_MAX));
  }
}
