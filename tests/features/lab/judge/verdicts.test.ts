/** The same work gets the same verdict, and a pass is true. */

import { describe, expect, test } from "vitest";
import { inEnglish } from "../../../../src/core/wording/translate.js";
import { proveExercise } from "../../../../src/features/lab/course/read-upload.js";
import { exerciseFilesIn } from "../../../../src/features/lab/exercise/files.js";
import { readExercise } from "../../../../src/features/lab/exercise/read.js";
import { judge, referenceOf } from "../../../../src/features/lab/judge/judge.js";
import { prove } from "../../../../src/features/lab/judge/prove.js";
import { showObserved } from "../../../../src/features/lab/judge/values.js";
import { judgmentSchema } from "../../../../src/features/lab/judge/verdict.js";
import { describeJudgment } from "../../../../src/features/lab/judge/wording.js";
import { reportOn } from "../../../support/guests.js";
import {
  exerciseNamed,
  judgeTools,
  referenceSource,
  verdictOn,
  withManifest,
} from "../../../support/judge.js";
import { exerciseOf, fn, fn64, texts } from "./sources.js";

const SUM = "add r0, r0, r1; add r0, r0, r2";
const SUM64 = "add w0, w0, w1; add w0, w0, w2";
const AS_IS = { text: (text) => text, block: (lines) => lines };

const said = (judgment) => describeJudgment(inEnglish, judgmentSchema.parse(judgment), AS_IS);
const proving = async (files, secret = "") => prove(judgeTools, readExercise(files), secret);

/** `same(n)` returns n. */
const same = (changes = {}, files = {}) =>
  exerciseOf(
    {
      function: "same",
      arguments: [{ name: "n", type: "int" }],
      result: "int",
      examples: [{ n: 1 }],
      random: [{ n: { from: 1000, to: 99999 } }],
      ...changes,
    },
    { "arm.s": fn("same", "bx lr"), "starter-arm.s": fn("same", "mov r0, #0; bx lr"), ...files },
  );

describe("bytes are compared", () => {
  const printing = (text) =>
    fn(
      "_start",
      `mov r0, #1; adr r1, 1f; ldr r2, 3f; mov r7, #4; svc 0; mov r7, #1; svc 0\n3: .word 2f-1f\n1: .ascii "${text}"\n2:`,
    );
  const against = (right, wrong) =>
    verdictOn(exerciseOf({ examples: [{}] }, { "arm.s": printing(right) }), printing(wrong));

  test.each([
    ["a\\tb", "a\\\\tb", "U+0009. Yours: U+005C"],
    ["a\\377", "a\\376", "\\xff. Yours: \\xfe"],
    ["a b", "a\u00a0b", "U+0020. Yours: U+00A0"],
    ["a", "a\u00a0", "(nothing). Yours: U+00A0"],
    ["ao", "a\u043e", "U+006F. Yours: U+043E"],
  ])("%j is not %j, and the difference is pointed out", async (right, wrong, note) => {
    const judgment = await against(right, wrong);
    expect(judgment.verdict).toBe("wrong");
    expect(said(judgment)).toContain(`At character 2, expected: ${note}.`);
  });

  test("a plain difference needs no note, and one late in a long line is shown", async () => {
    const { failure } = await against(`${"é".repeat(600)}right`, `${"é".repeat(600)}wrong`);
    expect(failure.unseen).toBeUndefined();
    expect(failure.expected[0].text).toMatch(/^…é{90}right$/);
    expect(failure.came[0].text).toMatch(/^…é{90}wrong$/);
  });

  test("what follows the zero of a string that changes is not compared", async () => {
    const files = exerciseOf(
      {
        function: "cut",
        arguments: [{ name: "text", type: "string", changes: true }],
        examples: [{ text: "hello" }],
      },
      { "arm.s": fn("cut", "mov r1, #0; strb r1, [r0, #2]; bx lr") },
    );
    const zeroing = (code) => verdictOn(files, fn("cut", `mov r1, #0; ${code}; bx lr`));
    expect((await zeroing("strh r1, [r0, #2]")).verdict).toBe("passed");
    const { failure } = await zeroing("strb r1, [r0, #3]");
    expect([failure.expected, failure.came].map(texts)).toEqual([['"he"'], ['"hel"']]);
  });

  test("a long array is shown around its first difference", async () => {
    const files = exerciseOf(
      {
        function: "fill",
        arguments: [{ name: "items", type: "ints", changes: true }],
        examples: [{ items: Array.from({ length: 300 }, (_, index) => 1000 + index) }],
      },
      { "arm.s": fn("fill", "bx lr") },
    );
    const text = said(await verdictOn(files, fn("fill", "mov r1, #7; str r1, [r0, #1020]; bx lr")));
    expect(text).toContain("items first differs at index 255.");
    expect(text).toMatch(/Expected:\nitems = \[…, .*1254, 1255, 1256, .*…\]\n/);
    expect(text).toMatch(/Yours:\nitems = \[…, .*1254, 7, 1256, .*…\]$/);
  });

  test("every call is compared, and the first that differs is shown", async () => {
    const calling = (last) =>
      fn(
        "go",
        `push {r4, lr}; mov r4, #1200\n1: mov r0, r4; bl note; subs r4, #1; bne 1b; mov r0, #${last}; bl note; pop {r4, pc}`,
      );
    const files = exerciseOf(
      { function: "go", calls: { note: 1 }, examples: [{}] },
      { "arm.s": calling(0), "supplied-arm.s": fn("note", "bx lr") },
    );
    expect(said(await verdictOn(files, calling(9)))).toMatch(
      /differ at number 1201.*note\(1\)\n {2}note\(0\).*note\(1\)\n {2}note\(9\)$/s,
    );
  });
});

