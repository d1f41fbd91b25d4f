import { expect, test } from "vitest";
import { ANN, BOB, travelTo } from "../../support/arcade.js";
import { printing, READ } from "../../support/cartridges.js";
import { classroom } from "../../support/classroom.js";
import { answer, placeOf, registersOf } from "../../support/debugger.js";
import { expectRefusal } from "../../support/discord.js";
import { asm, DOUBLER, HELLO, labBot } from "../../support/lab.js";

const lineOf = ({ text }) => Number(/^main\\\.s:(\d+)$/m.exec(text)[1]);
const lastField = ({ embeds }) => embeds[0].fields.at(-1).value;
const lastWrite = (person, run, what) => answer(person, run, "Run back to the last write", what);
const atEnd = async (person, source) =>
  person.tap(await person.tap(await asm(person, source), "Debug"), "Continue");

test.each(["", ".thumb"])(
  "the last write is found far back, also of the same value, but not one that was skipped %s",
  async (set) => {
    const { ann } = await labBot();
    const run = await atEnd(
      ann,
      `.syntax unified; ${set}
    ldr r1, =count
    mov r4, #7
    str r4, [r1]
    cmp r4, #7
    streq r4, [r1]
    movne r4, #8
    strb r4, [r1, #4]
    ldr r2, =20000
    loop: subs r2, #1
    bne loop
    push {r4}
    .data
    count: .word 0, 0, 0`,
    );
    const lines = [];
    for (const what of ["count", "r4", "[r1, #4]", "sp", "R2", "r1"]) {
      await ann.tap(run, "Continue");
      lines.push(lineOf(await lastWrite(ann, run, what)));
    }
    expect(lines).toEqual([6, 3, 8, 12, 10, 2]);
    await ann.tap(run, "Continue");
    await lastWrite(ann, run, "count");
    const earlier = await lastWrite(ann, run, "count");
    expect([lineOf(earlier), lastField(earlier)]).toEqual([
      4,
      expect.stringContaining("wrote it last"),
    ]);
    for (const what of ["count+8", "r9"])
      expect(lastField(await lastWrite(ann, run, what))).toContain("Nothing has written");
    expect(lastField(await lastWrite(ann, run, "nowhere"))).toContain("no such symbol");
  },
);

test("a write by libc or by a system call leads to the call", async () => {
  const { ann } = await labBot();
  const ended = await answer(ann, await asm(ann, DOUBLER), "Type", "0");
  const run = await ann.tap(await ann.tap(ended, "Debug"), "Step");
  await answer(ann, run, "Set a breakpoint", "done");
  for (const [what, line] of [
    ["sp+16", 5],
    ["x0", 5],
    ["w1", 6],
  ]) {
    await ann.tap(run, "Continue");
    expect(lineOf(await lastWrite(ann, run, what))).toBe(line);
  }
  const reading = await asm(
    ann,
    "mov r0, #0\nldr r1, =line\nmov r2, #9\nmov r7, #3\nsvc 0\nnop\n.data\nline: .space 9",
  );
  const other = await ann.tap(
    await ann.tap(await answer(ann, reading, "Type", "hi"), "Debug"),
    "Continue",
  );
  expect(lineOf(await lastWrite(ann, other, "line"))).toBe(5);
});

test("memory shows as bytes, words, signed numbers or text; and the stack and the floats can be shown", async () => {
  const { ann } = await labBot();
  const run = await atEnd(
    ann,
    'ldr r0, =all\npush {r0}\nvmov.f64 d2, #-2.5\n.data\nall: .word -2, 65\nname: .asciz "año\\n"',
  );
  expect((await answer(ann, run, "Look at memory", "all")).text).toContain(
    "fe ff ff ff 41 00 00 00  ....A...",
  );
  expect((await ann.tap(run, "Memory as words")).text).toContain("+0  fffffffe 00000041");
  expect((await ann.tap(run, "Memory as 64-bit words")).text).toContain("+0  00000041fffffffe");
  expect((await ann.tap(run, "Memory as signed numbers")).text).toMatch(/\+0 +-2 +65\n/);
  await ann.tap(run, "Memory as text");
  expect((await answer(ann, run, "Look at memory", "name")).text).toContain('"año\\n"');
  expect((await ann.tap(run, "Show the stack")).text).toMatch(
    /sp\+0 +\w{8} all\nsp\+4 +00000001\n/,
  );
  expect((await ann.tap(run, "Show the floating-point registers")).text).toContain("d2=-2.5*");
  expect(
    (await ann.tapAll(run, ["Hide the stack", "Hide the floating-point registers"])).text,
  ).not.toMatch(/sp\+0|d2=/);
});

