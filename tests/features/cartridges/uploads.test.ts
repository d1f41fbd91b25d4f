import { mkdirSync, readFileSync } from "node:fs";
import { PermissionFlagsBits } from "discord.js";
import { range } from "es-toolkit";
import { expect, test, vi } from "vitest";
import { keys } from "../../../src/core/keys.js";
import { readUploads } from "../../../src/features/cartridges/uploads.js";
import { forgetEverywhere } from "../../../src/features/general/forget/everywhere.js";
import { cacheOf } from "../../../src/programs/store.js";
import { ANN, BOB, dump, FEATURES, tracesOf } from "../../support/arcade.js";
import { printing, READ, shelfOf } from "../../support/cartridges.js";
import { classroom } from "../../support/classroom.js";
import { controlsOf, expectRefusal } from "../../support/discord.js";
import { build, build64 } from "../../support/guests.js";
import { folderWith } from "../../support/scratch.js";
import { zip } from "../../support/zip.js";

const EXIT = "mov r0, #0; mov r7, #1; svc 0";
const OPENER = build64("tests/fixtures/guests/opener.c");
const [FIRST, SECOND] = ["first", "second"].map((text) => printing(text));
const manifest = (more) => JSON.stringify({ title: "Quiz", program: "game", ...more });

const edited = (bytes, from, to) =>
  Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1");

test("uploading is off until the operator allows it, and then for managers and one role", async () => {
  const off = await classroom({ takesUploads: false });
  expectRefusal(await off.upload(off.manager, FIRST), "ARMCADE_UPLOADS=on");

  const { manager, ann, outsider, upload } = await classroom();
  expectRefusal(await upload(outsider, FIRST), "/settings uploaders");
  expect((await upload(ann, FIRST)).text).toContain("is ready");
  await manager.type("/moderate ban player:Ann");
  expectRefusal(await upload(ann, FIRST), "banned");
  await manager.type("/moderate unban player:Ann");
  const settings = await manager.type("/settings");
  expectRefusal(await ann.tap(settings, "Let only managers upload"), "Manage Server");
  expect((await manager.tap(settings, "Let only managers upload")).text).toContain(
    "uploaders: **managers only**",
  );
  expectRefusal(await upload(ann, FIRST), "/settings uploaders");
  await manager.type("/settings uploaders:@everyone");
  expect((await upload(outsider, FIRST, "name:mine")).text).toContain("is ready");
});

test("an upload is played at once, and ranks, in its own server alone", async () => {
  const { discord, ann, bob, upload } = await classroom();
  const ready = await upload(ann, printing("Score: 6\\n", EXIT));
  expectRefusal(ready, "`/play quiz`");
  expect((await ann.tap(ready, "Play quiz")).text).toContain("Ann scored 6");
  expect((await bob.suggestions("/play game:qu")).map(({ name }) => name)).toEqual(["Quiz"]);
  expect((await bob.type("/cartridge list")).text).toMatch(
    /`quiz` · uploaded by Ann\nUploaded: 1 of 500/,
  );
  expect((await bob.type("/leaderboard cartridge:Quiz")).text).toContain("Ann · best score **6**");
  const abroad = discord.person(BOB, { guild: "2", channel: "20" });
  expectRefusal(await abroad.type("/play quiz"), "No cartridges");
  expectRefusal(await abroad.type("/leaderboard cartridge:quiz"), "no such cartridge");
});

test("only its author or a manager changes it, and running games finish on what they began with", async () => {
  const shelf = shelfOf();
  const { discord, manager, ann, bob, upload } = await classroom({ shelf });
  await upload(ann, FIRST);
  await bob.type("/play quiz");
  expectRefusal(await upload(bob, SECOND, "name:QUIZ"), "someone else's");
  expectRefusal(await bob.type("/cartridge remove quiz"), "someone else's");
  mkdirSync(`${shelf}/Nim`);
  expectRefusal(await upload(bob, SECOND, "name:nim"), "operator has a cartridge");
  expectRefusal(await upload(bob, SECOND, "name:a:b"), "cartridge's name");
  expect((await manager.tap(await upload(manager, SECOND), "Replace it")).text).toContain(
    "is replaced",
  );
  expect((await discord.person(BOB, { channel: "11" }).type("/play quiz")).text).toContain(
    "second",
  );
  expectRefusal(await ann.type("/cartridge remove quiz"), "someone else's");
  expect((await manager.type("/cartridge remove Quiz")).text).toContain("is removed");
  expectRefusal(await ann.type("/cartridge remove quiz"), "no cartridge of that name");
  expect((await bob.type("/type x")).text).toContain("firstx");
});

