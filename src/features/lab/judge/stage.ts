/** Sets a solution up on one case, for the debugger. It runs in a worker. */

import type { Architecture } from "../../../emulator/arch/architecture.js";
import { packProgram } from "../../../emulator/program.js";
import { saveProcess } from "../../../emulator/snapshot.js";
import { BuildError } from "../../../toolchain/fault.js";
import { toKeep } from "../../asm/assemble.js";
import { faultInCase } from "../exercise/cases.js";
import { readExercise } from "../exercise/read.js";
import type { Staged } from "../jobs.js";
import { type Submitted, withSolution } from "./judge.js";
import { limitOfExample } from "./limits.js";
import type { JudgeTools, Trial } from "./trial.js";
import { type Failure, INPUTS_KEPT, STAGED_MAX } from "./verdict.js";
import { ownFilesOf } from "./whole-program.js";

export interface StageJob extends Submitted {
  /** By default, the first example. */
  readonly trial?: Failure["trial"];
}

/** The registers that hold only the judge's noise. On AArch64 they would fill a phone's screen. */
function unusedIn(source: string, architecture: Architecture, argumentCount: number): string[] {
  if (architecture.wordSize === 4) return [];
  const mentioned = [...source.replace(/\bfp\b/gi, "x29").matchAll(/\b[wx](\d\d?)\b/gi)].map(
    ([, number]) => Number(number),
  );
  const isUsed = (number: number): boolean =>
    number < Math.max(argumentCount, 1) || mentioned.includes(number);
  return Object.keys(architecture.named).filter(
    (name) => name.startsWith("x") && !isUsed(Number(name.slice(1))),
  );
}

/**
 * The program holds the student's code, the judge's call and what is supplied, and nothing of the
 * reference. Null if the exercise has been replaced by one that has no such case.
 */
export async function stageCase(judgeTools: JudgeTools, job: StageJob): Promise<Staged | null> {
  const { manifest } = readExercise(job.exercise);
  if (manifest.task === "open") return null;
  const trial: Trial = job.trial
    ? JSON.parse(job.trial)
    : {
        values: manifest.examples[0],
        limit: limitOfExample(manifest),
        call: manifest.task === "driver" ? 1 : undefined,
      };
  if ([trial.values, trial.earlier].some((values) => values && faultInCase(manifest, values)))
    return null;
  return withSolution(judgeTools, job, async ({ runner, assembled }) => {
    const dialog =
      manifest.task === "checker" ? (await runner.run(trial, judgeTools)).ruling : undefined;
    const staged = await runner.staged(trial, judgeTools);
    const { executable, limits, stops } = staged.program;
    const files = ownFilesOf(runner.solution);
    const kept = await toKeep(packProgram(executable.file.bytes, files, limits, stops));
    const process = (await saveProcess(staged)).toString("base64");
    if (process.length > STAGED_MAX) throw new BuildError({ kind: "over-limit" });
    const built = { ...kept, architecture: assembled.architecture, isSnippet: false, notes: [] };
    const text = [...assembled.sources.values()].join("\n");
    const unused = manifest.function
      ? unusedIn(text, executable.file.architecture, manifest.arguments.length)
      : [];
    const opensAt = manifest.function ? "callee" : trial.call ? "start" : "main";
    return { built, process, opensAt, unused, inputs: dialog?.inputs.slice(0, INPUTS_KEPT) ?? [] };
  });
}
