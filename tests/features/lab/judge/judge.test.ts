import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { readExercise } from "../../../../src/features/lab/exercise/read.js";
import { judge, referenceOf } from "../../../../src/features/lab/judge/judge.js";
import { prove } from "../../../../src/features/lab/judge/prove.js";
import { assemble, assemble64, reportOn } from "../../../support/guests.js";
import {
  exerciseNamed,
  judgeTools,
  referenceSource,
  verdictOn,
  withManifest,
} from "../../../support/judge.js";
import { folderWith } from "../../../support/scratch.js";
import { exerciseOf, fn, fn64, texts } from "./sources.js";

const SUM = "add r0, r0, r1; add r0, r0, r2";
const SUM64 = "add w0, w0, w1; add w0, w0, w2";

describe("the calling convention", () => {
  test.each([
    [fn("add_three", `mov r4, #0; mov r11, #0; ${SUM}; bx lr`), "registers", "r4, r11"],
    [fn("add_three", `vmov d8, r0, r1; ${SUM}; bx lr`), "registers", "d8"],
    [fn("add_three", `push {r4, r5}; ${SUM}; pop {r5}; pop {r4}; bx lr`), "registers", "r4, r5"],
    [fn("add_three", `push {r4}; ${SUM}; bx lr`), "sp", "sp"],
    [fn("add_three", `str r0, [sp]; ${SUM}; bx lr`), "stack", "sp"],
    [fn64("add_three", `mov x19, #0; mov x29, sp; ${SUM64}; ret`), "registers", "x19, x29"],
    [fn64("add_three", `mov w3, w20; mov w20, w3; ${SUM64}; ret`), "registers", "x20"],
    [fn64("add_three", `fmov d15, x0; ${SUM64}; ret`), "registers", "d15"],
    [fn64("add_three", `sub sp, sp, #16; ${SUM64}; ret`), "sp", "sp"],
  ])("%j breaks it", async (source, kind, names) => {
    expect(await verdictOn("add_three", source)).toMatchObject({
      verdict: "convention",
      failure: { breach: { kind, names } },
    });
  });

  test.each([
    fn(
      "add_three",
      `push {r4, lr}; mov r4, #0; mov r12, #0; vmov d7, r0, r1; ${SUM}; pop {r4, pc}`,
    ),
    fn("add_three", `${SUM}; mov pc, lr`),
    `.thumb\n.thumb_func\n${fn("add_three", `${SUM}; bx lr`)}`,
    `.thumb\n.thumb_func\n${fn("add_three", `${SUM}; cmp r0, r0; it eq; bxeq lr`)}`,
    fn64("add_three", `mov x9, #0; mov x18, #0; fmov d16, x0; ${SUM64}; ret`),
  ])("%j keeps it", async (source) => {
    expect((await verdictOn("add_three", source)).verdict).toBe("passed");
  });

  test.each([
    fn("add_three", `${SUM}; add r0, r0, r3; bx lr`),
    fn("add_three", `${SUM}; adc r0, r0, #0; bx lr`),
    fn("add_three", `${SUM}; vmov r1, s3; add r0, r0, r1; bx lr`),
    fn("add_three", `${SUM}; ldr r1, [sp, #-64]; add r0, r0, r1; bx lr`),
    fn64("add_three", `${SUM64}; add w0, w0, w9; ret`),
    fn64("add_three", `${SUM64}; adc w0, w0, wzr; ret`),
  ])("%j fails, since a register or a flag that was never set holds noise", async (source) => {
    expect((await verdictOn("add_three", source)).verdict).toBe("wrong");
  });

  test.each(["mov r7, #1; svc 0", "add lr, lr, #4; bx lr"])(
    "a function that ends in %j has not returned",
    async (end) => {
      expect(await verdictOn("add_three", fn("add_three", `${SUM}; ${end}`))).toMatchObject({
        verdict: "crashed",
        failure: { breach: { kind: "no-return" } },
      });
    },
  );

  test("a wrong answer on any case counts for more than a breach on the smallest", async () => {
    expect(
      (await verdictOn("sum_array", fn("sum_array", "mov r4, #0; mov r0, #0; bx lr"))).verdict,
    ).toBe("wrong");
  });
});

test("a slow solution's report names no turn, no remedy and no call of the judge's", async () => {
  const counting = fn("add_three", "push {r4, lr}\n1: adds r4, #0; bcc 1b; pop {r4, pc}");
  expect(reportOn((await verdictOn("add_three", counting)).failure.crash, false)).toMatch(
    /^The program had not finished at its limit of 200,000 instructions\. Either a loop's way out is never taken, or the work needs more than that\. It was here:\npc .*$/,
  );
});

