import { PermissionFlagsBits as Permissions } from "discord.js";
import { describe, expect, test, vi } from "vitest";
import { changeSettings } from "../../../src/features/general/change-settings.js";
import { forgetVenue } from "../../../src/features/general/forget/venue.js";
import { DailyPosts, dailyPostsOf } from "../../../src/features/play/discord/daily-posts.js";
import { claimPost } from "../../../src/features/play/posts/attempts.js";
import { POSTS_DUE, venuesDue } from "../../../src/features/play/posts/schedule.js";
import { DEFAULT_PERMISSIONS } from "../../../src/playground/discord/model.js";
import { ANN, crashAfter, dump, MAX, testArcade, travelTo } from "../../support/arcade.js";
import { startBot } from "../../support/cli.js";
import {
  controlsOf,
  expectRefusal,
  testBot,
  textOf,
  watchedDiscord,
} from "../../support/discord.js";
import { STORES } from "../../support/redis.js";
import { folderWith } from "../../support/scratch.js";

const SET = "/settings daily-channel:#daily";
const isPost = ({ method, path }) => method === "POST" && path.startsWith("/channels/");
const day = (number, time = "09:00") =>
  `${new Date(Date.UTC(2027, 0, number)).toISOString().slice(0, 10)}T${time}Z`;

function addChannels(discord) {
  for (const [id, name] of [
    ["12", "daily"],
    ["13", "other"],
  ])
    discord.serverChannels.set(id, { id, name, guild: "1" });
  return (channel = "12") => discord.channels.visibleTo({ user: ANN, channel });
}

/** At noon on 1 January. */
async function server(options?) {
  travelTo(day(1, "12:00"));
  const parts = await testBot(options);
  const { discord, arcade, bot } = parts;
  return {
    ...parts,
    posts: addChannels(discord),
    tries: () => discord.requests.filter(isPost).length,
    /** Goes to that time, and waits until the bot has dealt with what is due. */
    async at(time) {
      travelTo(time);
      await expect.poll(() => venuesDue(arcade.store, 1), { interval: 10 }).toEqual([]);
      await Promise.all(dailyPostsOf(bot.host).sending);
    },
  };
}

async function solve(person, letters = "FIREBAL") {
  return person.tapAll(await person.type("/daily hangman"), letters);
}

test("setting the channel posts at once, and each day's post names yesterday's solvers", async () => {
  const { discord, ann, bob, manager, posts, at } = await server();
  expect((await manager.type(SET)).text).toContain(
    `daily-channel: <#12>\nThe next post comes <t:${Date.parse(day(2)) / 1000}:R>.`,
  );
  expect(posts().map(textOf)).toEqual([
    "Daily puzzles · 2027-01-01\nNobody solved a puzzle yesterday.\nSolve one today to start the server's streak.",
  ]);
  await solve(ann, "ZFIREBAL");
  await solve(bob);
  await solve(discord.person({ id: "7003", name: "@everyone *Eve*" }), "ZQFIREBAL");
  await manager.giveUp(await manager.type("/daily hangman"));

  await at(day(2, "08:59"));
  expect(posts()).toHaveLength(1);
  await at(day(2));
  const post = posts()[1];
  expect(textOf(post).split("\n")).toEqual([
    "Daily puzzles · 2027-01-02",
    "🔥 Server streak: 1 day",
    "Solved yesterday's Hangman",
    "🥇 Bob · **70 points**",
    "🥈 Ann · **60 points**",
    "🥉 \\@everyone \\*Eve\\* · **50 points**",
  ]);
  expect(controlsOf(post).map(({ label }) => label)).toEqual([
    "Play Hangman",
    "Play Mastermind",
    "Play Wordmind",
  ]);
  const board = await discord.person(ANN, { channel: "12" }).tap({ live: post }, "Play Mastermind");
  expect(board).toMatchObject({ ephemeral: true, text: expect.stringContaining("2027-01-02") });
  await at(day(2, "23:59"));
  expect(posts().filter(({ ephemeral }) => !ephemeral)).toHaveLength(2);
});

test("a crowd of solvers is counted, and the banned and the forgotten are left out", async () => {
  const { discord, ann, bob, manager, posts, at } = await server({ pictures: false });
  await manager.type(SET);
  const crowd = [...Array(12).keys()].map((n) => discord.person({ id: `80${n}`, name: `P${n}` }));
  for (const person of [ann, bob, ...crowd]) {
    await person.type("/daily hangman");
    await person.type("/guess fireball");
  }
  await manager.type("/moderate ban player:Ann");
  await bob.tap(await bob.type("/forget"), "Erase");
  await manager.type("/settings language:es");
  await at(day(2));
  const text = textOf(posts()[1]);
  expect(text).toMatch(/^Retos del día.*(\n🥇 P\d+ · \*\*70 puntos\*\*){10}\ny 2 más$/s);
  expect(text).not.toMatch(/Ann|Bob|fireball/);
});

