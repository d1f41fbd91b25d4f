/** `armcade judge`: marks sources with no Discord and no store. */

import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { compact, partition } from "es-toolkit/array";
import { Semaphore } from "es-toolkit/promise";
import { readNamedFile } from "../../core/files.js";
import { singleLine } from "../../core/text.js";
import { courseExercises } from "../../features/lab/course/shipped.js";
import type { ExerciseFiles } from "../../features/lab/exercise/files.js";
import { readExerciseFolder } from "../../features/lab/exercise/read.js";
import { judgeJob, proveExerciseJob, unpackExerciseJob } from "../../features/lab/jobs.js";
import { isDone, type Judgment } from "../../features/lab/judge/verdict.js";
import { readFolder } from "../../programs/folder.js";
import { isHidden, UNPACKED_MAX } from "../../programs/zip.js";
import { isSourceName, safeName } from "../../toolchain/source.js";
import { JAIL_ADVICE } from "../../workers/jail/jail.js";
import type { Workers } from "../../workers/pool.js";
import { openEmulator } from "../emulator.js";
import { inspectJail, OPTIONAL_ADVICE } from "../jail.js";
import type { Settings } from "../settings.js";
import { FORMATS, type Marked } from "./judge-report.js";

const EXIT = { passed: 0, failed: 1, unjudged: 2 } as const;
const AT_ONCE = 2;
const VENUE = { venue: "" };

export interface JudgeOptions {
  readonly json?: boolean;
  readonly gradescope?: boolean;
  readonly perFolder?: boolean;
  readonly main?: string;
}

/** A folder or a zip is proved first, as an upload is. A name of the course needs `./` to mean a folder. */
async function filesOfExercise(workers: Workers, named: string): Promise<ExerciseFiles> {
  const ours = courseExercises().get(named);
  if (ours) return ours.files;
  if (!existsSync(named))
    throw new Error(
      `There is no such exercise or folder. The course has ${[...courseExercises().keys()].join(", ")}.`,
    );
  const read = statSync(named).isDirectory()
    ? readExerciseFolder(named)
    : await workers.run(
        unpackExerciseJob,
        { name: named, bytes: readNamedFile(named, UNPACKED_MAX) },
        VENUE,
      );
  await workers.run(proveExerciseJob, { files: read.files, secret: "" }, VENUE);
  return read.files;
}

const isFolder = (path: string): boolean =>
  !!statSync(path, { throwIfNoEntry: false })?.isDirectory();

interface Found {
  readonly files: readonly string[];
  /** A hidden folder, such as `.git`, stands for all that is in it. */
  readonly skipped: readonly string[];
}

const isSubmission = (path: string): boolean => isSourceName(path) || /\.zip$/i.test(path);

/** A folder stands for the sources and zips in it, at any depth, or else for those at its top and each subfolder. */
function submissionsIn(path: string, perFolder: boolean): Found {
  if (!isFolder(path)) return { files: [path], skipped: [] };
  const inFull = (each: string): string => join(path, each);
  const inside = readdirSync(path, { recursive: !perFolder, encoding: "utf8" })
    .filter((each) =>
      isHidden(each)
        ? !isHidden(relative(".", dirname(each)))
        : perFolder || !isFolder(inFull(each)),
    )
    .sort();
  const [files, skipped] = partition(
    inside,
    (each) => (isSubmission(each) || isFolder(inFull(each))) && !isHidden(each),
  );
  return { files: files.length > 0 ? files.map(inFull) : [path], skipped: skipped.map(inFull) };
}

async function judgeFile(
  workers: Workers,
  exercise: ExerciseFiles,
  file: string,
  options: JudgeOptions,
): Promise<Judgment> {
  const isWhole = options.perFolder || options.gradescope;
  if (isFolder(file) && !isWhole) throw new Error("It is a folder with no .s or .zip file.");
  const source = isFolder(file)
    ? Object.fromEntries(readFolder(file))
    : readNamedFile(file, UNPACKED_MAX);
  const job = {
    exercise,
    name: safeName(basename(file)),
    source,
    main: compact([options.main]),
    secret: "",
  };
  const judgment = await workers.run(judgeJob, job, VENUE);
  const { fault, checkerFault } = judgment;
  if (checkerFault) throw new Error(checkerFault);
  if (fault?.kind === "no-tools") throw new Error(`The host lacks ${fault.packages}.`);
  if (fault?.kind === "several" && !options.gradescope)
    throw new Error(
      `Several files have ${fault.name}: ${fault.files.join(", ")}. Name one with --main.`,
    );
  return judgment;
}

async function markAll(
  workers: Workers,
  exercise: ExerciseFiles,
  found: readonly Found[],
  options: JudgeOptions,
): Promise<number> {
  const format = FORMATS[options.gradescope ? "gradescope" : options.json ? "json" : "prose"];
  const files = found.flatMap((each) => each.files);
  const places = new Semaphore(AT_ONCE);
  const marking = files.map(async (file): Promise<Marked> => {
    await places.acquire();
    return judgeFile(workers, exercise, file, options)
      .then((judgment) => ({ file, judgment }))
      .catch(({ message }) => ({ file, error: String(message) }))
      .finally(() => places.release());
  });
  const counts = { passed: 0, failed: 0, unjudged: 0 };
  for (const [index, pending] of marking.entries()) {
    const marked = await pending;
    const verdict = marked.judgment?.verdict;
    counts[
      !verdict ? "unjudged" : isDone(verdict) && !marked.judgment?.fault ? "passed" : "failed"
    ]++;
    if (files.length > 1)
      console.error(
        `[${index + 1}/${files.length}]${options.json ? ` ${singleLine(marked.file)}` : ""}`,
      );
    console.log(format(marked));
  }
  for (const file of found.flatMap((each) => each.skipped))
    console.error(
      `${singleLine(file)}: Skipped. Only a folder's unhidden .s and .zip files are judged.`,
    );
  if (files.length > 1)
    console.error(
      `${counts.passed} passed, ${counts.failed} failed, ${counts.unjudged} not judged.`,
    );
  return counts.unjudged > 0 ? EXIT.unjudged : counts.failed > 0 ? EXIT.failed : EXIT.passed;
}

/** Returns the exit status. */
export async function judgeInTerminal(
  loadSettings: () => Settings,
  exercise: string,
  sources: readonly string[],
  options: JudgeOptions,
): Promise<number> {
  let workers: Workers | undefined;
  try {
    if (options.gradescope && sources.length > 1)
      throw new Error("--gradescope takes one file, zip or folder.");
    const settings = loadSettings();
    const { engine } = await openEmulator(settings);
    const report = await inspectJail(
      { ...settings, ARMCADE_LAB: "on", isPlayground: true },
      engine,
    );
    workers = report.workers;
    if (!workers.confinement.toolchains) throw new Error(report.labFault);
    if (!workers.confinement.jail && settings.ARMCADE_JAIL === "required")
      throw new Error(
        `No jail holds the assembler, so a source could read your files. ${JAIL_ADVICE} ${OPTIONAL_ADVICE}`,
      );
    if (report.jailFault) console.error(`armcade: ${report.jailFault}`);
    const files = await filesOfExercise(workers, exercise);
    const found = options.gradescope
      ? [{ files: sources, skipped: [] }]
      : sources.map((path) => submissionsIn(path, !!options.perFolder));
    return await markAll(workers, files, found, options);
  } catch (error) {
    console.error(`armcade: cannot judge ${exercise}. ${(error as Error).message}`);
    return EXIT.unjudged;
  } finally {
    workers?.close();
  }
}
