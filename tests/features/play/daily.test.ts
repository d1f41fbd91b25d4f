import { readFileSync } from "node:fs";
import { PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../../src/core/settings.js";
import { hangman } from "../../../src/features/hangman/game.js";
import { mastermind } from "../../../src/features/mastermind/game.js";
import { dailySlot } from "../../../src/features/play/sessions/slot.js";
import { ANN, BOB, peek, travelTo } from "../../support/arcade.js";
import { controlsOf, expectRefusal, liveBoards, testBot } from "../../support/discord.js";
import { breakCode } from "../../support/scoring.js";

const solve = async (person) => person.tapAll(await person.type("/daily hangman"), "FIREBAL");

test.each([hangman, mastermind])(
  "a server shares one $name secret a day, and no other server or day has it",
  async (game) => {
    const { discord, arcade } = await testBot({ words: readFileSync("dictionary.txt", "utf8") });
    const deal = async (user, guild, channel) => {
      const board = await discord.person(user, { guild, channel }).type(`/daily ${game.name}`);
      expect(board.ephemeral).toBe(true);
      return [
        await peek(
          arcade,
          dailySlot(
            { place: { venue: guild, channel }, player: user, settings: DEFAULT_SETTINGS },
            game,
          ),
        ),
        board.embeds[0].footer.text,
      ];
    };
    travelTo("2027-01-04T00:00Z");
    const first = await deal(ANN, "1", "10");
    travelTo("2027-01-04T23:59Z");
    expect(await deal(BOB, "1", "11")).toEqual(first);
    expect(await deal(ANN, "2", "20")).not.toEqual(first);
    travelTo("2027-01-05T01:00Z");
    expect(await deal(ANN, "1", "10")).not.toEqual(first);
  },
);

test("a daily is private, resumable and played once, apart from the channel's game", async () => {
  travelTo("2027-01-04T12:00Z");
  const { discord, ann, bob } = await testBot();
  await ann.tapAll(await ann.type("/daily hangman"), "LZ");
  expect((await bob.type("/daily hangman")).text).toContain("`_ _ _ _ _ _ _ _`");
  expectRefusal(await ann.type("/giveup game:mastermind"), "No Mastermind");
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
  const offer = await ann.type("/daily hangman");
  expectRefusal(offer, /not finished the puzzle of 2027-01-03. It closes <t:\d+:R>/);
  expect((await ann.tapAll(await ann.tap(offer, "Play today's"), "FIREBAL")).text).toContain(
    "2027-01-04",
  );
  const resumed = await ann.tap(await ann.type("/daily hangman"), "Finish it");
  expect(resumed.embeds).toEqual(begun.embeds);
  await ann.tapAll(resumed, "FIREBAL");
  expect((await ann.type("/stats")).text).toContain("Streak 4, best 4");
});

test("typed guesses go in private to the daily that was used last, and otherwise to the channel", async () => {
  const { discord, ann, bob, tidied } = await testBot();
  const open = await bob.type("/hangman");
  await ann.type("/daily hangman");
  await ann.type("/daily mastermind");
  expectRefusal(await ann.type("/guess l"), /Daily puzzle.*_ l l`/s);
  expectRefusal(await ann.type("/mastermind guess YYYY"), /Daily puzzle.*🟡Y 🟡Y/s);
  await tidied();
  expect(discord.channels.visibleTo(bob.client.actor)).toEqual([open.live]);
  expect(
    liveBoards(discord, ann).filter(({ embeds }) => embeds[0].title === "Hangman"),
  ).toHaveLength(2);

  await ann.tap(open, "F");
  expect(await ann.type("/guess i")).toMatchObject({
    ephemeral: false,
    text: expect.stringContaining("`f i _"),
  });
  await ann.type("/daily hangman");
  expectRefusal(await ann.type("/guess fireball"), /Daily puzzle.*Congratulations/s);
  travelTo(Date.now() + 60_000);
  expect((await ann.type("/guess r")).text).toContain("`f i r _");
});

test("a moderator's /giveup ends the daily that they are playing, and not the channel's game", async () => {
  const { discord, bob } = await testBot();
  const moderator = discord.person(ANN, { permissions: PermissionFlagsBits.ManageMessages });
  await bob.type("/hangman");
  await moderator.type("/daily mastermind");
  const question = await moderator.type("/giveup");
  expectRefusal(await moderator.tap(question, "Daily Mastermind"), /Daily puzzle.*The code was/s);
  expectRefusal(await moderator.giveUp(await moderator.type("/daily hangman")), "My word was");
  expect((await bob.type("/guess l")).text).toContain("_ l l`");
});