test("the streak outlasts the rankings, takes a late finish, and ends with a missed day", async () => {
  const { ann, bob, manager, posts, at } = await server({ pictures: false });
  for (let number = 1; number <= 35; number++) {
    travelTo(day(number, "23:50"));
    const player = number % 2 ? ann : bob;
    await player.type("/daily hangman");
    if (number === 34) travelTo(day(35, "00:30"));
    await player.type("/guess fireball");
  }
  travelTo(day(36));
  await manager.type(SET);
  expect(textOf(posts().at(-1))).toContain("Server streak: 35 days");
  await ann.giveUp(await ann.type("/daily hangman"));
  await at(day(37));
  expect(textOf(posts().at(-1))).toContain("Solve one today");
});

test("the hour is the server's, and a change of hour, zone or channel repeats no post", async () => {
  const { manager, posts, at } = await server();
  await manager.type(`${SET} daily-hour:20 timezone:Asia/Tokyo`);
  await at(day(2, "10:59"));
  expect(posts()).toHaveLength(1);
  await at(day(2, "11:00"));
  expect(posts()).toHaveLength(2);
  for (const line of [SET, "/settings daily-hour:23", "/settings timezone:America/Adak"])
    await manager.type(line);
  await manager.tap(await manager.type("/settings"), "Turn off the daily post");
  await manager.type(SET);
  await manager.type("/settings daily-channel:#other");
  await manager.type(SET);
  await at(day(3, "09:00"));
  expect([posts().length, posts("13").length]).toEqual([2, 1]);
  await at(day(4, "09:00"));
  expect(textOf(posts()[2])).toContain("2027-01-03");
});

test("only a manager sets it or turns it off, and only where the bot is", async () => {
  const { discord, ann, manager, posts, at } = await server();
  expectRefusal(await ann.type(SET), "Manage Server");
  expectRefusal(
    await discord.person(ANN, { guild: undefined }).type("/settings daily-hour:3"),
    "belongs to servers",
  );
  const shown = await manager.type(SET);
  expectRefusal(await ann.tap(shown, "Turn off the daily post"), "Manage Server");
  const off = await manager.tap(shown, "Turn off the daily post");
  expect([off.text, off.components]).toEqual([
    expect.stringContaining("daily-channel: **off**"),
    [],
  ]);
  await at(day(2));
  expect(posts()).toHaveLength(1);
});

test("missing permissions are named, and nothing is changed", async () => {
  const { discord, manager, tries } = await server();
  discord.serverChannels.get("12").appPermissions = Permissions.ViewChannel;
  expectRefusal(
    await manager.type(`${SET} language:de`),
    /cannot post in <#12>.*: \*\*Send Messages\*\*, \*\*Embed Links\*\*$/,
  );
  expect((await manager.type("/settings")).text).toMatch(/English.*daily-channel: \*\*off/s);
  expect(tries()).toBe(0);
});

test.each([
  [
    50013,
    "lack of permission",
    (all) => Object.assign(all.get("12"), { appPermissions: Permissions.ViewChannel }),
  ],
  [10003, "cannot find that channel", (all) => all.delete("12")],
])("a lasting error %i stops the posts, and /settings says why", async (code, cause, breakIt) => {
  const { discord, manager, posts, tries, at } = await server();
  discord.tolerated.push(code);
  await manager.type(SET);
  breakIt(discord.serverChannels);
  await at(day(2));
  expect((await manager.type("/settings")).text).toMatch(RegExp(`${cause}.*tries again`));
  for (const time of [day(2, "09:01"), day(2, "10:01"), day(2, "20:00"), day(3), day(4)])
    await at(time);
  expect(tries()).toBe(1 + 3);
  expect((await manager.type("/settings")).text).toMatch(RegExp(`${cause}.*have stopped`));
  discord.serverChannels.set("12", {
    id: "12",
    name: "daily",
    guild: "1",
    appPermissions: DEFAULT_PERMISSIONS,
  });
  expect((await manager.type(SET)).text).not.toContain("⚠️");
  expect(posts()).toHaveLength(2);
});

test.each([
  ["is lost", () => ({ status: 502 })],
  ["lands, and its answer is lost", (serve) => serve() && { status: 504 }],
  [
    "is rate-limited",
    () => ({ status: 429, body: { retry_after: 1 }, headers: { "retry-after": "1" } }),
  ],
])("a post that %s is made once, within a minute", async (_, fail) => {
  const { discord, manager, posts, at } = await server();
  await manager.type(SET);
  discord.fault = (request, serve) => (isPost(request) ? fail(serve) : serve());
  await at(day(2));
  discord.fault = (_, serve) => serve();
  await at(day(2, "09:00:45"));
  expect(posts()).toHaveLength(2);
  expect((await manager.type("/settings")).text).toContain(`${Date.parse(day(3)) / 1000}`);
});

