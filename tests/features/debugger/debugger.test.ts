import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DAY } from "../../../src/core/calendar.js";
import { ANN, dump, travelTo } from "../../support/arcade.js";
import { cartridgeFiles, READ, shelfOf } from "../../support/cartridges.js";
import { answer, callersOf, placeOf, registersOf, WALKS } from "../../support/debugger.js";
import { controlsOf, expectRefusal, testBot } from "../../support/discord.js";
import { assemble, build, build64 } from "../../support/guests.js";
import { folderWith } from "../../support/scratch.js";

const GUESTS = "tests/fixtures/guests";
const withGame = (program, more = {}, files = {}) =>
  testBot({ shelf: shelfOf(cartridgeFiles("demo", program, { debug: true, ...more }), files) });
const breakAt = (person, message, place) => answer(person, message, "Set a breakpoint", place);
const RUN_BACK = "Run back to the last breakpoint";
const blocksOf = ({ text }) =>
  [...text.matchAll(/```text\n(.*?)\n```/gs)].map(([, block]) => block);
const unmarked = ({ text }) => text.replaceAll("*", "").replace(/\s+/g, " ");

test("/debug opens a private copy at main, with its source, and each tap is one call", async () => {
  const { ann, discord, arcade, tidied } = await testBot();
  const opened = await ann.type("/debug Mastermind");
  expect(opened.ephemeral).toBe(true);
  expect(opened.text).toMatch(/pc 0x[\da-f]{8}/);
  expect(placeOf(opened)).toBe("main");
  expect(callersOf(opened)).toEqual(["_start"]);
  const source = readFileSync("asm/mastermind/main.s", "utf8").split("\n");
  const line = source.findIndex((each) => each.includes("push    {row")) + 1;
  expect(opened.text.replaceAll("\\", "")).toContain(`asm/mastermind/main.s:${line}`);
  expect(opened.text).toContain(`>${line} push {row, guesses,`);
  expect(opened.text).toMatch(/>\w+ push \{r4, r5, r6, lr\}\n \w+ bl read_options/);

  await tidied();
  discord.requests.length = 0;
  const stepped = await ann.tap(opened, "Step");
  expect(Object.entries(registersOf(stepped)).filter(([, value]) => value.endsWith("*"))).toEqual([
    ["sp", expect.any(String)],
  ]);
  const inside = await ann.tap(opened, "Step");
  expect([placeOf(inside), ...callersOf(inside)]).toEqual(["read_options", "main", "_start"]);
  await ann.tap(opened, "Back");
  expect(placeOf(await ann.tap(opened, "Over"))).toBe("main+0x8");
  expect(placeOf(await ann.tap(opened, "Go back to the start"))).toBe("main");
  expect((await ann.tap(opened, "Back")).text).toContain("as far back as the run goes");
  await tidied();
  expect(discord.requests).toHaveLength(6);
  expect(Object.keys(await dump(arcade.store)).map((key) => key.split(":")[0])).toEqual([
    "commands",
    "debug",
    "format",
    "program",
    "sources",
    "storage",
  ]);
});

test("breakpoints, typing, memory and running back, with comments in the source", async () => {
  const { ann } = await testBot();
  const run = await ann.type("/debug mastermind");
  expect((await breakAt(ann, run, "nowhere")).text).toContain("no such symbol");
  expect((await breakAt(ann, run, "secret")).text).toContain("no instruction there");
  await breakAt(ann, run, " find_correct ");
  expect((await ann.tap(run, RUN_BACK)).text).toContain("No breakpoint was passed");
  const waiting = await ann.tap(run, "Continue");
  expect(waiting.text).toContain("waiting for input");
  expect(callersOf(waiting)).toEqual(["read_line", "get_guess", "main", "_start"]);
  expect((await ann.tap(run, "Step")).text).toBe(waiting.text);

  const typing = await ann.tap(run, "Continue");
  const scoring = await answer(ann, typing, "Type", "R G B Y");
  expect([placeOf(scoring), ...callersOf(scoring)]).toEqual(["find_correct", "main", "_start"]);
  expect(scoring.text).toContain("Your guess?\nR G B Y");
  expect(scoring.text.replace(/\s+/g, " ")).toContain("@ the assembler unrolls this loop");
  const byRegister = await answer(ann, run, "Look at memory", "r1");
  expect(blocksOf(byRegister).at(-1)).toMatch(/^00 01 02 03 /);
  const address = `0x${registersOf(scoring).r1.replace("*", "")}`;
  for (const place of ["history", address, "HISTORY", `${address}+0`])
    expect(blocksOf(await answer(ann, run, "Look at memory", place))).toEqual(blocksOf(byRegister));
  expect((await answer(ann, run, "Look at memory", "0x10")).text).toContain("Nothing is mapped");
  expect((await answer(ann, run, "Look at memory", "")).text).not.toContain("Memory at");

  await ann.tap(run, "Remove breakpoint find_correct");
  expect((await ann.tap(run, "Continue")).text).toContain("correct color(s)");
  await breakAt(ann, run, "find_correct.s:10");
  expect(unmarked(await ann.tap(run, RUN_BACK))).toBe(unmarked(scoring));

  // Typing at an earlier read takes the place of what was typed there.
  await breakAt(ann, run, "read_line");
  await ann.tap(run, RUN_BACK);
  let seen = await ann.tap(run, "Step");
  while (!seen.text.includes("reads")) seen = await ann.tap(run, "Step");
  expect(seen.text).toContain('reads "R G B Y" here');
  await answer(ann, seen, "Type", "!");
  expect((await ann.tap(run, "Continue")).text).toMatch(/The code was.*exits here, with status 1/s);
});