describe("random cases", () => {
  const casesOf = async (files, secret) => {
    const reference = await referenceOf(judgeTools, readExercise(files), "arm");
    return (
      await reference.randomCasesFor(reference.suites[0].group, secret, judgeTools)
    ).cases.map(({ values }) => values);
  };

  test("a bug on one input in 64 gets the same verdict each time", async () => {
    const rare = fn("same", "and r1, r0, #63; cmp r1, #37; moveq r0, #0; bx lr");
    const first = await verdictOn(same(), rare);
    expect(first.verdict).toBe("wrong");
    expect(await verdictOn(same(), rare)).toEqual(first);
    expect(await verdictOn(same({}, { "statement.md": "New\nwords" }), rare)).toEqual(first);
  });

  test("200 different ones follow from the secret and the ranges alone", async () => {
    const cases = await casesOf(same(), "one");
    expect(new Set(cases.map(({ n }) => n)).size).toBe(200);
    const reworded = same(
      { hidden: [{ n: 2 }], random: [{ n: { to: 99999, from: 1000 } }] },
      { "arm.s": `@ A comment\n${fn("same", "bx lr")}` },
    );
    expect(await casesOf(reworded, "one")).toEqual(cases);
    expect(await casesOf(same(), "another")).not.toEqual(cases);
  });

  test("the order of the items of `random` plays no part", async () => {
    const random = [{ n: { from: 1000, to: 9999 } }, { n: { from: -9999, to: -1000 } }];
    expect(await casesOf(same({ random: random.toReversed() }), "")).toEqual(
      await casesOf(same({ random }), ""),
    );
  });

  test("an upload is told whether it has any", async () => {
    const hasRandom = async (files) =>
      (await proveExercise(judgeTools, { files, secret: "" })).hasRandom;
    expect([await hasRandom(same()), await hasRandom(same({ random: [] }))]).toEqual([true, false]);
  });

  test("a costly reference gets fewer", async () => {
    const slow = { "arm.s": fn("same", "ldr r1, =100000\n1: subs r1, #1; bne 1b; bx lr") };
    expect(await casesOf(same({}, slow), "")).toHaveLength(15);
  });

  test("the order of the fixed cases changes no verdict and no figure", async () => {
    const { files } = exerciseNamed("add_three");
    const { examples, hidden } = JSON.parse(files["exercise.json"]);
    const [first, ...rest] = [...examples, ...hidden].reverse();
    const reordered = withManifest(files, { examples: [first], hidden: rest });
    const stale = `ldr r3, =seen; ldr r12, [r3]; str r0, [r3]; ${SUM}; add r0, r12; bx lr\n.data\nseen: .word 0`;
    for (const source of [fn("add_three", stale), fn("add_three", `nop; ${SUM}; bx lr`)])
      expect(await verdictOn(reordered, source)).toEqual(await verdictOn(files, source));
  });
});