test("it stops after 14 days in which nobody played, and starts again with the next daily", async () => {
  const { ann, manager, posts, at } = await server({ pictures: false });
  await manager.type(SET);
  await ann.type("/daily mastermind");
  for (const number of [15, 16, 17, 18]) await at(day(number));
  expect(posts().map(({ embeds }) => embeds[0].title.slice(-2))).toEqual(["01", "15", "16"]);
  expect((await manager.type("/settings")).text).toContain("Paused after 14 days");
  await at(day(20, "15:00"));
  await solve(ann);
  await at(day(20, "16:00"));
  expect(posts()).toHaveLength(3);
  await at(day(21));
  expect(textOf(posts()[3])).toContain("🥇 Ann");
});

describe.each(STORES)("on $kind", ({ create }) => {
  /** Processes that send a post only when they are told to. */
  async function processes(count) {
    travelTo(day(1));
    const [discord, url] = [await watchedDiscord(), await create()];
    const arcades = [];
    while (arcades.length < count) arcades.push(await testArcade({ url }));
    await changeSettings({ arcade: arcades[0], place: { venue: "1" } }, { dailyChannel: "12" });
    const senders = arcades.map(
      (arcade) => new DailyPosts({ arcade, token: discord.token, apiUrl: discord.apiUrl }),
    );
    return { discord, arcades, senders, posts: addChannels(discord) };
  }

  test("several processes send one post between them", async () => {
    const { discord, senders } = await processes(3);
    await Promise.all([...senders, ...senders].map((sender) => sender.post("1")));
    expect(discord.requests.filter(isPost)).toHaveLength(1);
  });

  test.each(["09:00:31", "09:30"])(
    "a process dies after posting, and one is back at %s",
    async (time) => {
      const { arcades, senders, posts } = await processes(2);
      crashAfter(arcades[0], 1);
      await senders[0].post("1");
      travelTo(day(1, time));
      await senders[1].post("1");
      expect(posts()).toHaveLength(1);
      expect(await venuesDue(arcades[1].store, 1)).toEqual([]);
      travelTo(day(2));
      await senders[1].post("1");
      expect(posts()).toHaveLength(2);
    },
  );

  test("a process dies before posting, and another takes over", async () => {
    const { arcades, senders, posts } = await processes(2);
    await claimPost(arcades[0].store, "1");
    travelTo(day(1, "09:00:31"));
    await senders[1].post("1");
    expect(posts()).toHaveLength(1);
  });

  test("a server whose settings are damaged steps out of line, and a forgotten one leaves it", async () => {
    const {
      arcades: [{ store }],
      senders,
    } = await processes(1);
    await store.transact((writing) => writing.put("settings:1", "damaged"));
    await senders[0].post("1");
    expect([await venuesDue(store, 1), await store.sizeOf(POSTS_DUE.name)]).toEqual([[], 1]);
    await forgetVenue(store, "1");
    expect(await store.sizeOf(POSTS_DUE.name)).toBe(0);
    expect(Object.keys(await dump(store))).toEqual(["format"]);
  });
});

test("the bot's return makes the day's post, reading only the servers that are due", async () => {
  const { discord, arcade, bot, manager, posts } = await server();
  await manager.type(SET);
  // Fewer than 50: with the date standing still, discord.js's limit for a second never resets.
  for (let venue = 100; venue < 140; venue++) {
    await changeSettings(
      { arcade, place: { venue: `${venue}` } },
      { dailyChannel: "13", dailyHour: 23 },
    );
    await dailyPostsOf(bot.host).post(`${venue}`);
  }
  await bot.stop();
  travelTo(day(2, "15:00"));
  const again = await testBot({ discord, url: arcade.url });
  const reads = vi.spyOn(again.arcade.store, "fetch");
  await expect.poll(posts).toHaveLength(2);
  expect(textOf(posts()[1])).toContain("2027-01-02");
  expect(reads.mock.calls.flat(2).filter((key) => /:1\d\d\b/.test(key))).toEqual([]);
});

test("a real process that is killed while it posts does not post again", {
  tags: "exhaustive",
}, async () => {
  const [discord, cwd] = [await watchedDiscord(), folderWith()];
  const posts = addChannels(discord);
  const first = await startBot(discord, { cwd });
  discord.fault = async (request, serve) => {
    const response = serve();
    if (isPost(request)) await first.stop("SIGKILL");
    return response;
  };
  const manager = discord.person(MAX, { permissions: Permissions.ManageGuild });
  manager.client.command(SET);
  await first.ended;
  await startBot(discord, { cwd });
  await manager.type(SET);
  expect(discord.requests.filter(isPost)).toHaveLength(2);
  expect(posts()).toHaveLength(1);
});

test("the server's streak outlasts its only solver's /forget", async () => {
  const { ann, manager, posts, at } = await server();
  await manager.type(SET);
  await solve(ann);
  await ann.tap(await ann.type("/forget"), "Erase");
  await at(day(2));
  expect(textOf(posts()[1])).toBe("Daily puzzles · 2027-01-02\n🔥 Server streak: 1 day");
});