test.each([
  ["ARM, dynamic", () => build("-mcpu=cortex-a7", `${GUESTS}/student-arm.s`)],
  ["ARM, static", () => build("-mcpu=cortex-a7", "-static", `${GUESTS}/student-arm.s`)],
  ["AArch64, dynamic", () => build64(`${GUESTS}/student-aarch64.s`)],
  ["AArch64, static", () => build64("-static", `${GUESTS}/student-aarch64.s`)],
])("%s: Step passes over libc, and stops where it waits", async (_, buildIt) => {
  const { ann } = await withGame(buildIt());
  const run = await ann.type("/debug demo");
  expect(placeOf(run)).toBe("main");
  const call = await ann.tapAll(run, ["Step", "Step"]);
  expect(call.text).toMatch(/ldr [rx]0, =ask\n>\w+ blx? (_IO_)?printf\n/);
  expect(placeOf(await ann.tap(run, "Step"))).toBe("again+0x8");
  const waiting = await ann.tapAll(run, ["Step", "Step", "Step"]);
  expect(waiting.text).toMatch(/Number\?.*Called from again\\\+0x10.*waiting for input/s);
  expect(placeOf(await answer(ann, waiting, "Type", "12"))).toBe("again+0x14");
  expect(unmarked(await ann.tapAll(run, Array(5).fill("Back")))).toBe(unmarked(call));
  await ann.tap(run, "Step into libc too");
  expect(placeOf(await ann.tap(run, "Step"))).toMatch(/printf$/);
});

test.each([
  ["Thumb", build, "-gdwarf-5"],
  ["AArch64", build64, "-gdwarf-4"],
])(
  "C built with -g shows its file and line, and the source if it is there: %s",
  async (_, compile, flag) => {
    const program = compile(flag, `${GUESTS}/guessing.c`);
    const bare = await withGame(program);
    const run = await bare.ann.type("/debug demo");
    await breakAt(bare.ann, run, "guessing.c:10");
    const { text } = await bare.ann.tap(run, "Continue");
    expect(text).toContain("\nguessing\\.c:10\n");
    expect(text).not.toMatch(/secret =|fixtures/);

    const source = `\ufeff${readFileSync(`${GUESTS}/guessing.c`, "utf8").replaceAll("\n", "\r\n")}`;
    const { ann } = await withGame(program, {}, { "demo/src/guessing.c": source });
    expect((await ann.type("/debug demo")).text).toContain(">6 int main(void) {");
  },
);

test("a cartridge cannot have one of the host's files shown as its source", async () => {
  const program = assemble('.file 1 "asm/mastermind/main.s"; _start: .loc 1 2 0; b _start');
  const { text } = await (await withGame(program)).ann.type("/debug demo");
  expect(text).toContain("main\\.s:2");
  expect(text).not.toContain("Mastermind.");
});

test("with no symbols, or damaged sections, it opens at the entry", async () => {
  const stripped = build("-s", `${GUESTS}/guessing.c`);
  const damaged = Buffer.from(build("-g", `${GUESTS}/guessing.c`));
  damaged.fill(0x9a, damaged.readUInt32LE(32));
  for (const program of [stripped, damaged]) {
    const { ann } = await withGame(program);
    const run = await ann.type("/debug demo");
    const entry = 0x40_0000 + (program.readUInt32LE(24) & ~1);
    expect(run.text).toContain(`pc 0x00${entry.toString(16)}`);
    expect((await ann.tap(run, "Continue")).text).toContain("Guess:");
  }
});

