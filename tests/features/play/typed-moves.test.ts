import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MINUTE, SECOND } from "../../../src/core/calendar.js";
import { ANN, dump, tracesOf, travelTo } from "../../support/arcade.js";
import { cartridgeFiles, shelfOf } from "../../support/cartridges.js";
import { controlsOf, expectRefusal, testBot } from "../../support/discord.js";

const shelf = shelfOf(cartridgeFiles("nim", readFileSync("cartridges/nim/game")));
const labelsOf = (message) => controlsOf(message).map(({ label }) => label);
const KINDS = [
  ["/hangman", "/guess e"],
  ["/mastermind start size:super", "/mastermind guess RRGGB"],
  ["/play nim", "/type 1"],
];
const HELD = /your move was not made/;

async function twoChannels() {
  const scene = await testBot({ shelf, pictures: false });
  return { ...scene, there: scene.discord.person(ANN, { channel: "11" }) };
}

test.each(KINDS)(
  "a board of %s in another channel draws no move from here",
  async (start, move) => {
    const { ann, there } = await twoChannels();
    await ann.type(`${start} private:true`);
    await there.type(start);
    expectRefusal(await ann.type(move), /^Private game/);
    expect((await there.type(move)).ephemeral).toBe(false);
  },
);

test.each(KINDS)(
  "a move of %s that is sent with its private start is private",
  async (start, move) => {
    const { ann, bob } = await twoChannels();
    await bob.type(start);
    const [, moved] = await Promise.all([ann.type(`${start} private:true`), ann.type(move)]);
    expectRefusal(moved, /^Private game/);
  },
);

