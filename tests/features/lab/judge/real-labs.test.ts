import { describe, expect, test } from "vitest";
import { inEnglish } from "../../../../src/core/wording/translate.js";
import { exerciseFilesIn } from "../../../../src/features/lab/exercise/files.js";
import { readExercise } from "../../../../src/features/lab/exercise/read.js";
import { firstMismatch } from "../../../../src/features/lab/judge/compare.js";
import { prove } from "../../../../src/features/lab/judge/prove.js";
import { pointsOf } from "../../../../src/features/lab/judge/score.js";
import { describeJudgment } from "../../../../src/features/lab/judge/wording.js";
import { IN_TERMINAL } from "../../../../src/programs/wording.js";
import { documented } from "../../../support/documented.js";
import { judgeTools, verdictOn, withManifest } from "../../../support/judge.js";

const said = (judgment) => describeJudgment(inEnglish, judgment, IN_TERMINAL);
const asUploaded = (files) =>
  exerciseFilesIn(Object.keys(files), (path) => Buffer.from(files[path]));
const exercise = (manifest, files) =>
  asUploaded({
    "statement.md": "# A\nB",
    "exercise.json": JSON.stringify(manifest, null, 1),
    ...files,
  });
const proving = async (files) => prove(judgeTools, readExercise(files), "");
const referenceIn = (files) => files["arm.s"] ?? files["aarch64.s"];
const [DOUBLE, SCALE, EVEN] = ["double", "scale", "even"].map(documented);

test.each(["clamp", "double", "scale", "even"])(
  "the docs' %s is proved, and its reference passes",
  async (name) => {
    const files = documented(name);
    await proving(files);
    expect(await verdictOn(files, referenceIn(files))).toMatchObject({
      verdict: "passed",
      warnings: [],
    });
  },
);

test.each([
  ["words", 0, "v[0]: 103", "V[0] :\n103", true],
  ["words", 0, "Sorted Array:", "sorted  array :", true],
  ["words", 0, "1 23", "12 3", false],
  ["words", 0, "a: -5", "a: 5", false],
  ["words", 0, "3-5", "3 - 5", true],
  ["words", 0, "sum 4", "sum: 4", false],
  ["words", 0, "AÑO 0x0F", "año 15", true],
  ["numbers", 0, "Sum: 1.50", "it is 1.5!", true],
  ["numbers", 0, "4", "4 4", false],
  ["numbers", 0, "Sum is 5", "Sum is-5", false],
  ["numbers", 0, "-0.0 100 0.05", "0 1.0e2 +5e-2", true],
  ["words", 0, "min -5, 7 + 5", "min-5, 7 +5", true],
  ["words", 0, "3.14159265358979323846", "3.14159265358979300000", false],
  ["words", 0, "0e12", "0e97", false],
  ["numbers", 0, "9007199254740993", "9007199254740992", false],
  ["numbers", 1e-6, "2000000.0 0.0", "2000001 1e-7", true],
  ["numbers", 1e-6, "1.0", "1.00001", false],
  ["numbers", 1e-6, "1e999", "5", false],
])("%s within %d: %j and %j agree: %s", (compare, tolerance, expected, came, agree) => {
  expect(!firstMismatch({ compare, tolerance }, Buffer.from(expected), Buffer.from(came))).toBe(
    agree,
  );
});

