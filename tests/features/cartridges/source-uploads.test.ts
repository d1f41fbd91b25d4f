import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { printing } from "../../support/cartridges.js";
import { classroom } from "../../support/classroom.js";
import { armcade } from "../../support/cli.js";
import { expectRefusal } from "../../support/discord.js";
import { DOUBLER, HELLO } from "../../support/lab.js";
import { folderWith } from "../../support/scratch.js";
import { zip } from "../../support/zip.js";

const LAB = {
  "lab 2/src/main.s":
    '\ufeff.include "io.s"\r\n.global main\r\nmain: push {r4, lr}\r\nbl greet\r\nmov r0, #STATUS\r\npop {r4, pc}',
  "lab 2/src/greet.S":
    '#include "name.h"\n.global greet\ngreet: ldr r0, =NAME\nb puts\n.data\nNAME: .incbin "greeting.txt"\n.byte 0',
  "lab 2/include/io.s": ".equ STATUS, 4",
  "lab 2/include/name.h": "#define NAME text",
  "lab 2/greeting.txt": "Good morning",
};

test("a .s file becomes a cartridge, whose debugger shows its source", async () => {
  const { ann, bob, upload } = await classroom({ wantsLab: true });
  expectRefusal(await upload(ann, Buffer.from(DOUBLER), "", "Doubler.s"), "is ready");
  await bob.type("/play doubler");
  expect((await bob.type("/type 4")).text).toContain("twice is 8");
  expect((await ann.type("/debug doubler")).text).toMatch(/Doubler\\\.s:2\n.*>2 main: stp/s);
  expectRefusal(
    await upload(ann, Buffer.from("nop\nmvo r0, #1"), "", "Doubler.s"),
    /not built.*line 2/s,
  );
  expectRefusal(await upload(ann, Buffer.from("nop"), "", "Doubler.s"), "needs a label");
  expect((await bob.type("/type 5")).text).toContain("twice is 10");
});

test("a zip of sources is built with its includes and data, and its makefile is never run", async () => {
  const { ann, upload } = await classroom({ wantsLab: true });
  const mark = `${folderWith()}/made`;
  const extras = {
    "lab 2/Makefile": `all:\n\ttouch ${mark}`,
    "lab 2/cartridge.json": '{"title": "Lab Two", "program": "lab"}',
  };
  expectRefusal(
    await upload(ann, await zip({ ...LAB, ...extras }), "", "lab.zip"),
    "**Lab Two** is ready",
  );
  expect((await ann.type("/play lab")).text).toMatch(/Good morning.*Exit status 4/s);
  expect(existsSync(mark)).toBe(false);
  const broken = await zip({ ...LAB, "lab 2/src/greet.S": "\ngreet: bx lr" });
  expectRefusal(
    await upload(ann, broken, "", "lab.zip"),
    /src\\\/greet\\\.S, line 2:.*`\.global`/s,
  );
});

test("where nothing can be built, a zip's executable is played, and the reply says so", async () => {
  const { ann, upload } = await classroom();
  const added = await upload(
    ann,
    await zip({ game: printing("built at home"), "game.s": "rubbish" }),
    "",
    "lab.zip",
  );
  expect(added.text).toContain("executable, **game**. The sources beside it were not built");
  expect((await ann.type("/play lab")).text).toContain("built at home");
});

test.each([{}, { "cartridge.json": '{"title": "Lab", "program": "old"}' }])(
  "a zip with sources and an executable asks which to play: %j",
  async (manifest) => {
    const { ann, bob, manager, upload } = await classroom({ wantsLab: true });
    const both = await zip({ old: printing("last week"), "main.s": HELLO, ...manifest });
    const ask = (who) => upload(who, both, "", "lab.zip");
    const question = await ask(ann);
    expectRefusal(question, "may be older: **old**. Which");
    expect((await ann.type("/cartridge list")).text).not.toContain("lab");
    expectRefusal(await bob.tapAsItWas(question, "Build the sources"), "no longer waiting");
    expect((await ann.tap(question, "Build the sources")).text).toMatch(/is ready[^\n]*$/);
    expectRefusal(await ann.tapAsItWas(question, "Use the executable"), "no longer waiting");
    expect((await ann.tap(await ask(ann), "Cancel")).text).toBe("Cancelled.");
    expect((await ann.type("/play lab")).text).toContain("Hello, it's me");

    await manager.tapAll(await ask(manager), ["Replace it", "Use the executable"]);
    expect((await ann.type("/play lab")).text).toContain("last week");
  },
);

