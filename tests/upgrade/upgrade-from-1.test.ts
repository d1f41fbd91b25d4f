// @module-tag exhaustive
/** Upgrades of stores that the first release writes here and now. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { PermissionFlagsBits } from "discord.js";
import Database from "libsql";
import { describe, expect, test } from "vitest";
import { copyStore } from "../../src/store/copy.js";
import { sqlitePath } from "../../src/store/open.js";
import { upgradeStore } from "../../src/upgrade/upgrade.js";
import { ANN, BOB, crashAfter, dump, dumpRankings, testStore } from "../support/arcade.js";
import { armcade, fireballFolder, launchBot, startBot } from "../support/cli.js";
import { expectRefusal, watchedDiscord } from "../support/discord.js";
import { emulator } from "../support/engines.js";
import { STORES } from "../support/redis.js";
import { relayTo } from "../support/relay.js";
import { breakCode } from "../support/scoring.js";
import { folderWith } from "../support/scratch.js";

// `make test-all` builds it, since tests may not call a registry.
const RELEASED = resolve("build/releases/ad9d2be/dist/cli/main.js");
const CAT = { id: "7003", name: "Cat" };
const REPORTS = [
  "/leaderboard",
  "/leaderboard scope:server period:week",
  "/leaderboard game:hangman period:month",
  "/leaderboard game:challenges",
  "/leaderboard game:daily hangman",
  "/leaderboard cartridge:nim",
  "/stats player:Ann",
  "/stats player:Bob",
];

/** A URL of the store, and a way to stop the writes through it when they come to this key. */
async function breakable(url, key) {
  if (url.startsWith("redis")) {
    const relay = await relayTo(url);
    return {
      url: relay.url,
      arm: () =>
        Object.assign(relay, { silentFrom: new RegExp(`SET\\s+\\S+\\s+\\S+${key}|::${key}\r`) }),
      mend() {},
    };
  }
  const exec = (sql) => new Database(sqlitePath(url), { timeout: 5000 }).exec(sql);
  return {
    url,
    arm: () =>
      exec(`CREATE TRIGGER crash BEFORE INSERT ON keyv WHEN new.key LIKE '%${key}%'
        BEGIN SELECT RAISE(ABORT, 'crashed'); END`),
    mend: () => exec("DROP TRIGGER crash"),
  };
}

