import { expect, test } from "vitest";
import { dump, travelTo } from "../../support/arcade.js";
import { placeOf, registersOf } from "../../support/debugger.js";
import { controlsOf, expectRefusal } from "../../support/discord.js";
import { documented } from "../../support/documented.js";
import { assemble } from "../../support/guests.js";
import {
  adding,
  asm,
  assign,
  HELLO,
  handIn,
  labBot,
  NOT_ADDING,
  prefilled,
  resultsOf,
  solution,
  uploadExercise,
} from "../../support/lab.js";
import { zip } from "../../support/zip.js";

const labelsOf = (message) =>
  controlsOf(message)
    .flatMap((each) => each.options ?? each)
    .map(({ label }) => label);
const handInZip = async (person, exercise, files) =>
  handIn(person, exercise, await zip(files), "work.zip");
const partsIn = async ({ store }) =>
  Object.keys(await dump(store)).filter((key) => key.startsWith("handed:"));

/** A Mastermind and some of its functions, in a student's folder. */
function mastermindFolder() {
  const files = {
    "lab 4/Makefile": "all:\n\ttouch /tmp/made",
    "lab 4/game": assemble("_start: b ."),
  };
  for (const name of ["find_correct", "find_correct_color", "print_game"])
    files[`lab 4/${name}.s`] = solution(name);
  return { ...files, "lab 4/main.s": solution("mastermind") };
}

test("one zip is handed in to every exercise of an assignment, and stored once", async () => {
  const { ann, manager, arcade } = await labBot();
  await assign(manager, undefined, "find_correct, find_correct_color, mastermind, gcd");
  const file = { filename: "lab4.zip", bytes: await zip(mastermindFolder()) };
  const first = await ann.type("/lab assignment:week 1", file);
  await expect.poll(() => first.live.embeds[0].description, { timeout: 20_000 }).not.toContain("…");
  expect(first.live.embeds[0].description.split("\n")).toEqual([
    "✅ `find_correct`: Passed",
    "✅ `find_correct_color`: Passed",
    "✅ `mastermind`: Passed",
    "❌ `gcd`: Did not assemble",
  ]);
  expect(await partsIn(arcade)).toHaveLength(1);
  const verdict = await ann.tap(first, "find_correct");
  expect(verdict.text).toMatch(
    /Kept, but not used: Makefile, find\\_correct\\_color\\.s, game, main\\.s/,
  );
  expect((await ann.tap(verdict, "Play")).text).toContain(
    "runs your own `find_correct`, `find_correct_color`",
  );
  expect((await ann.type("/lab assignment:week 1", file)).text).toContain("It counts once");
  expectRefusal(await ann.type("/lab assignment:week 1"), "Attach");
  await ann.tap(await ann.type("/forget"), "Erase");
  expect(await partsIn(arcade)).toEqual([]);
});

test("of several files with a main the student chooses one, and the hand-in keeps its time", async () => {
  travelTo(Date.parse("2031-02-15T23:58Z"));
  const { ann, bob, manager } = await labBot();
  await assign(manager, undefined, "mastermind");
  const files = {
    "hello.s": HELLO,
    "mine.s": solution("mastermind"),
    "old.s": ".global main\nmain: oops",
    "a.c": "",
    "a.o": "",
  };
  const asked = await handInZip(ann, "mastermind", files);
  expect(labelsOf(asked)).toEqual(["hello.s", "mine.s", "old.s"]);
  expectRefusal(await bob.tapAsItWas(asked, "mine.s"), /no longer|is gone|latest/);
  travelTo(Date.parse("2031-02-17"));
  expect((await ann.tap(asked, "hello.s")).text).toContain("Wrong answer");
  const passed = await ann.tap(asked, "mine.s");
  expect(passed.text).toMatch(/Passed.*on time/s);
  expect((await ann.tapAsItWas(asked, "old.s")).text).toContain("Passed");
  expect((await resultsOf(manager)).rows[1]).toMatch(/Passed\|arm\|1\|2031-02-15 23:58.*\|no\|/);
});

test("a zip's includes and data are there, a draft that nothing needs is passed over, and Debug has them", async () => {
  const { ann } = await labBot();
  const files = {
    "src/sum.s": `.include "macros.inc"\n.global add_three\nadd_three: push {r4, lr}; add r4, r0, r1; add r4, r2; bl first; sub r0, #ZERO; add r0, r4; pop {r4, pc}`,
    "src/first.s": `.global first
      first: push {r0, r7}; adr r0, 1f; mov r1, #0; mov r7, #5; svc 0; mov r1, sp; mov r2, #1; mov r7, #3; svc 0
      pop {r0, r7}; and r0, #255; bx lr
      1: .asciz "words.txt"`,
    "src/draft.s": "not finished",
    "src/macros.inc": ".equ ZERO, '0'",
    "src/words.txt": "0",
    "notes.txt": "",
  };
  expect((await handInZip(ann, "add_three", files)).text).toMatch(
    /Passed.*not used: src\\\/draft/s,
  );
  const wrong = await handInZip(ann, "add_three", { ...files, "src/words.txt": "5" });
  expect(labelsOf(wrong)).toEqual(["Debug"]);
  expect(registersOf(await ann.tap(await ann.tap(wrong, "Debug"), "Continue")).r0).toBe("5*");
  const broken = await handInZip(ann, "add_three", {
    ...files,
    "src/first.s": ".global first; oops",
  });
  expect(broken.text).toMatch(/first\\.s, line 1/);
  const local = await handInZip(ann, "add_three", { ...files, "src/first.s": "first: bx lr" });
  expect(local.text).toContain("`.global`");
  const twice = await handInZip(ann, "add_three", { "a.s": adding(), "b.s": NOT_ADDING });
  expect(twice.text).toContain("Several files have add\\_three");
  expect((await handIn(ann, "add_three", "PK\x03\x04\0", "a.zip")).text).toContain(
    "cannot be unpacked",
  );
});

