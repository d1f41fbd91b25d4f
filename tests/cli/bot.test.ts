import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ANN, BOB } from "../support/arcade.js";
import { armcade, fireballFolder, launchBot, startBot } from "../support/cli.js";
import { watchedDiscord } from "../support/discord.js";
import { freePort, startRedis } from "../support/redis.js";
import { breakCode } from "../support/scoring.js";
import { folderWith } from "../support/scratch.js";

const WORDS = readFileSync("dictionary.txt", "utf8").trim().split("\n");

/** Plays from the boards' text alone, and starts again after a loss. */
async function winHangman(person, first) {
  let { text } = first;
  while (!text.includes("Congratulations!")) {
    if (text.includes("My word was")) ({ text } = await person.type("/hangman"));
    const guessed = /guessed: (.*)/.exec(text)[1].replace("none yet", "").replaceAll(" ", "");
    const pattern = new RegExp(
      `^${/`(.*)`/.exec(text)[1].replaceAll(" ", "").replaceAll("_", `[^-${guessed}]`)}$`,
    );
    const fitting = WORDS.filter((word) => pattern.test(word));
    const uses = (letter) =>
      guessed.includes(letter) ? 0 : fitting.filter((word) => word.includes(letter)).length;
    const [best] = [..."abcdefghijklmnopqrstuvwxyz"].sort((a, b) => uses(b) - uses(a));
    ({ text } = await person.type(`/guess ${best}`));
  }
}

test("several channels play both games at once through a restart, and each ranks its own winner", async () => {
  const discord = await watchedDiscord();
  const cwd = folderWith();
  const first = await startBot(discord, { cwd });
  const people = [0, 1, 2].map((index) =>
    discord.person({ id: `8${index}`, name: `Winner${index}` }, { channel: `1${index}` }),
  );
  const boards = await Promise.all(
    people.map((person) =>
      Promise.all([person.type("/hangman"), person.type("/mastermind start")]),
    ),
  );

  const { status, stdout } = await first.stop();
  expect(status).toBe(0);
  expect(stdout).not.toContain(discord.token);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { msg: expect.stringContaining("The jail holds") },
    { invite: expect.stringContaining("oauth2/authorize") },
    { msg: "Armcade is ready" },
    { msg: "Armcade has stopped" },
  ]);

  await startBot(discord, { cwd });
  await Promise.all(
    people.map(async (person, index) => {
      const [hangman] = boards[index];
      await Promise.all([
        winHangman(person, await person.tap(hangman, "E")),
        breakCode((code) => person.type(`/mastermind guess ${code}`)),
      ]);
      const { text } = await person.type("/leaderboard");
      expect(text.match(/Winner\d/g)).toEqual([`Winner${index}`]);
      expect(text).toContain("2 wins");
    }),
  );
});

test("a missing or rejected token exits with the cause, and never connects", async () => {
  const discord = await watchedDiscord();
  discord.tolerated.push(0);
  for (const [token, cause] of [
    ["", "DISCORD_TOKEN is not set"],
    ["wrong.token", "Discord rejected DISCORD_TOKEN"],
  ]) {
    const { status, stdout, stderr } = await launchBot(discord, { env: { DISCORD_TOKEN: token } })
      .ended;
    expect([status, stdout]).toEqual([78, ""]);
    expect(stderr).toMatch(new RegExp(`${cause}.*Reset Token`));
    expect(stderr).not.toContain("wrong.token");
  }
  expect(discord.gateway.identifies).toBe(0);
});

test.each(["1", "2"])(
  "a token that is revoked later ends the bot, with %s shards, and is not tried again",
  { tags: "exhaustive" },
  async (shards) => {
    const discord = await watchedDiscord();
    const bot = await startBot(discord, { env: { ARMCADE_SHARDS: shards } });
    discord.gateway.drop(4004);
    expect(await bot.ended).toMatchObject({
      status: 78,
      stderr: expect.stringContaining("rejected DISCORD_TOKEN"),
    });
    expect(discord.gateway.identifies).toBe(1);
  },
);

test("bad settings are all named at start, and a .env is read as people save it", async () => {
  const cwd = folderWith({
    ".env":
      '\ufeffARMCADE_STORE=postgres://me:hunter2@db\r\n\r\nARMCADE_PICTURES="OFF"\r\nARMCADE_SHARDS=0\r\nDISCORD_GUILD_ID=\r\n',
  });
  expect(await armcade(["bot"], { cwd })).toMatchObject({
    status: 78,
    stderr:
      "armcade: ARMCADE_STORE is not valid: use sqlite://<path> or redis://<host>.\nARMCADE_SHARDS is not valid: use a number of shards, or auto.\n",
  });
});

