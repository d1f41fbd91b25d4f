/** `armcade judge`: marks sources with no Discord and no store. */

import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { partition } from "es-toolkit/array";
import { Semaphore } from "es-toolkit/promise";
import { readNamedFile } from "../../core/files.js";
import { singleLine } from "../../core/text.js";
import { inEnglish } from "../../core/wording/translate.js";
import { courseExercises } from "../../features/lab/course/shipped.js";
import type { ExerciseFiles } from "../../features/lab/exercise/read.js";
import { readExerciseFolder } from "../../features/lab/exercise/read.js";
import { judgeJob, proveExerciseJob, unpackExerciseJob } from "../../features/lab/jobs.js";
import type { Judgment } from "../../features/lab/judge/verdict.js";
import { describeJudgment } from "../../features/lab/judge/wording.js";
import { IN_TERMINAL } from "../../programs/wording.js";
import { isHidden, UNPACKED_MAX } from "../../programs/zip.js";
import { faultOf } from "../../toolchain/fault.js";
import { isSourceName, SOURCE_BYTES_MAX, safeName } from "../../toolchain/source.js";
import { decodeSource } from "../../toolchain/text.js";
import { JAIL_ADVICE } from "../../workers/jail/jail.js";
import type { Workers } from "../../workers/pool.js";
import { openEmulator } from "../emulator.js";
import { inspectJail, OPTIONAL_ADVICE } from "../jail.js";
import type { Settings } from "../settings.js";

const EXIT = { passed: 0, failed: 1, unjudged: 2 } as const;
const AT_ONCE = 2;
const VENUE = { venue: "" };

/** It has a judgment, or else the error that prevented one. */
interface Marked {
  readonly file: string;
  readonly judgment?: Judgment;
  readonly error?: string;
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
    : await workers.run(unpackExerciseJob, readNamedFile(named, UNPACKED_MAX), VENUE);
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

/** A folder stands for the sources in it, at any depth. */
function sourcesIn(path: string): Found {
  if (!isFolder(path)) return { files: [path], skipped: [] };
  const inside = readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((each) =>
      isHidden(each) ? !isHidden(relative(".", dirname(each))) : !isFolder(join(path, each)),
    )
    .sort();
  const [files, skipped] = partition(inside, (each) => isSourceName(each) && !isHidden(each));
  const inFull = (each: string): string => join(path, each);
  // A folder with no source is reported as a file that cannot be read.
  return { files: files.length > 0 ? files.map(inFull) : [path], skipped: skipped.map(inFull) };
}

async function judgeFile(
  workers: Workers,
  exercise: ExerciseFiles,
  file: string,
): Promise<Judgment> {
  if (isFolder(file)) throw new Error("It is a folder with no .s file.");
  const bytes = readNamedFile(file, UNPACKED_MAX);
  if (bytes.length > SOURCE_BYTES_MAX)
    return { verdict: "unassembled", fault: { kind: "too-long" } };
  let source: string;
  try {
    source = decodeSource(bytes);
  } catch (error) {
    return { verdict: "unassembled", fault: faultOf(error) };
  }
  const job = { exercise, name: safeName(basename(file)), source, secret: "" };
  const judgment = await workers.run(judgeJob, job, VENUE);
  if (judgment.fault?.kind === "no-tools")
    throw new Error(`The host lacks ${judgment.fault.packages}.`);
  return judgment;
}

function asJson({ file, judgment, error }: Marked): string {
  return JSON.stringify({
    file,
    verdict: judgment ? inEnglish(`verdict-${judgment.verdict}`) : null,
    arch: judgment?.architecture ?? null,
    instructions: judgment?.figures?.instructions ?? null,
    bytes: judgment?.figures?.bytes ?? null,
    error,
  });
}

function asProse({ file, judgment, error = "" }: Marked): string {
  if (!judgment) return `${singleLine(file)}: Not judged. ${singleLine(error)}`;
  const { verdict, architecture } = judgment;
  const details = describeJudgment(inEnglish, judgment, IN_TERMINAL).replace(/^/gm, "  ");
  return `${singleLine(file)}: ${inEnglish(`verdict-${verdict}`)}${architecture ? ` (${architecture})` : ""}\n${details}`;
}

async function markAll(
  workers: Workers,
  exercise: ExerciseFiles,
  found: readonly Found[],
  isJson: boolean,
): Promise<number> {
  const files = found.flatMap((each) => each.files);
  const places = new Semaphore(AT_ONCE);
  const marking = files.map(async (file): Promise<Marked> => {
    await places.acquire();
    return judgeFile(workers, exercise, file)
      .then((judgment) => ({ file, judgment }))
      .catch(({ message }) => ({ file, error: String(message) }))
      .finally(() => places.release());
  });
  const counts = { passed: 0, failed: 0, unjudged: 0 };
  for (const [index, pending] of marking.entries()) {
    const marked = await pending;
    const verdict = marked.judgment?.verdict;
    counts[!verdict ? "unjudged" : verdict === "passed" ? "passed" : "failed"]++;
    if (files.length > 1)
      console.error(`[${index + 1}/${files.length}]${isJson ? ` ${singleLine(marked.file)}` : ""}`);
    console.log(isJson ? asJson(marked) : asProse(marked));
  }
  for (const file of found.flatMap((each) => each.skipped))
    console.error(`${singleLine(file)}: Skipped. Only a folder's unhidden .s files are judged.`);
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
  isJson: boolean,
): Promise<number> {
  let workers: Workers | undefined;
  try {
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
    return await markAll(workers, files, sources.map(sourcesIn), isJson);
  } catch (error) {
    console.error(`armcade: cannot judge ${exercise}. ${(error as Error).message}`);
    return EXIT.unjudged;
  } finally {
    workers?.close();
  }
}