test.each([
  [".syntax unified; .cpu cortex-m4; .thumb\nmovs r0, #7", "r0  0x00000007"],
  [
    HELLO.replace(".global", ".syntax unified; .cpu cortex-m0; .thumb; .global").replace(
      "mov ",
      "movs ",
    ),
    /Hello, it's me.*Exit status 3$/s,
  ],
  [
    ".syntax unified; .thumb; .global _start\n_start: movs r0, #7; movs r7, #1; svc 0",
    /Exit status 7$/,
  ],
  [
    "define(count_r, x19)\ndefine(twice, `add $1, $1, $1\n  nop')\nmov count_r, 3\ntwice(count_r)",
    "x19 0x00000006",
  ],
  ["define(two, `nop\nnop')\ntwo\nmvo x0, 1", /line 4:\n```text\nmvo x0, 1/],
  ["define(a, `b\nnop", /line 1:.*end of file in string/s],
  [".if __aarch64__\nmov x0, #7\n.endif", "x0  0x00000007"],
])("%j builds as its course would build it", async (source, expected) => {
  const { ann } = await labBot();
  expect((await asm(ann, source)).text).toMatch(expected);
});

test("AArch64 in the 32-bit starter is shown its own lines, and the other starter", async () => {
  const { ann } = await labBot();
  const form = await ann.tap(await ann.type("/lab exercise:add_three"), "Submit");
  const verdict = await form.submit(
    prefilled(form).replace(
      /@ Your code.*/,
      "add w0, w0, w1\nadd w0, w0, w2\nadd w0, w0, #0\nmov w1, w0",
    ),
  );
  expect(verdict.text).toMatch(/add w0, w0, w1.*tap Start in AArch64/s);
  expect(prefilled(await ann.tap(verdict, "Start in AArch64"))).toContain("ret");
});

test("a verdict has its groups' points, and a secret one has no Debug", async () => {
  const { ann, manager } = await labBot();
  const files = documented("double");
  await uploadExercise(manager, files, "name:double");
  await assign(manager, undefined, "double");
  const partial = await handIn(
    ann,
    "double",
    files["arm.s"].replace("add     r1, r1, r1", "adds r1, r1; rsbmi r1, #0"),
  );
  expect(partial.text).toMatch(
    /whose cases are secret.*Points: 3 of 4\n✅ Positive: 3 of 3\n❌ Negative: 0 of 1/s,
  );
  expect([labelsOf(partial), partial.text.includes("8")]).toEqual([["Edit"], false]);
  await handIn(ann, "double", files["arm.s"].replace("add     r1, r1, r1", "nop"));
  expect((await resultsOf(manager)).texts["double/Ann-7001.s"]).toContain("rsbmi");
});

test("under a driver, Debug opens at the call that went wrong", async () => {
  const { ann, manager } = await labBot();
  await uploadExercise(
    manager,
    {
      "statement.md": "# Twice\nDouble it.",
      "exercise.json": '{ "functions": ["twice"], "examples": [{}] }',
      "driver.c":
        '#include <stdio.h>\nint twice(int);\nint main(void) { for (int n = 0; n < 9; n++) printf("%d\\n", twice(n)); }',
      "arm.s": ".global twice\ntwice: add r0, r0; bx lr",
    },
    "name:twice",
  );
  const wrong = await handIn(ann, "twice", ".global twice\ntwice: add r0, r0\nand r0, #7\nbx lr");
  const run = await ann.tap(wrong, "Debug");
  expect([placeOf(run), registersOf(run).r0]).toEqual(["twice", "4"]);
  expect(registersOf(await ann.tapAll(run, ["Step", "Step"])).r0).toBe("0*");
});

test("a checker's own failure marks nobody down, and the work is judged when it is mended", async () => {
  const { ann, manager } = await labBot();
  const files = documented("even");
  const failing = files["checker.c"].replace("fprintf", "if (number == 7) return 1; fprintf");
  await uploadExercise(manager, { ...files, "checker.c": failing }, "name:even");
  await assign(manager, undefined, "even");
  const waiting = await handIn(
    ann,
    "even",
    files["arm.s"].replace("and     r1, r0, #0xfe", "mov r1, #7"),
  );
  expect(waiting.text).toMatch(/not your fault.*exited with 1/s);
  expect((await resultsOf(manager)).rows[1]).toContain("|Waiting|");
  await uploadExercise(manager, files, "name:even");
  await expect
    .poll(async () => (await ann.tapAsItWas(waiting, "Look again")).text)
    .toContain("not even");
});

test("a student who chose a file that does not build can choose again", async () => {
  const { ann } = await labBot();
  const asked = await handInZip(ann, "add_three", {
    "mine.s": adding(),
    "old.s": `${adding()}oops`,
  });
  const broken = await ann.tap(asked, "old.s");
  expect(broken.text).toMatch(/Did not assemble/);
  expect((await ann.tap(broken, "mine.s")).text).toMatch(/Passed/);
});
