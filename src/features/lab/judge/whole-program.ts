/** A hand-in as a program that a person plays, or reads the transcripts of. It runs in a worker. */

import { shortened } from "../../../core/text.js";
import { asTranscript } from "../../../emulator/keyboard.js";
import type { Files } from "../../../programs/zip.js";
import type { Assembled } from "../../../toolchain/assemble.js";
import { filesOfCase } from "../exercise/cases.js";
import { type Exercise, readExercise } from "../exercise/read.js";
import { assembleHandIn } from "./hand-in.js";
import type { Submitted } from "./judge.js";
import { assembleKit } from "./kit.js";
import { limitOfExample } from "./limits.js";
import { linkSolution, type Solution } from "./link.js";
import { Runner } from "./runner.js";
import type { JudgeTools } from "./trial.js";
import { TRANSCRIPT_KEPT, type Transcript } from "./verdict.js";

/** No program reads these, and they are most of a hand-in's size. */
const DOCUMENT = /\.(png|jpe?g|gif|pdf|docx?|odt|mp4|mov)$/i;

export interface WholeProgram {
  readonly exercise: Exercise;
  readonly assembled: Assembled;
  readonly solution: Solution;
}

/** With what the exercise supplies, and no checker. Throws as `linkSolution` does. */
export async function linkProgram(
  { workshop }: JudgeTools,
  submitted: Submitted,
): Promise<WholeProgram> {
  const exercise = readExercise(submitted.exercise);
  const { architectures } = exercise;
  const manifest = { ...exercise.manifest, task: "program" } as const;
  const only = architectures.length === 1 ? architectures[0] : undefined;
  const assembled = await assembleHandIn(workshop, submitted, [], only);
  const kit = await assembleKit(workshop, { ...exercise, manifest }, assembled.architecture);
  return { exercise, assembled, solution: await linkSolution(workshop, manifest, kit, assembled) };
}

/** Its data, and its sources for the debugger. */
export const ownFilesOf = ({ data, sources }: Solution): Files =>
  new Map([...[...data].filter(([path]) => !DOCUMENT.test(path)), ...sources]);

/** The student's own files come before the first example's, which only fill a gap. */
export function filesToPlay({ exercise: { manifest }, solution }: WholeProgram): Files {
  return new Map([...filesOfCase(manifest, manifest.examples[0] ?? {}), ...ownFilesOf(solution)]);
}

export async function transcriptsOf(
  judgeTools: JudgeTools,
  { exercise: { manifest }, solution }: WholeProgram,
): Promise<Transcript[]> {
  const runner = await Runner.open(judgeTools, solution, manifest);
  const transcripts: Transcript[] = [];
  try {
    for (const values of manifest.examples) {
      const trial = { values, limit: limitOfExample(manifest) };
      const { parts, killed } = await runner.run(trial, judgeTools);
      const [status, output] = ["status", "output"].map(
        (wanted) => parts.find(({ kind }) => kind === wanted)?.bytes,
      );
      const text = asTranscript(output ?? Buffer.alloc(0)).replace(/[^\P{Cc}\n\t]/gu, "");
      transcripts.push({
        text: shortened(text, TRANSCRIPT_KEPT),
        status: status && Number(status),
        crash: killed?.crash,
      });
    }
  } finally {
    runner.close();
  }
  return transcripts;
}
