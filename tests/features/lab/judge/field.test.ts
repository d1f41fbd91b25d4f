import { mapValues } from "es-toolkit/object";
import { describe, expect, test } from "vitest";
import { INSTRUCTIONS_MAX } from "../../../../src/features/lab/exercise/manifest.js";
import { readExercise } from "../../../../src/features/lab/exercise/read.js";
import { complaintAbout } from "../../../../src/features/lab/judge/complaints.js";
import { judge } from "../../../../src/features/lab/judge/judge.js";
import { prove } from "../../../../src/features/lab/judge/prove.js";
import type { Outcome } from "../../../../src/features/lab/judge/trial.js";
import { judgmentSchema } from "../../../../src/features/lab/judge/verdict.js";
import { documented } from "../../../support/documented.js";
import { judgeTools, verdictOn, withManifest } from "../../../support/judge.js";

const exercise = (manifest, files) => ({
  "statement.md": "# A\nB",
  "exercise.json": JSON.stringify({ examples: [{}], ...manifest }),
  ...files,
});

/** Prints `next` of each number below `count`. */
const counting = (count) => `#include <stdio.h>
int next(int);
int one(void) { return 1; }
int main(void) { for (int n = 0; n < ${count}; n++) printf("%d\\n", next(n)); }`;
const next = (body) => `.global next\nnext: ${body}\n`;
const NEXT = exercise(
  { functions: ["next"] },
  { "driver.c": counting(3), "aarch64.s": next("add w0, w0, 1; ret") },
);

test("a failure can be sent when the reference is slow and writes an odd number of bytes", async () => {
  const driver = counting(3).replace(
    "{ for",
    "{ for (volatile int n = 0; n < 1000000; n++) {} putchar(10); for",
  );
  const judgment = await verdictOn({ ...NEXT, "driver.c": driver }, next("ret"));
  expect(judgmentSchema.parse(judgment).verdict).toBe("wrong");
});

test("without the convention, a driver outlives the loss of its saved registers", async () => {
  const careless = next("mov x19, 0; mov x20, 0; mov x21, 0; add w0, w0, 1; ret");
  const lenient = withManifest(NEXT, { convention: false });
  expect((await verdictOn(lenient, careless)).verdict).toBe("passed");
  expect((await verdictOn(NEXT, careless)).verdict).toBe("convention");
});

test("without the convention, 32-bit code may call with an odd number of words pushed", async () => {
  const odd = next("push {r0, r4, lr}; bl one; pop {r1, r4, lr}; add r0, r1; bx lr");
  const strict = exercise(
    { functions: ["next"] },
    { "driver.c": counting(3), "arm.s": next("add r0, #1; bx lr") },
  );
  expect((await verdictOn(strict, odd)).verdict).toBe("convention");
  const lenient = { ...withManifest(strict, { convention: false }), "arm.s": odd };
  await prove(judgeTools, readExercise(lenient), "");
  expect((await verdictOn(lenient, odd)).verdict).toBe("passed");
});

test("m4's definitions do not hide a label that data has left unaligned", async () => {
  const source = next("add out, out, 1; ret").replace("\n", '\n.string "ab"\ndefine(out, w0)\n');
  expect((await verdictOn(NEXT, source)).fault).toMatchObject({
    diagnostics: [{ hint: "unaligned", place: { line: 4 } }],
  });
});

test("a crash in a function is not traced to the driver's old calls", async () => {
  const { failure } = await verdictOn(NEXT, next("stp x29, x30, [sp, -16]!; ldr w0, [x0]"));
  expect(failure?.crash).toMatchObject({ pc: { source: { line: 2 } }, callers: [] });
});

test.each([
  [1_000_000, /add "limits"/],
  [INSTRUCTIONS_MAX, /less to do/],
])("a reference that is stopped at %d instructions is given a cure that works", (limit, cure) => {
  const killed = { isSlow: true, crash: { kind: "case-instructions", limit } };
  expect(complaintAbout({ killed } as Outcome)).toMatch(cure);
});

describe("a zip with drafts in it", () => {
  const THREE = exercise({ result: "int" }, { "arm.s": ".global main\nmain: mov r0, #3; bx lr" });
  const MAIN = ".global main\nmain: push {r4, lr}; bl three; bl exit";
  const three = (value = 3) => `.global three\nthree: mov r0, #${value}\nexit: bx lr`;
  const judged = (files, main?) => {
    const all = { "main.s": MAIN, "three.s": three(), ...files };
    const source = mapValues(all, (text) => Buffer.from(text, "latin1"));
    return judge(judgeTools, { exercise: THREE, name: "a.zip", source, main }, "");
  };

  test.each([
    ["a local label that libc has too", { "four.s": "exit: bx lr", "broken.s": "exit: oops" }],
    ["a draft that is not UTF-8", { "draft.s": "@ caf\xe9" }],
    ["a broken test that includes a source", { "test.s": '.include "three.s"\noops' }],
    ["an old copy of each source", { "old/main.s": MAIN, "old/three.s": three(4) }],
  ])("passes beside %s", async (_, files) => {
    expect((await judged(files, ["main.s"])).verdict).toBe("passed");
  });

  test("names a needed source that is not UTF-8", async () => {
    const { fault } = await judged({ "three.s": `${three()} @ caf\xe9` });
    expect(fault.diagnostics[0].message).toMatch(/^three.s is not plain text in UTF-8/);
  });

  test("takes a choice for each label that several have", async () => {
    const files = { "a.s": MAIN, "b.s": three(4) };
    expect((await judged(files, ["main.s"])).fault).toMatchObject({ name: "three" });
    expect((await judged(files, ["three.s", "main.s"])).verdict).toBe("passed");
  });
});

test("a secret that never changes loses its group, even beside another mistake", async () => {
  const groups = [
    { name: "Odd", points: 1, cases: [{ input: "odd" }] },
    { name: "Random", points: 9, cases: [{}, {}, {}, {}, {}, {}] },
  ];
  const even = documented("even");
  const checker = even["checker.c"].replace(
    "return number",
    'if (number == 0 && getc(fopen("input.txt", "r")) > 0) return 43;\nreturn number',
  );
  const files = withManifest({ ...even, "checker.c": checker }, { groups });
  const judgment = await verdictOn(files, even["arm.s"].replace("#0xfe", "#0"));
  expect(judgment.groups).toMatchObject([{ isPassed: false }, { isPassed: false }]);
});
