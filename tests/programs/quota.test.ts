import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { DAY } from "../../src/core/calendar.js";
import { MiB } from "../../src/emulator/limits.js";
import { cacheOf, sweepUploads } from "../../src/programs/store.js";
import { ANN, BOB, crashAfter, dump, testStore, travelTo } from "../support/arcade.js";
import { printing, READ } from "../support/cartridges.js";
import { classroom } from "../support/classroom.js";
import { expectRefusal, testBot } from "../support/discord.js";
import { build } from "../support/guests.js";
import { STORES } from "../support/redis.js";
import { zip } from "../support/zip.js";

const ENDS = printing("ends", `${READ}; mov r0, #0; mov r7, #1; svc 0`);
const CRASHES = printing("crashes", `${READ}; mov r0, #0; str r0, [r0]`);

/** The program, with a file of noise that makes each edition different and this large. */
const edition = (number, { game = ENDS, bytes = 0.6 * MiB } = {}) =>
  zip({
    game,
    noise: createHash("shake256", { outputLength: Math.floor(bytes) })
      .update(`${number}`)
      .digest(),
  });

async function keysOf({ store }, kind) {
  return Object.keys(await dump(store)).filter((key) => key.startsWith(`${kind}:`));
}

/** How many uploads have files in the store. */
async function editionsIn(arcade) {
  return new Set((await keysOf(arcade, "chunk")).map((key) => key.split(":")[2])).size;
}

const useSeenBy = async (person) =>
  /use ([\d.]+) of/.exec((await person.type("/cartridge list")).text)?.[1];

describe.each(STORES)("on $kind", ({ create }) => {
  test("replaced and removed uploads are freed as soon as their games end", async () => {
    const { arcade, manager, ann, upload } = await classroom({ url: await create() });
    for (const round of [1, 2, 3]) {
      await upload(ann, await edition(round));
      expect(await editionsIn(arcade)).toBe(round === 1 ? 1 : 2);
      if (round > 1) expect((await ann.type("/type x")).text).toContain("The program has ended");
      expect(await editionsIn(arcade)).toBe(1);
      await ann.type("/play quiz");
    }
    expect([await useSeenBy(manager), await useSeenBy(ann)]).toEqual(["0.9", undefined]);
    await ann.type("/cartridge remove quiz");
    expect(await editionsIn(arcade)).toBe(1);
    await ann.type("/giveup");
    expect([await editionsIn(arcade), await useSeenBy(manager)]).toEqual([0, "0"]);
    expect(await keysOf(arcade, "program")).toEqual([]);
  });

  test("a crash and a debugging run keep their files across a restart, until they expire", async () => {
    travelTo("2027-01-04T12:00Z");
    const { discord, arcade, bot, ann, upload } = await classroom({ url: await create() });
    await upload(ann, await edition(1, { game: CRASHES }));
    await ann.type("/play quiz");
    const crashed = await ann.type("/type x");
    await upload(ann, await edition(2));
    const run = await ann.type("/debug quiz");
    await upload(ann, await edition(3));
    await bot.stop();

    const restarted = (await testBot({ discord, url: arcade.url, takesUploads: true })).arcade;
    const oldEditionsAfter = async (days) => {
      travelTo(Date.now() + days * DAY);
      await sweepUploads(restarted.store);
      return (await editionsIn(arcade)) - 1;
    };
    expect(await oldEditionsAfter(0.9)).toBe(2);
    expect((await ann.tap(run, "Step")).text).toContain("Debugger");
    expect(await oldEditionsAfter(0.9)).toBe(2);
    expect(await oldEditionsAfter(27)).toBe(1);
    expect((await ann.tap(crashed, "Debug")).text).toContain("Segmentation fault");
    expect(await oldEditionsAfter(3)).toBe(0);
  });

  test("an upload that is cut off at any commit leaves the old one, and nothing that is never freed", {
    tags: "exhaustive",
  }, async () => {
    let commits = 0;
    for (let done = false; !done; commits++) {
      const { arcade, bot, ann, upload } = await classroom({ url: await create() });
      await upload(ann, await edition(1, { bytes: 0.3 * MiB }));
      const { commit } = arcade.store.backend;
      crashAfter(arcade, commits);
      await upload(ann, await edition(2, { bytes: 0.3 * MiB }));
      done = arcade.logs.every(({ level }) => level < 50);
      arcade.store.backend.commit = commit;
      travelTo(Date.now() + DAY);
      await sweepUploads(arcade.store);
      cacheOf(arcade.store).clear();
      expect((await ann.type("/play quiz")).text).toContain("ends");
      expect(await keysOf(arcade, "chunk")).toHaveLength(2);
      await bot.stop();
    }
    expect(commits).toBeGreaterThan(5);
  });

  test("a program that the store loses while the bot runs is written again by the next game", async () => {
    const { discord, arcade, bot, ann, upload } = await classroom({ url: await create() });
    await upload(ann, build("tests/fixtures/guests/guessing.c"));
    const elsewhere = discord.person(BOB, { channel: "11" });
    const lines = ["/hangman", "/play quiz", "/daily mastermind"];
    for (const line of lines) await ann.type(line);
    const programs = [...(await keysOf(arcade, "program")), ...(await keysOf(arcade, "chunk"))];
    expect(programs).toHaveLength(4);
    const { store } = await testStore(arcade.url);
    for (const key of programs) await store.transact((writing) => writing.delete(key));
    for (const line of lines) await elsewhere.type(line);
    expect(Object.keys(await dump(store))).toEqual(expect.arrayContaining(programs));
    await bot.stop();
    await testBot({ discord, url: arcade.url, words: "another\n" });
    expect((await ann.type("/guess fireball")).text).toContain("Congratulations!");
    expect((await ann.type("/type 0")).text).toContain("Latest line by Ann");
  });
});

