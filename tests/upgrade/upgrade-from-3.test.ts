// @module-tag exhaustive
/** Upgrades of stores that the third release writes here and now. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { PermissionFlagsBits } from "discord.js";
import { describe, expect, test } from "vitest";
import { ANN, BOB, dump, MAX, testStore } from "../support/arcade.js";
import { armcade, fireballFolder, launchBot, startBot } from "../support/cli.js";
import { placeOf } from "../support/debugger.js";
import { expectRefusal, watchedDiscord } from "../support/discord.js";
import {
  adding,
  asm,
  assign,
  clampFiles,
  DOUBLER,
  handIn,
  prefilled,
  resultsOf,
  SIGNED,
  solution,
  UNSIGNED,
  uploadExercise,
} from "../support/lab.js";
import { STORES } from "../support/redis.js";
import { folderWith } from "../support/scratch.js";

// `make test-all` builds it, since tests may not call a registry.
const RELEASED = resolve("build/releases/1d444d7/dist/cli/main.js");
const REPORTS = ["/leaderboard", "/stats", "/leaderboard exercise:add_three"];
/** That release passed it, though a board refuses a stack that is not a multiple of 16. */
const MISALIGNED = `.global add_three
add_three: str x30, [sp, #-8]!; add w0, w0, w1; add w0, w0, w2; ldr x30, [sp], #8; ret`;

describe.skipIf(!existsSync(RELEASED)).each(STORES)("on $kind", ({ create }) => {
  test("games, runs and a class go on, and hand-ins are judged again", async () => {
    const discord = await watchedDiscord();
    const env = { ARMCADE_STORE: await create(), ARMCADE_LAB: "on" };
    const options = { cwd: fireballFolder(), env };
    const old = await startBot(discord, { ...options, main: RELEASED });
    const [ann, bob] = [ANN, BOB].map((user) => discord.person(user));
    const manager = discord.person(MAX, { permissions: PermissionFlagsBits.ManageGuild });

    await ann.type("/hangman");
    const won = await ann.type("/guess fireball");
    const proof = (await ann.tap(won, "Proof")).files[0].bytes;
    const hangman = await ann.tapAll(await ann.type("/hangman"), "LZ");
    const mastermind = await (await bob.type("/challenge mastermind")).submit("BRRG");
    await bob.tapAll(await bob.type("/daily hangman"), "FIRE");
    const doubler = await asm(ann, DOUBLER);

    await uploadExercise(manager, clampFiles());
    // Her best is pruned there, and only its figures are left.
    for (const nops of [0, 1, 2, 3, 4, 5]) await handIn(ann, "add_three", adding(nops));
    await handIn(ann, "find_correct", solution("find_correct"));
    await assign(manager, "2099-01-01", "add_three, clamp");
    await handIn(ann, "add_three", adding(6));
    await handIn(ann, "clamp", SIGNED);
    const wrong = await handIn(bob, "clamp", UNSIGNED);
    const run = await bob.tap(await bob.tap(wrong, "Debug"), "Step");
    const reports = [];
    for (const line of REPORTS) reports.push((await ann.type(line)).text);
    expect((await handIn(bob, "add_three", MISALIGNED)).text).toContain("Passed");
    const before = await resultsOf(manager);
    await old.stop();

    const bot = await startBot(discord, options);
    expect(bot.stdout).toContain("The store is upgraded");
    const { store } = await testStore(env.ARMCADE_STORE);
    await expect.poll(async () => Object.keys(await dump(store))).toContain("judged:1");
    const after = await resultsOf(manager);
    expect(after.text).not.toContain("still wait");
    expect(after.texts).toEqual(before.texts);
    const added = ["points|of|comment", "10|10|", "10|10|", "0|10|"];
    expect(after.rows.toSpliced(3, 1)).toEqual(
      before.rows.toSpliced(3, 1).map((row, at) => `${row}|${added[at]}`),
    );
    expect(after.rows[3]).toMatch(/^Bob\|7002\|add_three\|(?!Passed).*\|aarch64\|1\|/);
    for (const [at, line] of REPORTS.entries())
      expect((await ann.type(line)).text).toBe(reports[at]);
    expect((await ann.type("/assignment list")).text).toMatch(
      /Week 1\nDue 2099-01-01 23:59.*\n✅ `add_three` · 10 of 10\n✅ `clamp` · 10 of 10/,
    );
    expect(prefilled(await bob.tap(wrong, "Edit"))).toBe(UNSIGNED);
    expect(placeOf(await bob.tap(run, "Back"))).toBe("clamp");
    expect((await bob.tap(wrong, "Debug")).text).toContain("movhi");
    expect((await (await ann.tap(doubler, "Type")).submit("21")).text).toContain("twice is 42");

    expectRefusal(await bob.type("/guess fireball"), /Daily.*Congratulations!/s);
    expect((await ann.tapAll(hangman, "FIREBA")).text).toContain("8 guesses and had 6 lives");
    expect((await ann.tapAll(mastermind, [..."BRRG", "Guess"])).text).toContain("broke the code");
    const cwd = folderWith({ "old.json": proof });
    expect((await armcade(["replay", "old.json"], { cwd })).stdout).toContain("Verified");

    await ann.tap(await ann.type("/forget"), "Erase");
    const left = Object.keys(await dump(store)).filter((key) => key.startsWith("submission:"));
    expect(left).toHaveLength(2);
    await bot.stop();

    expect((await launchBot(discord, { ...options, main: RELEASED }).ended).stderr).toContain(
      "newer Armcade",
    );
    expect((await startBot(discord, options)).stdout).not.toContain("Upgrading");
  });
});