test("a zip brings its data files and perhaps a manifest, as people really zip them", async () => {
  const { arcade, ann, upload } = await classroom();
  const object = build("-c", "tests/fixtures/guests/opener.c");
  await upload(
    ann,
    await zip({
      "quiz/a.out": OPENER,
      "quiz/a.o": object,
      "quiz/data/own.txt": "inside",
      "quiz/.env": "hidden",
      "__MACOSX/quiz/._a.out": "",
    }),
    "",
    "quiz.zip",
  );
  await ann.type("/play quiz");
  await ann.type("/type data/own.txt");
  expect((await ann.type("/type .env")).text).toMatch(/inside;.*No such file/s);
  expect((await dump(arcade.store))["game:1:10:cartridge"].length).toBeLessThan(32 * 1024);
  await ann.type("/giveup");
  await upload(
    ann,
    await zip({
      game: SECOND,
      other: FIRST,
      "cartridge.json": `\ufeff${manifest({ title: "*My* quiz" })}\r\n`,
    }),
  );
  expect((await ann.type("/play quiz")).text).toMatch(/^\\\*My\\\* quiz\n.*second/s);
});

test("a game in a repository's subfolder finds its files, with a manifest or without", async () => {
  const { ann, upload } = await classroom();
  const history = Object.fromEntries(
    Array.from({ length: 1001 }, (_, name) => [`.git/${name}`, ""]),
  );
  const files = {
    ...history,
    "README.md": "top",
    "game/game": OPENER,
    "game/own.txt": "inside",
    x86: edited(FIRST, "\x02\0\x28\0", "\x02\0\x03\0"),
  };
  for (const more of [{}, { "game/cartridge.json": manifest() }]) {
    await upload(ann, await zip({ ...files, ...more }));
    await ann.type("/play quiz");
    expect((await ann.type("/type own.txt")).text).toContain("inside;");
    await ann.type("/giveup");
  }
});

test("an upload that is too large to save between moves is ended with the cause", async () => {
  const { ann, upload } = await classroom();
  const source =
    '#include <stdio.h>\nchar noise[1 << 21];\nint main() { fread(noise, 1, sizeof noise, fopen("/dev/urandom", "r")); getchar(); }';
  await upload(ann, build(`${folderWith({ "main.c": source })}/main.c`));
  expect((await ann.type("/play quiz")).text).toContain("the most that it can keep");
});

test("what cannot be played is refused with the cause, and the old version stays", async () => {
  const { ann, upload } = await classroom();
  await upload(ann, FIRST);
  const bomb = await zip({ game: SECOND, big: Buffer.alloc(0x1000000) });
  for (const [bytes, cause] of [
    [readFileSync("tests/fixtures/guests/student-arm.s"), /source code.*gcc -o game game\.s/s],
    [await zip({ "game.s": "main: bx lr" }), /no executable.*gcc -o game game\.s/s],
    [await zip({ one: FIRST, two: SECOND }), "several executables: one, two"],
    [Buffer.alloc(8 * 2 ** 20 + 1), "over 8 MiB"],
    [bomb, "unpacks to over 8 MiB"],
    [edited(bomb, "\0\0\0\x01\x03\0", "\x10\0\0\0\x03\0"), "too many bytes"],
    [edited(await zip({ game: SECOND, "up/x": "" }), "up/x", "../x"), "invalid relative path"],
    [await zip({ game: SECOND, link: "/etc/passwd" }, { link: 0o120777 }), "link is a link"],
    [
      await zip(Object.fromEntries(Array.from({ length: 1001 }, (_, name) => [name, ""]))),
      "over 1000 files",
    ],
    [bomb.subarray(0, 900), "zip cannot be used"],
    [
      await zip({ game: SECOND, "cartridge.json": manifest({ limits: { instructions: 2e9 } }) }),
      "cannot raise limits.instructions",
    ],
    [
      await zip({ game: SECOND, "cartridge.json": manifest({ program: "../game" }) }),
      "not a file in the folder",
    ],
    [
      await zip({ game: SECOND, "cartridge.json": manifest({ args: Array(2e6).fill({}) }) }),
      "over the limit of 64 KiB for a manifest",
    ],
    [edited(OPENER, "GLIBC_2.34", "GLIBC_2.99"), /newer glibc.*-static/s],
  ])
    expectRefusal(await upload(ann, bytes), cause);
  expect((await ann.type("/play quiz")).text).toContain("first");
});

