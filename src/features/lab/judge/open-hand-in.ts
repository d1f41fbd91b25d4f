/** Opens a hand-in for a person: as a program to play, or as files to read. It runs in a worker. */

import { needsOf } from "../../../emulator/libraries.js";
import { packProgram } from "../../../emulator/program.js";
import type { Files } from "../../../programs/zip.js";
import { clipped } from "../../../toolchain/lines.js";
import { argsOfCase } from "../exercise/cases.js";
import type { Playable } from "../jobs.js";
import { filesOfHandIn, type HandIn } from "./hand-in.js";
import type { Submitted } from "./judge.js";
import type { JudgeTools } from "./trial.js";
import { filesToPlay, linkProgram } from "./whole-program.js";

export async function buildToPlay(judgeTools: JudgeTools, submitted: Submitted): Promise<Playable> {
  const program = await linkProgram(judgeTools, submitted);
  const { architecture, units, sources } = program.assembled;
  const { manifest } = program.exercise;
  const { packed, executable } = packProgram(
    program.solution.program.executable.file.bytes,
    filesToPlay(program),
  );
  const [name = ""] = units;
  return {
    packed,
    needs: needsOf(executable),
    args: argsOfCase(manifest, manifest.examples[0] ?? {}),
    main: { name: clipped(name), source: sources.get(name) ?? "", architecture },
  };
}

/** A zip that cannot be unpacked has no files. */
export async function readFileIn({
  index,
  ...handIn
}: HandIn & { index?: number }): Promise<{ paths: string[]; bytes?: Uint8Array }> {
  const files = await filesOfHandIn(handIn).catch((): Files => new Map());
  const paths = [...files.keys()].sort();
  return { paths: paths.map(clipped), bytes: files.get(paths[index ?? -1] ?? "") };
}
