// @module-tag exhaustive
/** Upgrades of stores that the second release writes here and now. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { PermissionFlagsBits } from "discord.js";
import { describe, expect, test } from "vitest";
import { ANN, BOB, dump, testStore } from "../support/arcade.js";
import { printing, READ } from "../support/cartridges.js";
import { armcade, fireballFolder, launchBot, startBot } from "../support/cli.js";
import { placeOf } from "../support/debugger.js";
import { watchedDiscord } from "../support/discord.js";
import { build } from "../support/guests.js";
import { STORES } from "../support/redis.js";
import { folderWith } from "../support/scratch.js";
import { zip } from "../support/zip.js";

// `make test-all` builds it, since tests may not call a registry.
const RELEASED = resolve("build/releases/3fcee94/dist/cli/main.js");
const REPORTS = [
  "/leaderboard",
  "/stats",
  "/wordlist show name:peces",
  "/leaderboard game:daily hangman",
];
const file = (filename, bytes) => ({ filename, bytes: Buffer.from(bytes) });

describe.skipIf(!existsSync(RELEASED)).each(STORES)("on $kind", ({ create }) => {
  test("games, uploads, lists, runs and proofs go on, and the old release then keeps out", async () => {
    const discord = await watchedDiscord();
    const env = { ARMCADE_STORE: await create(), ARMCADE_UPLOADS: "on" };
    const options = { cwd: fireballFolder(), env };
    const old = await startBot(discord, { ...options, main: RELEASED });
    const ann = discord.person(ANN, { permissions: PermissionFlagsBits.ManageGuild });
    const [bob, cat] = ["11", "12"].map((channel) => discord.person(BOB, { channel }));

    await ann.type("/hangman");
    const won = await ann.type("/guess fireball");
    const proof = (await ann.tap(won, "Proof")).files[0].bytes;
    const hangman = await ann.tapAll(await ann.type("/hangman"), "LZ");
    const mastermind = await (await bob.type("/challenge mastermind")).submit("BRRG");
    const daily = await bob.tapAll(await bob.type("/daily hangman"), "FIRE");
    await ann.type(
      "/wordlist upload name:peces language:es",
      file("p.csv", "word,clue\nñu,gris\nx,\n"),
    );
    await bob.type("/hangman theme:peces");
    const preview = await ann.type(
      "/wordlist upload",
      file("w.csv", "otter,nutria\nzebra,cebra\n"),
    );
    // Its manifest is over today's limit.
    const manifest = JSON.stringify({
      title: "Guessing",
      program: "game",
      notes: "x".repeat(100_000),
    });
    const game = build("tests/fixtures/guests/guessing.c");
    await ann.type(
      "/cartridge upload",
      file("guess.zip", await zip({ game, "cartridge.json": manifest })),
    );
    await ann.type(
      "/cartridge upload",
      file("crash", printing("", `${READ}; mov r0, #0; oops: str r0, [r0]; b .`)),
    );
    await ann.type("/play guess");
    await bob.type("/play crash");
    const crashed = await bob.type("/type x");
    const run = await ann.tap(await ann.type("/debug guess"), "Step");
    const reports = [];
    for (const line of REPORTS) reports.push((await ann.type(line)).text);
    await old.stop();
    const { store } = await testStore(env.ARMCADE_STORE);
    expect((await dump(store))["game:1:10:hangman"]).toContain('"unsaved":2');

    const bot = await startBot(discord, options);
    expect(bot.stdout).toContain("The store is upgraded");
    for (const [at, line] of REPORTS.entries())
      expect((await ann.type(line)).text).toBe(reports[at]);
    expect((await ann.type("/cartridge list")).text).toMatch(/crash.*guess.*use 0.4 of/s);
    expect((await ann.tapAll(hangman, "FIREBA")).text).toContain("8 guesses and had 6 lives");
    const guesser = discord.person(ANN, { channel: "11" });
    expect((await guesser.tapAll(mastermind, [..."BRRG", "Guess"])).text).toContain(
      "broke the code",
    );
    expect((await bob.tapAll(daily, "BAL")).text).toContain("Bob +70 points");
    expect((await guesser.type("/guess ñu")).text).toMatch(/gris.*Congratulations!/s);
    expect((await cat.type("/hangman theme:peces")).text).toContain("Clue: gris");
    expect((await ann.tap(preview, "Save this list")).text).toContain("otter, zebra");
    expect((await cat.type("/play guess")).text).toContain("I am thinking of 1 to 100");
    expect((await ann.type("/play guess")).text).toMatch(/already running.*thinking of 1 to/s);
    expect(placeOf(await ann.tap(run, "Back"))).toBe("main");
    await ann.type("/cartridge remove guess");
    expect((await ann.type("/type 0")).text).toContain("Latest line by Ann");
    expect(placeOf(await guesser.tap(crashed, "Debug"))).toBe("oops");
    const files = { "old.json": proof, "new.json": (await ann.tap(won, "Proof")).files[0].bytes };
    for (const name of Object.keys(files))
      expect((await armcade(["replay", name], { cwd: folderWith(files) })).stdout).toContain(
        "Verified",
      );
    await bot.stop();

    expect((await launchBot(discord, { ...options, main: RELEASED }).ended).stderr).toContain(
      "newer Armcade",
    );
    expect((await startBot(discord, options)).stdout).not.toContain("Upgrading");
  });
});
