/** One run of a solution, and what comes of it. */

import type { Crash } from "../../../emulator/crash-schema.js";
import type { Warning } from "../../../emulator/debug/checker.js";
import type { Emulator } from "../../../emulator/emulator.js";
import type { Input } from "../../../emulator/keyboard.js";
import type { Workshop } from "../../../toolchain/workshop.js";
import type { Case } from "../exercise/manifest.js";
import type { Observed } from "./values.js";
import type { Breach } from "./verdict.js";

export interface Trial {
  readonly values: Case;
  /** For a function: a case that it is called on first, in the same process. */
  readonly earlier?: Case;
  /** How many equal cases come before it. With a checker, each has a clock and random bytes of its own. */
  readonly round?: number;
  /** With a driver: the call at which the debugger opens, from 1. */
  readonly call?: number;
  /** How many instructions a call may take. */
  readonly limit: number;
  /** For AArch64: the 32-bit argument that has noise above it, where the others have zeros. */
  readonly noisyArgument?: string;
  /** The function gets other noise and another sp than usual, which a fair answer does not depend on. */
  readonly isDisturbed?: boolean;
}

/** What a checker made of a solution. One that was killed has no ruling but its dialog. */
export interface Ruling {
  readonly isAccepted?: boolean;
  readonly message?: string;
  readonly dialog: string;
  /** What was typed to the solution, at each of its waits. */
  readonly inputs: readonly Input[];
}

/** A driver's calls of the solution, each by its number from 1. */
export interface DriverCalls {
  latest: number;
  breached?: number;
  /** The latest when the driver had printed each line. */
  readonly byLine: number[];
}

export interface Outcome {
  readonly ruling?: Ruling;
  readonly calls?: DriverCalls;
  /** Only the output, if the solution did not get to its end. */
  readonly parts: readonly Observed[];
  readonly breach?: Breach;
  readonly killed?: { readonly crash: Crash; readonly isSlow: boolean };
  /** What a board would refuse, or may spoil. */
  readonly mistakes: readonly Warning[];
  /** The submitted instructions that ran. This is the figure that is ranked. */
  readonly instructions: number;
  /** What counts against the case's limit: libc's instructions too, and more for costly ones and system calls. */
  readonly charged: number;
  /** How much of that is for costly instructions. */
  readonly surcharge: number;
  /** The judge's whole work on the case, in instructions. It counts against the budgets of many cases. */
  readonly cost: number;
  /** How many of the emulator's steps it began. */
  readonly steps: number;
}

/** Throws to abandon the work. That is never a verdict. */
export type Check = () => void;

/** What the judge borrows from its worker. */
export interface JudgeTools {
  /** It runs checkers, and its engine opens a processor for each solution. */
  readonly emulator: Emulator;
  readonly workshop: Workshop;
  readonly check: Check;
}

/** The crash's cause and place, less what is about games, the judge's own call and the registers' noise. */
export function summaryOf(crash: Crash): Crash {
  const isFromJudge = crash.callers?.[0]?.name?.startsWith("back_in_the_judge");
  // A driver has no lines, and its frames hold the return addresses of calls that are long over.
  const callers = crash.callers?.filter(({ source }) => source || !crash.pc?.source);
  return {
    ...(crash.kind === "instructions" ? { ...crash, kind: "case-instructions" } : crash),
    callers: isFromJudge ? undefined : callers,
    lr: undefined,
    registers: undefined,
  };
}
