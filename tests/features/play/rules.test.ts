/** Rules of scoring and recovery, seen only through commands and the database, so any design must pass. */
import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import Database from "libsql";
import { expect, test } from "vitest";
import { ANN, BOB, tracesOf } from "../../support/arcade.js";
import { cartridgeFiles, shelfOf } from "../../support/cartridges.js";
import { armcade } from "../../support/cli.js";
import { testBot, UNKNOWN_BOARD } from "../../support/discord.js";
import { build } from "../../support/guests.js";
import { STORES, startRedis } from "../../support/redis.js";
import { relayTo } from "../../support/relay.js";
import { breakCode } from "../../support/scoring.js";

const numbered = (index) => ({ id: `${8000 + index}`, name: `P${index}` });

async function win(person) {
  await person.type("/hangman");
  return person.type("/guess fireball");
}

/** Returns a way to let so many more records change and fail the rest, as a crash would. */
function fuseOn(url) {
  const database = new Database(url.replace("sqlite://", ""));
  database.exec("CREATE TABLE fuse (changes); INSERT INTO fuse VALUES (1e9)");
  for (const event of ["INSERT", "UPDATE", "DELETE"]) {
    database.exec(`CREATE TRIGGER fuse_${event} AFTER ${event} ON keyv BEGIN
      SELECT RAISE(ABORT, 'crashed') FROM fuse WHERE changes <= 0;
      UPDATE fuse SET changes = changes - 1; END`);
  }
  return (changes) => database.exec(`UPDATE fuse SET changes = ${changes}`);
}

test("a win that a crash cut short counts once, even if the next command repeats it", async () => {
  const before = await testBot({ pictures: false });
  const after = await testBot({ pictures: false, url: before.arcade.url });
  for (const { discord } of [before, after]) discord.tolerated.push(...UNKNOWN_BOARD);
  const allow = fuseOn(before.arcade.url);
  const outcomes = new Set();
  for (let changes = 0; changes < 14; changes++) {
    const where = { guild: `${changes + 1}` };
    await before.discord.person(ANN, where).type("/hangman");
    await before.discord.person(ANN, where).type("/guess l");
    await before.tidied();
    allow(changes);
    const first = await before.discord.person(BOB, where).type("/guess fireball");
    allow(1e9);

    const bob = after.discord.person(BOB, where);
    const second = await bob.type("/guess fireball");
    const won = [first, second].map(({ text }) => text.includes("Congratulations!"));
    outcomes.add(`${won}`);
    for (const line of ["/leaderboard", "/leaderboard scope:server period:week"]) {
      expect((await bob.type(line)).text).toMatch(
        /Bob · \*\*11 points\*\* · 1 win · 1 game\n.*Ann · \*\*2 points\*\* · 0 wins · 1 game\n/,
      );
    }
    expect((await bob.type("/stats")).text).toContain("1 win · 11 points\n1 game");
  }
  expect([...outcomes]).toEqual(["false,true", "true,false"]);
});

test("a newcomer's first result costs about the same among 300 players as among 3", {
  tags: "exhaustive",
}, async () => {
  const { url } = await startRedis();
  const { discord, tidied } = await testBot({ pictures: false, url });
  const work = () => {
    const stats = String(execFileSync("redis-cli", ["-u", url, "info", "stats"]));
    const counts = stats.matchAll(/(?:commands_processed|keyspace_hits|keyspace_misses):(\d+)/g);
    return [...counts].reduce((sum, [, count]) => sum + Number(count), 0);
  };
  const costs = [];
  for (const players of [3, 300]) {
    const where = { guild: `${players}` };
    for (let index = 0; index < players; index++) await win(discord.person(numbered(index), where));
    await tidied();
    const began = work();
    expect((await win(discord.person(ANN, where))).text).toContain("Ann +13 points");
    await tidied();
    costs.push(work() - began);
  }
  expect(costs[1]).toBeLessThan(2 * costs[0]);
});