describe("groups", () => {
  const changed = (old, now) => verdictOn(DOUBLE, DOUBLE["arm.s"].replace(old, now));

  test("a secret group's failure shows its name, and is the same whatever went wrong", async () => {
    const [wrong, crashing, endless] = [
      await changed("add     r1, r1, r1", "adds r1, r1, r1; rsbmi r1, r1, #0"),
      await changed("add     r1, r1, r1", "adds r1, r1, r1; ldrmi r1, [r1]"),
      await changed("add     r1, r1, r1", "adds r1, r1, r1; bmi ."),
    ];
    expect(wrong).toEqual({
      verdict: "wrong",
      architecture: "arm",
      failedGroup: { name: "Negative", isSecret: true },
      groups: [
        { name: "Positive", points: 3, isPassed: true },
        { name: "Negative", points: 1, isPassed: false },
      ],
    });
    expect([crashing, endless]).toEqual([wrong, wrong]);
    expect(pointsOf(wrong)).toEqual({ score: 3, of: 4 });
  });

  test("no figure or warning tells of a secret case", async () => {
    const dawdling = (count) =>
      changed(
        "add     r1, r1, r1",
        `adds r1, r1, r1; bpl 2f; mov r2, #${count}; 1: subs r2, #1; bne 1b; 2:`,
      );
    const [short, long] = [await dawdling(1), await dawdling(200)];
    expect([short.verdict, long]).toEqual(["passed", short]);
  });

  test("an open group's failure shows its case, and a later group still earns its points", async () => {
    const judgment = await changed("add     r1, r1, r1", "cmp r1, #21; addle r1, r1, r1");
    expect(said(judgment)).toMatch(/group \*\*Positive.*Expected: \d+\. Yours: \d+\..*input/s);
    expect(pointsOf(judgment).score).toBe(1);
  });
});

test.each([
  [["mul"], "mov r2, #2\nmulsne r1, r2, r1; mul r1, r2, r1", /not allow mul\.\nmain.s, line 9/],
  [["mul"], "mov r2, #2; .word 0xe0010192", /not allow mul/],
  [["udiv", "printf"], "add r1, r1, r1", /not allow printf\.\nmain.s, line 9/],
  [["b"], "b 1f; 1: add r1, r1, r1", /not allow b\./],
])("forbidding %j catches %j", async (forbid, code, text) => {
  const reference = forbid.includes("printf") ? ".global main\nmain: bx lr" : DOUBLE["arm.s"];
  const files = { ...withManifest(DOUBLE, { forbid }), "arm.s": reference };
  const source = `.syntax unified; ${DOUBLE["arm.s"].replace("add     r1, r1, r1", code)}`;
  const judgment = await verdictOn(files, source);
  expect([judgment.verdict, pointsOf(judgment).score]).toEqual(["forbidden", 0]);
  expect(said(judgment)).toMatch(text);
});