describe("buffers", () => {
  const around = (before) =>
    referenceSource("find_correct").replace(/^find_correct:/m, `find_correct: ${before}\n`);

  test("reading one byte past the end crashes", async () => {
    const { verdict, failure } = await verdictOn("find_correct", around("ldrb r2, [r1, #4]"));
    expect(verdict).toBe("crashed");
    expect(failure.breach).toEqual({ kind: "past-end", names: "guess" });
    expect(reportOn(failure.crash, false)).toMatch(
      /^Segmentation fault: read from unmapped address.*\npc .* main.s:\d+$/,
    );
  });

  test("writing before the start, or changing what was to stay, is named", async () => {
    const breachOf = async (source) => (await verdictOn("find_correct", source)).failure.breach;
    expect(await breachOf(around("strb r0, [r0, #-1]"))).toEqual({
      kind: "outside",
      names: "code",
    });
    expect(await breachOf(around("mov r2, #9; strb r2, [r1]"))).toEqual({
      kind: "constant",
      names: "guess",
    });
  });
});

describe("nothing in the guest decides", () => {
  test("printing a verdict or a score is only wrong output, and stderr is free for notes", async () => {
    const writing = (descriptor) =>
      fn(
        "add_three",
        `${SUM}; push {r0, r7}; mov r0, #${descriptor}; adr r1, 1f; mov r2, #8; mov r7, #4; svc 0; pop {r0, r7}; bx lr\n1: .asciz "Passed\\n"`,
      );
    const { verdict, failure } = await verdictOn("add_three", writing(1));
    expect([verdict, texts(failure.expected), texts(failure.came)]).toEqual([
      "wrong",
      [""],
      ["Passed\n\\x00"],
    ]);
    expect((await verdictOn("add_three", writing(2))).verdict).toBe("passed");
  });

  test("a solution that knows every fixed case fails a random one", async () => {
    const files = withManifest(exerciseNamed("add_three").files, {
      examples: [{ a: 1, b: 2, c: 4 }],
      hidden: [],
    });
    const source = fn("add_three", "mov r0, #7; bx lr");
    expect((await verdictOn(withManifest(files, { random: [] }), source)).verdict).toBe("passed");
    expect((await verdictOn(files, source)).verdict).toBe("wrong");
  });

  test("the right pegs without the calls of random_below fail", async () => {
    const reading = `push {r4, r7}; mov r4, r0; mov r1, r0; mov r0, #0; mov r2, #4; mov r7, #3; svc 0
      ldr r0, [r4]; bic r0, r0, #0x30303030 & 0xff; bic r0, r0, #0x3000; bic r0, r0, #0x300000; bic r0, r0, #0x30000000; str r0, [r4]; pop {r4, r7}; bx lr`;
    const { failure } = await verdictOn("generate_key", fn("generate_key", reading));
    expect(failure.came).toEqual([{ kind: "calls", text: "", index: 0 }]);
  });

  test("a variable that is never reset fails on a second call, and only there", async () => {
    const once = `ldr r3, =seen; ldr r12, [r3]; str r3, [r3]; ${SUM}; add r0, r0, r12; bx lr\n.data\nseen: .word 0`;
    const { verdict, failure } = await verdictOn("add_three", fn("add_three", once));
    expect([verdict, texts(failure.earlier), texts(failure.given)]).toEqual([
      "wrong",
      ["0", "0", "0"],
      ["1", "1", "1"],
    ]);
  });
});

test("a failure is made as small as the random cases allow", async () => {
  const source = fn("add_three", `cmp r0, #500; addgt r0, r0, #1; ${SUM}; bx lr`);
  for (const secret of ["a", "b", "c"]) {
    const { failure } = await verdictOn("add_three", source, secret);
    expect([failure.given, failure.expected, failure.came].map(texts)).toEqual([
      ["501", "0", "0"],
      ["501"],
      ["502"],
    ]);
  }
});

test("a file may hold its own main, a stand-in for what is supplied, and libc calls", async () => {
  const more = `\n.text\n.global main, _start, random_below\n_start:\nmain: bl puts\nrandom_below: mov r0, #0\nbx lr\n`;
  expect((await verdictOn("generate_key", referenceSource("generate_key") + more)).verdict).toBe(
    "passed",
  );
  const local = `${referenceSource("generate_key")}random_below: bx lr\n`;
  expect((await verdictOn("generate_key", local)).fault).toEqual({
    kind: "supplied",
    name: "random_below",
  });
});

test.each([
  ["", { kind: "no-function", name: "add_three" }],
  [fn("add3", "bx lr"), { kind: "no-function", name: "add_three" }],
  ["add_three: bx lr", { kind: "errors", diagnostics: [{ hint: "global", place: { line: 1 } }] }],
  [fn("add_three", "add r0, r16"), { kind: "errors", diagnostics: [{ place: { line: 3 } }] }],
  ["int add_three(int a) { return a; }", { kind: "errors", dialect: "c" }],
])("%j did not assemble", async (source, fault) => {
  expect(await verdictOn("add_three", source)).toMatchObject({ verdict: "unassembled", fault });
});