async function winNim(person) {
  let board = await person.type("/play nim");
  const sticks = () => Number(/(\d+) sticks?\nHow many\?\n```$/.exec(board.text)?.[1]);
  while (sticks()) board = await person.type(`/type ${sticks() % 4}`);
}

async function discordForRelease() {
  const discord = await watchedDiscord();
  // The release's menu can be cleared, but does not say so as the stand-in now demands.
  discord.fault = ({ body }, serve) => {
    for (const { components } of (body?.data ?? body)?.components ?? [])
      if (components?.[0].min_values === 0) components[0].required ??= false;
    return serve();
  };
  return discord;
}

/** Has the released bot store some of everything, and kills it in the middle of a result. */
async function playOnRelease(url) {
  const discord = await discordForRelease();
  const fault = await breakable(url, "row:2:server");
  const env = { ARMCADE_STORE: fault.url, ARMCADE_CARTRIDGES: resolve("cartridges") };
  const old = await startBot(discord, { main: RELEASED, cwd: fireballFolder(), env });
  const ann = discord.person(ANN, { permissions: PermissionFlagsBits.ManageGuild });
  const [bob, cat] = [discord.person(BOB), discord.person(CAT)];
  const boards = {};

  await cat.tapAll(await cat.type("/hangman"), "FIREBAL");
  await cat.tap(await cat.type("/forget"), "Erase");
  boards.leftBehind = await ann.tap(await bob.type("/hangman"), "L");
  boards.won = await bob.type("/guess fireball");
  await breakCode((code) => bob.type(`/mastermind guess ${code}`));
  await (await bob.type("/challenge hangman")).submit("zebra");
  await ann.type("/guess zebra");
  await winNim(ann);
  boards.shared = await bob.tapAll(await bob.type("/daily hangman"), "ZFIREBAL");
  boards.daily = await ann.tapAll(await ann.type("/daily hangman"), "FIRE");
  boards.hangman = await ann.tapAll(await ann.type("/hangman length:8 evil:true"), "LZ");
  const challenge = await (await ann.type("/challenge mastermind")).submit("BRRG");
  boards.challenge = await bob.tapAll(challenge, ["Hint", ..."BR"]);
  boards.nim = await ann.type("/play nim");
  boards.practice = await discord
    .person(BOB, { channel: "11" })
    .type("/hangman theme:science length:13");
  await ann.type("/wordlist upload", { filename: "words.txt", bytes: Buffer.from("otter\nx") });
  const proof = (await ann.tap(boards.won, "Proof")).files[0].bytes;
  const reports = [];
  for (const line of REPORTS) reports.push(await ann.type(line));

  const abroad = discord.person(ANN, { guild: "2", channel: "20" });
  await abroad.type("/hangman");
  fault.arm();
  abroad.type("/guess fireball");
  const { store } = await testStore(url);
  await expect.poll(async () => Object.keys(await dump(store))).toContain("row:2:20:0");
  await old.stop("SIGKILL");
  fault.mend();
  expect(Object.keys(await dump(store))).toContain("journal:2");
  return { discord, ann, bob, abroad, boards, reports, proof, store };
}

/** All that an upgrade must give however it went: everything but the random versions, and a bot's note of its commands. */
async function contents(store) {
  const records = Object.entries(await dump(store))
    .filter(([key]) => !key.startsWith("commands:"))
    .map(([key, text]) => [key, { ...JSON.parse(text), version: 0 }]);
  return { records: Object.fromEntries(records), rankings: await dumpRankings(store) };
}

describe.skipIf(!existsSync(RELEASED)).each(STORES)("on $kind", ({ create }) => {
  async function copyOf(store) {
    const copy = await testStore(await create());
    await copyStore(store, copy.store);
    return copy;
  }

  test("an upgraded bot shows the same scores, and finishes the games that the old one began", async () => {
    const url = await create();
    const { discord, ann, bob, abroad, boards, reports, proof, store } = await playOnRelease(url);
    const env = { ARMCADE_STORE: url, ARMCADE_CARTRIDGES: resolve("cartridges") };
    const bot = await startBot(discord, { env });
    expect(bot.stdout).toMatch(/Upgrading the store.*The store is upgraded.*is ready/s);
    expect(
      Object.keys(await dump(store)).filter((key) => /^(row|journal|aside):/.test(key)),
    ).toEqual([]);

    for (const [index, line] of REPORTS.entries())
      expect((await ann.type(line)).text.replace(/\nCartridges\n.*/, "")).toBe(reports[index].text);
    expect((await ann.type("/wordlist show")).text).toMatch(
      /^1 word accepted\notter\n\n1 skipped, shorter than 2 letters: "x" \(line 2\)/,
    );
    for (const period of ["all time", "this week"])
      expect((await ann.type(`/leaderboard game:daily hangman period:${period}`)).text).toContain(
        "Bob · **60 points** · 1 win · 1 game",
      );
    expect((await ann.tap(boards.leftBehind, "F")).text).toContain("That game is over");
    expect((await abroad.type("/guess fireball")).text).toContain("No Hangman");
    expect((await abroad.type("/leaderboard scope:server")).text).toContain(
      "**13 points** · 1 win · 1 game",
    );

    const won = await ann.tapAll(boards.hangman, "FIREBA");
    expect(won.text).toMatch(/Evil Hangman.*8 guesses and had 6 lives.*Ann \+13 points/s);
    expectRefusal(await ann.type("/mastermind guess BRRG"), "You set this challenge");
    expect((await bob.tapAll(boards.challenge, [..."RG", "Guess"])).text).toMatch(
      /set by Ann.*halved.*Bob \+6/s,
    );
    expect((await ann.tapAll(boards.daily, "BAL")).text).toContain("Ann +70 points");
    expect((await bob.tap(boards.shared, "Share result")).text).toContain(
      "Streak: 1 day · Rank 2 of 2",
    );
    expect((await (await ann.tap(boards.nim, "Type")).submit("1")).text).toContain("I take");
    const practised = await discord.person(BOB, { channel: "11" }).type("/guess constellation");
    expect(practised.text).toMatch(/^Practice.*Science.*Congratulations![^+]*$/s);
    expect((await ann.tap(boards.won, "Play again")).text).toContain(
      "This server's words\n**`_ _ _ _ _`**",
    );
    expect((await ann.type("/leaderboard game:hangman")).text).toContain(
      "Ann · **15 points** · 1 win · 2 games",
    );

    const files = {
      "old.json": proof,
      "new.json": (await ann.tap(boards.won, "Proof")).files[0].bytes,
    };
    for (const file of Object.keys(files))
      expect((await armcade(["replay", file], { cwd: folderWith(files) })).stdout).toContain(
        "Verified",
      );
    await bot.stop();
    expect((await startBot(discord, { env })).stdout).not.toContain("Upgrading");
  });

  test("an upgrade that dies after any commit ends the same when it is run again", async () => {
    const { store } = await playOnRelease(await create());
    const whole = await copyOf(store);
    await upgradeStore(whole.store, async () => emulator);
    let commits = 0;
    for (let done = false; !done; commits++) {
      const copy = await copyOf(store);
      const dying = await testStore(copy.url);
      crashAfter(dying, commits);
      done = await upgradeStore(dying.store, async () => emulator).then(
        () => true,
        () => false,
      );
      await upgradeStore(copy.store, async () => emulator);
      expect(await contents(copy.store)).toEqual(await contents(whole.store));
    }
    expect(commits).toBeGreaterThan(5);
  });

  test("three bots that start together, and are killed as they upgrade, count every row once", async () => {
    const url = await create();
    const { discord, store } = await playOnRelease(url);
    const { "row:1:server:1": row } = await dump(store);
    // More than one batch.
    const writes = Array.from({ length: 11_000 }, (_, seat) => ({
      key: `row:3:server:${seat}`,
      text: row.replace(/"user":"\d+"/, `"user":"9${seat}"`),
    }));
    await store.commit({ expected: [], writes, placings: [] });
    const whole = await copyOf(store);
    await upgradeStore(whole.store, async () => emulator);

    const launchThree = (at = url) =>
      [1, 2, 3].map(() => launchBot(discord, { env: { ARMCADE_STORE: at } }));
    // The commit of the last rows is stopped, so the upgrade is unfinished when the bots are killed.
    const listed = [];
    for await (const keys of store.keys("row:3:")) listed.push(...keys);
    const fault = await breakable(url, `score:3:server:9${listed.at(-1).split(":")[3]}`);
    fault.arm();
    const killed = launchThree(fault.url);
    await expect
      .poll(() => store.sizeOf("3:server:all:overall"), { interval: 2 })
      .toBeGreaterThan(0);
    await Promise.all(killed.map((bot) => bot.stop("SIGKILL")));
    fault.mend();
    expect(await dump(store)).not.toHaveProperty("format");
    await Promise.all(launchThree().map((bot) => bot.printed("Armcade is ready")));
    expect(await contents(store)).toEqual(await contents(whole.store));
  });
});

test("a store of a newer format stops the bot, and is left as it is", async () => {
  const { store, url } = await testStore();
  await store.transact((writing) => writing.put("format", 99, undefined, 99));
  const before = await dump(store);
  expect(
    await launchBot(await watchedDiscord(), { env: { ARMCADE_STORE: url } }).ended,
  ).toMatchObject({
    status: 78,
    stderr: expect.stringContaining("newer Armcade"),
  });
  expect(await dump(store)).toEqual(before);
});
