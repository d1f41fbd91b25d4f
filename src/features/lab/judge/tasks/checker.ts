/** The teacher's checker plays the solution, from a machine of its own. docs/exercises.md has their dialog. */

import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { shortened } from "../../../../core/text.js";
import { inEnglish } from "../../../../core/wording/translate.js";
import { STEP } from "../../../../emulator/emulator.js";
import { asTranscript, END_INPUT, type Input } from "../../../../emulator/keyboard.js";
import type { Machine } from "../../../../emulator/machine.js";
import type { Program } from "../../../../emulator/program.js";
import { chanceOf, spawn } from "../../../../emulator/spawn.js";
import { type Stop, Turn } from "../../../../emulator/turn.js";
import { crashHeadline } from "../../../../programs/crash-wording.js";
import { UnusableError } from "../../../../toolchain/fault.js";
import { bytesOfText, filesOfCase, keyOfCase } from "../../exercise/cases.js";
import { CHECKER } from "../../exercise/files.js";
import { INPUT } from "../../exercise/manifest.js";
import type { Ruling, Trial } from "../trial.js";
import { showText } from "../values.js";
import { DIALOG_MAX, MESSAGE_MAX } from "../verdict.js";
import { type Ending, giveInput, type Scene, type Task } from "./task.js";

const ACCEPTED = 42;
const REJECTED = 43;
const STDOUT = 1;
const STDERR = 2;
const INPUT_FILE = "input.txt";
const IS_WAITING = Buffer.of(0);
const YIELD_EVERY_MS = 20;

/** The checker ended in some other way than by accepting or rejecting. */
export class CheckerError extends UnusableError {}

/** The same for every solution. */
function seedOf({ values, round = 0 }: Trial, whose: string): Buffer {
  return createHash("sha256")
    .update(`${whose} ${round} ${keyOfCase(values)}`)
    .digest();
}

/** One run of the checker. */
class Checker {
  private readonly turn: Turn;
  private readonly written = { [STDOUT]: [] as Buffer[], [STDERR]: [] as Buffer[] };
  private yieldedAt = performance.now();

  constructor(
    private readonly machine: Machine,
    program: Program,
    private readonly scene: Scene,
  ) {
    const { manifest, trial } = scene;
    const process = spawn(program, ["checker"], seedOf(trial, "checker"));
    const input = bytesOfText(manifest, trial.values[INPUT]);
    process.kernel.files = new Map(filesOfCase(manifest, trial.values)).set(INPUT_FILE, input);
    this.turn = Turn.begin(process, new Uint8Array(), {
      onWrite: (descriptor, bytes) =>
        this.written[descriptor === STDERR ? STDERR : STDOUT].push(bytes),
    });
  }

  /** Returns what it typed before it read on. Undefined if it has ended. */
  async hear(bytes: Buffer, isLast: boolean): Promise<Buffer | undefined> {
    const { turn, machine } = this;
    giveInput(turn, bytes, isLast);
    while (!turn.stop) {
      if (machine.step(turn, STEP)) turn.charged += STEP;
      machine.enforceLimit(turn);
      if (performance.now() < this.yieldedAt + YIELD_EVERY_MS) continue;
      await setImmediate();
      this.scene.judgeTools.check();
      this.yieldedAt = performance.now();
    }
    return turn.stop.kind === "waiting" ? Buffer.concat(this.written[STDOUT].splice(0)) : undefined;
  }

  /** Throws a CheckerError. */
  get ruling(): Pick<Ruling, "isAccepted" | "message"> {
    const { stop } = this.turn;
    if (stop?.kind === "killed")
      throw new CheckerError(
        `${CHECKER} was stopped. ${crashHeadline(inEnglish, { ...stop.crash, cause: undefined }, { withRemedy: false, isExplained: true })}`,
      );
    const status = stop?.kind === "exited" ? stop.status : undefined;
    if (status !== ACCEPTED && status !== REJECTED)
      throw new CheckerError(
        `${CHECKER} exited with ${status}. It must exit with ${ACCEPTED} to accept, or ${REJECTED} to reject.`,
      );
    const message = shortened(showText(Buffer.concat(this.written[STDERR])).trim(), MESSAGE_MAX);
    return { isAccepted: status === ACCEPTED, message };
  }
}

function endOfDialog(parts: readonly Buffer[]): string {
  const text = showText(
    Buffer.from(asTranscript(Buffer.concat(parts)).replaceAll("\r", "")),
  ).trimEnd();
  return text.length <= DIALOG_MAX ? text : `…${text.slice(1 - DIALOG_MAX).replace(/^.*/, "")}`;
}

async function converse(scene: Scene, checker: Checker): Promise<Ending> {
  const [dialog, inputs, unheard] = [[] as Buffer[], [] as Input[], [] as Buffer[]];
  const ending = (stop: Stop, ruling = {}): Ending => ({
    stop,
    parts: [],
    ruling: { ...ruling, dialog: endOfDialog(dialog), inputs },
  });
  let typed = await checker.hear(Buffer.alloc(0), false);
  for (;;) {
    const stop = await scene.finish();
    // A zero byte from the solution would pass for the sign that it waits.
    const printed = Buffer.from(Buffer.concat(scene.output.splice(0)).filter(Boolean));
    dialog.push(printed);
    unheard.push(printed);
    if (stop.kind === "killed") return ending(stop);
    const hasEnded = stop.kind === "exited";
    if (typed && (hasEnded || typed.length === 0))
      typed = await checker.hear(
        Buffer.concat([...unheard.splice(0), ...(hasEnded ? [] : [IS_WAITING])]),
        hasEnded,
      );
    if (!typed) return ending(stop, checker.ruling);
    giveInput(scene.turn, typed, typed.length === 0);
    inputs.push(typed.length > 0 ? { text: String(typed), isTyped: false } : END_INPUT);
    dialog.push(typed);
    typed = Buffer.alloc(0);
  }
}

export const checkerTask: Task = (scene) => {
  const { judgeTools, solution, turn, trial } = scene;
  const program = solution.checker as Program;
  Object.assign(turn.process.kernel, chanceOf({ seed: seedOf(trial, "solution"), draws: 0 }));
  const run = (machine: Machine): Promise<Ending> =>
    converse(scene, new Checker(machine, program, scene)).finally(() => machine.evict());
  return { run: () => judgeTools.emulator.lend(program, run) };
};
