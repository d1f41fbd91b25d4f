import { execFileSync } from "node:child_process";
import Database from "libsql";
import { describe, expect, test } from "vitest";
import { sqlitePath } from "../../src/store/open.js";
import { ANN, BOB, dump, MAX, slotAt, startHangman, winHangman } from "../support/arcade.js";
import { fireballFolder, startBot } from "../support/cli.js";
import { expectRefusal, liveBoards, testBot, watchedDiscord } from "../support/discord.js";
import { freePort, STORES, startRedis } from "../support/redis.js";
import { relayTo } from "../support/relay.js";
import { breakCode } from "../support/scoring.js";

const callbacks = (discord) =>
  discord.requests.filter(({ path }) => path.endsWith("/callback")).map(({ body }) => body.type);

test("when SQLite stalls, each request is acknowledged once and then answered", {
  tags: "exhaustive",
}, async () => {
  const { discord, arcade, ann, bob, tidied } = await testBot();
  const board = await ann.tap(await ann.type("/hangman"), "Q");
  await tidied();
  const other = new Database(sqlitePath(arcade.url));
  other.exec("BEGIN IMMEDIATE");
  discord.requests.length = 0;
  const answers = [
    bob.tap(board, "A"),
    ann.type("/guess l"),
    bob.type("/guess l"),
    bob.tap(board, "Give up"),
    discord.person(MAX).type("/daily hangman"),
  ];
  await expect.poll(() => callbacks(discord), { interval: 5 }).toHaveLength(answers.length);
  other.exec("COMMIT");
  const [tapped, typed, repeated, retapped, daily] = await Promise.all(answers);
  expect(callbacks(discord).sort()).toEqual([5, 5, 5, 6, 6]);
  // Any of the commands might have been for a daily, so none was seen waiting by the others.
  expect(discord.requests.filter(({ body }) => body?.type === 5 && !body.data.flags)).toEqual([]);
  expect(typed).toMatchObject({ ephemeral: false, text: expect.stringContaining("a l l`") });
  expect(tapped).toMatchObject({
    id: board.id,
    text: expect.stringContaining("_ a _ _`"),
    files: [expect.anything()],
  });
  expectRefusal(repeated, "already guessed");
  expect(retapped.id).toBe(board.id);
  await tidied();
  expect(liveBoards(discord, bob)).toEqual([typed.live]);
  expect(discord.channels.visibleTo(bob.client.actor).map(({ content }) => content)).toContainEqual(
    expect.stringContaining("starter or a moderator"),
  );
  expectRefusal(daily, "Daily puzzle");
});

/** Plays a move, lets `outage` break and mend the store around a second, and finishes the game. */
async function playThrough(env, outage) {
  const discord = await watchedDiscord();
  const port = await freePort();
  const health = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).json();
  const bot = await startBot(discord, {
    cwd: fireballFolder(),
    env: { ...env, ARMCADE_METRICS_PORT: port },
  });
  const ann = discord.person();
  await ann.type("/hangman");
  await ann.type("/guess l");
  await outage(bot, async () => {
    await expect.poll(health).toMatchObject({ ok: false, store: false, gateway: true });
    for (const text of ["z", "fireball"])
      expectRefusal(await ann.type(`/guess ${text}`), "your move was not made");
    // Not deferred, so the refusals themselves came within Discord's three seconds.
    expect(callbacks(discord)).toEqual([4, 4, 4, 4]);
  });
  await expect.poll(health).toMatchObject({ ok: true });
  expect((await ann.type("/guess fireball")).text).toContain("in 2 guesses and had 7 lives left!");
  expect((await ann.type("/leaderboard")).text).toContain("**13 points** · 1 win · 1 game");
}

test("while Redis is down a move is refused at once, and play resumes by itself", async () => {
  const redis = await startRedis();
  await playThrough({ ARMCADE_STORE: redis.url }, async (_, during) => {
    await redis.kill();
    await during();
    await redis.start();
  });
});

test("while SQLite's disk takes no writes a move is refused at once, and play resumes by itself", async () => {
  // The kernel then fails the bot's writes as a full or read-only disk would, even for root.
  await playThrough({}, async ({ child }, during) => {
    execFileSync("prlimit", [`--pid=${child.pid}`, "--fsize=0:"]);
    await during();
    execFileSync("prlimit", [`--pid=${child.pid}`, "--fsize=unlimited:"]);
  });
});

