/** A task is one way to run a case. It gives what came of it, and compares nothing. */

import type { Architecture } from "../../../../emulator/arch/architecture.js";
import type { Stop, Turn } from "../../../../emulator/turn.js";
import type { Unicorn } from "../../../../emulator/unicorn.js";
import { bytesOfText } from "../../exercise/cases.js";
import { INPUT, type Manifest } from "../../exercise/manifest.js";
import type { Solution } from "../link.js";
import type { Monitor } from "../monitor.js";
import type { JudgeTools, Outcome, Trial } from "../trial.js";
import { type Observed, withoutTrailingSpace } from "../values.js";
import type { Breach } from "../verdict.js";

/** One case of one solution, whose process is on the processor. */
export interface Scene {
  readonly judgeTools: JudgeTools;
  readonly cpu: Unicorn;
  readonly architecture: Architecture;
  readonly solution: Solution;
  readonly manifest: Manifest;
  readonly monitor: Monitor;
  readonly trial: Trial;
  readonly turn: Turn;
  /** What it has written to standard output, and a task has not taken away. */
  readonly output: Buffer[];
  /** Runs it until it waits for input or ends. */
  finish(): Promise<Stop>;
}

export interface Ending extends Pick<Outcome, "parts" | "breach" | "ruling" | "calls"> {
  readonly stop: Stop;
}

/** A case that has been set up. */
export interface Play {
  /** If the solution is killed, the parts are only what it has printed. */
  run(): Promise<Ending>;
  /** Runs as far as the debugger opens, if that is not the start. */
  advance?(): Promise<void>;
  causeOfBadAccess?(address: number): Breach | undefined;
  /** Makes the process fit to be called again. */
  release?(): void;
}

export type Task = (scene: Scene) => Play;

export const asOutput = (
  writes: readonly Buffer[],
  kind: Observed["kind"] = "output",
): Observed => ({
  kind,
  bytes: withoutTrailingSpace(Buffer.concat(writes)),
});

/** Types the case's input ahead, and closes it. */
export function typeInput({ turn, manifest, trial }: Scene): void {
  turn.process.kernel.unreadInput = bytesOfText(manifest, trial.values[INPUT]);
  turn.process.kernel.isInputClosed = true;
}

/** Lets a program that waits go on. */
export function giveInput(turn: Turn, bytes: Buffer, isLast: boolean): void {
  const { kernel } = turn.process;
  kernel.unreadInput = Buffer.concat([kernel.unreadInput, bytes]);
  kernel.isInputClosed = isLast;
  [turn.stop, turn.emptyPolls] = [undefined, 0];
}

/** The files that the exercise compares. One that came with the hand-in was not written. */
export function filesWritten({ turn, manifest }: Scene): Observed[] {
  return manifest.writes.map((name) => {
    const bytes = turn.process.kernel.files.get(name);
    return { kind: "file", name, bytes: Buffer.from(bytes ?? []), isMissing: !bytes };
  });
}