test("an exercise can forbid libc", async () => {
  const source = fn("string_length", "b strlen");
  expect((await verdictOn("string_length", source)).fault.diagnostics[0].hint).toBe("no-libc");
  expect(
    (await verdictOn(withManifest(exerciseNamed("string_length").files, { libc: true }), source))
      .verdict,
  ).toBe("passed");
});

test("output is compared by lines without their trailing spaces, and a failure shows where it first differs", async () => {
  const printing = (text) =>
    fn("main", `push {r4, lr}; adr r0, 1f; bl printf; pop {r4, pc}\n1: .asciz "${text}"`);
  const files = exerciseOf({ examples: [{}] }, { "arm.s": printing("a\\nb\\nc\\nd\\ne\\nf\\n") });
  expect((await verdictOn(files, printing("a  \\r\\nb\\nc\\nd\\ne\\nf"))).verdict).toBe("passed");
  const { failure } = await verdictOn(files, printing("a\\nb\\nc\\n d\\ne\\nf\\n"));
  expect([failure.line, ...texts(failure.expected), ...texts(failure.came)]).toEqual([
    4,
    "b\nc\nd\ne",
    "b\nc\n d\ne",
  ]);
  expect((await verdictOn(files, printing("a\\nb\\nc\\nd\\ne\\nf\\ng"))).failure.line).toBe(7);
});

describe("figures", () => {
  const LOOPS = {
    arm: [
      "mov r1, #0\n1: tst r0, #1; addne r1, r1, r0; subs r0, r0, #1; bne 1b; mov r0, r1; bx lr",
      "mov r7, #1; svc 0",
    ],
    aarch64: [
      "mov w1, #0\n1: tbz w0, #0, 2f; add w1, w1, w0\n2: subs w0, w0, #1; b.ne 1b; mov w0, w1; ret",
      "mov x8, #93; svc 0",
    ],
  };

  test.each(["arm", "aarch64"])(
    "%s instructions are counted as qemu counts them, over the fixed cases alone",
    async (name) => {
      const [loop, exit] = LOOPS[name];
      const source = (name === "arm" ? fn : fn64)("odd_sum", loop);
      const manifest = {
        function: "odd_sum",
        arguments: [{ name: "n", type: "int" }],
        result: "int",
        examples: [{ n: 4000 }],
        random: [{ n: { from: 1, to: 99 } }],
      };
      const start = `mov ${name === "arm" ? "r0" : "w0"}, #4000; bl odd_sum; ${exit}\n${source}`;
      const cwd = folderWith({ program: (name === "arm" ? assemble : assemble64)(start) });
      const { stderr } = spawnSync(
        `qemu-${name}`,
        ["-singlestep", "-d", "exec,nochain", "program"],
        { cwd, encoding: "utf8", maxBuffer: 1e8 },
      );
      const files = exerciseOf(manifest, { [`${name}.s`]: source });
      for (const secret of ["a", "b"])
        expect((await verdictOn(files, source, secret)).figures.instructions).toBe(
          stderr.match(/^Trace/gm).length - 4,
        );
    },
  );

  test("code in any section is counted, with data, and libc and reserved space are not", async () => {
    const cases = (await referenceOf(judgeTools, exerciseNamed("add_three"), "arm")).fixed.length;
    const source = fn(
      "add_three",
      `b far\n.section .other, "ax"\nfar: ${SUM}; push {r0, lr}; bl abs; pop {r0, pc}\n.data\n.word 1\n.bss\n.space 999`,
    );
    expect((await verdictOn("add_three", source)).figures).toMatchObject({
      instructions: 6 * cases,
      bytes: 28,
      par: { instructions: 3 * cases, bytes: 12 },
    });
  });

  test("neither a section that does not ask to be loaded nor a constructor is free", async () => {
    const { figures } = await verdictOn(
      "add_three",
      `.section .stub\n${fn("add_three", `${SUM}; bx lr`)}`,
    );
    expect(figures.bytes).toBe(12);
    const first = `\nfirst: nop; bx lr; bl abs\n.section .init_array\n.word first`;
    expect(
      (await verdictOn("add_three", fn("add_three", `${SUM}; bx lr${first}`))).figures.instructions,
    ).toBe(figures.instructions + 2);
  });
});

