/** Makes a game of what a student has passed. It runs in a worker. */

import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import type { Emulator } from "../../../emulator/emulator.js";
import { needsOf } from "../../../emulator/libraries.js";
import { DEFAULT_LIMITS } from "../../../emulator/limits.js";
import { type PackedProgram, packProgram } from "../../../emulator/program.js";
import { spawn } from "../../../emulator/spawn.js";
import { readShipped, shippedPath } from "../../../shipped.js";
import { assembleFiles } from "../../../toolchain/assemble.js";
import { link } from "../../../toolchain/build.js";
import { BuildFolder, type Workshop } from "../../../toolchain/workshop.js";
import { DICTIONARY } from "../../hangman/program.js";
import { mastermind } from "../../mastermind/game.js";
import { GIVE_UP } from "../../play/game.js";
import { filesOfCase } from "../exercise/cases.js";
import type { ExerciseFiles } from "../exercise/files.js";
import { assembleHandIn, type HandIn } from "../judge/hand-in.js";
import type { JudgeTools } from "../judge/trial.js";
import { linkProgram } from "../judge/whole-program.js";

/** A turn of Mastermind prints a quarter of this, and a refusal that quotes it must fit a message. */
const OUTPUT_MAX = 900;

interface PassedSource extends HandIn {
  readonly exercise: string;
}

/** A student's files may hold other functions too, or a `main` to test with. Only the one that passed stays global. */
async function objectOf(workshop: Workshop, passed: PassedSource): Promise<Buffer> {
  const { objects, sources } = await assembleHandIn(workshop, passed, [passed.exercise], "arm");
  return BuildFolder.use(workshop, "arm", sources, async (folder) => {
    const parts = new Map(objects.map((object, index) => [`${index}.o`, object]));
    await folder.write(parts);
    const { ld, objcopy } = folder.tools;
    const kept = [passed.exercise, "random_below"].map((name) => `--keep-global-symbol=${name}`);
    const joining = [
      ld,
      "-r",
      "--no-warn-mismatch",
      "--allow-multiple-definition",
      "-o",
      "own.o",
      ...parts.keys(),
    ];
    if (!(await folder.run(joining)) || !(await folder.run([objcopy, ...kept, "own.o"])))
      throw folder.failure;
    return folder.read("own.o");
  });
}

async function mastermindWith(
  workshop: Workshop,
  functions: readonly PassedSource[],
): Promise<PackedProgram> {
  const replaced = functions.map(({ exercise }) => `${exercise}.s`);
  const paths = ["asm/lib", "asm/mastermind"].flatMap((folder) =>
    readdirSync(shippedPath(folder))
      .filter((name) => /\.(s|inc)$/.test(name) && !replaced.includes(name))
      .map((name) => `${folder}/${name}`),
  );
  const files = new Map(
    [...paths, "asm/lib/extra/review.s"].map((path) => [path, readShipped(path)]),
  );
  const ours = await assembleFiles(workshop, files, "arm");
  const objects = [...ours.objects];
  for (const passed of functions) objects.push(await objectOf(workshop, passed));
  // Ours come first, so the real random_below is used in place of any stand-in.
  const flags = ["--allow-multiple-definition"];
  const { executable } = await link(workshop, { ...ours, objects }, { flags });
  return packProgram(executable, new Map(), { ...DEFAULT_LIMITS, output: OUTPUT_MAX });
}

/** Our own game draws the secret, and reveals it when it is given up at once. */
async function drawSecret(emulator: Emulator, game: string): Promise<string> {
  const files = new Map([[DICTIONARY, readShipped(DICTIONARY)]]);
  const process = spawn(
    packProgram(readShipped(`asm/bin/${game}`), files),
    [game],
    randomBytes(32),
  );
  const input = `${game === mastermind.name ? "" : "0\n"}${GIVE_UP}\n`;
  const { output } = await emulator.run(process, Buffer.from(input));
  return (/ was (.*)\.$/m.exec(output.toString())?.[1] ?? "").replaceAll(", ", "");
}

/** Unless it draws its own secret, the program reads the code or the word's length first. The player sees neither. */
async function wholeGame(
  judgeTools: JudgeTools,
  passed: PassedSource,
  exercise: ExerciseFiles,
): Promise<[PackedProgram, string]> {
  const {
    solution,
    exercise: { manifest },
  } = await linkProgram(judgeTools, { ...passed, exercise });
  const executable = solution.program.executable.file.bytes;
  const files = new Map([
    ...solution.data,
    ...solution.sources,
    ...filesOfCase(manifest, manifest.examples[0] ?? {}),
  ]);
  if (manifest.task === "checker") return [packProgram(executable, files), ""];
  const secret = await drawSecret(judgeTools.emulator, passed.exercise);
  if (passed.exercise === mastermind.name) return [packProgram(executable, files), `${secret}\n`];
  files.set(DICTIONARY, Buffer.from(`${secret}\n`));
  return [packProgram(executable, files), `${secret.length}\n`];
}

export interface OwnGameJob {
  /** One whole game, or some of Mastermind's functions. */
  readonly passed: readonly PassedSource[];
  /** For a whole game: its exercise, which may supply functions. */
  readonly files?: ExerciseFiles;
}

export async function linkOwnGame(
  judgeTools: JudgeTools,
  { passed, files }: OwnGameJob,
): Promise<{ packed: Uint8Array; needs: ReturnType<typeof needsOf>; opening: string }> {
  const [{ packed, executable }, opening] = files
    ? await wholeGame(judgeTools, passed[0] as PassedSource, files)
    : [await mastermindWith(judgeTools.workshop, passed), ""];
  return { packed, needs: needsOf(executable), opening };
}
