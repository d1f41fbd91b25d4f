import { callsTo } from "../../emulator/debug/calls.js";
import { CodeMap } from "../../emulator/debug/code-map.js";
import type { Disassemble } from "../../emulator/debug/disassembler.js";
import { Inspector } from "../../emulator/debug/inspector.js";
import { findPrevious } from "../../emulator/debug/search.js";
import type { Position, Timeline } from "../../emulator/debug/timeline.js";
import type { Input } from "../../emulator/keyboard.js";
import type { PackedProgram } from "../../emulator/program.js";
import type { PlacedWarning } from "../../programs/warnings.js";
import type { RunState } from "./protocol.js";

/** One run, as a worker holds it between taps. */
export class Replay {
  readonly code: CodeMap;
  /** The cached warnings, with the inputs that they were found for. */
  warned: { inputs: readonly Input[]; warnings: PlacedWarning[] } | undefined;

  constructor(
    readonly timeline: Timeline,
    readonly program: PackedProgram,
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

  /** What is shown for a position. At an exit inside libc, the author's last registers say more than libc's. */
  async shownFor({ position, entersLibraries }: RunState): Promise<Position> {
    const { steps, end } = await this.timeline.trace(position[0]);
    const isExit = end?.kind === "exited" && position[1] === steps.length - 1;
    if (!isExit || entersLibraries || this.code.isOwn(steps.at(-1)?.pc ?? 0) || end.isAtStop)
      return position;
    return (await this.lastOwnBefore(position)) ?? position;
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
    return [instruction?.kind === "call" ? caller.pc : [], callsTo(caller)].flat();
  }
}