test("a finished program shows its exit status and its own last registers", async () => {
  const { ann } = await labBot();
  for (const source of [HELLO, ".global _start\n_start: mov r0, #3\nmov r7, #1\nsvc 0"]) {
    const end = await atEnd(ann, source);
    expect([registersOf(end).r0, lastField(end)]).toEqual([
      "3*",
      expect.stringContaining("status 3"),
    ]);
  }
});

test("setting a breakpoint says so, beside the buttons", async () => {
  const { ann } = await labBot();
  const run = await ann.tap(await asm(ann, HELLO), "Debug");
  expect(lastField(await answer(ann, run, "Set a breakpoint", "main.s:5"))).toContain(
    "breakpoint is set at main",
  );
});

test("a shared run opens as each player's own copy, at the same instruction, for a week", async () => {
  const { ann, bob } = await labBot();
  const run = await ann.tapAll(await ann.tap(await asm(ann, HELLO), "Debug"), ["Step", "Step"]);
  const post = await ann.tap(run, "Share");
  expect(post.ephemeral).toBe(false);
  expectRefusal(await ann.tap(run, "Share"), "a moment ago");
  await ann.tap(run, "Continue");
  const copy = await bob.tap(post, "Open my own copy");
  expect([copy.ephemeral, placeOf(copy), registersOf(copy)]).toEqual([
    true,
    "main+0x8",
    registersOf(run),
  ]);
  expect(placeOf(await bob.tap(copy, "Back"))).toBe("main+0x4");
  expect(placeOf(await bob.tap(post, "Open my own copy"))).toBe("main+0x8");
  travelTo(Date.now() + 8 * 24 * 3600_000);
  expectRefusal(await bob.tap(post, "Open my own copy"), "lasts for a week");
});

test("a cartridge's runs are for those who may debug it now, and its ranking outlasts it", async () => {
  const { ann, bob, upload } = await classroom();
  const program = printing("Score: 7\\n", `${READ}; mov r0, #5; mov r7, #1; svc 0`);
  await upload(ann, program);
  const own = await ann.type("/debug quiz");
  const post = await ann.tap(own, "Share");
  expect(post.text).not.toContain("pc");
  expectRefusal(await bob.tap(post, "Open my own copy"), "has not allowed");

  await upload(ann, program, "debug:true");
  const other = await bob.type("/debug quiz");
  await upload(ann, program, "debug:false");
  expectRefusal(await bob.tap(other, "Step"), "closed to debugging");
  expect(placeOf(await ann.tap(own, "Step"))).toBe("_start+0x4");

  expect((await bob.tap(await bob.type("/play quiz"), "Enter")).text).toContain("Exit status 5");
  await ann.type("/cartridge remove name:quiz");
  expectRefusal(await ann.tap(own, "Step"), "has been removed");
  expect((await bob.type("/leaderboard cartridge:quiz")).text).toContain(BOB.name);
  expect((await bob.suggestions("/leaderboard cartridge:q")).map(({ value }) => value)).toEqual([
    "quiz",
  ]);
});

test("a manager is asked before replacing a student's cartridge, and is then its author", async () => {
  const { ann, manager, upload } = await classroom();
  await upload(ann, printing("old"));
  const ask = () => upload(manager, printing("new"));
  expectRefusal(await manager.tap(await ask(), "Cancel"), "Cancelled");
  expect((await ann.type("/cartridge list")).text).toContain(`uploaded by ${ANN.name}`);
  const question = await ask();
  expectRefusal(question, "uploaded by Ann. Replace it?");
  expectRefusal(await ann.tapAsItWas(question, "Replace it"), "no longer waiting");
  expectRefusal(await manager.tap(question, "Replace it"), "is replaced");
  expectRefusal(await manager.tapAsItWas(question, "Replace it"), "no longer waiting");
  expect((await ann.type("/cartridge list")).text).toContain("uploaded by Max");
  expectRefusal(await ann.type("/debug quiz"), "has not allowed");
});

test("an atomic instruction writes its second register", async () => {
  const { ann } = await labBot();
  const run = await atEnd(ann, "mov x0, #1\nldadd x0, x5, [sp]\nnop");
  expect([
    lineOf(await lastWrite(ann, run, "x5")),
    lineOf(await lastWrite(ann, run, "x0")),
  ]).toEqual([2, 1]);
});