describe("a driver", () => {
  const DRIVER = `#include <stdio.h>
    char *digits(unsigned long);
    int main(void) { unsigned long n; while (scanf("%lu", &n) == 1) puts(digits(n)); }`;
  const digits = (a, b) => `.global digits
    digits: adr ${a}, end; mov ${b}, 10
    1: udiv x1, x0, ${b}; msub x2, x1, ${b}, x0; add w2, w2, '0'; strb w2, [${a}, -1]!
    mov x0, x1; cbnz x0, 1b; mov x0, ${a}; ret
    .bss; .space 24; end: .space 1`;
  const files = exercise(
    { functions: ["digits"], examples: [{ input: "7 12345678901234" }] },
    { "driver.c": DRIVER, "aarch64.s": digits("x9", "x10") },
  );

  test.each([
    ["aarch64.s", "", "fmov d9, 1.0", "d9"],
    ["arm.s", "", "mov r9, #0", "r9"],
    ["arm.s", ".syntax unified; .thumb; .thumb_func", "mov r5, r0", "r5"],
  ])("checks the calls that qsort makes, in %s %s", async (name, mode, mistake, lost) => {
    const driver = `#include <stdio.h>
      #include <stdlib.h>
      int order(const void *, const void *);
      int main(void) { char v[][2] = {"c", "a", "b"}; qsort(v, 3, 2, order); printf("%s%s%s\\n", v[0], v[1], v[2]); }`;
    const order = (first) => `.global order; ${mode}\norder: ${first}; b strcmp`;
    const sorting = exercise(
      { functions: ["order"], examples: [{}, {}] },
      { "driver.c": driver, [name]: order("nop") },
    );
    expect((await verdictOn(sorting, order("nop; nop"))).verdict).toBe("passed");
    expect(said(await verdictOn(sorting, order(mistake)))).toContain(`Not saved: ${lost}`);
  });

  test("takes no return from libc for a call", async () => {
    const source = `.global greet, finish
      greet: push {r4, lr}; mov r0, #65; bl putchar
      finish: pop {r4, pc}`;
    const greeting = exercise(
      { functions: ["greet", "finish"], examples: [{}] },
      {
        "driver.c": '#include <stdio.h>\nvoid greet(void); int main(void) { greet(); puts("B"); }',
        "arm.s": source.replace("bl putchar", "bl putchar; nop"),
      },
    );
    expect((await verdictOn(greeting, source)).verdict).toBe("passed");
  });

  test("finds a lost register that it does not use, unless the convention is off", async () => {
    await proving(files);
    const judgment = await verdictOn(files, digits("x27", "x28"));
    expect([judgment.verdict, said(judgment)]).toEqual([
      "convention",
      expect.stringMatching(/call of digits:\nNot saved: x27, x28/),
    ]);
    // Zero is what a register that the driver leaves alone would otherwise hold.
    for (let number = 19; number <= 28; number++) {
      const zeroing = digits("x9", "x10").replace("ret", `mov x${number}, 0; ret`);
      expect((await verdictOn(files, zeroing)).verdict).toBe("convention");
    }
    const lenient = withManifest(files, { convention: false });
    expect((await verdictOn(lenient, digits("x27", "x28"))).verdict).toBe("passed");
  });

  test.each([
    [
      `stp x29, x30, [sp, -16]!; mov x1, x0; adr x0, format; bl printf; adr x0, format + 3
      ldp x29, x30, [sp], 16; ret; format: .asciz "%lu"`,
      "wrong",
      /your functions print:\n +712345678901234/,
    ],
    [digits("x9", "x10").replace(/.*\n *digits:/, "mov w0, w0;"), "wrong", /line 2/],
    ["mov x0, 0; bl exit", "crashed", /digits did not return/],
    ["sub sp, sp, 16; adr x0, 1f; ret; 1: .word 0", "wrong", /sp changed/],
  ])("fails %j", async (code, verdict, text) => {
    const judgment = await verdictOn(files, `.global digits\ndigits: ${code}`);
    expect([judgment.verdict, said(judgment)]).toEqual([verdict, expect.stringMatching(text)]);
  });

  test("compares a float within its tolerance", async () => {
    const source = SCALE["aarch64.s"];
    const single = source.replace("ret", "fcvt s0, d0; fcvt d0, s0; ret");
    expect((await verdictOn(SCALE, single)).verdict).toBe("passed");
    expect((await verdictOn(SCALE, source.replace("d1, x1", "d1, w1"))).verdict).toBe("wrong");
  });

  test("in a folder calls ARM and Thumb that have no .type, through recursion and a callback", async () => {
    const fact = (set, back) => `.syntax unified; ${set}; .global fact, each
      fact: push {r4, lr}; movs r4, r0; mov r0, #1; beq 1f; sub r0, r4, #1; bl fact; mul r0, r4, r0
      1: pop {r4, lr}; ${back}
      each: push {r4, lr}; mov r1, r0; mov r0, #5; blx r1; pop {r4, pc}`;
    const folder = exercise(
      { functions: ["fact", "each"], examples: [{}] },
      {
        "driver/lib/api.h": "int fact(int); void each(void (*)(int)); int seven(void);",
        "driver/seven-arm.s": ".global seven\nseven: mov r0, #7; bx lr",
        "driver/seven-aarch64.s": ".global seven\nseven: mov w0, #7; ret",
        "driver/main.c": `#include <stdio.h>\n#include "lib/api.h"
          void show(int n) { printf("%d\\n", fact(n)); }
          int main(void) { each(show); show(seven()); }`,
        "arm.s": fact(".arm", "bx lr"),
      },
    );
    await proving(folder);
    for (const source of [
      fact(".arm", "mov pc, lr"),
      fact(".thumb", "bx lr"),
      fact(".cpu cortex-m4; .thumb", "bx lr"),
    ])
      expect(await verdictOn(folder, source)).toMatchObject({ verdict: "passed", warnings: [] });
    expect((await verdictOn(folder, fact(".arm", "mov r8, #0; bx lr"))).verdict).toBe("convention");
  });

  test("may take more instructions with limits", { tags: "exhaustive" }, async () => {
    const slow = {
      ...files,
      "aarch64.s": digits("x9", "x10").replace(
        "digits:",
        "digits: ldr x3, =3000000; 2: subs x3, x3, 1; bne 2b;",
      ),
    };
    await expect(proving(slow)).rejects.toThrow(/add "limits"/);
    const raised = withManifest(slow, { limits: { instructions: 20_000_000 } });
    expect((await verdictOn(raised, slow["aarch64.s"])).verdict).toBe("passed");
  });
});

