/** A cartridge's turn, from its saved process to its next screen. It runs in a worker. */
import type { Emulator } from "../../emulator/emulator.js";
import { ESCAPES, keystrokes, NO_INPUT } from "../../emulator/keyboard.js";
import { modeOf } from "../../emulator/linux/terminal.js";
import type { Program } from "../../emulator/program.js";
import { restoreProcess, saveProcess } from "../../emulator/snapshot.js";
import { spawn } from "../../emulator/spawn.js";
import { type Outcome, REPORT_MAX, type TurnJob } from "../../workers/protocol.js";
import { shortened } from "../text.js";
import { paint } from "./paint.js";
import { BLANK_SCREEN } from "./screen.js";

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

export async function play(emulator: Emulator, program: Program, job: TurnJob): Promise<Outcome> {
  const isFirst = "argv" in job;
  const process = isFirst
    ? spawn(program, job.argv, job.seed)
    : await restoreProcess(program, job.process);
  const { keys, echo } = keystrokes(process.kernel, isFirst ? NO_INPUT : job.input);
  const { output, stop } = await emulator.run(process, keys);
  const screen = await paint(isFirst ? BLANK_SCREEN : job.screen, Buffer.concat([echo, output]));
  return {
    kind: "played",
    state: { screen, score: scoreIn(output), isRaw: modeOf(process.kernel).isRaw || undefined },
    process: stop.kind === "waiting" ? await saveProcess(process) : undefined,
    report: stop.kind === "killed" ? shortened(stop.reason, REPORT_MAX) : undefined,
  };
}
