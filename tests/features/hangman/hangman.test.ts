import { readFileSync } from "node:fs";
import { PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { MINUTE } from "../../../src/core/calendar.js";
import { ANN, BOB, peek, slotAt, travelTo } from "../../support/arcade.js";
import { controlsOf, expectRefusal, testBot } from "../../support/discord.js";

test("a game is won by commands, at one REST call a move, and the leaderboard shows it", async () => {
  const { discord, ann, bob } = await testBot();
  discord.requests.length = 0;
  expect((await ann.type("/hangman length:8")).text).toContain("`_ _ _ _ _ _ _ _`");
  for (const letter of "raL") await ann.type(`/guess ${letter}`);
  const board = await bob.type("/guess h");
  expect(board.text).toMatch(/`_ _ r _ _ a l l`.*r a l h.*Lives lost: H\n/s);
  for (const letter of "fei") await bob.type(`/guess ${letter}`);
  const won = await bob.type("/guess b");
  expect(won.text).toContain(
    "Congratulations! You figured out my word in 8 guesses and had 6 lives left!",
  );
  const answers = discord.requests.filter(({ path }) => path.endsWith("/callback"));
  expect(answers.map(({ body }) => body.type)).toEqual(Array(9).fill(4));
  expect(JSON.stringify(answers.slice(0, -1).map(({ body }) => body))).not.toContain("fireball");
  expect((await ann.type("/leaderboard")).text).toMatch(
    /Bob · \*\*9 points\*\* · 1 win.*\n.*Ann · \*\*4 points\*\* · 0 wins/,
  );
});

test("a game is lost by taps alone, on one message whose controls stay in place", async () => {
  const { discord, ann } = await testBot();
  const board = await ann.type("/hangman");
  const labels = (message) =>
    controlsOf(message).flatMap((each) => each.options?.map(({ label }) => label) ?? each.label);
  expect(
    labels(board)
      .filter((label) => label.length === 1)
      .sort()
      .join(""),
  ).toBe("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  const nearly = await ann.tapAll(board, "QZXCDG");
  expect(labels(nearly)).toEqual(labels(board));
  const lost = await ann.tap(board, "H");
  expect(lost.text).toContain("You spelled HANGMAN. My word was fireball.");
  expect(discord.channels.visibleTo(ann.client.actor)).toHaveLength(1);
  expect(lost.files).toEqual([
    expect.objectContaining({ description: expect.stringContaining("My word was fireball") }),
  ]);

  const next = await ann.tap(lost, "Play again");
  expect((await (await ann.tap(next, "Guess the word")).submit("Fireball")).text).toContain(
    "in 1 guess and had 7 lives",
  );
});

test.each([
  ["a thread", { inThread: true }],
  ["a DM", { guild: undefined }],
])("a game is played in %s", async (_, where) => {
  const ann = (await testBot()).discord.person(ANN, where);
  expect((await ann.tapAll(await ann.type("/hangman"), "FIREBAL")).text).toContain(
    "Congratulations!",
  );
  expect((await ann.type("/leaderboard")).text).toContain("Ann · **13 points**");
});

test("capitals and accents are one guess, and mistakes are refused for free", async () => {
  const { ann } = await testBot({ words: "zebra\n" });
  expectRefusal(await ann.type("/guess e"), "Start one with `/hangman`");
  expectRefusal(await ann.type("/hangman length:9"), "Choose from 5, or 0 for any length");
  await ann.type("/hangman");
  expect((await ann.type("/guess é")).text).toContain("`_ e _ _ _`");
  for (const repeat of ["E", "e"])
    expectRefusal(await ann.type(`/guess ${repeat}`), "already guessed e");
  for (const junk of [";-;", "1", "a\n!", "@everyone"])
    expectRefusal(await ann.type(`/guess ${junk}`), "one letter from A to Z");
  expectRefusal(await ann.type(`/guess ${"a".repeat(3000)}`), "too long");
  await ann.type("/guess house");
  expectRefusal(await ann.type("/guess house"), "already guessed house");
  const shown = await ann.type("/hangman");
  expect(shown.text).toMatch(
    /already running.*Letters guessed: e\nWrong words: house\n.*Lives lost: H\n/s,
  );
});

test("a guess cannot give up, or take a hint", async () => {
  const { ann, bob } = await testBot();
  await ann.type("/hangman");
  for (const text of ["!", "！", "\u200b!\u0000", "!\u0301"])
    expectRefusal(await bob.type(`/guess ${text}`), "/giveup");
  expectRefusal(await bob.type("/guess ?"), "Hint");
  expect((await bob.type("/guess l")).text).toContain("Lives lost: none");
});

test("the starter and moderators may give up at once, and others after ten idle minutes", async () => {
  const { discord, ann, bob } = await testBot();
  const moderator = discord.person(BOB, { permissions: PermissionFlagsBits.ManageMessages });
  expectRefusal(await ann.type("/giveup"), "No game is running");
  for (const ender of [ann, moderator]) {
    const board = await ann.type("/hangman");
    expectRefusal(await bob.type("/giveup"), "starter or a moderator");
    expectRefusal(await bob.tap(board, "Give up"), "starter or a moderator");
    expect((await ender.type("/giveup")).text).toContain("My word was fireball.");
  }
  await ann.type("/hangman");
  travelTo(Date.now() + 9 * MINUTE);
  await ann.type("/guess e");
  travelTo(Date.now() + 9 * MINUTE);
  expectRefusal(await bob.type("/giveup"), "starter or a moderator");
  travelTo(Date.now() + MINUTE);
  expect((await bob.type("/giveup")).text).toContain("My word was fireball.");
});

test("/giveup asks which game, if several run", async () => {
  const { ann } = await testBot();
  await ann.type("/hangman");
  await ann.type("/mastermind start");
  const [question, again] = [await ann.type("/giveup"), await ann.type("/giveup")];
  expect((await ann.tap(question, "Mastermind")).text).toContain("The code was");
  await ann.type("/mastermind start");
  expectRefusal(await ann.tap(again, "Mastermind"), "That game is over");
  await ann.type("/giveup game:mastermind");
  expect((await ann.type("/giveup")).text).toContain("My word was");
});

test("two starts together make one game, and two last letters one win", async () => {
  const { ann, bob } = await testBot();
  const starts = await Promise.all([ann.type("/hangman"), bob.type("/hangman")]);
  expect(starts.map(({ text }) => text.includes("already running"))).toEqual([false, true]);
  await ann.tapAll(starts[1], "FIREBA");
  const ends = await Promise.all([ann.tap(starts[1], "L"), bob.tap(starts[1], "L")]);
  for (const { text } of ends) expect(text).toMatch(/Congratulations!.*🏆 Ann/s);
  expect((await ann.type("/leaderboard")).text).toMatch(
    /Ann · \*\*13 points\*\* · 1 win · 1 game\nThis channel/,
  );
});

test("neither another channel nor an old board touches a game", async () => {
  const { discord, ann } = await testBot();
  const old = await ann.type("/hangman");
  await ann.type("/giveup");
  await ann.type("/hangman");
  const elsewhere = discord.person(BOB, { channel: "11" });
  await elsewhere.type("/hangman");
  await elsewhere.type("/guess l");
  expect((await ann.tapAsItWas(old, "L")).text).toMatch(/`_ _ _ _ _ _ _ _`.*My word was/s);
  expect((await ann.type("/hangman")).text).toContain("`_ _ _ _ _ _ _ _`");
});

test("a hint costs a life and halves the points", async () => {
  const { ann } = await testBot({ words: "zebra\n" });
  expect((await ann.tap(await ann.type("/hangman"), "Hint")).text).toMatch(
    /Lives lost: H\n💡 Ann took a hint: [zebra]\n/,
  );
  expect((await ann.type("/guess zebra")).text).toContain("halved for a hint\n🏆 Ann +4 points");
});

test("themes and evil are options, which Play again keeps", async () => {
  const { arcade, ann } = await testBot();
  await ann.type("/hangman theme:countries evil:true length:4");
  expect((await ann.type("/guess z")).text).toContain("Lives lost: H");
  const again = await ann.tap(await ann.type("/giveup"), "Play again");
  expect(again.text).toContain("Evil Hangman · Countries\n**`_ _ _ _`**");
  expect(readFileSync("words/countries.txt", "utf8").split("\n")).toContain(
    await peek(arcade, slotAt()),
  );
});

test.each([
  ["pictures are off", { pictures: false }, {}],
  ["the bot may not attach files", {}, { appPermissions: PermissionFlagsBits.EmbedLinks }],
])("the text board is complete when %s", async (_, options, where) => {
  const ann = (await testBot(options)).discord.person(ANN, where);
  const board = await ann.tapAll(await ann.type("/hangman"), "LZ");
  expect(board.text).toMatch(/`_ _ _ _ _ _ l l`.*l z.*Lives lost: H/s);
  expect([board.files, board.embeds[0].image]).toEqual([[], undefined]);
});

test("a length that narrows a theme to one word makes a practice game", async () => {
  const { ann } = await testBot();
  expect((await ann.type("/hangman theme:science length:14")).text).toContain(
    "Practice, for no points",
  );
  expect((await ann.type("/guess plate tectonics")).text).toContain("Congratulations!");
  expect((await ann.type("/leaderboard")).text).toContain("Nobody has points");
  expect((await ann.type("/hangman theme:science length:7")).text).not.toContain("Practice");
});

test("clearing the menu draws the board again, and costs nothing", async () => {
  const { ann } = await testBot();
  const board = await ann.type("/hangman");
  const { message } = await ann.client.press(board.live, controlsOf(board).at(-1).custom_id)
    .outcome;
  expect(message).toMatchObject({
    id: board.id,
    revision: board.revision + 1,
    embeds: board.embeds,
  });
});
