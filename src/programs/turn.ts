/** One turn, from its saved process to its next screen. It runs in a worker. */

import { asTranscript, ESCAPES, keystrokes } from "../emulator/keyboard.js";
import { modeOf } from "../emulator/linux/terminal.js";
import { restoreProcess, saveProcess } from "../emulator/snapshot.js";
import type { Tools } from "../workers/job.js";
import { spawnDeal } from "./deal.js";
import { paint } from "./paint.js";
import { reviewRun } from "./review.js";
import { BLANK_SCREEN } from "./screen.js";
import { OUTPUT_MAX, type TurnJob, type TurnResult } from "./turn-result.js";

const SCORE = /^ {0,80}Score: {0,80}(-?\d{1,15}) {0,80}$/gm;

/** Moving to another row, or clearing the screen, begins a line. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is an escape sequence
const NEW_ROW = /\x1b\[[\d;]{0,9}[ABEFHJdf]|\x1bc/g;

export function scoreIn(output: Buffer): number | null {
  const text = output.toString().replace(NEW_ROW, "\n").replace(ESCAPES, "");
  const score = [...text.matchAll(SCORE)].at(-1)?.[1];
  return score === undefined ? null : Number(score);
}

export async function runTurn(
  { from, input, checked, ...deal }: TurnJob,
  { emulator, program, budget }: Tools,
): Promise<TurnResult> {
  const process = from ? await restoreProcess(program, from.process) : spawnDeal(program, deal);
  const { keys, echo } = from
    ? keystrokes(process.kernel, input)
    : { keys: Buffer.from(input.text), echo: Buffer.alloc(0) };
  const { output, stop } = await emulator.run(process, keys, { onSlice: () => budget.check() });
  const isAtStop = stop.kind === "exited" && stop.isAtStop;
  const shown = Buffer.concat([echo, output]);
  return {
    state: {
      screen: await paint(from?.screen ?? BLANK_SCREEN, shown),
      score: scoreIn(output),
      isRaw: modeOf(process.kernel).isRaw || undefined,
      status: stop.kind === "exited" && !isAtStop ? stop.status : undefined,
    },
    output: output.toString("utf8", 0, OUTPUT_MAX),
    process: stop.kind === "waiting" ? await saveProcess(process) : undefined,
    crash: stop.kind === "killed" ? stop.crash : undefined,
    warnings: [],
    ...(checked && {
      printed: asTranscript(shown),
      ...(await reviewRun(
        emulator,
        { first: spawnDeal(program, deal), last: process },
        checked,
        stop,
      )),
    }),
  };
}