test("a server has room for 500, listed by the page", async () => {
  const { arcade, ann, upload } = await classroom();
  expect(controlsOf(await ann.type("/cartridge list"))).toEqual([]);
  await upload(ann, FIRST, "name:game150");
  const [listed] = await readUploads(arcade.store, "1");
  const copies = range(100, 595).map((index) => ({ ...listed, name: `game${index}` }));
  await arcade.store.transact((transaction) => transaction.put(keys.uploads("1"), copies));
  await Promise.all(range(595, 600).map((index) => upload(ann, FIRST, `name:game${index}`)));
  expectRefusal(await upload(ann, FIRST), "500 cartridges");
  expect((await upload(ann, SECOND, "name:game150")).text).toContain("is replaced");
  const disabledOn = (page) => controlsOf(page).map(({ disabled }) => disabled);
  let page = await ann.type("/cartridge list");
  expect(disabledOn(page)).toEqual([true, false]);
  for (let first = 110; first < 600; first += 10) {
    page = await ann.tap(page, "Next");
    expect(page.text).toMatch(new RegExp(`^Cartridges\n\`game${first}\``));
  }
  expect(disabledOn(page)).toEqual([false, true]);
});

test.each([
  ["/forget", async ({ ann }) => ann.tap(await ann.type("/forget"), "Erase")],
  ["armcade forget", ({ arcade }) => forgetEverywhere(arcade, FEATURES, ANN.id)],
])("%s takes the author's name off a cartridge, which stays the server's", async (_, forget) => {
  const scene = await classroom();
  const { arcade, manager, ann, bob, upload } = scene;
  await upload(ann, printing("first", `${READ}; ${EXIT}`));
  expect(await tracesOf(ANN, arcade.store)).toEqual(["cartridges:1"]);
  await forget(scene);
  expect(await tracesOf(ANN, arcade.store)).toEqual([]);
  expect((await bob.type("/play quiz")).text).toContain("first");
  expectRefusal(await upload(ann, SECOND), "someone else's");
  expect((await manager.type("/cartridge remove quiz")).text).toContain("is removed");
});

test("a file is read once, by a worker, and never for someone who is banned", async () => {
  const { arcade, manager, ann, bob, upload } = await classroom();
  const run = vi.spyOn(arcade.workers, "run");
  const jobs = () => run.mock.calls.splice(0).map(([job]) => job.name);
  await upload(ann, OPENER);
  await ann.type("/play quiz");
  await ann.type("/play quiz");
  expect(jobs()).toEqual(["cartridges: read upload", "programs: turn"]);
  const list = { filename: "words.txt", bytes: Buffer.from("otter") };
  await manager.type("/wordlist upload", list);
  expect((await ann.type("/hangman")).text).toContain("5 letters");
  expect(jobs()).toEqual(["wordlists: read"]);

  await manager.type("/moderate ban player:Bob");
  const reads = [vi.spyOn(globalThis, "fetch"), vi.spyOn(cacheOf(arcade.store), "fetch")];
  const bannedManager = bob.client.discord.person(BOB, {
    permissions: PermissionFlagsBits.ManageGuild,
  });
  for (const line of ["/play quiz", "/debug quiz", "/giveup"])
    expectRefusal(await bob.type(line), "banned");
  expectRefusal(await upload(bob, OPENER, "name:mine"), "banned");
  expectRefusal(await bannedManager.type("/wordlist upload", list), "banned");
  expect(jobs()).toEqual([]);
  for (const read of reads) expect(read).not.toHaveBeenCalled();
});
