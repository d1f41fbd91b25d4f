import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DAY } from "../../../src/core/calendar.js";
import { forgetEverywhere } from "../../../src/features/general/forget/everywhere.js";
import { mastermind } from "../../../src/features/mastermind/game.js";
import { bytesUsed, readLedger } from "../../../src/programs/quota.js";
import { ANN, BOB, FEATURES, peek, slotAt, tracesOf, travelTo } from "../../support/arcade.js";
import { cartridgeFiles, printing, READ, shelfOf } from "../../support/cartridges.js";
import { controlsOf, expectRefusal, liveBoards, testBot, textOf } from "../../support/discord.js";

const shelf = shelfOf(
  cartridgeFiles("nim", readFileSync("cartridges/nim/game"), { scores: true }),
  cartridgeFiles("gift", printing("Score: 7\\n", `${READ}; mov r0, #0; mov r7, #1; svc 0`), {
    scores: true,
  }),
);
const STARTS = ["/hangman", "/mastermind start", "/play nim"];
const seenBy = (discord, { client }) => discord.channels.visibleTo(client.actor).map(textOf);

test("everyone has a Hangman at once, beside the channel's, and it scores in the channel", async () => {
  const { discord, ann, bob, manager, tidied } = await testBot();
  await manager.type("/hangman");
  const own = await ann.type("/hangman private:true");
  expectRefusal(own, /Only you see this.*Private game/s);
  await bob.type("/hangman private:true");
  await ann.tap(own, "F");
  expectRefusal(await bob.type("/guess l"), "`_ _ _ _ _ _ l l`");
  expectRefusal(await ann.type("/hangman private:true"), /already.*`f _ _ _ _ _ _ _`/s);
  await tidied();
  expect(liveBoards(discord, ann).filter(({ ephemeral }) => ephemeral)).toHaveLength(1);

  expectRefusal(
    await ann.type("/guess fireball"),
    /Congratulations.*Ann \+13 points\n└ 1st in the channel/s,
  );
  expectRefusal(await ann.type("/guess fireball"), "Congratulations");
  expect(seenBy(discord, manager)).toEqual([expect.stringContaining("`_ _ _ _ _ _ _ _`")]);
  expect((await bob.type("/leaderboard")).text).toMatch(
    /Ann · \*\*13 points\*\* · 1 win · 1 game\n/,
  );
  travelTo(Date.now() + 60_000);
  expect((await ann.type("/guess e")).ephemeral).toBe(false);
});

test("typing follows the board that was used last, and so does /giveup", async () => {
  const { ann } = await testBot();
  const [shared, own] = [await ann.type("/hangman"), await ann.type("/hangman private:true")];
  await ann.tap(shared, "F");
  expect((await ann.type("/guess i")).text).toContain("`f i _");
  await ann.tap(own, "B");
  const daily = await ann.type("/daily hangman");
  expect((await ann.type("/guess r")).text).toContain("Daily puzzle");
  await ann.tap(own, "A");
  const question = await ann.type("/giveup");
  expectRefusal(await ann.tap(question, controlsOf(question)[0].label), /^Private game.*gave up/s);
  travelTo(Date.now() + 60_000);
  // The daily is still open, so its answer must not be typed in the channel.
  expectRefusal(await ann.type("/guess fireball"), /^Daily puzzle.*Congratulations/s);
  expect(daily.ephemeral).toBe(true);
  expect((await ann.type("/hangman")).text).toContain("`f i _ _ _ _ _ _`");
});

test("a private game takes guesses only in its own channel, and scores there", async () => {
  const { discord, ann } = await testBot();
  const elsewhere = discord.person(ANN, { channel: "11" });
  await ann.type("/hangman private:true");
  expectRefusal(await elsewhere.type("/guess fireball"), "No Hangman is running here");
  expectRefusal(await ann.type("/guess fireball"), "Congratulations");
  expect((await ann.type("/leaderboard")).text).toContain("13 points");
  expect((await elsewhere.type("/leaderboard")).text).not.toContain("13 points");
});

test("all three kinds survive a restart", async () => {
  const { discord, arcade, bot, ann } = await testBot({ shelf });
  const boards = [];
  for (const line of STARTS) boards.push(await ann.type(`${line} private:true`));
  const code = await peek(arcade, { ...slotAt("10", mastermind), owner: ANN.id });
  await bot.stop();
  await testBot({ discord, shelf, url: arcade.url });
  expectRefusal(await ann.tap(boards[0], "L"), "_ l l`");
  expectRefusal(await ann.type(`/mastermind guess ${code}`), "You broke the code");
  expectRefusal(await ann.type("/type 1"), "I take");
});

