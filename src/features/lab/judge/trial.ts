/** One run of a solution, and what comes of it. */

import type { Crash } from "../../../emulator/crash-schema.js";
import type { Warning } from "../../../emulator/debug/checker.js";
import type { Engine } from "../../../emulator/engine.js";
import type { Workshop } from "../../../toolchain/workshop.js";
import type { Case } from "../exercise/manifest.js";
import type { Observed } from "./values.js";
import type { Breach } from "./verdict.js";

export interface Trial {
  readonly values: Case;
  /** For a function: a case that it is called on first, in the same process. */
  readonly earlier?: Case;
  /** How many instructions a call may take. */
  readonly limit: number;
  /** For AArch64: the 32-bit argument that has noise above it, where the others have zeros. */
  readonly noisyArgument?: string;
  /** The function gets other noise and another sp than usual, which a fair answer does not depend on. */
  readonly isDisturbed?: boolean;
}

export interface Outcome {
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
  readonly engine: Engine;
  readonly workshop: Workshop;
  readonly check: Check;
}

/** The crash's cause and place, less what is about games, the judge's own call and the registers' noise. */
export function summaryOf(crash: Crash): Crash {
  const isFromJudge = crash.callers?.[0]?.name?.startsWith("back_in_the_judge");
  return {
    ...(crash.kind === "instructions" ? { ...crash, kind: "case-instructions" } : crash),
    callers: isFromJudge ? undefined : crash.callers,
    lr: undefined,
    registers: undefined,
  };
}