describe("a checker", () => {
  const changed = (old, now) => verdictOn(EVEN, EVEN["arm.s"].replace(old, now));

  test("rejects with its message and the dialog, and wants a secret that changes", async () => {
    expect(said(await changed("and     r1, r0, #0xfe", "mov r1, #7"))).toMatch(
      /go\n +I pick 7\nWhat is wrong:\n +It said 7, which is not even/,
    );
    expect(said(await changed("and     r1, r0, #0xfe", "mov r1, #8"))).toContain(
      "at least 3 must differ",
    );
  });

  test("hears no zero byte of the solution's, and ends its input by reading on", async () => {
    expect(
      (
        await changed(
          "bl      getchar",
          "mov r0, #0; bl putchar; 1: bl getchar; adds r0, #1; bne 1b",
        )
      ).verdict,
    ).toBe("passed");
  });

  test("leaves a crash or an endless loop its own verdict", async () => {
    expect(await changed("bl      time", "ldr r0, [r0]")).toMatchObject({
      verdict: "crashed",
      failure: { dialog: "go" },
    });
    expect((await changed("bl      time", "b .")).verdict).toBe("slow");
  });

  test.each([
    ["return 0;", /exited with 0/],
    ["return *(volatile int *)0;", /was stopped. Segmentation fault/],
  ])("that ends by %j gives no verdict", async (end, cause) => {
    const files = {
      ...EVEN,
      "checker.c": EVEN["checker.c"].replace("fprintf", `if (number == 7) ${end} fprintf`),
    };
    const source = EVEN["arm.s"].replace("and     r1, r0, #0xfe", "mov r1, #7");
    expect((await verdictOn(files, source)).checkerFault).toMatch(cause);
  });

  test("that fails on a secret group does not say how", async () => {
    const groups = [{ name: "Odd", points: 1, cases: [{ input: "9" }], secret: true }];
    const files = exercise(
      { examples: [{ input: "1" }], groups },
      {
        "checker.c":
          '#include <stdio.h>\nint main(void) { int c = getc(fopen("input.txt", "r")); return c == 49 || getchar() == EOF ? 42 : c; }',
        "arm.s": ".global main\nmain: bx lr",
      },
    );
    const source = ".global main\nmain: mov r0, #65; b putchar";
    expect((await verdictOn(files, source)).checkerFault).toMatch(/^checker.c \D*secret group\D*$/);
  });

  test("has the case's input as a file, which the solution lacks", async () => {
    const files = exercise(
      { examples: [{ input: "5" }] },
      {
        "checker.c":
          '#include <stdio.h>\nint main(void) { return getc(fopen("input.txt", "r")) == 53 && getchar() == EOF ? 42 : 43; }',
        "arm.s":
          '.global main\nmain: push {r4, lr}; adr r0, 1f; mov r1, #0; bl access; cmp r0, #0; moveq r0, #65; bleq putchar; pop {r4, pc}\n1: .asciz "input.txt"',
      },
    );
    expect((await verdictOn(files, files["arm.s"])).verdict).toBe("passed");
  });
});