describe("what a board would refuse does not pass", () => {
  const rarely = (code) => `cmp w0, #900; b.lt 1f\n${code}\n1: ${SUM64}; ret`;

  test.each([
    [
      fn64("add_three", `nop\nstr x30, [sp, #-8]!\n${SUM64}; ldr x30, [sp], #8; ret`),
      "sp-access",
      4,
    ],
    [fn64("add_three", rarely("sub sp, sp, #8; str x0, [sp]; add sp, sp, #8")), "sp-access", 3],
    [fn64("add_three", `nop\nstr x19, [sp, #-16]\n${SUM64}; ret`), "sp-below", 3],
    [
      fn64("add_three", `mov x9, sp; mov w3, #-2\nstr w0, [x9, w3, sxtw #2]\n${SUM64}; ret`),
      "sp-below",
      3,
    ],
    [fn("add_three", `str r4, [sp, #-4]\n${SUM}; ldr r4, [sp, #-4]; bx lr`), "sp-below", 3],
    [fn("add_three", `stmdb sp, {r4, r5}\n${SUM}; bx lr`), "sp-below", 3],
    [
      fn("add_three", `push {fp}; mov fp, sp\nstr r0, [fp, #-8]\n${SUM}; pop {fp}; bx lr`),
      "sp-below",
      4,
    ],
    [fn("add_three", `push {r4}; ${SUM}; add sp, #4\nldr r4, [sp, #-4]\nbx lr`), "sp-below", 4],
    [fn("add_three", `${SUM}; push {r0, r4, lr}\nbl abs\npop {r0, r4, pc}`), "sp-call", 4],
  ])("%j broke the convention", async (source, kind, line) => {
    const judgment = await verdictOn("add_three", source);
    expect(judgment).toMatchObject({
      verdict: "convention",
      failure: { mistake: { kind, source: { line } } },
      warnings: [],
    });
    expect(said(judgment)).toContain(`The answer is right, but see line ${line}: `);
  });

  test.each([
    fn(
      "add_three",
      `push {fp}; mov fp, sp; sub sp, #8; str r0, [fp, #-8]; ${SUM}; mov sp, fp; pop {fp}; bx lr`,
    ),
    fn("add_three", `cmp r0, r0; strne r4, [sp, #-4]; pld [sp, #-64]; ${SUM}; bx lr`),
    fn("add_three", `push {lr}; bl 1f; pop {pc}\n1: ${SUM}; bx lr`),
    fn64(
      "add_three",
      `sub sp, sp, #16; sub x9, sp, #8; mov x3, #2; str w0, [x9, x3, lsl #2]; add sp, sp, #16; ${SUM64}; ret`,
    ),
  ])("%j passes", async (source) => {
    expect(await verdictOn("add_three", source)).toMatchObject({ verdict: "passed", warnings: [] });
  });

  test("sp must be aligned at a call of a supplied function", async () => {
    const odd = `push {r4-r7, lr}; mov r4, r0; mov r5, r1; mov r6, #0; b 2f
      1: ldr r0, [r4], #4; bl square; add r6, r0
      2: subs r5, #1; bge 1b; mov r0, r6; pop {r4-r7, pc}`;
    expect(await verdictOn("sum_of_squares", fn("sum_of_squares", odd))).toMatchObject({
      verdict: "convention",
      failure: { mistake: { kind: "sp-call", detail: "8" } },
    });
  });

  test("two words at an odd address are a bus error", async () => {
    const source = fn("add_three", `${SUM}; add r1, sp, #1; ldrd r2, r3, [r1]; bx lr`);
    const judgment = await verdictOn("add_three", source);
    expect(judgment.verdict).toBe("crashed");
    expect(said(judgment)).toContain("a real board gives a bus error");
  });

  test.each([
    ["string_length", "mov w9, w0; ldrb w1, [x9]", "text"],
    ["add_three", "mov w9, wsp; ldr x9, [x9]", "sp"],
  ])("in %s, a pointer that is cut to 32 bits crashes", async (name, code, pointer) => {
    const source = referenceSource(name, "aarch64").replace(`\n${name}:`, `\n${name}: ${code}\n`);
    const judgment = await verdictOn(name, source);
    expect(judgment.verdict).toBe("crashed");
    expect(said(judgment)).toContain(`lower 32 bits of the pointer ${pointer}. On a real board`);
  });

  test("the stack above 4 GiB grows, and a recursion that overflows it is named", async () => {
    const deep = `sub sp, sp, #0x100000; str x0, [sp]; add sp, sp, #0x100000; ${SUM64}; ret`;
    expect((await verdictOn("add_three", fn64("add_three", deep))).verdict).toBe("passed");
    const endless = fn64("add_three", "sub sp, sp, #4096; str x30, [sp]; bl add_three");
    expect(reportOn((await verdictOn("add_three", endless)).failure.crash, false)).toMatch(
      /^Stack overflow.* A recursion went too deep/,
    );
  });

  test("using all 64 bits of a 32-bit argument is a warning", async () => {
    const whole =
      "mov w2, #0; cbz x1, 2f\n1: ldr w3, [x0], #4; add w2, w2, w3; subs x1, x1, #1; b.ne 1b\n2: mov w0, w2; ret";
    const judgment = await verdictOn("sum_array", fn64("sum_array", whole));
    expect(judgment.verdict).toBe("passed");
    expect(said(judgment)).toContain(
      "Warning: sum_array: count has 32 bits, but this uses all 64.",
    );
    const files = { ...exerciseNamed("sum_array").files, "aarch64.s": fn64("sum_array", whole) };
    expect((await verdictOn(files, fn64("sum_array", whole))).warnings).toEqual([]);
  });
});

