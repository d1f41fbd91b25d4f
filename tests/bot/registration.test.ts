import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inEnglish } from "../../src/core/wording/translate.js";
import { ANN } from "../support/arcade.js";
import { testBot, watchedDiscord } from "../support/discord.js";

const ALL =
  "asm assignment cartridge challenge daily debug exercise forget giveup guess hangman help lab leaderboard mastermind moderate play race settings stats type wordlist wordmind";

const offeredTo = ({ client }) =>
  client.commands
    .map(({ name }) => name)
    .sort()
    .join(" ");
const without = (...names) =>
  ALL.split(" ")
    .filter((name) => !names.includes(name))
    .join(" ");

test.each([
  [undefined, /\d\/commands$/, ALL],
  ["1", /\/guilds\/1\/commands$/, ""],
])("with the server %s, one call registers the commands", async (guildId, route, elsewhere) => {
  const { discord, arcade, ann } = await testBot({ guildId });
  expect(discord.requests.filter(({ method }) => method === "PUT")).toMatchObject([
    { path: expect.stringMatching(route) },
  ]);
  expect(offeredTo(ann)).toBe(ALL);
  expect(offeredTo(discord.person(ANN, { guild: "2" }))).toBe(elsewhere);
  expect(offeredTo(discord.person(ANN, { byUserInstall: true }))).toBe("");
  const { invite, userInstall } = arcade.logs.find((line) => line.invite);
  expect(invite).toMatch(/client_id=\d+.*permissions=274877959168$/);
  expect(userInstall).toBeUndefined();
});

test("each place is offered the commands that work there", async () => {
  const discord = await watchedDiscord();
  discord.application.takesUserInstalls = true;
  const { arcade } = await testBot({ discord });
  const at = (where) => offeredTo(discord.person(ANN, where));
  const inDms = without("assignment", "exercise", "cartridge", "moderate", "wordlist");
  expect(at({ guild: undefined })).toBe(inDms);
  expect(at({ guild: undefined, byUserInstall: true })).toBe(inDms);
  expect(at({ byUserInstall: true })).toBe(without("assignment", "exercise", "cartridge"));
  expect(at({ seesEveryCommand: false })).toBe(
    without("exercise", "moderate", "settings", "wordlist"),
  );
  expect(arcade.logs.find((line) => line.invite).userInstall).toContain("integration_type=1");
});

test("however DISCORD_GUILD_ID changes between starts, no server has a command twice", async () => {
  const discord = await watchedDiscord();
  let url = null;
  for (const guildId of ["1", undefined, "1", "2", undefined]) {
    const { bot, arcade } = await testBot({ discord, guildId, url });
    await bot.stop();
    url = arcade.url;
    for (const guild of ["1", "2"])
      expect(offeredTo(discord.person(ANN, { guild }))).toBe(
        (guildId ?? guild) === guild ? ALL : "",
      );
  }
});

test("each description in the catalogs belongs to a command or an option", async () => {
  const { discord } = await testBot();
  const sent = JSON.stringify(discord.requests.find(({ method }) => method === "PUT").body);
  const ids = readFileSync("languages/en.ftl", "utf8").match(/^command-[\w-]+/gm);
  expect(ids.filter((id) => !sent.includes(JSON.stringify(inEnglish(id))))).toEqual([]);
});

test.each([undefined, "1"])(
  "with the server %s, an Entry Point command is kept",
  async (guildId) => {
    const discord = await watchedDiscord();
    const entry = { type: 4, name: "launch", description: "Launch an activity", handler: 2 };
    discord.application.register([entry, { name: "old", description: "Old" }]);
    expect(offeredTo((await testBot({ discord, guildId })).ann)).toBe(ALL);
    expect(discord.application.commandsOf()).toContainEqual(expect.objectContaining(entry));
  },
);

test("while registering fails, the bot serves the old commands and tries again", async () => {
  const discord = await watchedDiscord();
  discord.application.register([{ name: "hangman", description: "Old" }]);
  const usual = discord.fault;
  discord.fault = ({ method }, serve) => (method === "PUT" ? { status: 503, body: {} } : serve());
  const { ann, arcade } = await testBot({ discord });
  expect((await ann.type("/hangman")).text).toContain("8 letters");
  expect(arcade.logs).toContainEqual(
    expect.objectContaining({ msg: expect.stringContaining("tried again") }),
  );
  discord.fault = usual;
  await expect.poll(() => offeredTo(ann)).toBe(ALL);
  expect(discord.gateway.identifies).toBe(1);
});