describe("the other keys", () => {
  const STRCAT = `.global f
    f: ldrb r2, [r0], #1; cmp r2, #0; bne f; sub r0, r0, #1
    1: ldrb r2, [r1], #1; strb r2, [r0], #1; cmp r2, #0; bne 1b; bx lr`;
  const strings = (to, from = {}) =>
    exercise(
      {
        function: "f",
        arguments: [
          { name: "to", ...to },
          { name: "from", type: "string", ...from },
        ],
        examples: [{ ...(to.type === "string" && { to: "ab" }), from: "cd" }],
      },
      { "arm.s": to.type === "string" ? STRCAT : STRCAT.replace(/f: .*/, "f:") },
    );

  test("a string grows into its size, and one that may be overwritten is not compared", async () => {
    const files = strings({ type: "string", changes: true, size: 8 }, { changes: "any" });
    await proving(files);
    expect(
      (await verdictOn(files, STRCAT.replace("bx lr", "strb r2, [r1, #-2]; bx lr"))).verdict,
    ).toBe("passed");
    expect(
      said(await verdictOn(files, STRCAT.replace("sub r0, r0, #1", "sub r0, r0, #2"))),
    ).toMatch(/to = "abcd".*to = "acd"/s);
  });

  test("an output as a string is compared up to its zero", async () => {
    const files = strings({ type: "output", size: 12, as: "string" });
    expect((await verdictOn(files, STRCAT.replace(/f: .*/, "f: str r0, [r0, #8]"))).verdict).toBe(
      "passed",
    );
    expect(said(await verdictOn(files, STRCAT.replace(/f: .*/, "f: add r1, #1")))).toMatch(
      /to = "cd".*to = "d"/s,
    );
  });

  test("a program gets its arguments and a binary file, and what it writes is compared", async () => {
    const copying = (size) => `.global _start
      _start: ldr r0, [sp, #8]; mov r1, #0; mov r7, #5; svc 0
      sub sp, #64; mov r1, sp; mov r2, #${size}; mov r7, #3; svc 0; mov r4, r0
      ldr r0, [sp, #76]; mov r1, #0600; mov r7, #8; svc 0
      mov r1, sp; mov r2, r4; mov r7, #4; svc 0; mov r7, #1; svc 0`;
    const file = { file: "data/a.bin" };
    const files = exercise(
      {
        writes: ["out.bin"],
        examples: [{ args: ["in.bin", "out.bin"], "in.bin": file }],
        random: [{ args: "b\\.bin out\\.bin", "b.bin": file }],
      },
      { "arm.s": copying(64), "data/a.bin": Buffer.of(0, 255, 10, 13, 7) },
    );
    await proving({ ...files, "starter-arm.s": copying(0) });
    expect((await verdictOn(files, copying(9))).verdict).toBe("passed");
    expect(said(await verdictOn(files, copying(4)))).toMatch(
      /out.bin first differs at index 4.*args = "\w+.bin" "out.bin".*\[0, 255, 10, 13, 7\]/s,
    );
  });
});

const CLAMP = documented("clamp");
const edited = (old, now) => ({
  ...CLAMP,
  "exercise.json": CLAMP["exercise.json"].replace(old, now),
});

test.each([
  [{ "exercise.json.txt": "{}" }, /It has exercise.json.txt. Rename that to exercise.json/],
  [edited('"result"', "“result”"), /line 7: JSON has only straight double quotes/],
  [edited('"int" }\n  ]', '"int" },\n  ]'), /line 5: no comma may follow/],
  [edited('"int",\n  "ex', '"int"\n  "ex'), /line 8: a comma/],
  [edited('"n": 3', '"n": 0xff'), /line 8: JSON has no hex/],
  [edited('"from": -99', '"min": -99'), /line 10: .*"from": 0, "to": 99/],
  [edited('"from": -99', '"from": 100'), /line 10: .*"from" is above "to". Swap them/],
  [edited('"result": "int"', '"result": "float"'), /line 7: .*needs a driver/],
  [edited('"result"', '"tolerance": 1, "result"'), /line 7: .*add "compare"/],
  [edited('"n": 7,', '"n": 7, "a.txt": { "file": "a.txt" },'), /line 9: .*has no file a.txt/],
  [edited('"result"', '"forbid": ["cmp"], "result"'), /arm.s, line 2: it uses cmp/],
  [{ ...CLAMP, "driver.c": "" }, /line 2: .*Write "functions"/],
  [
    { ...SCALE, "driver.c": "int main(void) {\n  return x;\n}" },
    /driver.c, line 2:.*'x' undeclared/s,
  ],
  [{ ...EVEN, "checker.c": "int main(void) { return 43; }" }, /checker.c rejects it/],
  [withManifest(EVEN, { distinct: 9 }), /fewer different messages/],
  [
    { ...CLAMP, "arm.s": ".global clamp\nclamp: b least", "supplied-arm.s": "nop\nleast: bx lr" },
    /supplied-arm.s, line 2:.*`.global`/s,
  ],
])("a mistake in an exercise names its file, its line and its cure: %#", async (files, text) => {
  await expect((async () => proving(asUploaded(files)))()).rejects.toThrow(text);
});