describe.each(Object.entries(WALKS))("%s", (_, buildWalk) => {
  test("the calls are right at every step of a recursion, and Over passes all of it", {
    tags: "exhaustive",
  }, async () => {
    const { ann } = await withGame(buildWalk());
    const run = await ann.type("/debug demo");
    await breakAt(ann, run, "sum");
    let seen = await answer(ann, await ann.tap(run, "Continue"), "Type", "195");
    const returnTo = Number.parseInt(registersOf(seen).lr, 16) & ~1;
    const depths = [];
    for (; placeOf(seen).startsWith("sum"); seen = await ann.tap(run, "Step"))
      if (callersOf(seen).length !== depths.at(-1)) depths.push(callersOf(seen).length);
    expect(depths).toEqual([1, 2, 3, 2, 1]);
    expect(seen.text).toContain(returnTo.toString(16));

    await ann.tapAll(run, [RUN_BACK, RUN_BACK, "Remove breakpoint sum", "Back"]);
    const passed = await ann.tap(run, "Over");
    expect(callersOf(passed)).toEqual(["again"]);
    expect(placeOf(passed)).toMatch(/^sum\+/);
  });
});

test("as many Backs as Steps give the same message, in lines that fit a phone", async () => {
  const { ann } = await testBot({ shelf: "cartridges" });
  const run = await ann.type("/debug nim");
  expect(run.text).toContain("push {sticks, taken, score,");
  await answer(ann, await ann.tap(run, "Continue"), "Type", "1");
  await breakAt(ann, run, "read_byte");
  await ann.tapAll(run, Array(3).fill(RUN_BACK));
  await ann.tapAll(run, ["Go back to the start", "Continue"]);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 25 }), async (steps) => {
      const trail = [await ann.tapAll(run, ["Step", "Back"])];
      for (let step = 0; step < steps; step++) trail.push(await ann.tap(run, "Step"));
      for (const expected of trail.slice(0, -1).reverse())
        expect(unmarked(await ann.tap(run, "Back"))).toBe(unmarked(expected));
      const lines = trail.flatMap((seen) => blocksOf(seen).slice(1).join("\n").split("\n"));
      expect(lines.filter(({ length }) => length > 34)).toEqual([]);
    }),
    { numRuns: 3 },
  );
});

test("a run survives a restart, lasts a day after its last tap, and names nobody", async () => {
  const { ann, discord, arcade, bot } = await testBot();
  const run = await ann.type("/debug hangman");
  const before = await answer(ann, await ann.tap(run, "Continue"), "Type", "8");
  expect(before.text).toContain("Your guess?");
  await ann.tap(run, "Back");
  await bot.stop();
  arcade.workers.close();

  const again = await testBot({ discord, url: arcade.url });
  travelTo(Date.now() + DAY - 60_000);
  expect(unmarked(await ann.tap(run, "Step"))).toBe(unmarked(before));
  expect(JSON.stringify(await dump(again.arcade.store))).not.toMatch(`"${ANN.id}`);
  travelTo(Date.now() + DAY + 60_000);
  expectRefusal(await ann.tap(run, "Step"), "lasts for a day");
});

test("Continue obeys the turn's limit, and a run's input has one too", async () => {
  const program = assemble(
    `_start: ${READ}; ldrb r0, [r1]; cmp r0, #'x'; bne _start; spin: b spin`,
  );
  const { ann, arcade } = await withGame(program, { limits: { instructions: 100_000 } });
  const run = await ann.type("/debug demo");
  let seen = await ann.tap(run, "Continue");
  while (!seen.text.includes("all the input"))
    seen = await answer(ann, run, "Type", "é".repeat(1000));
  const [stored] = Object.entries(await dump(arcade.store))
    .find(([key]) => key.startsWith("debug"))
    .slice(1);
  expect(Buffer.byteLength(stored)).toBeLessThan(64_000);
  const stopped = await answer(ann, run, "Type", "x");
  expect(stopped.text).toContain("limit of 100,000 instructions");
  expect(placeOf(stopped)).toBe("spin");
});

test("a program in raw mode can be sent keys", async () => {
  const { ann } = await withGame(build("-static", `${GUESTS}/maze.c`));
  const run = await ann.type("/debug demo");
  const waiting = await ann.tap(run, "Continue");
  expect(blocksOf(await ann.tap(waiting, "→"))[0]).not.toBe(blocksOf(waiting)[0]);
});

