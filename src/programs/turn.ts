/** A cartridge's turn, from its saved process to its next screen. It runs in a worker. */

import { shortened } from "../core/text.js";
import type { CpuBudget } from "../emulator/cpu-budget.js";
import type { Emulator } from "../emulator/emulator.js";
import { ESCAPES, type Input, keystrokes } from "../emulator/keyboard.js";
import { modeOf } from "../emulator/linux/terminal.js";
import type { Process } from "../emulator/process.js";
import type { Program } from "../emulator/program.js";
import { restoreProcess, saveProcess } from "../emulator/snapshot.js";
import { spawn } from "../emulator/spawn.js";
import type { Stop } from "../emulator/turn.js";
import { describeCrash } from "./crash-wording.js";
import { paint } from "./paint.js";
import { type Played, REPORT_MAX } from "./played.js";
import { BLANK_SCREEN, type Screen } from "./screen.js";

/** One turn: a program's first, or one more of a saved process. */
export type TurnJob =
  /** `opening` is typed ahead, and not shown. */
  | { readonly argv: readonly string[]; readonly seed: Uint8Array; readonly opening?: string }
  | { readonly process: Uint8Array; readonly screen: Screen; readonly input: Input };

const SCORE = /^ {0,80}Score: {0,80}(-?\d{1,15}) {0,80}$/gm;

/** Moving to another row, or clearing the screen, begins a line. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is an escape sequence
const NEW_ROW = /\x1b\[[\d;]{0,9}[ABEFHJdf]|\x1bc/g;

export function scoreIn(output: Buffer): number | null {
  const score = [
    ...output.toString().replace(NEW_ROW, "\n").replace(ESCAPES, "").matchAll(SCORE),
  ].at(-1)?.[1];
  return score === undefined ? null : Number(score);
}

/** Also gives the process as the turn left it, and why it stopped. */
export async function playTurn(
  emulator: Emulator,
  program: Program,
  job: TurnJob,
  budget: CpuBudget,
): Promise<{ played: Played; process: Process; stop: Stop }> {
  const isFirst = "argv" in job;
  const process = isFirst
    ? spawn(program, job.argv, job.seed)
    : await restoreProcess(program, job.process);
  const { keys, echo } = isFirst
    ? { keys: Buffer.from(job.opening ?? ""), echo: Buffer.alloc(0) }
    : keystrokes(process.kernel, job.input);
  const { output, stop } = await emulator.run(process, keys, { onSlice: () => budget.check() });
  const screen = await paint(isFirst ? BLANK_SCREEN : job.screen, Buffer.concat([echo, output]));
  const played = {
    state: {
      screen,
      score: scoreIn(output),
      isRaw: modeOf(process.kernel).isRaw || undefined,
      status: stop.kind === "exited" && !stop.isAtStop ? stop.status : undefined,
    },
    process: stop.kind === "waiting" ? await saveProcess(process) : undefined,
    report:
      stop.kind === "killed"
        ? shortened(describeCrash(stop.crash, { withRemedy: true }), REPORT_MAX)
        : undefined,
  };
  return { played, process, stop };
}
