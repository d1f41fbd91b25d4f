import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ANN, BOB } from "../../support/arcade.js";
import { cartridgeFiles, shelfOf } from "../../support/cartridges.js";
import { testBot, textOf, watchedDiscord } from "../../support/discord.js";
import { STORES } from "../../support/redis.js";

async function win(person) {
  await person.type("/hangman");
  return person.type("/guess fireball");
}

describe.each(STORES)("on $kind", ({ create }) => {
  test("an ending says what it did to each scorer's rank and streak, as the leaderboard then shows", async () => {
    const { ann, bob, manager } = await testBot({ url: await create() });
    expect((await win(manager)).text).toContain(
      "Max +13 points\n└ 1st in the channel · 🔥 streak 1\n",
    );
    await ann.tapAll(await ann.type("/hangman"), "LA");
    await bob.type("/guess f");
    expect((await ann.type("/giveup")).text).toContain(
      "Ann +3 points\n└ 2nd in the channel\nBob +1 point\n└ 3rd in the channel\n",
    );

    await ann.tap(await bob.type("/hangman"), "Z");
    expect((await bob.type("/guess fireball")).text).toContain(
      "🏆 Bob +13 points\n└ 1st, up from 3rd · 🔥 streak 1\nAnn +0 points\n└ 3rd, down from 2nd · 🔥 streak 1\n",
    );
    expect((await ann.type("/leaderboard")).text).toMatch(/🥇 Bob.*\n🥈 Max.*\n🥉 Ann/);
    await bob.tap(await bob.type("/hangman"), "Z");
    expect((await bob.type("/giveup")).text).toContain("Bob +0 points\n└ streak of 1 ended\n");
  });
});

test("the winning tap is one REST call, and a daily says its rank so far", async () => {
  const { discord, ann, bob, tidied } = await testBot();
  await bob.tapAll(await bob.type("/daily hangman"), "FIREBAL");
  const board = await ann.tapAll(await ann.type("/daily hangman"), "ZFIREBA");
  await tidied();
  discord.requests.length = 0;
  expect((await ann.tap(board, "L")).text).toContain("└ 2nd so far · 🔥 streak 1");
  await tidied();
  expect(discord.requests).toHaveLength(1);
});

test("a channel's empty leaderboard leads to the server's", async () => {
  const { discord, ann } = await testBot();
  const elsewhere = discord.person(BOB, { channel: "11" });
  expect((await elsewhere.type("/leaderboard")).components).toEqual([]);
  await win(ann);
  const empty = await elsewhere.type("/leaderboard");
  expect(empty.text).toContain("the whole server has a ranking");
  expect((await elsewhere.tap(empty, "Whole server")).text).toContain("Ann");
});

test("a group DM is not called a server, and a cartridge names only someone who has typed", async () => {
  const discord = await watchedDiscord();
  discord.application.takesUserInstalls = true;
  await testBot({
    discord,
    shelf: shelfOf(cartridgeFiles("nim", readFileSync("cartridges/nim/game"), { scores: true })),
  });
  const ann = discord.person(ANN, { guild: undefined, channel: "50", byUserInstall: true });
  expect((await ann.type("/leaderboard game:daily hangman")).text).toMatch(/\nThis channel · /);
  expect((await ann.type("/play nim")).text).not.toContain("Latest");
  expect((await ann.type("/type 1")).text).toContain("Latest line by Ann");
});

test("a confirmed Give up says what happened in the question's place, and no points give no rank", async () => {
  const { ann } = await testBot();
  const board = await ann.tap(await ann.type("/hangman"), "C");
  const question = await ann.tap(board, "Give up");
  const result = await ann.tap(question, "Give up");
  expect([textOf(question.live), question.live.components]).toEqual(["You gave up the game.", []]);
  expect(result.text).toMatch(/Ann gave up.*Ann \+0 points/s);
  expect(result.text).not.toContain("1st");
});

test("a phrase and a leaderboard's row break only between their parts", async () => {
  const { ann } = await testBot({ words: "ice cream\n" });
  const board = await ann.type("/hangman");
  expect(board.embeds[0].description.match(/`.*`/)[0].split(" ")).toHaveLength(3);
  await ann.type("/guess ice cream");
  const { description } = (await ann.type("/leaderboard")).embeds[0];
  expect(description.split(" ").at(-1)).toMatch(/^1\swin\s·\s1\sgame$/);
});