test("a control of someone's private board moves nothing for anybody else", async () => {
  const { ann, bob } = await testBot();
  const own = await ann.type("/hangman private:true");
  expect((await bob.tapAsItWas(own, "L")).text).not.toContain("l l");
  expect((await ann.type("/hangman private:true")).text).toContain("none yet");
});

test("a result is shared once a minute, with no secret, and offers a private game", async () => {
  const { ann, bob } = await testBot({ shelf });
  const finished = await ann.tapAll(await ann.type("/hangman private:true length:8"), "ZFIREBAL");
  const next = await ann.tap(finished, "Play again");
  expectRefusal(next, "Private game");
  const shared = await ann.tap(finished, "Share result");
  expect(shared).toMatchObject({
    ephemeral: false,
    text: `Hangman · Private game\nAnn solved it in 8 guesses.\n\n🟥${"🟩".repeat(7)}`,
  });
  expectRefusal(await ann.tap(finished, "Share result"), "a moment ago");
  expectRefusal(await bob.tap(shared, "Play in private"), "Private game");

  const ended = await bob.tap(await bob.type("/play gift private:true"), "Enter");
  expect((await bob.tap(ended, "Share result")).text).toBe("GIFT · Private game\nBob scored 7");
  expect((await ann.type("/leaderboard cartridge:gift")).text).toContain("Bob");
});

test.each([
  ["/hangman", "/guess e", "Hangman"],
  ["/mastermind start size:super", "/mastermind guess RRGGB", "Super Mastermind"],
  ["/play nim", "/type 1", "NIM"],
])(
  "a solo game of %s offers the player it turns away one of their own",
  async (start, move, title) => {
    const { ann, bob } = await testBot({ shelf });
    await ann.type(`${start} solo:true`);
    const own = await bob.tap(await bob.type(move), "Play in private");
    expectRefusal(own, `Private game\n${title}\n`);
    expectRefusal(await bob.type(move), /^Private game/);
  },
);

test("another private cartridge asks before it ends the first", async () => {
  const { ann } = await testBot({ shelf });
  await ann.type("/play nim");
  await ann.type("/play nim private:true");
  const question = await ann.type("/play gift private:true");
  expectRefusal(question, "Your private game of **NIM**");
  expectRefusal(await ann.tap(question, controlsOf(question)[0].label), "Private game\nGIFT");
  expect((await ann.type("/play nim")).text).toContain("already running");
});

test.each([
  ["/forget", async ({ ann }) => ann.tap(await ann.type("/forget"), "Erase")],
  ["armcade forget", ({ arcade }) => forgetEverywhere(arcade, FEATURES, ANN.id)],
])("%s erases private games, and frees what they claimed", async (_, forget) => {
  const scene = await testBot({ shelf });
  const { ann, bob, arcade, tidied } = scene;
  await bob.type("/hangman private:true");
  for (const line of STARTS) await ann.type(`${line} private:true`);
  await ann.tap(await ann.type("/guess fireball"), "Play again");
  await tidied();
  expect(bytesUsed(await readLedger(arcade.store, "1"))).toBeGreaterThan(0);
  await forget(scene);
  expect(await tracesOf(ANN, arcade.store)).toEqual([]);
  expect(bytesUsed(await readLedger(arcade.store, "1"))).toBe(0);
  expect(await tracesOf(BOB, arcade.store)).toContain("private:1:10:hangman:7002");
});

test("/giveup passes over a finished daily, and offers the private game beside the channel's", async () => {
  const { ann } = await testBot();
  await ann.type("/hangman");
  await ann.type("/mastermind start private:true");
  await ann.tapAll(await ann.type("/daily hangman"), "FIREBAL");
  expect(controlsOf(await ann.type("/giveup")).map(({ label }) => label)).toEqual([
    "Hangman · This channel",
    "Mastermind · Private game",
    "Keep playing",
  ]);
});

test("typing stays private for as long as the game is played", async () => {
  const { ann } = await testBot();
  await ann.type("/hangman private:true");
  for (const letter of "fi") {
    travelTo(Date.now() + 20 * DAY);
    expectRefusal(await ann.type(`/guess ${letter}`), `Ann found ${letter}`);
  }
});
