import { expect, test } from "vitest";
import { RUNS_A_MINUTE } from "../../../src/features/asm/runs.js";
import { forgetEverywhere } from "../../../src/features/general/forget/everywhere.js";
import { KEPT } from "../../../src/programs/holdings.js";
import { ANN, dump, FEATURES, tracesOf, travelTo } from "../../support/arcade.js";
import { answer, placeOf } from "../../support/debugger.js";
import { controlsOf, expectRefusal, testBot } from "../../support/discord.js";
import { asm, asmFile, DOUBLER, HELLO, labBot, prefilled } from "../../support/lab.js";

const labelsOf = (message) => controlsOf(message).map(({ label }) => label);
const block = (...lines) => `\`\`\`text\n${lines.join("\n")}\n\`\`\``;

test("a program with main or _start shows its terminal and its exit status, in private", async () => {
  const { ann } = await labBot();
  const result = await asm(ann, HELLO);
  expectRefusal(result, `main\\.s · ARM\n${block("Hello, it's me")}\n🏁 Exit status 3`);
  expect(labelsOf(result)).toEqual(["Edit", "Debug", "Share"]);
  for (const [source, name] of [
    ["mov r0, #42; mov r7, #1; svc 0", "ARM"],
    ["mov x0, #42; mov x8, #93; svc 0", "AArch64"],
    ["mov x0, #42; bl exit", "AArch64"],
  ])
    expect((await asm(ann, `.global _start\n_start: ${source}`)).text).toBe(
      `main\\.s · ${name}\n🏁 Exit status 42`,
    );
});

test.each([
  [
    "mov r0, #84\nmov r1, #2\nudiv r2, r0, r1\nsubs r3, r1, #3",
    [
      "r0  0x00000054 84",
      "r1  0x00000002 2",
      "r2  0x0000002a 42",
      "r3  0xffffffff -1",
      "N=1 Z=0 C=0 V=0",
    ],
  ],
  [
    ".syntax unified\n.thumb\nmovs r0, #1\ncmp r0, #1\nite eq\nmoveq r1, #5\nmovne r1, #6",
    ["r0  0x00000001 1", "r1  0x00000005 5", "N=0 Z=1 C=1 V=0"],
  ],
  [
    "before: .word 7\nldr r0, =0x12345678\nldr r1, before\nb end\n.word 9\nend:",
    ["r0  0x12345678 305419896", "r1  0x00000007 7", "N=0 Z=0 C=0 V=0"],
  ],
  [
    "vmov.f32 s0, #1.5\nvmov.f64 d1, #2.0\nvadd.f64 d1, d1, d1",
    ["s0=1.5", "d1=4 s2=0 s3=2.25", "N=0 Z=0 C=0 V=0"],
  ],
  [
    "mov w0, #-2\nmov x1, #-2\nfmov d3, #0.5",
    [
      "x0  0xfffffffe 4294967294 (w: -2)",
      "x1  0xfffffffffffffffe -2",
      "d3=0.5 s3=0",
      "N=0 Z=0 C=0 V=0",
    ],
  ],
  [
    "square: mov r0, #9\nmul r0, r0, r0\nbx lr\nmov r0, #1",
    ["r0  0x00000051 81", "N=0 Z=0 C=0 V=0"],
  ],
  [
    ".global _start\n_start: mov r5, #1\nstop: b stop\nmov r5, #2",
    ["r5  0x00000001 1", "N=0 Z=0 C=0 V=0"],
  ],
  ["mov x5, #1\nb .\nmov x5, #2", ["x5  0x00000001 1", "N=0 Z=0 C=0 V=0"]],
])("%j shows the registers that changed", async (source, lines) => {
  const { ann } = await labBot();
  const { text } = await asm(ann, source);
  expect(text).toContain(block(...lines));
  expect(text).not.toContain("Exit status");
});

test("source is taken as people have it", async () => {
  const { ann } = await labBot();
  for (const source of [
    `\ufeff${HELLO.replaceAll("\n", "\r\n").trimEnd()}`,
    `\`\`\`armasm\n${HELLO}\`\`\``,
    HELLO.replace('me"', "me”"),
    HELLO.replace('"Hello', "“Hello")
      .replace('me"', "me”")
      .replace("'", "’")
      .replaceAll("  ", "\u00a0\u200b "),
    `#include <asm/unistd.h>\n#define THREE (__NR_exit + 2)\n${HELLO.replace("#3", "#THREE")}`,
  ]) {
    for (const result of [await asm(ann, source), await asmFile(ann, "-my lab.S", source)])
      expect(result.text).toContain("Hello, it's me\n```\n🏁 Exit status 3");
  }
  expect((await asm(ann, HELLO.replace("it's", "it’s"))).text).toContain("it’s");
  expect((await asm(ann, "# if r0 is odd\n# define the answer\nmov r0, #1")).text).toContain(
    "r0  0x00000001",
  );
});