test("moves under way while armcade forget runs all stand, and write no name back", {
  tags: "exhaustive",
}, async () => {
  const redis = await startRedis();
  const relay = await relayTo(redis.url);
  const { discord, arcade } = await testBot({ pictures: false, url: relay.url });
  const channels = ["10", "11", "12", "13", "14", "15"];
  const boards = [];
  for (const channel of channels) {
    const ann = discord.person(ANN, { channel });
    await win(ann);
    boards.push(await ann.tap(await ann.type("/mastermind start"), "G"));
  }
  // On a slow link, most of a move is spent between reading its game and writing it.
  relay.delay = 150;
  let forgotten = false;
  const tapping = channels.map(async (channel, index) => {
    const bob = discord.person(BOB, { channel });
    await setTimeout(75 * index);
    while (!forgotten) {
      expect((await bob.tap(boards[index], "R")).text).toContain("Bob is picking");
      expect((await bob.tap(boards[index], "Undo")).text).not.toContain("Bob is picking");
    }
  });
  const { stdout } = await armcade(["forget", ANN.id], { env: { ARMCADE_STORE: redis.url } });
  forgotten = true;
  await Promise.all(tapping);
  relay.delay = 0;
  expect(stdout).toContain("Erased");
  expect(await tracesOf(ANN, arcade.store)).toEqual([]);
});

test("a daily Mastermind earns ten for each spare guess and the last, halved by a hint", async () => {
  const { ann, bob } = await testBot({ pictures: false });
  for (const [person, name, share] of [
    [ann, "Ann", 1],
    [bob, "Bob", 0.5],
  ]) {
    const board = await person.type("/daily mastermind");
    if (share < 1) await person.tap(board, "Hint");
    const { guesses } = await breakCode(async (code) =>
      (await person.tap(board, "Type")).submit(code),
    );
    expect((await person.type("/leaderboard game:daily mastermind")).text).toContain(
      `${name} · **${10 * (11 - guesses) * share} points**`,
    );
  }
});

test.each(STORES)("a cartridge's best score stands on $kind", async ({ create }) => {
  const program = build("-static", "tests/fixtures/guests/scorer.c");
  const shelf = shelfOf(cartridgeFiles("scorer", program, { scores: true }));
  const { discord, ann, bob } = await testBot({ shelf, url: await create() });
  const [cat, dan] = [0, 1].map((index) => discord.person(numbered(index)));
  for (const [person, scores] of [
    [ann, [5, 9, 2]],
    [bob, [-7, -3, -20]],
    [cat, [999_999_999_999_998]],
    [dan, [999_999_999_999_999]],
  ]) {
    for (const score of scores) {
      await person.type("/play scorer");
      await person.type(`/type ${score}`);
    }
  }
  expect(
    (await ann.type("/leaderboard cartridge:scorer")).embeds[0].description.split("\n"),
  ).toEqual([
    "🥇 P1 · best score **999999999999999** · 1\u00a0game",
    "🥈 P0 · best score **999999999999998** · 1\u00a0game",
    "🥉 Ann · best score **9** · 3\u00a0games",
    "`#4` Bob · best score **-3** · 3\u00a0games",
  ]);
});

test.each(STORES)(
  "equal points and wins share a rank on $kind, across pages",
  async ({ create }) => {
    const { discord, ann, bob } = await testBot({ pictures: false, url: await create() });
    for (let index = 0; index < 11; index++) await win(discord.person(numbered(index)));
    await win(ann);
    await win(ann);
    // Bob has the others' 13 points, but not their win.
    for (const letters of ["fireba", "fireba", "f"]) {
      await bob.tapAll(await bob.type("/hangman"), letters.toUpperCase());
      await bob.type("/giveup");
    }
    const ranks = ({ embeds }) => embeds[0].description.match(/^\S+/gm);
    const first = await bob.type("/leaderboard");
    expect(ranks(first)).toEqual(["🥇", ...Array(9).fill("🥈")]);
    expect(first.text).toContain("`#13` Bob · **13 points** · 0 wins");
    expect(ranks(await bob.tap(first, "Next"))).toEqual(["🥈", "🥈", "`#13`"]);
    expect((await discord.person(numbered(10)).type("/leaderboard")).text).toContain("🥈 P10");
  },
);