test("uploads, lists and games are refused past the quota, and what is stored stays and plays", async () => {
  const { discord, arcade, bot, manager, ann, upload } = await classroom({ quota: 1.5 * MiB });
  await upload(ann, await edition(1), "name:one");
  await upload(ann, await edition(2), "name:two");
  expectRefusal(
    await upload(ann, await edition(3), "name:three"),
    /past its 1.5 MiB.*cartridge remove/,
  );
  expect(await editionsIn(arcade)).toBe(2);
  await ann.type("/play one");
  const elsewhere = discord.person(BOB, { channel: "11" });
  expectRefusal(await elsewhere.type("/play two"), "past its 1.5 MiB");
  const words = Array.from(
    { length: 2000 },
    (_, at) =>
      `${at.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}ab\t${"clue ".repeat(20)}`,
  );
  const list = { filename: "w.txt", bytes: Buffer.from(`word\tclue\n${words.join("\n")}`) };
  const saveList = async (who) =>
    who.tap(await who.type("/wordlist upload", list), "Save this list");
  expectRefusal(await saveList(manager), "past its 1.5 MiB");
  const neighbor = discord.person(ANN, { guild: "2", channel: "20", permissions: 32n });
  expect((await saveList(neighbor)).text).toContain("accepted");

  await bot.stop();
  await testBot({ discord, url: arcade.url, takesUploads: true, quota: 0.5 * MiB });
  travelTo(Date.now() + 2 * DAY);
  expect((await elsewhere.type("/hangman")).text).toContain("8 letters");
  expectRefusal(await ann.tap(await ann.type("/play two"), "End it and swap"), "past its 0.5 MiB");
  expect((await ann.type("/type x")).text).toContain("The program has ended");
  for (const name of ["one", "two"]) await ann.type(`/cartridge remove ${name}`);
  expect((await saveList(manager)).text).toContain("accepted");
  await ann.type("/hangman");
  await manager.type("/wordlist remove");
  // The game's copy of the words stays for its proof.
  expect(await useSeenBy(manager)).toBe("0.3");
  travelTo(Date.now() + 35 * DAY);
  expect(await useSeenBy(manager)).toBe("0");
});

test("replacing a list again and again cannot fill the store with its copies", async () => {
  const { arcade, manager } = await classroom({ quota: 0.1 * MiB });
  let refusals = 0;
  for (const word of ["otter", "zebra", "camel", "tiger", "horse", "sheep"]) {
    const list = { filename: "w.txt", bytes: Buffer.from(word) };
    if ((await manager.type("/wordlist upload", list)).text.includes("past its")) refusals++;
    expect((await manager.type("/hangman")).text).toContain("5 letters");
    await manager.type("/giveup");
  }
  expect([refusals, (await keysOf(arcade, "program")).length]).toEqual([2, 4]);
});

test("a damaged ledger is set aside, and the uploads stay", async () => {
  const { arcade, ann, upload } = await classroom();
  await upload(ann, printing("first"));
  await arcade.store.backend.adapter.set("storage:1", "rubbish");
  expect((await ann.type("/play quiz")).text).toContain("first");
  expect(await keysOf(arcade, "aside")).toEqual([expect.stringContaining("storage:1")]);
});

test("a game that starts while its upload is replaced begins on the new one", async () => {
  const { arcade, ann, bob, upload } = await classroom();
  await upload(ann, printing("first"));
  const { workers } = arcade;
  const run = workers.run;
  workers.run = async (...job) => {
    workers.run = run;
    await upload(ann, printing("second"));
    return workers.run(...job);
  };
  expect((await bob.type("/play quiz")).text).toContain("second");
  expect(await editionsIn(arcade)).toBe(1);
});

test("uploads that need the same libraries share one copy", async () => {
  const { discord, arcade, ann, upload } = await classroom();
  for (const name of ["guessing", "opener"]) {
    await upload(ann, build(`tests/fixtures/guests/${name}.c`), `name:${name}`);
    await discord.person(BOB, { channel: `1${name.length}` }).type(`/play ${name}`);
  }
  expect([await editionsIn(arcade), (await keysOf(arcade, "program")).length]).toEqual([2, 1]);
});