test.each([
  [
    "nop\nadd r0, r0, #0x12345",
    "",
    /line 2:\n```text\nadd r0, r0, #0x12345\n→ invalid constant.*does not fit/s,
  ],
  ["nop\nmov x0, #0x12345", "", /line 2:.*immediate cannot be moved.*does not fit/s],
  ["\nmain: bx lr", "", /line 2:.*undefined reference to `main'.*`\.global`/s],
  ["_start: b .", "", /Note, line 1:.*cannot find entry symbol _start.*`\.global`/s],
  [
    "nop\nnop\nbl nowhere",
    "",
    /line 3:.*undefined reference to `nowhere'.*No label has that name/s,
  ],
  ["nop\nldr r0, =nowhere\nnop\nnop", "", /line 2:.*No label has that name/s],
  ["ldr r0, x\n.data\nx: .word 1", "", /line 1:.*same section/s],
  ["mov x0, #1", "arch:arm", /line 1:.*belong to AArch64/s],
  ["mov r0, #1", "arch:aarch64", /line 1:.*belong to 32-bit ARM/s],
  ["mov x0, #1\nmov x1, #2\nmov r2, #3", "", /AArch64\nError, line 3:.*belong to 32-bit ARM/s],
  ["mov r0, #1 ; one", "", /line 1:.*A semicolon/s],
  ["cmp w0, w1\nmovlt w0, w1", "", /only a branch can have a condition/],
  ["mov r0, #1\nret", "", /how AArch64 writes it/],
  ["cbz r0, end\nend:", "", /how AArch64 writes it/],
  ["ldrb w2, [x0, w1]", "", /use x registers between the brackets/],
  ["a: nop\na: nop", "", /earlier line has the same label/],
  ["#define A 1\nmvo r0, #A", "", /line 2:.*bad instruction.*no such instruction/s],
  ["a\nb\nc\nd\ne", "", /line 3:.*and 2 more$/s],
  ["  AREA Sum, CODE, READONLY\n  ENTRY\n  MOV R0, #1\n  END", "", /Keil/],
  ["mov r0, #1 ; stdout\nswi 0x6b\nswi 0x11", "", /ARMSim/],
  ["mov r0, #1\nswi 0x6b\nnop", "", /ARMSim.*main\.s:2\b/s],
  ["section .text\nmov eax, 1\nint 0x80", "", /x86/],
  ["movq $60, %rax\nsyscall", "", /x86/],
  ['#include <stdio.h>\nint main(void)\n{\n  puts("hi");\n}', "", /looks like C,/],
  [".global _start\n_start: mov x0, #0\nmov X16, #1\nsvc #0x80", "", /Mac/],
  ["ldr x0, [x1, x2, lsl #2]", "", /line 1:.*does not take those operands/s],
  ["mov r1, r1, ROL #1", "", /line 1:.*does not take those operands/s],
  ["ldr r1, =0xff200000\nstr r0, [r1]", "", /no board's devices/],
  ["push {r0}\nmov r3, sp\nblx r3", "", /Code on the stack never runs/],
  ["loop: add r0, #1\ncmp r0, #0\nbne loop", "", /^(?!.*cartridge).*limit of 200,000,000/s],
  [
    'ldr r1, =sum\n/* sum: all */\n.data\nSum: .asciz "sum: %d"',
    "",
    /^[^\n]*\nError, line 1:.*No label has that name/s,
  ],
  ['.data\ntext: .asciz "hi\n.text\nnop', "", /line 2:.*unterminated string/s],
  [".macro m\nmvo r0\n.endm\nm", "", /^(?!.*Info).*bad instruction/s],
  ["```arm\nmov r0, #1\n```\nmov r1, #2\n```\nmov r2, #3", "", /r0 .*r1 .*r2 /s],
  ["adrp x0, text@PAGE", "", /Mac/],
  ["@ nothing", "", /no instruction to run/],
  [".rept 1000000000\nnop\n.endr", "", /past a limit/],
  [".macro m\n.rept 60000\n.rept 60000\n.endr\n.endr\n.endm\nm", "", /past a limit/],
  ["nop\n.data\n.space 100000000", "", /past a limit/],
  ["nop\n.bss\n.space 100000000", "", /cannot be run.*over 64 MiB/s],
])("%j %s is explained", async (source, options, expected) => {
  const { ann } = await labBot();
  const result = await asm(ann, source, options);
  expectRefusal(result, expected);
  expect(result.text).not.toMatch(/\/(usr|tmp|lib)|armcade-|gnueabihf|linux-gnu/);
  expect(prefilled(await ann.tap(result, "Edit"))).toBe(source);
});

test("Edit runs the new source in the same message, for the same architecture", async () => {
  const { ann, bob } = await labBot();
  const first = await asm(ann, "nop", "arch:aarch64");
  expectRefusal(await bob.tapAsItWas(first, "Edit"), "no longer kept");
  const second = await answer(ann, first, "Edit", "nop\nnop");
  expect(second).toMatchObject({ id: first.id, text: expect.stringContaining("AArch64") });
  const long = await asmFile(ann, "long.s", `nop${"\n".repeat(4000)}`);
  expectRefusal(await ann.tap(long, "Edit"), "Edit the file, and send it again");
  expectRefusal(await asmFile(ann, "huge.s", "nop\n".repeat(70_000)), "at most 256 KiB");
  expectRefusal(await asmFile(ann, "wide.s", Buffer.from("nop", "utf16le")), "UTF-8");
});

test("a program that reads is played with Type, across a restart, and debugged from its start", async () => {
  const { discord, arcade, bot, ann } = await labBot();
  const waiting = await asm(ann, DOUBLER);
  expect(labelsOf(waiting)).toEqual(["Type", "End input", "Edit", "Debug", "Share"]);
  expect((await answer(ann, waiting, "Type", "21")).text).toContain("21\ntwice is 42");
  await bot.stop();
  await labBot({ discord, url: arcade.url });
  const ended = await answer(ann, waiting, "Type", "0");
  expect(ended.text).toContain("twice is 42\n0\n```\n🏁 Exit status 0");
  expectRefusal(await (await ann.tapAsItWas(waiting, "Type")).submit("1"), "not waiting");

  const opened = await ann.tap(ended, "Debug");
  expect([placeOf(opened), opened.ephemeral]).toEqual(["main", true]);
  expect(opened.text).toContain(">2 main: stp");
  const end = await ann.tap(opened, "Continue");
  expect(end.text).toMatch(/twice is 42.*>14 ret.*x0=0\b.*with status 0/s);
});

test("the debugger stops where a snippet ends", async () => {
  const { ann } = await labBot();
  const opened = await ann.tap(await asm(ann, "mov r0, #1\nmov r0, #2"), "Debug");
  expect(opened.text).toContain(">1 mov r0, #1");
  expect((await ann.tapAll(opened, ["Step", "Step", "Step"])).text).toMatch(/r0=2.*stops here/s);
  expect((await ann.tapAll(opened, ["Back", "Back", "Continue"])).text).toMatch(
    /r0=2.*stops here/s,
  );
});

test("Share posts the source and its result, once a minute, and Run as ARM takes the post", async () => {
  const { ann, bob } = await labBot();
  const result = await asm(ann, `${HELLO}@ @everyone`);
  const shared = await ann.tap(result, "Share");
  expect(shared).toMatchObject({ ephemeral: false, components: [] });
  expect(shared.text).toMatch(/^Ann ran this:\n```arm\n.global main.*Exit status 3$/s);
  expectRefusal(await ann.tap(result, "Share"), "a moment ago");
  expectRefusal(await bob.useApp("Run as ARM", shared), "Exit status 3");

  travelTo(Date.now() + 60_000);
  const long = await ann.tap(
    await asmFile(ann, "long.s", `${HELLO}${"@ more\n".repeat(400)}`),
    "Share",
  );
  expect(long.files).toHaveLength(1);
  expectRefusal(await bob.useApp("Run as ARM", long), "Exit status 3");
});

test("Run as ARM takes a message's code block or its file", async () => {
  const { ann, bob } = await labBot();
  const run = (...message) => bob.useApp("Run as ARM", ann.client.say(...message));
  expectRefusal(await run("Why 7? ```mov r0, #7``` Thanks"), "r0  0x00000007 7");
  expectRefusal(await run("Look:\n```arm\nnop\nmvo r0, #7\n```"), "line 2");
  expectRefusal(
    await run("It prints ```nothing```", { filename: "a.s", bytes: Buffer.from(HELLO) }),
    "Exit status 3",
  );
  expectRefusal(await run("hello"), "no code block");
});

test("past the limit of runs, what was typed is kept for Edit; and only the latest runs are stored", async () => {
  travelTo(Date.now());
  const { ann, bob, arcade } = await labBot();
  const first = await asm(ann, "oops", "arch:arm");
  for (let count = 1; count < RUNS_A_MINUTE; count++) await asm(ann, "oops", "arch:arm");
  const refused = await asm(ann, "mov r0, #7");
  await asm(ann, "mov r0, #8");
  expectRefusal(refused, `${RUNS_A_MINUTE} sources a minute`);
  const drafts = 2;
  expect(
    Object.keys(await dump(arcade.store)).filter((key) => key.startsWith("source:")),
  ).toHaveLength(KEPT.source + drafts);
  expectRefusal(await ann.tap(first, "Edit"), "no longer kept");
  expect((await asm(bob, "nop")).text).toContain("ran to its end");
  travelTo(Date.now() + 60_000);
  const form = await ann.tap(refused, "Edit");
  expect((await form.submit(prefilled(form))).text).toContain("r0  0x00000007 7");
});

test("a ban applies, also to a form or a run that was open", async () => {
  const { ann, manager } = await labBot();
  const [form, waiting] = [await ann.type("/asm"), await asm(ann, DOUBLER)];
  await manager.type("/moderate ban player:Ann");
  for (const refused of [
    await ann.type("/asm"),
    await form.submit("nop"),
    await ann.tap(waiting, "Share"),
    await ann.tap(waiting, "Debug"),
    await answer(ann, waiting, "Type", "1"),
  ])
    expectRefusal(refused, "banned");
});

test("with the lab off, or with no jail, nothing is assembled and the games go on", async () => {
  for (const [options, cause] of [
    [{}, "ARMCADE_LAB=on"],
    [{ wantsLab: true, confinement: {} }, "armcade doctor"],
  ]) {
    const { ann, manager } = await testBot({ takesUploads: true, ...options });
    expectRefusal(await ann.type("/asm"), cause);
    expectRefusal(await asmFile(ann, "a.s", HELLO), cause);
    expectRefusal(await ann.useApp("Run as ARM", ann.client.say("```nop```")), cause);
    expectRefusal(
      await manager.type("/cartridge upload", { filename: "a.s", bytes: Buffer.from(HELLO) }),
      cause,
    );
    expect((await ann.type("/hangman")).text).toContain("8 letters");
  }
});

test.each([
  ["/forget", async ({ ann }) => ann.tap(await ann.type("/forget"), "Erase")],
  ["armcade forget", ({ arcade }) => forgetEverywhere(arcade, FEATURES, ANN.id)],
])("%s erases a player's sources", async (_, forget) => {
  const scene = await labBot();
  const opened = await scene.ann.tap(await asm(scene.ann, "nop @ my secret plan"), "Debug");
  await forget(scene);
  expect(await tracesOf(ANN, scene.arcade.store)).toEqual([]);
  expect(JSON.stringify(await dump(scene.arcade.store))).not.toContain("secret plan");
  expectRefusal(await scene.ann.tap(opened, "Step"), "is over");
});

test("the longest output, errors and warnings fit Discord's limits, and stay text", async () => {
  const { ann } = await labBot();
  const noisy = `.global _start\n_start: mov r0, #1; ldr r1, =text; ldr r2, =6000; mov r7, #4; svc 0
    ldm r1, {r2, r3}\nldm r1, {r2, r3}\nldm r1, {r2, r3}\nstr r0, [r0]\nb _start\n.warning "${"*".repeat(300)}"
    .data\n.byte 0\ntext: .fill 6000, 1, 0x60`;
  for (const source of [noisy, `${"`".repeat(300)} @everyone\n`.repeat(9).replace("```", "x")]) {
    const result = await asm(ann, source);
    expect(result.embeds).toHaveLength(1);
    expect((await ann.tap(result, "Share")).embeds).toHaveLength(1);
    travelTo(Date.now() + 60_000);
  }
});

test("the debugger shows ARMv8's 32-bit instructions", async () => {
  const { ann } = await labBot();
  const { text } = await ann.tap(await asm(ann, "lda r0, [sp]\ncrc32b r1, r0, r0"), "Debug");
  expect(text).toMatch(/>\w{5} lda r0, \[sp\]\n \w{5} crc32b/);
});