test.each(["answers READONLY", "goes silent"])(
  "after a Redis failover whose old connection %s, play resumes by itself",
  { tags: "exhaustive" },
  async (how) => {
    const [primary, replica] = [await startRedis(), await startRedis()];
    const tell = ({ url }, ...command) =>
      String(execFileSync("redis-cli", ["-u", url, ...command]));
    const portOf = ({ url }) => new URL(url).port;
    tell(primary, "config", "set", "repl-diskless-sync-delay", "0");
    tell(replica, "replicaof", "127.0.0.1", portOf(primary));
    const relay = await relayTo(primary.url);
    const { ann, tidied } = await testBot({ url: relay.url });
    await ann.type("/hangman");
    await ann.type("/guess l");
    await tidied();
    const stored = (redis) => tell(redis, "get", "armcade::game:1:10:hangman");
    await expect.poll(() => stored(replica)).toBe(stored(primary));

    tell(replica, "replicaof", "no", "one");
    relay.target = replica.url;
    if (how === "goes silent") relay.silenceOpenConnections();
    else tell(primary, "replicaof", "127.0.0.1", portOf(replica));
    expectRefusal(await ann.type("/guess a"), "your move was not made");
    await expect.poll(async () => (await ann.type("/hangman")).ephemeral).toBe(false);
    await expect
      .poll(async () => (await ann.type("/guess fireball")).text)
      .toContain("in 2 guesses");
  },
);

describe.each(STORES)("on $kind", ({ create }) => {
  const KEY = "game:1:10:hangman";

  test.each([
    ["cut short", (text) => text.slice(0, 99)],
    ["with a damaged process", (text) => text.replace(/("process":".{40}).{8}/, "$1AAAAAAAA")],
    ["with an impossible board", (text) => text.replace('"livesLost":0', '"livesLost":99')],
    ["whose program is gone", (text) => text.replace('"program":"', '"program":"0')],
  ])("a game %s is reported and kept, until /giveup sets it aside", async (_, damage) => {
    const { discord, arcade, ann, bob } = await testBot({ url: await create() });
    await startHangman(arcade, slotAt(), ANN);
    const damaged = damage((await dump(arcade.store))[KEY]);
    await arcade.store.backend.adapter.set(KEY, damaged);
    expectRefusal(await ann.type("/guess e"), /damaged.*\/giveup/);
    await ann.type("/hangman");
    // A look at the board is noted, which changes nothing else.
    const fieldsOf = (text) => new Set(text.match(/"(?!version|starterAt)\w+":[^,{}]*/g));
    expect(fieldsOf((await dump(arcade.store))[KEY])).toEqual(fieldsOf(damaged));
    expect(arcade.logs).toContainEqual(
      expect.objectContaining({ err: expect.objectContaining({ key: KEY }) }),
    );
    expect((await discord.person(BOB, { channel: "11" }).type("/hangman")).text).toContain(
      "8 letters",
    );

    expectRefusal(await bob.type("/giveup"), "set aside");
    expect(Object.keys(await dump(arcade.store))).toContainEqual(
      expect.stringContaining(`aside:${KEY}:`),
    );
    expect((await bob.type("/hangman")).text).not.toContain("already running");
  });

  test("a game from a newer format is never touched", async () => {
    const { arcade, ann } = await testBot({ url: await create() });
    const newer = '{"value":{"format":99,"data":{}}}';
    await arcade.store.backend.adapter.set(KEY, newer);
    for (const line of ["/hangman", "/guess e", "/giveup"])
      expectRefusal(await ann.type(line), "newer version of Armcade");
    expect((await dump(arcade.store))[KEY]).toBe(newer);
  });

  test("a damaged scorecard is left out and said so, and a copy is kept when its player scores again", async () => {
    const { arcade, ann } = await testBot({ url: await create() });
    for (const player of [ANN, BOB]) await winHangman(arcade, slotAt(), player);
    await breakCode((code) => ann.type(`/mastermind guess ${code}`));
    await arcade.store.backend.adapter.set(`score:1:10:${ANN.id}`, "rubbish");
    expect((await ann.type("/leaderboard")).text).toMatch(
      /Overall\n🥈 Bob.*\n.*1 damaged or newer record left out/,
    );
    await winHangman(arcade, slotAt(), ANN);
    expect(Object.values(await dump(arcade.store))).toContainEqual(
      expect.stringContaining('"rubbish"'),
    );
    expect((await ann.type("/leaderboard")).text).toMatch(/Ann.*\n.*Bob.*\n.*2 players$/);
    // The new scorecard has no Mastermind on it.
    expect((await ann.type("/leaderboard game:mastermind")).text).toContain("Nobody has points");
    expect((await ann.type("/leaderboard game:mastermind")).text).toMatch(/0 players$/);
  });
});
