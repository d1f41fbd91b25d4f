import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dailySlot } from "../../src/arcade/modes/daily.js";
import { hangman } from "../../src/games/hangman.js";
import { mastermind } from "../../src/games/mastermind.js";
import { ANN, BOB, peek, travelTo } from "../support/arcade.js";
import { expectRefusal, testBot } from "../support/discord.js";

const solve = async (person) => person.tapAll(await person.type("/daily hangman"), "FIREBAL");

test.each([hangman, mastermind])(
  "a server shares one $name secret a day, and no other server or day has it",
  async (game) => {
    const { discord, arcade } = await testBot({ words: readFileSync("dictionary.txt", "utf8") });
    const deal = async (user, guild, channel) => {
      const board = await discord.person(user, { guild, channel }).type(`/daily ${game.name}`);
      expect(board.ephemeral).toBe(true);
      return [
        await peek(arcade, dailySlot({ place: { venue: guild, channel }, player: user }, game)),
        board.embeds[0].footer.text,
      ];
    };
    travelTo("2027-01-04T00:00Z");
    const first = await deal(ANN, "1", "10");
    travelTo("2027-01-04T23:59Z");
    expect(await deal(BOB, "1", "11")).toEqual(first);
    expect(await deal(ANN, "2", "20")).not.toEqual(first);
    travelTo("2027-01-05T00:00Z");
    expect(await deal(ANN, "1", "10")).not.toEqual(first);
  },
);

test("a daily is private, resumable and played once, apart from the channel's game", async () => {
  travelTo("2027-01-04T12:00Z");
  const { discord, ann, bob } = await testBot();
  await ann.tapAll(await ann.type("/daily hangman"), "LZ");
  expect((await bob.type("/daily hangman")).text).toContain("`_ _ _ _ _ _ _ _`");
  expectRefusal(await ann.type("/guess a"), "No Hangman");
  const elsewhere = discord.person(ANN, { channel: "11" });
  const resumed = await elsewhere.type("/daily hangman");
  expect(resumed.text).toContain("`_ _ _ _ _ _ l l`");
  await elsewhere.tapAll(resumed, "FIREBA");
  expect((await ann.type("/daily hangman")).text).toMatch(
    /You have played today's puzzle.*Congratulations/s,
  );
  await solve(bob);
  expect((await ann.type("/leaderboard game:daily hangman")).text).toMatch(
    /Bob · \*\*70 points\*\*\n.*Ann · \*\*60 points/,
  );
  expect((await ann.type("/leaderboard")).text).toContain("Nobody has points");
});

test("the shared grid gives nothing away, and streaks count days in a row", async () => {
  const { ann } = await testBot();
  const shared = [];
  for (const day of ["04", "05", "07"]) {
    travelTo(`2027-01-${day}T12:00Z`);
    shared.push(
      await ann.tap(await ann.tapAll(await ann.type("/daily hangman"), "ZFIREBAL"), "Share result"),
    );
  }
  expect(shared[1]).toMatchObject({ ephemeral: false, files: [] });
  expect(shared[1].text).toBe(
    "Daily Hangman · 2027-01-05\nAnn solved it in 8 guesses.\n\n🟥🟩🟩🟩🟩🟩🟩🟩\n\n🔥 Streak: 2 days · Rank 1 of 1 so far",
  );
  expect(shared[2].text).toContain("Streak: 1 day");
  travelTo("2027-01-09T12:00Z");
  expect((await ann.type("/stats")).text).toMatch(/Daily Hangman.*Streak 0, best 2/s);
});

test("a daily stays open for an hour past midnight, and its proof stays shut until then", async () => {
  const { ann, bob } = await testBot();
  travelTo("2027-01-04T23:50Z");
  const done = await solve(ann);
  const begun = await bob.type("/daily hangman");
  expectRefusal(await ann.tap(done, "Proof"), "would give the daily puzzle away");
  travelTo("2027-01-05T00:59Z");
  expect((await bob.tap(begun, "L")).text).toContain("l l`");
  const today = await solve(ann);
  expectRefusal(await ann.tap(today, "Yesterday's proof"), "would give the daily puzzle away");
  travelTo("2027-01-05T01:00Z");
  expectRefusal(await bob.tap(begun, "F"), "has closed");
  const { files } = await ann.tap(today, "Yesterday's proof");
  expect(done.text).toContain(JSON.parse(files[0].bytes).commitment);
});

test("yesterday's puzzle, finished after today's, keeps the streak whole", async () => {
  const { ann } = await testBot();
  for (const day of ["01", "02"]) {
    travelTo(`2027-01-${day}T12:00Z`);
    await solve(ann);
  }
  travelTo("2027-01-03T23:55Z");
  const begun = await ann.type("/daily hangman");
  travelTo("2027-01-04T00:05Z");
  await solve(ann);
  await ann.tapAll(begun, "FIREBAL");
  expect((await ann.type("/stats")).text).toContain("Streak 4, best 4");
});
