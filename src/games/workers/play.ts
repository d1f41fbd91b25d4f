/** A cartridge's turn, from its saved process to its next screen. It runs in a worker. */
import type { Emulator } from "../../emulator/emulator.js";
import { EngineError } from "../../emulator/engine.js";
import { type Mode, modeOf } from "../../emulator/linux/terminal.js";
import type { Program } from "../../emulator/program.js";
import { DamagedSnapshotError, restoreProcess, saveProcess } from "../../emulator/snapshot.js";
import { spawn } from "../../emulator/spawn.js";
import { BLANK_SCREEN } from "../cartridges/screen.js";
import { shortened } from "../game.js";
import { paint } from "./paint.js";
import { type Input, type Job, type Outcome, REPORT_MAX } from "./protocol.js";

const SCORE = /^ {0,80}Score: {0,80}(-?\d{1,15}) {0,80}$/gm;
/** Node's stripVTControlCharacters takes seconds over a long run of `;#`. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const ESCAPES = /\x1b\[[0-?]{0,64}[ -/]{0,4}[@-~]|\x1b[ -/]{0,4}[0-~]|\0/g;

/** Moving to another row, or clearing the screen, begins a line. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: as above
const NEW_ROW = /\x1b\[[\d;]{0,9}[ABEFHJdf]|\x1bc/g;

export function scoreIn(output: Buffer): number | null {
  const score = [
    ...output.toString().replace(NEW_ROW, "\n").replace(ESCAPES, "").matchAll(SCORE),
  ].at(-1)?.[1];
  return score === undefined ? null : Number(score);
}

function keysOf({ text, isTyped }: Input, { isRaw, enter }: Mode): string {
  return isTyped && !(isRaw && text) ? text + enter : text;
}

async function run(emulator: Emulator, program: Program, job: Job): Promise<Outcome> {
  const isFirst = "argv" in job;
  const process = isFirst
    ? spawn(program, job.argv, job.seed)
    : await restoreProcess(program, job.process);
  const mode = modeOf(process.kernel);
  const keys = isFirst ? "" : keysOf(job.input, mode);
  const { output, stop } = await emulator.run(process, Buffer.from(keys));
  const echo = Buffer.from(mode.echoes ? keys.replace(ESCAPES, "") : "");
  const screen = await paint(isFirst ? BLANK_SCREEN : job.screen, Buffer.concat([echo, output]));
  return {
    kind: "played",
    state: { screen, score: scoreIn(output), isRaw: modeOf(process.kernel).isRaw || undefined },
    process: stop.kind === "waiting" ? await saveProcess(process) : undefined,
    report: stop.kind === "killed" ? shortened(stop.reason, REPORT_MAX) : undefined,
  };
}

export function play(emulator: Emulator, program: Program, job: Job): Promise<Outcome> {
  return run(emulator, program, job).catch((error): Outcome => {
    if (error instanceof DamagedSnapshotError) return { kind: "damaged" };
    if (!(error instanceof EngineError)) throw error;
    return { kind: "engine failed", cause: shortened(String(error.cause), 200) };
  });
}