describe("rankings", () => {
  const absolute = (reference) =>
    same({ random: [{ n: { from: -99, to: 99 } }] }, { "arm.s": fn("same", reference) });
  const BY_HAND = "cmp r0, #0; rsblt r0, r0, #0; bx lr";
  const unrankedOf = async (...judged) => {
    const { verdict, figures } = await verdictOn(...judged);
    expect(verdict).toBe("passed");
    return figures.unranked;
  };

  test("a call of libc is ranked only if the reference makes one too", async () => {
    expect(await unrankedOf(absolute(BY_HAND), fn("same", "b abs"))).toBe("libc");
    expect(await unrankedOf(absolute("b labs"), fn("same", "b abs"))).toBeUndefined();
    const withMain = fn("same", BY_HAND) + fn("main", "b abs");
    expect(await unrankedOf(absolute(BY_HAND), withMain)).toBeUndefined();
  });

  test("so is one of libgcc, or one that passes no stub", async () => {
    expect(await unrankedOf(same(), fn("same", "mov r1, #1; b __aeabi_idiv"))).toBe("libc");
    const direct = "adrp x9, :got:abs; ldr x9, [x9, :got_lo12:abs]; br x9";
    const files = same({}, { "aarch64.s": fn64("same", "ret") });
    expect(await unrankedOf(files, fn64("same", direct))).toBe("libc");
  });

  test("returning from main is no call of libc", async () => {
    const files = exerciseOf(
      { result: "int", examples: [{}] },
      { "arm.s": fn("_start", "mov r0, #3; mov r7, #1; svc 0") },
    );
    expect((await verdictOn(files, fn("main", "mov r0, #3; bx lr"))).figures).toEqual({
      instructions: 2,
      bytes: 8,
      par: { instructions: 3, bytes: 12 },
    });
  });

  test("a table of the fixed cases is not ranked, and a formula is", async () => {
    const counting = "mov r1, r0; mov r0, #0\n1: add r0, #1; subs r1, #1; bne 1b; bx lr";
    const files = same(
      { examples: [{ n: 200 }], random: [{ n: { from: 1, to: 30 } }] },
      { "arm.s": fn("same", counting) },
    );
    expect(await unrankedOf(files, fn("same", `cmp r0, #200; bxeq lr; ${counting}`))).toBe(
      "uneven",
    );
    expect(await unrankedOf(files, fn("same", "bx lr"))).toBeUndefined();
  });

  test.each([
    ["", 6],
    [".thumb\n.thumb_func\n", 7],
  ])("after %j, instructions that are skipped count", async (head, aRound) => {
    // The loop is longer than a step of the emulator, which may then end within the block.
    const loop = `movw r1, #3001\n1: subs r1, #1; itttt eq; ${"addeq r2, #1; ".repeat(4)}bne 1b; bx lr`;
    const { figures } = await verdictOn(same({ random: [] }), head + fn("same", loop));
    expect(figures.instructions).toBe(2 + 3001 * aRound);
  });
});