test("a typed guess goes to the channel once the daily has closed", async () => {
  const { ann } = await testBot();
  travelTo("2027-01-04T23:55Z");
  await ann.type("/daily hangman");
  travelTo("2027-01-05T00:55Z");
  const offer = await ann.type("/daily hangman");
  travelTo("2027-01-05T01:00Z");
  expectRefusal(await ann.tap(offer, "Finish it"), "has closed");
  travelTo("2027-01-05T01:01Z");
  expectRefusal(await ann.type("/guess e"), "No Hangman is running");
});

test("daily points add up by week, month and season, and each day can be seen for 30 days", async () => {
  const { ann, bob } = await testBot();
  for (const day of ["01-31", "02-01", "02-08", "02-09"]) {
    travelTo(`2027-${day}T12:00Z`);
    await solve(day === "02-09" ? bob : ann);
  }
  const rows = async (more) =>
    (await bob.type(`/leaderboard game:daily hangman ${more}`)).text.match(/\w+ · \*\*\d+/g).join();
  expect(await rows("")).toBe("Bob · **70");
  expect(await rows("period:yesterday")).toBe("Ann · **70");
  expect(await rows("period:this week")).toBe("Ann · **70,Bob · **70");
  expect(await rows("period:this month")).toBe("Ann · **140,Bob · **70");
  expect(await rows("period:all time")).toBe("Ann · **210,Bob · **70");
  expect((await bob.type("/leaderboard period:yesterday")).text).toMatch(
    /Daily Hangman\n🥇 Ann.*Yesterday/s,
  );
  expectRefusal(
    await bob.type("/leaderboard game:challenges period:yesterday"),
    "Only daily puzzles",
  );

  travelTo("2027-03-02T23:00Z");
  const ranking = await bob.type("/leaderboard game:daily hangman");
  const oldest = await bob.tapAll(ranking, Array(30).fill("Day before"));
  expect(oldest.text).toMatch(/🥇 Ann.*2027-01-31/s);
  expect(controlsOf(oldest)[0]).toMatchObject({ label: "Day before", disabled: true });
  expect(JSON.parse((await ann.tap(oldest, "Proof")).files[0].bytes).moves).toEqual([..."firebal"]);
  // Bob did not play that day, and is shown nobody's guesses.
  const { moves, transcript } = JSON.parse((await bob.tap(oldest, "Proof")).files[0].bytes);
  expect([moves, transcript.at(-1)]).toEqual([["!"], "My word was fireball."]);
});

test("a daily's proof can be had after skipping a day", async () => {
  const { ann } = await testBot();
  travelTo("2027-01-04T12:00Z");
  const first = await solve(ann);
  travelTo("2027-01-06T12:00Z");
  const proof = await ann.tap(await solve(ann), "Yesterday's proof");
  expect(proof.text).toContain("puzzle of 2027-01-04");
  expect(first.text).toContain(`Result ${JSON.parse(proof.files[0].bytes).result}`);
  expectRefusal(await ann.tap(proof, "Earlier proof"), "No earlier puzzle");
});

test("a shared Mastermind shows its hint, and a double tap shares once", async () => {
  const { ann } = await testBot();
  const board = await ann.type("/daily mastermind");
  await ann.tap(board, "Hint");
  const { seen } = await breakCode((code) => ann.type(`/mastermind guess ${code}`));
  const taps = await Promise.all([ann.tap(seen, "Share result"), ann.tap(seen, "Share result")]);
  const posts = taps.filter(({ ephemeral }) => !ephemeral);
  expect(posts).toMatchObject([{ text: expect.stringMatching(/💡 Hint\n.*✅✅✅✅/s) }]);
});

test("the move that ended a daily, sent again, stays out of the channel", async () => {
  const { discord, bob } = await testBot();
  const moderator = discord.person(ANN, { permissions: PermissionFlagsBits.ManageMessages });
  const open = await bob.type("/hangman");
  await moderator.type("/daily mastermind");
  let line = "";
  await breakCode((code) => {
    line = `/mastermind guess ${code}`;
    return moderator.type(line);
  });
  expectRefusal(await moderator.type(line), /Daily puzzle.*You broke the code/s);
  await moderator.type("/daily hangman");
  await moderator.tap(await moderator.type("/giveup game:hangman"), "Daily Hangman");
  expectRefusal(await moderator.type("/giveup game:hangman"), "Which game");
  expect(discord.channels.visibleTo(bob.client.actor)).toEqual([open.live]);
});

test("using a channel's board, even by a refused tap, turns typing back to the channel", async () => {
  const { discord, bob } = await testBot();
  const moderator = discord.person(ANN, { permissions: PermissionFlagsBits.ManageMessages });
  const open = await bob.tap(await bob.type("/hangman"), "Z");
  await moderator.type("/daily hangman");
  expectRefusal(await moderator.tap(open, "Z"), "already guessed");
  expect((await moderator.type("/guess q")).ephemeral).toBe(false);
  await moderator.type("/daily hangman");
  await moderator.type("/mastermind start");
  expectRefusal(await moderator.type("/guess l"), "Daily puzzle");
});
