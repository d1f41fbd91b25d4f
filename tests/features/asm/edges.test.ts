import { InteractionType } from "discord.js";
import { range } from "es-toolkit/math";
import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../../src/core/calendar.js";
import { KEPT } from "../../../src/programs/holdings.js";
import { ANN, travelTo } from "../../support/arcade.js";
import { answer, placeOf, registersOf } from "../../support/debugger.js";
import { expectRefusal } from "../../support/discord.js";
import { asm, HELLO, labBot } from "../../support/lab.js";

const fileOf = ({ files }, name) => String(files.find(({ filename }) => filename === name).bytes);
const registersIn = ({ embeds }) => embeds[0].fields.at(-1).value.match(/^[a-z]\w+/gm);
const debug = async (person, source) => person.tap(await asm(person, source), "Debug");

const COUNTING = `.global main
main: push {r4, lr}
  mov r4, #0
next: bl getchar
  cmn r0, #1
  addne r4, r4, #1
  bne next
  mov r0, r4
  pop {r4, pc}`;

const printingLines = (count) => `.global main
main: push {r4, lr}
  mov r4, #1
next: ldr r0, =format
  mov r1, r4
  bl printf
  add r4, r4, #1
  cmp r4, #${count}
  ble next
  bl getchar
  pop {r4, pc}
.data
format: .asciz "line %d\\n"`;
const linesTo = (count) =>
  range(1, count + 1)
    .map((line) => `line ${line}\n`)
    .join("");

test("End input ends a program's input after a restart, and the debugger steps back over it", async () => {
  const { discord, arcade, bot, ann } = await labBot();
  const waiting = await answer(ann, await asm(ann, COUNTING), "Type", "four");
  await bot.stop();
  await labBot({ discord, url: arcade.url });
  const ended = await ann.tap(waiting, "End input");
  expect(ended.text).toContain("Exit status 5");
  expectRefusal(await ann.tapAsItWas(waiting, "End input"), "not waiting");

  const run = await ann.tap(ended, "Debug");
  expect((await ann.tap(run, "Continue")).text).toContain("with status 5");
  const atRead = await ann.tapAll(run, Array(6).fill("Back"));
  expect(atRead.text).toContain("reads the end of its input here");
  await answer(ann, run, "Type", "ab");
  expect((await ann.tap(run, "Continue")).text).toContain("waiting for input");
  expect((await ann.tap(run, "End input")).text).toContain("with status 8");
});

test("a program that ignores the end of its input is told how to see it", async () => {
  const { ann } = await labBot();
  const source = ".global main\nmain: bl getchar\nbl putchar\nb main";
  const { text } = await ann.tap(await asm(ann, source), "End input");
  expect(text).toContain("after its input had ended");
});

test.each([30, 100])(
  "%i lines of output are whole, or else marked and sent as a file",
  async (count) => {
    const { ann } = await labBot();
    const first = await asm(ann, printingLines(count));
    expect(first.text.includes("line 1\n")).toBe(count === 30);
    expect(first.files.length).toBe(count === 30 ? 0 : 1);
    const second = await answer(ann, first, "Type", "done");
    expect(second.text).toContain("This is the end of the output");
    expect(fileOf(second, "output.txt")).toBe(`${linesTo(count)}done\n`);

    const run = await ann.tap(await ann.tap(second, "Debug"), "Continue");
    expect(run.text).toContain(`…\nline ${count - 1}\n`);
    const whole = await ann.tap(run, "Get the whole output as a file");
    expect([whole.ephemeral, fileOf(whole, "output.txt")]).toEqual([
      true,
      `${linesTo(count)}done\n`,
    ]);
  },
);

test("a byte that is not UTF-8 does not make the output count as cut", async () => {
  const { ann } = await labBot();
  const source =
    "mov r0, #1\nldr r1, =bytes\nmov r2, #2\nmov r7, #4\nsvc 0\n.data\nbytes: .byte 200, 'A'";
  const { text, files } = await asm(ann, source);
  expect([text.includes("end of the output"), files]).toEqual([false, []]);
});