describe("every solution gets a verdict by counts", () => {
  // The wasm engine cannot translate 20 of these in a row.
  test.skipIf(judgeTools.emulator.engine.name === "wasm").each([
    [fn64, "sub sp, sp, #64", "st4 {v0.16b-v3.16b}, [sp]", `add sp, sp, #64; ${SUM64}; ret`],
    [fn64, "", "frsqrte v0.8h, v1.8h", `${SUM64}; ret`],
    [fn, "sub sp, #128", "vstm sp, {s0-s31}", `add sp, #128; ${SUM}; bx lr`],
    [fn, "sub sp, #32", "vst4.8 {d0-d3}, [sp]", `add sp, #32; ${SUM}; bx lr`],
  ])(
    "%# is too slow with a loop that would pass if it were of nop",
    async (of, before, costly, after) => {
      const counter = of === fn ? "r3" : "w3";
      const looping = (instruction) =>
        of(
          "add_three",
          `${before}; mov ${counter}, #2048\n1: ${`${instruction}; `.repeat(20)}subs ${counter}, ${counter}, #1; bne 1b; ${after}`,
        );
      const files = withManifest(exerciseNamed("add_three").files, {
        examples: [{ a: 1, b: 2, c: 3 }],
        hidden: [],
        random: [],
      });
      expect((await verdictOn(files, looping("nop"))).verdict).toBe("passed");
      expect((await verdictOn(files, looping(costly))).verdict).toBe("slow");
    },
  );

  test("a huge stretch of different instructions is too slow, though a loop of as many passes", async () => {
    const files = same({ random: [] });
    const looping = "movw r1, #45000\n1: subs r1, #1; bne 1b; bx lr";
    expect((await verdictOn(files, fn("same", looping))).verdict).toBe("passed");
    const unrolled = "sub sp, #64\n.rept 6000\nstm sp, {r0-r12}\n.endr\nadd sp, #64; bx lr";
    if (judgeTools.emulator.engine.name !== "wasm")
      expect((await verdictOn(files, fn("same", unrolled))).verdict).toBe("slow");
  });

  test("an endless loop is run once, and not again to find a smaller case", async () => {
    const { failure } = await verdictOn(same(), fn("same", "cmp r0, #1; bxeq lr; b ."));
    const reference = await referenceOf(judgeTools, readExercise(same()), "arm");
    const [first] = (await reference.randomCasesFor(reference.suites[0].group, "", judgeTools))
      .cases;
    expect(JSON.parse(failure.trial).values).toEqual(first.values);
  });

  test("a host that lacks one architecture's tools says so at once, and judges the other", async () => {
    const toolchains = judgeTools.workshop.toolchains.filter((each) => each.architecture === "arm");
    const armOnly = { ...judgeTools, workshop: { ...judgeTools.workshop, toolchains } };
    const { files: exercise } = exerciseNamed("add_three");
    const on = (source) => judge(armOnly, { exercise, name: "main.s", source }, "");
    expect(await on(fn64("add_three", `${SUM64}; ret`))).toEqual({
      verdict: "unassembled",
      fault: { kind: "no-tools", packages: "gcc-aarch64-linux-gnu libc6-dev-arm64-cross" },
    });
    expect((await on(fn("add_three", `${SUM}; bx lr`))).verdict).toBe("passed");
  });

  test("one that unmaps its argument, or leaves no memory for it, fails", async () => {
    const unmapping =
      "push {r7, lr}; lsr r0, #12; lsl r0, #12; mov r1, #4096; mov r7, #91; svc 0; pop {r7, pc}";
    expect((await verdictOn("string_length", fn("string_length", unmapping))).verdict).toBe(
      "wrong",
    );
    const files = withManifest(exerciseNamed("string_length").files, { random: [] });
    const huge = fn("string_length", "bx lr\n.bss\n.space 0x1000000");
    expect(reportOn((await verdictOn(files, huge)).failure.crash, false)).toMatch(
      /limit of .* memory/,
    );
  });
});

