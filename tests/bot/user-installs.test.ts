import { readFileSync } from "node:fs";
import { PermissionFlagsBits as Permissions } from "discord.js";
import { expect, test } from "vitest";
import { MINUTE } from "../../src/core/calendar.js";
import { ANN, BOB, MAX, travelTo } from "../support/arcade.js";
import { expectRefusal, liveBoards, testBot, textOf, watchedDiscord } from "../support/discord.js";

const GROUP = { guild: undefined, channel: "50", byUserInstall: true };
const BOTLESS = { guild: "2", channel: "20", byUserInstall: true };

async function installed(options = {}) {
  const discord = await watchedDiscord();
  discord.application.takesUserInstalls = true;
  return testBot({ discord, ...options });
}

test.each([
  ["a group DM", GROUP],
  ["a server that lacks the bot", BOTLESS],
])("%s plays together, has a leaderboard, and never needs the bot's token", async (_, where) => {
  const { discord, tidied, ann: elsewhere } = await installed();
  const [ann, bob] = [ANN, BOB].map((user) => discord.person(user, where));
  discord.requests.length = 0;
  const first = await ann.type("/hangman");
  await bob.tap(first, "L");
  const second = await bob.type("/guess a");
  await tidied();
  expect(liveBoards(discord, ann)).toEqual([second.live]);

  // Its token has run out, so the old board stays until it is tapped.
  travelTo(Date.now() + 16 * MINUTE);
  expect((await ann.type("/guess fireball")).text).toContain("Congratulations!");
  await tidied();
  expect((await bob.tap(second, "E")).text).toContain("Congratulations!");
  expect((await bob.type("/leaderboard")).text).toMatch(/Ann.*\n.*Bob/);
  expect((await elsewhere.type("/leaderboard")).text).toContain("Nobody has points");

  await (await ann.type("/challenge hangman")).submit("zebra");
  expect((await bob.type("/guess zebra")).text).toContain("Congratulations!");
  await tidied();
  expect(discord.requests.filter(({ path }) => !/^\/(interactions|webhooks)\//.test(path))).toEqual(
    [],
  );
});

test("a server's bans and settings hold for a player's own install", async () => {
  const { discord, manager } = await installed();
  await manager.type("/moderate ban player:Bob");
  await manager.type("/settings language:de");
  const [ann, bob] = [ANN, BOB].map((user) => discord.person(user, { byUserInstall: true }));
  const board = await ann.type("/hangman language:en");
  expect(board.text).toContain("8 Buchstaben");
  expectRefusal(await bob.type("/guess e"), "banned");
  expectRefusal(await bob.tap(board, "E"), "banned");
  for (const line of ["/settings language:en", "/moderate unban player:Bob", "/wordlist show"])
    expectRefusal(await bob.type(line), "Manage Server");
});

test("a manager can moderate a server that lacks the bot, but cannot have it run their code", async () => {
  const { discord } = await installed({ takesUploads: true });
  const manager = discord.person(MAX, { ...BOTLESS, permissions: Permissions.ManageGuild });
  await manager.type("/moderate ban player:Bob");
  expectRefusal(await discord.person(BOB, BOTLESS).type("/hangman"), "banned");

  // Discord does not offer the command there, and the bot does not rely on that.
  for (const command of discord.application.commandsOf()) command.integration_types = [0, 1];
  const file = { filename: "game", bytes: readFileSync("cartridges/nim/game") };
  expectRefusal(await manager.type("/cartridge upload", file), "needs the bot itself");
});

test("where outside apps may only answer in private, the channel keeps its board", async () => {
  const { discord, tidied } = await installed();
  const ann = discord.person(ANN, BOTLESS);
  const hushed = discord.person(BOB, { ...BOTLESS, permissions: Permissions.ViewChannel });
  const board = await ann.type("/hangman");
  const own = await hushed.type("/guess l");
  expect(own.ephemeral).toBe(true);
  await hushed.tap(own, "A");
  await tidied();
  expect(liveBoards(discord, ann)).toEqual([board.live]);
  expect(textOf(board.live)).toContain("a l l`");
});