test.each([
  ["code page 437", "a\xa4\x6f.txt"],
  ["UTF-8 that is not marked", "a\xc3\xb1o.txt"],
])("a name in a zip may be in %s", async (_, raw) => {
  const { ann, upload } = await classroom({ wantsLab: true });
  const standIn = "x".repeat(raw.length);
  const source = HELLO.replace(/\.asciz.*/, '.incbin "año.txt"; .byte 0');
  const bytes = Buffer.from(
    (await zip({ "main.s": source, [standIn]: "found" }))
      .toString("latin1")
      .replaceAll(standIn, raw),
    "latin1",
  );
  // Clears the flag that says UTF-8, in each entry of the zip's list.
  for (const { index } of bytes.toString("latin1").matchAll(new RegExp(`PK${"\x01\x02"}`, "g")))
    bytes[index + 9] &= ~8;
  await upload(ann, bytes, "", "lab.zip");
  expect((await ann.type("/play lab")).text).toContain("found");
});

test("a wide screen is cropped to what is drawn", async () => {
  const { ann, upload } = await classroom();
  await upload(ann, printing("\\033[9;50H+--+\\033[10;51Hhi"));
  expect((await ann.type("/play quiz")).embeds[0].description).toBe("```text\n+--+\n hi\n```");
});

test.each([
  ["hello.s", "", 3, /^Hello, it's me\n$/],
  ["doubler.s", "4\n0\n", 0, /^twice is 8\n$/],
  ["lab.zip", "", 4, /^Good morning\n$/],
  ["snippet.s", "", 0, /^r0 {2}0x00000004 4\nN=0/],
  ["wrong.s", "", 2, /Error, wrong\.s, line 2:\n {4}mvo r0, #1\n {4}→ bad instruction/],
  ["nosy.s", "", 2, /file not found/],
])("armcade play %s", async (name, input, status, expected) => {
  const outside = folderWith({ canary: "tweet" });
  const cwd = folderWith({
    "hello.s": HELLO,
    "doubler.s": DOUBLER,
    "lab.zip": await zip(LAB),
    "snippet.s": '.include "four.inc"\nmov r0, #FOUR',
    "four.inc": ".equ FOUR, 4",
    "wrong.s": "nop\nmvo r0, #1",
    "nosy.s": `nop\n.incbin "${outside}/canary"`,
  });
  const run = await armcade(["play", name], { cwd, input });
  expect([run.stdout + run.stderr, run.status]).toEqual([expect.stringMatching(expected), status]);
});

test("each source includes from its own folder first, and an include in a comment is none", async () => {
  const { ann, upload } = await classroom({ wantsLab: true });
  const files = {
    "a/main.s": '.include "defs.inc"\n@ .include "f.S"\n.global main\nmain: mov r0, #N\nb f',
    "a/defs.inc": ".equ N, 1",
    "b/f.S": '#include <more.h>\n.include "defs.inc"\n.global f\nf: add r0, #N + MORE\nbx lr',
    "b/defs.inc": ".equ N, 20",
    "include/more.h": "#define MORE 100",
  };
  await upload(ann, await zip(files), "", "lab.zip");
  expect((await ann.type("/play lab")).text).toContain("Exit status 121");
});

test.each([
  [{ game: Buffer.from("cffaedfe0c000001".padEnd(256, "0"), "hex") }, /macOS program/],
  [{ "a.s": HELLO, "b.s": HELLO }, /Several files have main.*a\.s\nb\.s/s],
  [{ "a.s": HELLO, ["猫".repeat(90)]: "" }, /name that is too long/],
  [{ "a.s": HELLO, "cartridge.json": '{ "title": "Mine" }' }, /is ready/],
  [{ "a.s": "nop\n_start: b ." }, /is ready.*line 2:.*`\.global`/s],
])("an upload says what is wrong with it: %#", async (files, expected) => {
  const { ann, upload } = await classroom({ wantsLab: true });
  expectRefusal(await upload(ann, await zip(files), "", "lab.zip"), expected);
});