describe("an exercise that cannot be judged fairly", () => {
  const RIGHT = fn("same", "bx lr");
  const twice = same({ hidden: [{ n: 5 }] });
  twice["exercise.json"] = twice["exercise.json"].replace(/}$/, ',\n\n"h\\u0069dden" : []}');
  const below = fn("same", "str r4, [sp, #-4]; bx lr");
  const cutting = fn64("same", "mov w9, wsp; ldr x9, [x9]; ret");

  test.each([
    [twice, /^exercise.json, line 3: "hidden" is there twice/, RIGHT],
    [
      same({}, { "arm.s": fn("same", "and r1, r0, #31; cmp r1, #5; ldreq r0, [r1]; bx lr") }),
      /^arm.s fails on the case {"n":\d{4,}}\nSegmentation fault/,
      RIGHT,
    ],
    [same({}, { "arm.s": below }), /It keeps a value below sp, at line 3/, below],
    [same({}, { "aarch64.s": cutting }), /keeps only 32 bits of the pointer sp/, cutting],
    [
      same({ random: [{ n: { from: 1, to: 9 }, input: "(([a-z]{1000}){1000}){1000}" }] }),
      /"input" is too long. A value may have 4096 items/,
      RIGHT,
    ],
  ])("%# is refused, but goes on judging if it was stored", async (files, cause, source) => {
    await expect(proving(files)).rejects.toThrow(cause);
    expect((await verdictOn(files, source)).verdict).toBe("passed");
  });

  test.each([
    "ldr r0, =1f; bx lr\n.data\n1: .word 0",
    "ldr r0, =1f; bx lr\n.bss\n1: .word 0",
    "adr r0, 1f\n1: bx lr",
    "sub r0, sp, #8; bx lr",
    "mov r0, r3; bx lr",
  ])("a reference that is %j is refused", async (body) => {
    await expect(proving(same({}, { "arm.s": fn("same", body) }))).rejects.toThrow(
      /^arm.s gives an address of its own, or a value that it never set/,
    );
  });

  test("a pointer into an argument is the same for all, and so is fair", async () => {
    const files = exerciseOf(
      {
        function: "rest",
        arguments: [{ name: "text", type: "string" }],
        result: "hex",
        examples: [{ text: '{"a":1,"a":2}' }, { text: "b" }],
        random: [{ text: "([a-z]{0,100000} ?){1,3}" }],
      },
      {
        "arm.s": fn("rest", "add r0, #1; bx lr"),
        "aarch64.s": fn64("rest", "add x0, x0, #1; ret"),
      },
    );
    await expect(proving(files)).resolves.toBeUndefined();
  });

  test.each(["(((((a*)*)*)*)*)*", "((){9000}){9000}", "a|(b{99}|c){99}", "[)]{5000,}"])(
    "the pattern %j is refused before anything is drawn",
    async (input) => {
      const files = same({ random: [{ n: { from: 1, to: 9 }, input }] });
      await expect(proving(files)).rejects.toThrow('"input" is too long');
    },
  );
});

describe("text is decoded strictly", () => {
  test.each([Buffer.from("# Caf\xe9\nDo it.", "latin1"), Buffer.from("{\\rtf1\\ansi Do it.}")])(
    "statement %# is refused",
    (bytes) => {
      expect(() => exerciseFilesIn(["statement.md"], () => bytes)).toThrow(
        "statement.md is not plain text in UTF-8",
      );
    },
  );

  test("an RTF file is named as one", async () => {
    const judgment = await verdictOn("add_three", "{\\rtf1\\ansi add_three: bx lr\\\n}");
    expect(said(judgment)).toMatch(/RTF.* plain text in UTF-8/);
  });
});

test("an argument's letters are shown as letters, and what is unseen as bytes", () => {
  const bytes = Buffer.from("año\u00a0\0");
  expect(showObserved({ kind: "argument", type: "string", bytes }).text).toBe('"año\\xc2\\xa0"');
});
