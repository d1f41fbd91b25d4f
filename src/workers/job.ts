import type { z } from "zod";
import type { CpuBudget } from "../emulator/cpu-budget.js";
import type { Emulator } from "../emulator/emulator.js";
import type { PackedProgram } from "../emulator/program.js";
import type { Workshop } from "../toolchain/workshop.js";

/** What a worker lends to the job that it is running. */
export interface Tools {
  /** Only for a job that was sent with one. */
  readonly program: PackedProgram;
  readonly emulator: Emulator;
  /** On the slower engine that can stop at any instruction. */
  readonly exactEmulator: Emulator;
  readonly budget: CpuBudget;
  /** Undefined if nothing may be assembled. */
  readonly workshop: Workshop | undefined;
}

/** One kind of work that runs in a worker. */
export interface Job<Input, Result> {
  /** As in `lab: judge`. The first part tells the worker which module has the job. */
  readonly name: string;
  /** Checked in the bot, since a hostile program may have taken the worker over. */
  readonly resultSchema: z.ZodType<Result>;
  /** Runs in the worker. It imports its own code, which the bot then never loads. */
  run(input: Input, tools: Tools): Promise<Result>;
  /** How many of a program's turns it may have to run, if that is more than one. */
  turns?(input: Input): number;
}

export function job<Input, Result>(
  name: string,
  resultSchema: z.ZodType<Result>,
  run: (input: Input, tools: Tools) => Promise<NoInfer<Result>>,
  turns?: (input: Input) => number,
): Job<Input, Result> {
  return { name, resultSchema, run, turns };
}

export function workshopOf({ workshop }: Tools): Workshop {
  if (!workshop) throw new Error("This worker may assemble nothing.");
  return workshop;
}