test("running out of instructions is a verdict, and running out of time is not", async () => {
  const source = fn("add_three", "b .");
  expect(await verdictOn("add_three", source)).toMatchObject({
    verdict: "slow",
    failure: { limit: 200_000 },
  });
  const check = () => {
    throw new Error("The host is too slow.");
  };
  const submitted = {
    exercise: exerciseNamed("mastermind").files,
    name: "main.s",
    source: fn("main", "b ."),
  };
  await referenceOf(judgeTools, exerciseNamed("mastermind"), "arm");
  await expect(judge({ ...judgeTools, check }, submitted, "")).rejects.toThrow(
    "The host is too slow.",
  );
  const toolless = { ...judgeTools, workshop: { ...judgeTools.workshop, toolchains: [] } };
  expect(await judge(toolless, submitted, "")).toEqual({
    verdict: "unassembled",
    fault: { kind: "no-tools", packages: "gcc-arm-linux-gnueabihf libc6-dev-armhf-cross" },
  });
});

test("a solution that is stopped shows what it had printed, if that was wrong already", async () => {
  const printing = (text, end) =>
    fn("main", `push {r4, lr}; adr r0, 1f; bl puts; ${end}\n1: .asciz "${text}"`);
  const files = exerciseOf({ examples: [{}] }, { "arm.s": printing("a\\nb", "pop {r4, pc}") });
  expect((await verdictOn(files, printing("a", "b ."))).failure.came).toEqual([]);
  expect(await verdictOn(files, printing("x", "b ."))).toMatchObject({
    verdict: "slow",
    failure: { line: 1, came: [{ text: "x" }] },
  });
});

test("a solution that is just within each case's limit is too slow over all of them", async () => {
  const source = referenceSource("hangman").replace(
    /^main:/m,
    "main: ldr r3, =900000\n9: subs r3, #1; bne 9b\n",
  );
  expect(await verdictOn("hangman", source)).toMatchObject({
    verdict: "slow",
    failure: { limit: 10_000_000 },
  });
});

describe("an exercise is refused with the cause", () => {
  const { files } = exerciseNamed("add_three");
  const number = { from: 0, to: 9 };
  test.each([
    [{ ...files, "exercise.json": "{" }, /exercise.json, line 1: it ends before/],
    [withManifest(files, { exmaples: [] }), /"exmaples": there is no such key/],
    [withManifest(files, { hidden: [{ a: 1, b: 2 }] }), /"hidden": case 1: "c" must be a number/],
    [withManifest(files, { hidden: [{ a: 1, b: 2, c: 3, d: 4 }] }), /"d" is not "input"/],
    [
      withManifest(files, { arguments: [{ name: "n", type: "length", of: "x" }] }),
      /must be the length of/,
    ],
    [
      withManifest(files, { random: [{ a: number, b: number }] }),
      /A random case is .*"c" must be a number/,
    ],
    [withManifest(files, { random: [{ a: "(" }] }), /"random" cannot be drawn from/],
    [withManifest(files, { calls: { nothing: 1 } }), /"calls" names nothing/],
    [withManifest(files, { result: undefined }), /The starter for arm passes as it is/],
    [{ ...files, "statement.md": "# Only a title" }, /needs a title .* and the task/],
    [{ "exercise.json": files["exercise.json"] }, /needs a reference solution/],
    [
      { ...files, "arm.s": fn("add_three", "ad r0") },
      /arm.s does not build.\nError, arm.s, line 3:\n.*\n +→ bad instruction/,
    ],
    [
      { ...files, "arm.s": fn("add_three", "ldr r0, [r0]") },
      /arm.s fails on the case {"a":0.*\nSegmentation fault/,
    ],
    [
      { ...files, "arm.s": fn("add_three", "b .") },
      /arm.s fails on the case .*\n.*limit of 1,000,000 instructions/,
    ],
    [{ ...files, "arm.s": fn("add_three", `mov r5, #0; ${SUM}; bx lr`) }, /does not restore r5/],
    [{ ...files, "arm.s": fn("add_three", "bx lr") }, /arm.s and aarch64.s differ on the case/],
    [{ ...files, "starter-arm.s": "oops" }, /starter-arm.s does not build/],
  ])("%#", async (changed, cause) => {
    await expect((async () => prove(judgeTools, readExercise(changed), ""))()).rejects.toThrow(
      cause,
    );
  });
});

test("a long run with no branch passes, or on wasm gets no verdict and an error that names the cure", async () => {
  const judging = verdictOn(
    "add_three",
    fn("add_three", `${"add r3, #1; ".repeat(400)}${SUM}; bx lr`),
  );
  if (judgeTools.emulator.engine.name === "wasm")
    await expect(judging).rejects.toThrow(/native engine/);
  else expect((await judging).verdict).toBe("passed");
  expect((await verdictOn("add_three", referenceSource("add_three"))).verdict).toBe("passed");
});
