import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../src/core/calendar.js";
import { MiB } from "../../src/emulator/limits.js";
import { forgetEverywhere } from "../../src/features/general/forget/everywhere.js";
import { countGame } from "../../src/features/play/moves/counting.js";
import { hold } from "../../src/programs/holdings.js";
import { bytesUsed, readLedger } from "../../src/programs/quota.js";
import { ANN, dump, FEATURES, travelTo } from "../support/arcade.js";
import { expectRefusal, testBot } from "../support/discord.js";
import { asm, HELLO, handIn, labBot, NOT_ADDING, solution } from "../support/lab.js";

const keysOf = async ({ store }, kinds) =>
  Object.keys(await dump(store)).filter((key) => new RegExp(`^(${kinds}):`).test(key));
const used = async ({ store }) => bytesUsed(await readLedger(store, "1"));

test("a player shares one run a minute, whichever run it is", async () => {
  const { ann, bob } = await labBot();
  const result = await asm(ann, HELLO);
  const post = await ann.tap(await ann.tap(result, "Debug"), "Share");
  const others = [
    await ann.tap(post, "Open my own copy"),
    await ann.type("/debug hangman"),
    result,
  ];
  for (const run of others) expectRefusal(await ann.tap(run, "Share"), "a moment ago");
  expect((await bob.tap(await bob.tap(post, "Open my own copy"), "Share")).ephemeral).toBe(false);
  travelTo(Date.now() + MINUTE);
  expect((await ann.tap(result, "Share")).ephemeral).toBe(false);
});

test("a player's runs and shares are bounded, and count against the quota until they expire", async () => {
  const { arcade, ann, bob } = await testBot();
  const [kept, inUse] = [await bob.type("/debug hangman"), await ann.type("/debug hangman")];
  const posts = [];
  for (let count = 0; count < 22; count++) {
    travelTo(Date.now() + MINUTE);
    await ann.type("/debug mastermind");
    posts.push(await ann.tap(inUse, "Share"));
  }
  expect(await keysOf(arcade, "debug")).toHaveLength(1 + 20 + 22);
  expect((await bob.tap(kept, "Step")).text).toContain("Debugger");

  expect((await bob.tap(posts[0], "Open my own copy")).text).toContain("Debugger");
  expect(await used(arcade)).toBeGreaterThan(0);
  travelTo(Date.now() + 9 * DAY);
  expect(await used(arcade)).toBe(0);
});

test("a share never makes room, and one too many is refused", async () => {
  const { arcade, ann } = await testBot();
  const post = await ann.tap(await ann.type("/debug hangman"), "Share");
  const caller = { arcade, place: { venue: "1" }, player: ANN };
  const keep = (kind, key, bytes) =>
    arcade.store.transact((writing) =>
      hold(caller, writing, { kind, key, bytes, until: Date.now() + DAY }),
    );
  await keep("share", "debug:1:a", 7 * MiB);
  await expect(keep("share", "debug:1:b", MiB)).rejects.toThrow("too-many-shares");
  for (const key of ["source:1:a", "source:1:b"]) await keep("source", key, 8 * MiB);
  expect((await ann.tap(post, "Open my own copy")).text).toContain("Debugger");
});

test("a full server takes no more runs, and what was typed is not lost", async () => {
  const { ann } = await labBot({ quota: 1 });
  expectRefusal(await ann.type("/debug hangman"), "past its");
  const refused = await asm(ann, HELLO);
  expectRefusal(refused, "past its");
  expect(JSON.stringify((await ann.tap(refused, "Edit")).modal)).toContain("Hello, it's me");
});

test("a player's oldest runs make room for large ones", async () => {
  const { arcade, ann } = await testBot();
  const run = await ann.type("/debug hangman");
  const caller = { arcade, place: { venue: "1" }, player: ANN };
  for (const key of ["source:1:a", "source:1:b", "source:1:c"]) {
    const holding = { kind: "source", key, bytes: 8 * MiB, until: Date.now() + DAY };
    await arcade.store.transact((writing) => hold(caller, writing, holding));
  }
  expect(await used(arcade)).toBe(16 * MiB);
  expectRefusal(await ann.tap(run, "Step"), "is over");
});

test("a player's games are bounded by the day and counted, and a daily is not among them", async () => {
  const { arcade, ann, bob } = await testBot();
  const caller = { arcade, place: { venue: "1" }, player: ANN };
  for (let count = 1; count < 2048; count++) await countGame(caller, "built-in");
  await ann.type("/hangman");
  expect(await used(arcade)).toBe(4 * MiB);
  const challenge = await ann.type("/challenge mastermind");
  for (const refused of [await ann.type("/hangman private:true"), await challenge.submit("RRGG")])
    expectRefusal(refused, "as many games");
  await bob.type("/mastermind start");
  expect((await ann.type("/mastermind guess RRGG")).ephemeral).toBe(false);
  expectRefusal(await ann.type("/daily hangman"), "Daily puzzle");
  travelTo(Date.now() + DAY);
  expectRefusal(await ann.type("/hangman private:true"), "Private game");
  travelTo(Date.now() + 34 * DAY);
  expect(await used(arcade)).toBe(0);
});

const CRASHING = solution("mastermind").replace(
  /^main:/m,
  'main: push {r4, lr}; adr r0, 8f; mov r1, #0; bl open; pop {r4, lr}; cmp r0, #0; blt 9f; mov r0, #0; ldr r0, [r0]\n8: .asciz "mastermind.s"\n.align 2\n9:',
);
const byCommand = async ({ ann }) => ann.tap(await ann.type("/forget"), "Erase");

test.each([
  ["/forget", byCommand],
  ["armcade forget", ({ arcade }) => forgetEverywhere(arcade, FEATURES, ANN.id)],
])("%s erases runs, shares, sources and built programs", async (_, forget) => {
  const scene = await labBot();
  const { arcade, ann, bob } = scene;
  await bob.tap(await asm(bob, HELLO), "Debug");
  const KINDS = "debug|source|sources|chunk|past";
  const [before, usedBefore] = [await keysOf(arcade, KINDS), await used(arcade)];

  const post = await ann.tap(await ann.tap(await asm(ann, HELLO), "Debug"), "Share");
  await ann.tap(await handIn(ann, "add_three", NOT_ADDING), "Debug");
  await ann.type("/debug hangman");
  const crashed = await ann.tap(await handIn(ann, "mastermind", CRASHING), "Play");
  await ann.tap(crashed, "Debug");
  await ann.tap(crashed, "Play again");
  expect(await keysOf(arcade, "chunk|past")).toHaveLength(2);

  await forget(scene);
  expect([await keysOf(arcade, KINDS), await used(arcade)]).toEqual([before, usedBefore]);
  expectRefusal(await bob.tap(post, "Open my own copy"), "is over");
});

test("armcade forget finds a player who has only debugged", async () => {
  const { arcade, ann } = await testBot();
  await ann.type("/debug hangman");
  await forgetEverywhere(arcade, FEATURES, ANN.id);
  expect(await keysOf(arcade, "debug|sources")).toEqual([]);
});

test("/forget finds the runs though their list is damaged", async () => {
  const scene = await labBot();
  const { arcade, ann, bob } = scene;
  await bob.tap(await bob.tap(await asm(bob, HELLO), "Debug"), "Share");
  const before = await keysOf(arcade, "debug|source|sources");
  await ann.tap(await ann.tap(await asm(ann, HELLO), "Debug"), "Share");
  await arcade.store.backend.adapter.set("sources:1:7001", "rubbish");
  await byCommand(scene);
  expect(await keysOf(arcade, "debug|source|sources")).toEqual(before);
});