test("skipped words and broken cartridges are reported at start", async () => {
  const cwd = fireballFolder({
    "words.txt": "fireball\nt_shirt\n",
    "shelf/broken/cartridge.json": "{",
  });
  const { stdout } = await startBot(await watchedDiscord(), {
    cwd,
    env: { ARMCADE_CARTRIDGES: "shelf" },
  });
  expect(stdout).toMatch(/1 skipped, a character that cannot be played.*t_shirt.*line 2/);
  expect(stdout).toMatch(/"cartridge":"broken".*cartridge.json is not valid/);
});

// Servers 1 and 2^22 fall to shards 0 and 1 of two.
const GUILDS = ["1", `${2 ** 22}`];

async function winInEachServer(discord) {
  for (const guild of [...GUILDS, undefined]) {
    const person = discord.person(ANN, { guild, channel: `5${guild ?? 0}` });
    await person.type("/hangman");
    expect((await person.type("/guess fireball")).text).toContain("Congratulations!");
  }
}

test("shards share Redis, register once, report together, and are started again when they die", {
  tags: "exhaustive",
}, async () => {
  const discord = Object.assign(await watchedDiscord(), { recommendedShards: 2 });
  const port = await freePort();
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  const env = {
    ARMCADE_SHARDS: "auto",
    ARMCADE_STORE: (await startRedis()).url,
    ARMCADE_METRICS_PORT: port,
  };
  const bot = await startBot(discord, { cwd: fireballFolder(), env });
  expect((await get("/healthz")).status).toBe(503);
  await bot.printed("Armcade is ready", 2);
  await winInEachServer(discord);
  expect((await get("/healthz")).status).toBe(200);
  await expect
    .poll(async () => (await get("/metrics")).text())
    .toContain('armcade_interactions_total{outcome="answered"} 6');

  const ready = bot.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ engine }) => engine);
  process.kill(ready[1].pid, "SIGKILL");
  await expect
    .poll(async () => (await (await get("/healthz")).json()).shards.map(({ gateway }) => gateway))
    .toEqual([true, false]);
  await bot.printed("Armcade is ready", 3);
  await winInEachServer(discord);
  expect(discord.requests.filter(({ method }) => method === "PUT")).toHaveLength(1);
  const { status, stdout } = await bot.stop();
  expect([status, stdout.match(/Armcade has stopped/g).length]).toEqual([0, 2]);
});

test("hosts with their own shard ranges serve their own servers", {
  tags: "exhaustive",
}, async () => {
  const discord = await watchedDiscord();
  const env = { ARMCADE_SHARDS: "2", ARMCADE_SHARD_RANGE: "1" };
  expect((await launchBot(discord, { env }).ended).stderr).toContain(
    "set ARMCADE_STORE to redis://",
  );
  env.ARMCADE_STORE = (await startRedis()).url;
  for (const range of ["1-1", "0"])
    await startBot(discord, { cwd: fireballFolder(), env: { ...env, ARMCADE_SHARD_RANGE: range } });
  await winInEachServer(discord);
  expect(discord.requests.filter(({ method }) => method === "PUT")).toHaveLength(1);
});

test("/healthz notices a gateway that is gone", async () => {
  const discord = await watchedDiscord();
  const port = await freePort();
  const health = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).json();
  await startBot(discord, { env: { ARMCADE_METRICS_PORT: port } });
  expect(await health()).toMatchObject({ ok: true });
  discord.close();
  await expect.poll(health).toMatchObject({ ok: false, gateway: false, store: true });
});

test("armcade forget erases a player everywhere while the bot runs, and migrate moves the rest", {
  tags: "exhaustive",
}, async () => {
  const discord = await watchedDiscord();
  const cwd = fireballFolder();
  const bot = await startBot(discord, { cwd });
  await winInEachServer(discord);
  const bob = discord.person(BOB);
  await bob.type("/hangman");
  await discord.person(ANN).type("/guess l");
  expect((await armcade(["forget", ANN.id], { cwd })).stdout).toContain("Servers and DMs: 3");
  expect((await armcade(["forget", ANN.id], { cwd })).stdout).toContain("Nothing is stored");
  await bob.type("/guess fireball");
  await bot.stop();

  const { url } = await startRedis();
  expect((await armcade(["migrate", "sqlite://typo.sqlite", url], { cwd })).stderr).toContain(
    "There is no store",
  );
  expect((await armcade(["migrate", "sqlite://armcade.sqlite", url], { cwd })).stdout).toMatch(
    /Copied and verified \d+ records/,
  );
  await startBot(discord, { cwd, env: { ARMCADE_STORE: url } });
  expect((await bob.type("/leaderboard scope:server")).text.match(/Ann|Bob/g)).toEqual(["Bob"]);
});