test("a cartridge called hangman can be told from the game, and text stays text", async () => {
  const program =
    assemble(`_start: mov r0, #1; adr r1, text; mov r2, #20; mov r7, #4; svc 0; ${READ}
    text: .ascii "\`\`\`@everyone [a](b)\\n"`);
  const files = cartridgeFiles("hangman", program, { debug: true, title: "*Mine*" });
  const { ann } = await testBot({ shelf: folderWith(files) });
  const values = (await ann.suggestions("/debug game:hang")).map(({ value }) => value);
  expect(values).toEqual(["hangman", "cartridge:hangman"]);
  const run = await ann.type("/debug cartridge:hangman");
  expect(run.embeds[0].title).toBe("Debugger · \\*Mine\\*");
  const waiting = await ann.tap(run, "Continue");
  expect(blocksOf(waiting)[0].replaceAll("\u200b", "")).toBe("```@everyone [a](b)");
  expect(controlsOf(waiting).map(({ label }) => label)).toContain("Type");
});

const inC = (compile, source, ...flags) =>
  compile(...flags, `${folderWith({ "a.c": source })}/a.c`);
const LEFT_OVERS = `#include <stdio.h>
  void banner(void) { puts("hi"); }
  void intro(void) { banner(); }
  void ask(void) { getchar(); }
  void (*volatile asking)(void) = ask;
  void play(void) { char unused[70000]; asking(); }
  void menu(void) { char unused[64]; play(); }
  int main(void) { intro(); menu(); }`;

test.each([
  ["Thumb", build],
  ["AArch64", build64],
])(
  "%s: calls that have returned are not shown, and a static libc is passed to the end",
  async (_, compile) => {
    const { ann } = await withGame(inC(compile, LEFT_OVERS, "-static"));
    const run = await ann.type("/debug demo");
    expect(callersOf(await ann.tap(run, "Continue"))).toEqual(["ask", "play", "menu", "main"]);
    await answer(ann, run, "Type", "");
    expect(placeOf(await ann.tap(run, "Back"))).toMatch(/^main/);
  },
);

test("plain labels: a tail call, an unbalanced stack, and an exit after the last return", async () => {
  const { ann } = await withGame(
    assemble(`_start: bl first; bl untidy
      __over: mov r0, #0; mov r7, #1; svc 0
      first: b second
      untidy: push {r4, lr}; bx lr
      .type second, %function
      second: bx lr`),
  );
  const run = await ann.type("/debug demo");
  expect(run.text).toMatch(/```text\n>\w+ bl first/);
  expect((await breakAt(ann, run, "_start+6")).text).toContain("no instruction there");
  const inSecond = await ann.tapAll(run, ["Step", "Step"]);
  expect([placeOf(inSecond), ...callersOf(inSecond)]).toEqual(["second", "_start"]);
  const returned = await ann.tapAll(run, ["Step", "Over"]);
  expect([placeOf(returned), ...callersOf(returned)]).toEqual(["__over"]);
  expect(blocksOf(await answer(ann, run, "Look at memory", "[sp, #8]")).at(-1)).toMatch(
    /^01 00 00/,
  );
});

test("a stack overflow says how deep it is", { tags: "exhaustive" }, async () => {
  const { ann } = await withGame(assemble("_start: bl deep; deep: push {r4, lr}; bl deep"));
  const run = await ann.tap(await ann.type("/debug demo"), "Continue");
  expect(run.text).toMatch(/← \+1048\d{3}\n.*Stack overflow/s);
});

const SLOW_LOOP = `.fpu neon\n_start: ${READ}; sub r0, sp, #512\nloop: vstm r0, {d0-d15}; b loop`;

test("a program that runs out of CPU time is debugged inside its loop", {
  tags: "exhaustive",
}, async () => {
  const { arcade, ann } = await withGame(assemble(SLOW_LOOP));
  arcade.workers.limits.turnCpuMs = arcade.emulator.engine.name === "wasm" ? 200 : 2000;
  await ann.type("/play demo");
  const stopped = await ann.type("/type x");
  expect(stopped.text).toMatch(/seconds of processor time.*<loop/s);
  const opened = await ann.tap(stopped, "Debug");
  expect(opened.text).toContain("used all of a turn's time");
  expect(placeOf(opened)).toMatch(/^loop/);
  expect(placeOf(await ann.tap(opened, "Step"))).toMatch(/^loop/);
});

test("going back to the start cancels a Continue that does not end", async () => {
  const { arcade, ann } = await withGame(assemble("_start: nop\nloop: b loop"), {
    limits: { instructions: 20e9 },
  });
  const opened = await ann.type("/debug demo");
  const endless = ann.tap(opened, "Continue");
  await expect.poll(() => arcade.workers.tasks.filter(({ worker }) => worker)).toHaveLength(1);
  expect(placeOf(await ann.tap(opened, "Go back to the start"))).toBe("_start");
  expectRefusal(await endless, "you started over");
  expect(placeOf(await ann.tap(opened, "Step"))).toBe("loop");
});
