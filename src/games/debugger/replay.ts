import { callsTo, isCall } from "../../emulator/debug/calls.js";
import { CodeMap } from "../../emulator/debug/code-map.js";
import type { Disassemble } from "../../emulator/debug/disassembler.js";
import { Inspector } from "../../emulator/debug/inspector.js";
import { findPrevious } from "../../emulator/debug/search.js";
import type { Position, Timeline } from "../../emulator/debug/timeline.js";
import type { PackedProgram } from "../../emulator/program.js";

/** One run, as a worker holds it between taps. */
export class Replay {
  readonly code: CodeMap;

  constructor(
    readonly timeline: Timeline,
    private readonly program: PackedProgram,
    private readonly disassemble: Disassemble,
  ) {
    this.code = new CodeMap(program.executable);
  }

  get bytesHeld(): number {
    return this.timeline.bytesHeld + 2 * this.program.packed.length;
  }

  async inspect(position: Position): Promise<Inspector> {
    const state = await this.timeline.stateAt(position);
    return new Inspector(this.timeline.machine, state, this.code, this.disassemble);
  }

  /** The last instruction of the author's before the position. */
  lastOwnBefore(position: Position): Promise<Position | undefined> {
    return findPrevious(this.timeline, position, { places: this.code.own, isStep: false });
  }

  /** The addresses of the calls that led there. Within libc, uses the run's history and not the stack. */
  async callsTo(position: Position, inspector: Inspector): Promise<number[]> {
    if (this.code.isOwn(inspector.pc)) return callsTo(inspector);
    const left = await this.lastOwnBefore(position);
    if (!left) return [];
    const caller = await this.inspect(left);
    const [instruction] = caller.instructionsAt(caller.pc, 4);
    return [instruction && isCall(instruction) ? caller.pc : [], callsTo(caller)].flat();
  }
}
