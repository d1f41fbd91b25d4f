import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { onTestFinished } from "vitest";
import { judgeJob } from "../../src/features/lab/jobs.js";
import { unzip } from "../../src/programs/zip.js";
import { testBot } from "./discord.js";
import { documented } from "./documented.js";
import { zip } from "./zip.js";

export const labBot = (options = {}) => testBot({ wantsLab: true, ...options });

/** Through the modal. */
export const asm = async (person, source, options = "") =>
  (await person.type(`/asm ${options}`)).submit(source);

export const asmFile = (person, filename, source, options = "") =>
  person.type(`/asm ${options}`, { filename, bytes: Buffer.from(source) });

export const warningsIn = ({ text }) => text.match(/^Warning: .*/gm) ?? [];

/** What a modal's first text input holds. */
export const prefilled = ({ modal }) => modal.components[0].component.value;

export const HELLO = `.global main
main: push {r4, lr}
  ldr r0, =text
  bl puts
  mov r0, #3
  pop {r4, pc}
.data
text: .asciz "Hello, it's me"
`;

export const DOUBLER = `.global main
main: stp x29, x30, [sp, #-32]!
again: ldr x0, =number
  add x1, sp, #16
  bl scanf
  ldr w1, [sp, #16]
  cbz w1, done
  lsl w1, w1, #1
  ldr x0, =twice
  bl printf
  b again
done: mov w0, #0
  ldp x29, x30, [sp], #32
  ret
.data
number: .asciz "%d"
twice: .asciz "twice is %d\\n"
`;

export const solution = (exercise, architecture = "arm") =>
  readFileSync(`exercises/${exercise}/${architecture}.s`, "utf8");

export const handIn = (person, exercise, source, filename = "mine.s") =>
  person.type(`/lab exercise:${exercise}`, { filename, bytes: Buffer.from(source) });

/** `add_three`, with this many needless instructions. */
export const adding = (nops = 0) =>
  `.global add_three\nadd_three: ${"nop; ".repeat(nops)}add r0, r1; add r0, r2; bx lr\n`;
export const NOT_ADDING = ".global add_three\nadd_three: add r0, r1; bx lr\n";

export const clampFiles = () => documented("clamp");

/** That exercise's reference, and the same with a usual mistake. */
export const SIGNED = clampFiles()["arm.s"];
export const UNSIGNED = SIGNED.replace("movgt", "movhi");

export const assign = (
  manager,
  due = "2031-02-15 23:59",
  exercises = "add_three, gcd",
  name = "Week 1",
) => manager.type(`/assignment create name:${name} exercises:${exercises} due:${due}`);

export const uploadExercise = async (
  manager,
  files,
  options = "name:clamp",
  filename = "Lab 1.zip",
) => manager.type(`/exercise upload ${options}`, { filename, bytes: await zip(files) });

/** An answer's text, its sheet's rows with bars between the cells, and the text of each file of its zip. */
export async function resultsIn({ text, files: [sheet, sources] }) {
  const rows = Papa.parse(String(sheet.bytes).trim()).data.map((cells) => cells.join("|"));
  const texts = Object.fromEntries(
    [...(await unzip(sources.bytes))].map(([path, bytes]) => [path, String(bytes)]),
  );
  return { text, rows, texts };
}

export const resultsOf = async (manager, more = "") =>
  resultsIn(await manager.type(`/assignment results name:week 1 ${more}`));

/** Holds each job of the judge until the test lets it go. `held` has their sources, in order. */
export function holdJudge({ workers }) {
  const run = workers.run.bind(workers);
  const waiting = new Map();
  const hold = {
    isHolding: true,
    get held() {
      return [...waiting.keys()].map(({ source }) => source);
    },
    /** With no source, lets all go from now on. */
    release(source?) {
      hold.isHolding &&= source !== undefined;
      for (const [job, go] of waiting)
        if (job.source === (source ?? job.source) && waiting.delete(job)) go();
    },
  };
  workers.run = async (kind, job, options) => {
    if (kind === judgeJob && hold.isHolding) await new Promise((go) => waiting.set(job, go));
    return run(kind, job, options);
  };
  onTestFinished(() => hold.release());
  return hold;
}
