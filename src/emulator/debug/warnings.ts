/**
 * Finds what runs here and would fail on a board. It replays the start of a run on an engine of its
 * own, with a hook on each of the author's instructions, so ordinary play pays nothing for it.
 */

import { STEP } from "../emulator.js";
import type { Engine } from "../engine.js";
import { type Input, keystrokes, NO_INPUT } from "../keyboard.js";
import { endOf, stackBoundsOf } from "../layout.js";
import { EngineCrash, Machine } from "../machine.js";
import type { Process } from "../process.js";
import { Turn } from "../turn.js";
import { type CodeHook, HOOK_CODE } from "../unicorn.js";
import { Checker } from "./checker.js";
import { CodeMap } from "./code-map.js";
import { loadDisassembler } from "./disassembler.js";

const INSTRUCTIONS_CHECKED = 1_000_000;
export interface Findings extends Pick<Checker, "warnings" | "written" | "first"> {
  /** The address of the author's last instruction, if the program was killed within the check. */
  readonly lastBeforeCrash?: number;
}

/**
 * @param process is used up
 * @param isAtStart false for a process that was saved as it waited for input
 * @param instructions how many to check, if that is fewer than usual
 */
export async function checkRun(
  engine: Engine,
  process: Process,
  inputs: readonly Input[],
  isAtStart = true,
  instructions = INSTRUCTIONS_CHECKED,
): Promise<Findings> {
  const { executable, stops } = process.program;
  const [code, disassemble] = [new CodeMap(executable), await loadDisassembler()];
  const cpu = await engine.open(executable.file.architecture);
  const { limit } = stackBoundsOf(process);
  const checker = new Checker(cpu, executable, code, disassemble, limit, stops?.at ?? []);
  // These come before the machine's hooks, which may end the program at the same instruction.
  const visit: CodeHook = (_, address) => checker.visit(Number(address));
  for (const own of code.own) cpu.hook_add(HOOK_CODE, visit, 0, own.address, endOf(own) - 1);
  const beyond: CodeHook = (_, address) => checker.visitBeyond(Number(address));
  for (const end of code.own.map(endOf))
    if (!code.isOwn(end)) cpu.hook_add(HOOK_CODE, beyond, 0, end, end);
  const machine = new Machine(cpu, executable, stops?.at);
  machine.switchTo(process);
  if (isAtStart) checker.noteStart();
  let left = Math.min(instructions, INSTRUCTIONS_CHECKED);
  let lastBeforeCrash: number | undefined;
  try {
    for (const input of [NO_INPUT, ...inputs]) {
      const turn = Turn.begin(process, keystrokes(process.kernel, input).keys);
      for (; !turn.stop && left > 0; left -= STEP) {
        machine.step(turn, STEP);
        checker.hookReturnsToLibrary();
      }
      if (turn.stop?.kind === "killed") lastBeforeCrash = checker.noteCrash(turn.stop.crash);
      if (turn.stop?.kind !== "waiting") break;
    }
  } catch (error) {
    // An engine that has crashed cannot be closed. The run itself reports that.
    if (error instanceof EngineCrash) return checker;
    throw error;
  }
  cpu.close();
  const { warnings, written, first } = checker;
  return { warnings, written, first, lastBeforeCrash };
}
