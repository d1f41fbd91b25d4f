import { expect, test } from "vitest";
import { parseMarkdown } from "../../../src/playground/markdown.js";
import { ANN, BOB, slotAt, tracesOf, winHangman } from "../../support/arcade.js";
import { controlsOf, testBot } from "../../support/discord.js";

async function win(person) {
  await person.type("/hangman");
  return person.type("/guess fireball");
}

test("/help explains points, and starts a game by a tap", async () => {
  const { ann } = await testBot();
  const help = await ann.type("/help");
  expect(help.text).toContain("The winning move adds 5");
  expect(await ann.tap(help, "Play Mastermind")).toMatchObject({
    ephemeral: false,
    text: expect.stringContaining("Break my code"),
  });
});

test("an empty leaderboard and an empty record say so", async () => {
  const { ann } = await testBot();
  expect((await ann.type("/leaderboard")).text).toContain("Nobody has points here yet");
  expect((await ann.type("/stats player:Bob")).text).toBe(
    "Bob\nStats\nNo finished games here yet.",
  );
});

test.each([
  "_bob_",
  "# big",
  "[x](y)",
  "@everyone",
  "<@1> `a` ||b|| \\",
  "https://example.com",
  "> -# *a*",
])("the name %j shows as typed", async (name) => {
  const person = (await testBot()).discord.person({ id: "5", name });
  const won = await win(person);
  const picking = await person.tap(await person.type("/mastermind start"), "R");
  const ranked = await person.type("/leaderboard");
  for (const text of [
    won.embeds[0].description,
    won.embeds[0].fields[0].value,
    picking.embeds[0].description,
    ranked.embeds[0].description,
  ]) {
    // Anything that Discord would style, link or mention is not a plain string here.
    expect(
      parseMarkdown(text)
        .children.filter((child) => typeof child === "string")
        .join(""),
    ).toContain(name);
  }
});

test("each channel ranks its own players, and the server ranks them all", async () => {
  const { discord, ann } = await testBot();
  await win(ann);
  await win(discord.person(BOB, { channel: "11" }));
  await win(discord.person(BOB, { channel: "12" }));
  await win(discord.person({ id: "9", name: "Stranger" }, { guild: "2", channel: "20" }));
  const names = async (line) => (await ann.type(line)).text.match(/Ann|Bob|Stranger/g);
  expect(await names("/leaderboard")).toEqual(["Ann"]);
  expect(await names("/leaderboard scope:server period:week")).toEqual(["Bob", "Ann"]);
});

test("a long leaderboard has pages, and the caller's own row", async () => {
  const { arcade, ann } = await testBot();
  for (let index = 0; index < 24; index++)
    await winHangman(arcade, slotAt(), { id: `8${index % 12}`, name: `P${index % 12}` });
  await win(ann);
  const first = await ann.type("/leaderboard");
  expect(first.text).toMatch(/P9 .*\nAnn's rank\n`#13` Ann.*\n.*13 players · Page 1 of 2$/);
  const second = await ann.tap(first, "Next");
  expect(second.text).toMatch(/P11 .*\n`#13` Ann.*\n.*Page 2 of 2$/);
  expect(controlsOf(second).map(({ disabled }) => disabled)).toEqual([false, true]);
  expect((await ann.type("/leaderboard page:99")).text).toBe(second.text);
});

test("/stats shows wins, streaks and the distribution of guesses", async () => {
  const { ann, bob } = await testBot();
  await win(ann);
  await win(ann);
  await ann.giveUp(await ann.tap(await ann.type("/hangman"), "Z"));
  await ann.tapAll(await ann.type("/hangman"), "FIREBAL");
  expect((await bob.type("/stats player:Ann")).text).toContain(
    "3 wins · 39 points\n4 games, 3 solved\nStreak 1, best 2\nGuesses to solve:\n```text\n 1 ████████████ 2\n 7 ██████ 1\n```",
  );
});

test("/forget asks first, then erases the caller from this server alone", async () => {
  const { discord, arcade, ann, bob } = await testBot();
  const abroad = discord.person(ANN, { guild: "2", channel: "20" });
  for (const person of [ann, bob, abroad]) await win(person);
  await ann.tapAll(await ann.type("/daily hangman"), "FIREBAL");
  await ann.tap(await bob.type("/mastermind start"), "R");
  await (await ann.type("/challenge hangman")).submit("zebra");
  await ann.type("/daily mastermind");
  const lounge = discord.person(ANN, { channel: "11" });
  await win(lounge);
  await win(lounge);
  await (await lounge.type("/challenge hangman")).submit("t-shirt");

  await ann.tap(await ann.type("/forget"), "Cancel");
  expect((await ann.type("/leaderboard")).text).toContain("Ann");
  expect((await ann.tap(await ann.type("/forget"), "Erase")).text).toContain("have been erased");
  expect((await tracesOf(ANN, arcade.store)).filter((key) => !/^(\w+:)?2:/.test(key))).toEqual([]);
  expect((await ann.type("/leaderboard")).text).toMatch(/Bob.*\n.*1 player/);
  expect((await abroad.type("/leaderboard")).text).toContain("Ann");

  // Being forgotten is no way to play a secret that one knows.
  expect((await ann.type("/guess zebra")).text).toContain("You set this challenge");
  expect((await ann.type("/daily hangman")).text).toContain("had today's puzzle already");
});

test("a right-to-left name is kept from reordering its row", async () => {
  const person = (await testBot()).discord.person({ id: "5", name: "שרה 2" });
  expect((await win(person)).text).toContain("🏆 \u2068שרה 2\u2069 +13 points");
  expect((await person.type("/leaderboard")).text).toContain(
    "🥇 \u2068שרה 2\u2069 · **13 points**",
  );
});

test("a renamed player has one name, on the board and in every ranking", async () => {
  const { discord, ann, bob } = await testBot();
  await win(discord.person(ANN, { channel: "11" }));
  await ann.tap(await ann.type("/hangman"), "F");
  const board = await ann.tapAll(await ann.type("/mastermind guess RRRG"), "R");
  const { text } = await discord.person({ ...ANN, name: "Annie" }).tap(board, "G");
  expect(new Set(text.match(/Ann\w*/g))).toEqual(new Set(["Annie"]));
  await bob.type("/guess fireball");
  for (const [channel, line] of [
    ["10", "/leaderboard"],
    ["11", "/leaderboard"],
    ["10", "/stats player:Ann"],
  ])
    expect((await discord.person(BOB, { channel }).type(line)).text.match(/Ann\w*/g)).toEqual([
      "Annie",
    ]);
});