test("errors, warnings and registers that do not fit are counted or marked, and sent as a file", async () => {
  const { ann } = await labBot();
  const errors = await asm(ann, "oops\n".repeat(120));
  expect(errors.text).toContain("and 117 more");
  expect(fileOf(errors, "details.txt")).toMatch(/line 50:.*and 70 more/s);
  const warnings = await asm(ann, "nop ; nop\n".repeat(5));
  expect([warnings.text, fileOf(warnings, "details.txt")]).toEqual([
    expect.stringContaining("and 2 more"),
    expect.stringContaining("line 5:"),
  ]);
  const all = range(29).map((at) => `mov x${at}, #0x7fffffffffffffff\nfmov d${at}, #0.125`);
  const registers = await asm(ann, all.join("\n"));
  expect(registers.embeds[0].fields[0].value).toMatch(/^```text\n…\n/);
  expect(fileOf(registers, "details.txt")).toMatch(/^x0 .*d28=0.125/s);
});

test.each([
  ["mov r0, #0\ncmp r0, #1\nmoveq r1, #2", ["r0"]],
  [".global main\nmain: mov r0, #5\nb .", ["r0"]],
  ['.global main\nmain: adr x0, text\nbl puts\nb .\ntext: .asciz "a"', ["x0", "lr"]],
  [".global main\nmain: ldr r0, =1000000\n1: subs r0, #1\nbne 1b\nmov r9, #7\nb .", ["r0", "r9"]],
  ["ldr x0, =0x123456789\nmov x1, #0\nmovi d2, #0", ["x0", "x1", "d2"]],
])("%j shows the registers that it wrote", async (source, names) => {
  const { ann } = await labBot();
  expect(registersIn(await asm(ann, source))).toEqual(names);
});

test.each(["ldr r0, =0x12345678\nmov r1, #1", "ldr x0, =0x123456789\nnop\nnop", "nop\nnop"])(
  "the debugger shows the end of %j as the end of the source",
  async (source) => {
    const { ann } = await labBot();
    const run = await debug(ann, source);
    expect(run.text).not.toContain("udf");
    const { description } = (await ann.tap(run, "Continue")).embeds[0];
    expect(description).toMatch(/The end of main\\.s\n```text\n( \d .*\n)+>\n```$/);
  },
);

test("a breakpoint may be a line's number, and values show in decimal too", async () => {
  const { ann } = await labBot();
  const run = await debug(ann, `mov r0, #100\nmvn r1, #4\n${"nop\n".repeat(20)}`);
  await answer(ann, run, "Set a breakpoint", "15");
  const stopped = await ann.tap(run, "Continue");
  expect(stopped.text).toMatch(/>15 nop.*In decimal\n```text\nr0=100 r1=-5\n```/s);
  expect((await answer(ann, run, "Set a breakpoint", "99")).text).toContain("no such symbol");
});

test("the last write takes every name that the debugger shows", async () => {
  const { ann } = await labBot();
  const run = await debug(
    ann,
    `total .req r4
    mov total, #0
    mov sl, #1
    vmov.f64 d0, #1.0
    cmp total, #0
    ldr r1, =n
    str r1, [r1]
    nop
    .data
    n: .word 0`,
  );
  const lines = {};
  for (const name of "total $r4 v1 sl R10 d0 s1 cpsr Z $n n [r1] pc".split(" ")) {
    await ann.tap(run, "Continue");
    lines[name] = Number(
      /^> ?(\d+) /m.exec((await answer(ann, run, "Run back to the last write", name)).text)[1],
    );
  }
  expect(Object.values(lines)).toEqual([2, 2, 2, 3, 3, 4, 4, 5, 5, 5, 7, 7, 8]);
});

test.each([
  ["mov r1, #0\numull lr, r1, r2, r2", "r1", 2],
  ["movi v0.2d, #0\nxtn2 v0.4s, v1.2d", "d0", 1],
  ["movi v0.2d, #0\nxtn2 v0.4s, v1.2d", "v0", 2],
  ["movi v0.2d, #0\ntrn2 v0.4s, v1.4s, v1.4s", "d0", 2],
  ["cmp r0, #0\ntst r1, #0xff000000", "C", 2],
  ["cmp r0, #0\ntst r1, #0xff", "C", 1],
  [".syntax unified\n.thumb\ncmp r0, #0\ntst r1, #0xff00ff00", "C", 3],
])("in %j the last write of %s is on line %i", async (source, name, line) => {
  const { ann } = await labBot();
  const run = await ann.tap(await debug(ann, source), "Continue");
  expect((await answer(ann, run, "Run back to the last write", name)).text).toContain(`>${line} `);
});

test("a system call that writes the byte that was there is the last write", async () => {
  const { ann } = await labBot();
  const source = "ldr r1, =line\nmov r2, #1\nmov r7, #3\nsvc 0\nnop\n.data\nline: .byte 'a'";
  const ended = await answer(ann, await asm(ann, source), "Type", "a");
  const run = await ann.tap(await ann.tap(ended, "Debug"), "Continue");
  expect((await answer(ann, run, "Run back to the last write", "line")).text).toContain(">4 svc");
});

test("each opening of the debugger is a run of its own", async () => {
  const { ann } = await labBot();
  const result = await asm(ann, "mov r0, #1\nmov r0, #2\nmov r0, #3\nnop");
  const first = await ann.tapAll(await ann.tap(result, "Debug"), ["Step"]);
  const copy = await ann.tap(await ann.tap(first, "Share"), "Open my own copy");
  const second = await ann.tap(result, "Debug");
  await ann.tap(copy, "Continue");
  expect(registersOf(await ann.tap(first, "Step")).r0).toBe("2*");
  expect(registersOf(await ann.tap(second, "Step")).r0).toBe("1*");
});

test("a share and a run outlast their source", { tags: "exhaustive" }, async () => {
  const { ann, bob } = await labBot();
  const result = await asm(ann, HELLO);
  const run = await ann.tap(result, "Debug");
  const post = await ann.tap(run, "Share");
  for (const _ of range(KEPT.source)) await asm(ann, "oops", "arch:arm");
  expectRefusal(await ann.tap(result, "Edit"), "no longer kept");
  expect(placeOf(await ann.tap(run, "Step"))).toBe("main+0x4");
  travelTo(Date.now() + 7 * DAY - MINUTE);
  expect(placeOf(await bob.tap(post, "Open my own copy"))).toBe("main");
});

test("a crash is reported in the player's language", async () => {
  const { discord } = await labBot();
  const { text } = await asm(discord.person(ANN, { locale: "fr" }), "ldr r0, [r1]");
  expect(text).toMatch(/Ligne 1.*Erreur de segmentation : lecture.*pointeur/s);
});

test("Run as ARM finds inline code, the block that is code, and a forwarded message", async () => {
  const { discord, ann, bob } = await labBot();
  for (const content of [
    "Why do `mov r0, #3` and `add r0, #4` leave `r0` odd?",
    "It prints\n```\nSegmentation fault\n```\nfor\n```\nmov r0, #7\n```",
  ])
    expectRefusal(await bob.useApp("Run as ARM", ann.client.say(content)), "r0  0x00000007 7");
  const message = { content: "```mov r0, #7```", attachments: [] };
  const forwarded = { content: "", attachments: [], message_snapshots: [{ message }] };
  const data = {
    type: 3,
    name: "Run as ARM",
    target_id: "5",
    resolved: { messages: { 5: forwarded } },
  };
  const sent = discord.interact(bob.client.actor, InteractionType.ApplicationCommand, data);
  expect((await sent.outcome).message.embeds[0].fields[0].value).toContain("0x00000007 7");
});