test("a guess that is sent with /daily goes to the daily", async () => {
  const { ann, bob } = await twoChannels();
  await bob.type("/hangman");
  const [, moved] = await Promise.all([ann.type("/daily hangman"), ann.type("/guess l")]);
  expectRefusal(moved, /^Daily puzzle.*_ l l`/s);
});

test("with no board used here, a guess goes to the channel's game, or else to the open daily", async () => {
  const { discord, ann, bob, there } = await twoChannels();
  await there.type("/daily hangman");
  await there.type("/hangman private:true");
  await bob.type("/hangman");
  expect((await ann.type("/guess f")).ephemeral).toBe(false);
  expectRefusal(await discord.person(ANN, { channel: "12" }).type("/guess l"), /^Daily puzzle/);
});

test("a guess after the channel's game has ended is late for it, and then goes to the daily", async () => {
  const { ann, bob } = await twoChannels();
  await ann.type("/daily hangman");
  await ann.type("/hangman");
  await bob.type("/guess fireball");
  expectRefusal(await ann.type("/guess z"), "Bob just won");
  travelTo(Date.now() + MINUTE);
  expectRefusal(await ann.type("/guess l"), /^Daily puzzle.*Lives lost: none/s);
});

test.each(KINDS)(
  "for a minute after a private %s ends, a move waits for a button that plays it once",
  async (start, move) => {
    const { ann, bob } = await twoChannels();
    await bob.type(start);
    await ann.giveUp(await ann.type(`${start} private:true`));
    travelTo(Date.now() + 50 * SECOND);
    const held = await ann.type(move);
    expectRefusal(held, HELD);
    expectRefusal(await bob.tapAsItWas(held, "Play it in the channel"), "no longer waiting");
    expect(await ann.tap(held, "Play it in the channel")).toMatchObject({
      ephemeral: false,
      text: expect.stringContaining("Ann"),
    });
    expectRefusal(await ann.tap(held, "Play it in the channel"), "no longer waiting");
  },
);

test("a long line with colons waits whole, and /forget erases it", async () => {
  const { arcade, ann, bob, tidied } = await twoChannels();
  await bob.type("/play nim");
  await ann.giveUp(await ann.type("/play nim private:true"));
  const held = await ann.type(`/type ${"a:b ".repeat(50)}@end`);
  await ann.type("/type unsent");
  expect((await ann.tap(held, "Play it in the channel")).text).toContain("@end");
  await tidied();
  await ann.tap(await ann.type("/forget"), "Erase");
  expect(await tracesOf(ANN, arcade.store)).toEqual([]);
});

test("a guess that is on its way as the daily is won, or as it closes, is held too", async () => {
  const { ann, bob } = await twoChannels();
  travelTo("2027-01-04T23:50Z");
  await bob.type("/hangman");
  await ann.type("/daily hangman");
  const [, late] = await Promise.all([ann.type("/guess fireball"), ann.type("/guess football")]);
  expectRefusal(late, HELD);
  await ann.type("/daily mastermind");
  travelTo("2027-01-05T01:00:59Z");
  expectRefusal(await ann.type("/mastermind guess RRGG"), HELD);
  expect((await ann.type("/guess e")).ephemeral).toBe(false);
});

test("a guess that follows the offer to finish yesterday's daily stays private", async () => {
  const { ann, bob, there } = await twoChannels();
  travelTo("2027-01-04T23:50Z");
  await there.type("/daily hangman");
  await bob.type("/hangman");
  travelTo("2027-01-05T00:10Z");
  await ann.type("/daily hangman");
  expectRefusal(await ann.type("/guess l"), "Daily puzzle · 2027-01-04");
});

test("a refused start and a tap on a finished board leave typing where it was", async () => {
  const { ann, bob } = await twoChannels();
  const old = await bob.type("/hangman");
  await bob.type("/giveup");
  await ann.type("/hangman private:true");
  expectRefusal(await ann.type("/hangman theme:nothing"), "no such theme");
  await bob.type("/hangman");
  expectRefusal(await ann.type("/guess f"), /^Private game/);
  await ann.tapAsItWas(old, "L");
  expectRefusal(await ann.type("/guess i"), /^Private game/);
});

test("a guess for a damaged private game is not played in the channel", async () => {
  const { arcade, ann, bob } = await twoChannels();
  await bob.type("/hangman");
  await ann.type("/hangman private:true");
  await arcade.store.backend.adapter.set("private:1:10:hangman:7001", "rubbish");
  expectRefusal(await ann.type("/guess e"), /damaged.*\/giveup/);
  expectRefusal(await ann.type("/giveup"), "set aside");
});

test("a player with no game of their own has no record of boards", async () => {
  const { arcade, ann } = await twoChannels();
  await ann.tap(await ann.type("/hangman"), "L");
  await ann.type("/guess e");
  expect(Object.keys(await dump(arcade.store))).not.toContain("focus:1:7001");
});

test("/giveup ends the game that /guess plays, and a second one ends no other unasked", async () => {
  const { ann, bob } = await twoChannels();
  await bob.type("/hangman");
  await ann.type("/hangman private:true");
  await ann.type("/mastermind start");
  expectRefusal(await ann.type("/giveup game:hangman"), /^Private game.*gave up/s);
  expect(labelsOf(await ann.type("/giveup"))).toEqual(["Mastermind", "Keep playing"]);
});

test("/giveup asks before it ends a daily, and names it", async () => {
  const { ann } = await twoChannels();
  travelTo("2027-01-04T12:00Z");
  await ann.type("/daily hangman");
  const question = await ann.type("/giveup");
  expectRefusal(question, /Daily Hangman · 2027-01-04.*no second try/s);
  expect((await ann.type("/guess l")).text).toContain("_ l l`");
  expectRefusal(await ann.tap(question, "Give up"), "My word was");
});

test("the advice to /giveup the channel's game offers that game, beside the daily", async () => {
  const { ann } = await twoChannels();
  await ann.type("/hangman");
  await ann.type("/daily hangman");
  expectRefusal(await ann.type("/challenge hangman"), "/giveup");
  const question = await ann.type("/giveup");
  expectRefusal(question, "no second try");
  expect(labelsOf(question)).toEqual(["Daily Hangman", "Hangman · This channel", "Keep playing"]);
  expect((await ann.tap(question, "Hangman · This channel")).ephemeral).toBe(false);
  expectRefusal(await ann.type("/guess l"), /^Daily puzzle.*_ l l`/s);
});

test("/giveup asks, too, when a daily is open behind the channel's game", async () => {
  const { ann } = await twoChannels();
  await ann.type("/daily hangman");
  await ann.type("/hangman");
  const question = await ann.type("/giveup");
  expect(labelsOf(question)).toEqual(["Hangman · This channel", "Daily Hangman", "Keep playing"]);
});

test("/giveup can offer every game that one channel holds, each under a name of its own", async () => {
  const { ann } = await twoChannels();
  for (const time of ["2027-01-04T23:50Z", "2027-01-05T00:10Z"]) {
    travelTo(time);
    for (const game of ["hangman", "mastermind"]) {
      const answer = await ann.type(`/daily ${game}`);
      if (labelsOf(answer).includes("Finish it")) await ann.tap(answer, labelsOf(answer).at(-1));
    }
  }
  for (const [start] of KINDS)
    for (const line of [start, `${start} private:true`]) await ann.type(line);
  const labels = labelsOf(await ann.type("/giveup"));
  expect(new Set(labels).size).toBe(11);
  expect(labels).toContain("Daily Hangman · 2027-01-04");
});

test("a banned player's /stats is refused, whoever asks", async () => {
  const { ann, bob, manager } = await testBot();
  await manager.type("/moderate ban player:Bob");
  for (const line of ["/stats", "/stats player:Ann"])
    expectRefusal(await bob.type(line), "You are banned");
  expectRefusal(await ann.type("/stats player:Bob"), "hidden");
});

test("a daily that is given up or lost claims no rank, on its board or when shared", async () => {
  const { ann, bob } = await testBot();
  const ends = [
    [ann, await ann.giveUp(await ann.type("/daily hangman"))],
    [bob, await bob.tapAll(await bob.type("/daily hangman"), "CDGHKMN")],
  ];
  for (const [person, board] of ends) {
    expect(board.text).toMatch(/\+0 points\nCommitment/);
    expect((await person.tap(board, "Share result")).text).not.toContain("Rank");
  }
});

test("a guess with an accent is named as the letter that it counts as", async () => {
  const { ann, bob, manager } = await testBot();
  await manager.type("/settings language:fr");
  await (await bob.type("/challenge hangman")).submit("sauce");
  await ann.type("/guess ô");
  expect((await ann.type("/guess é")).text).toMatch(/❌ Ann .* o\n✅ Ann .* e\n/);
});
