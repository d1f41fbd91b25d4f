import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HOUR } from "../../../src/core/calendar.js";
import { suggest } from "../../../src/playground/suggestions.js";
import { ANN, BOB, dump, MAX, tracesOf, travelTo } from "../../support/arcade.js";
import { expectRefusal, testBot } from "../../support/discord.js";
import { STORES } from "../../support/redis.js";

const solve = async (person) => person.tapAll(await person.type("/daily hangman"), "FIREBAL");
const dayOn = ({ text }) => /Daily puzzle · (\S+)/.exec(text)[1];

async function win(person) {
  await person.type("/hangman");
  return person.type("/guess fireball");
}

test("/settings is for managers and for DMs, changes what is given, and shows all", async () => {
  const { discord, ann, manager } = await testBot();
  expectRefusal(await ann.type("/settings word-filter:false"), "Manage Server");
  expectRefusal(
    await manager.type("/settings"),
    /timezone: \*\*UTC.*crowd-limit: \*\*on.*word-filter: \*\*on.*in a word list/s,
  );
  await manager.type("/settings crowd-limit:false");
  expectRefusal(
    await manager.type("/settings timezone:Mars word-filter:false"),
    "no such time zone",
  );
  expectRefusal(
    await manager.type("/settings timezone:new york"),
    /America\\\/New\\_York.*crowd-limit: \*\*off.*word-filter: \*\*on/s,
  );
  const inPrivate = discord.person(ANN, { guild: undefined, channel: "50" });
  expectRefusal(
    await inPrivate.type("/settings timezone:Asia/Kolkata"),
    /Kolkata.*crowd-limit: \*\*on/s,
  );
  expect(
    await suggest(manager.client.commands, manager.client, "/settings timezone:pari"),
  ).toMatchObject([{ label: "Europe/Paris" }]);
});

test("damaged settings are reported and kept until a manager's /settings, and /help still works", async () => {
  const { arcade, ann, manager } = await testBot();
  await arcade.store.backend.adapter.set("settings:1", "rubbish");
  expectRefusal(await ann.type("/hangman"), /damaged.*\/settings/);
  expect((await ann.type("/help")).text).toContain("Points");
  await manager.type("/settings");
  expect(Object.keys(await dump(arcade.store))).toContainEqual(
    expect.stringMatching(/^aside:settings:1/),
  );
  expect((await ann.type("/hangman")).text).toContain("8 letters");
});

test("days, weeks and months begin at the server's own midnight, in summer too", async () => {
  const { ann, manager } = await testBot();
  travelTo("2027-10-31T03:59Z");
  await manager.type("/settings timezone:America/New_York");
  expect(dayOn(await solve(ann))).toBe("2027-10-30");
  travelTo("2027-11-01T03:59Z");
  await win(ann);
  const done = await solve(ann);
  travelTo("2027-11-01T03:59:30Z");
  expect((await ann.type("/daily hangman")).text).toContain(
    `<t:${Date.parse("2027-11-01T04:00Z") / 1000}:R>`,
  );
  for (const period of ["week", "month"])
    expect((await ann.type(`/leaderboard period:${period}`)).text).toContain("Ann");
  travelTo("2027-11-01T04:00Z");
  for (const period of ["week", "month"])
    expect((await ann.type(`/leaderboard period:${period}`)).text).not.toContain("Ann");
  expectRefusal(await ann.tap(done, "Proof"), "give the daily puzzle away");
  travelTo("2027-11-01T05:00Z");
  expect((await ann.tap(done, "Proof")).files).toHaveLength(1);
});

test("moving west lengthens the day, keeps its proof shut, and opens no closed puzzle again", async () => {
  const { ann, bob, manager } = await testBot();
  travelTo("2027-01-04T12:00Z");
  const done = await solve(ann);
  const begun = await bob.type("/daily hangman");
  travelTo("2027-01-05T02:00Z");
  expect((await ann.tap(done, "Proof")).files).toHaveLength(1);
  await manager.type("/settings timezone:Pacific/Honolulu");
  expectRefusal(await bob.tap(begun, "F"), "has closed");
  const next = await solve(manager);
  expect(dayOn(next)).toBe("2027-01-05");

  await manager.type("/settings timezone:Pacific/Pago_Pago");
  travelTo("2027-01-06T11:30Z");
  expectRefusal(await manager.tap(next, "Proof"), "give the daily puzzle away");
});

test("moving east closes no puzzle early, and a day that it skips breaks no streak", async () => {
  const { ann, bob, manager } = await testBot();
  travelTo("2027-01-05T10:00Z");
  await manager.type("/settings timezone:Pacific/Pago_Pago");
  expect(dayOn(await solve(ann))).toBe("2027-01-04");
  await bob.type("/daily hangman");
  await manager.type("/settings timezone:Pacific/Kiritimati");
  expect(
    (await bob.tapAll(await bob.tap(await bob.type("/daily hangman"), "Finish it"), "FIREBAL"))
      .text,
  ).toContain("+70");
  expect(dayOn(await solve(ann))).toBe("2027-01-06");
  expect((await ann.type("/stats")).text).toContain("Streak 2, best 2");
});

test("however the zone changes, no puzzle is had twice or after its proof, and a daily player keeps their streak", {
  tags: "exhaustive",
}, async () => {
  const { discord } = await testBot({ pictures: false });
  const zone = fc.constantFrom(
    "UTC",
    "Pacific/Pago_Pago",
    "Pacific/Kiritimati",
    "Asia/Kathmandu",
    "America/Denver",
  );
  const step = fc.tuple(fc.integer({ min: 0, max: 20 }), fc.option(zone, { freq: 3 }));
  let guild = 0;
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 6, maxLength: 10 }),
    async (steps) => {
      const where = { guild: `${++guild}`, channel: `${guild}0`, permissions: 32n };
      const [ann, max] = [ANN, MAX].map((user) => discord.person(user, where));
      const solved = new Map();
      travelTo("2027-01-04T12:00Z");
      for (const [hours, timezone] of steps) {
        travelTo(Date.now() + hours * HOUR);
        const opened = [];
        for (const [day, board] of solved)
          if ((await ann.tap(board, "Proof")).files.length > 0) opened.push(day);
        if (timezone) await max.type(`/settings timezone:${timezone}`);
        const board = await ann.type("/daily hangman");
        const day = dayOn(board);
        expect(opened).not.toContain(day);
        expect(board.text.includes("Congratulations")).toBe(solved.has(day));
        if (!solved.has(day)) solved.set(day, await ann.type("/guess fireball"));
      }
      expect((await ann.type("/stats")).text).toContain(`Streak ${solved.size},`);
    },
  );
  await fc.assert(property, { numRuns: 15 });
});

describe.each(STORES)("on $kind", ({ create }) => {
  test("a ban stops a player's moves and hides their rows, until it is lifted", async () => {
    const { discord, ann, bob, manager } = await testBot({ url: await create() });
    for (const person of [bob, bob, ann]) await win(person);
    const daily = await solve(bob);
    const board = await bob.tap(await bob.type("/hangman"), "L");
    expectRefusal(await ann.type("/moderate ban player:Bob"), "Manage Server");
    expectRefusal(await manager.type("/moderate ban player:Bob"), "Bob is banned from games");
    expectRefusal(await manager.type("/moderate ban player:Bob"), "banned already");

    for (const line of [
      "/guess e",
      "/hangman",
      "/mastermind guess RRRG",
      "/daily mastermind",
      "/challenge mastermind",
      "/giveup",
    ])
      expectRefusal(await bob.type(line), "You are banned");
    for (const [message, label] of [
      [board, "F"],
      [board, "Guess the word"],
      [daily, "Share result"],
    ])
      expectRefusal(await bob.tap(message, label), "You are banned");
    await ann.type("/guess fireball");
    const RANKINGS = [
      "",
      "scope:server period:week",
      "game:daily hangman",
      "game:daily hangman period:all",
    ];
    for (const options of RANKINGS)
      expect((await bob.type(`/leaderboard ${options}`)).text).not.toContain("Bob");
    expect((await ann.type("/leaderboard")).text).toMatch(/🥇 Ann.*\n.*1 player$/);
    expect((await win(discord.person(BOB, { guild: "2", channel: "20" }))).text).toContain(
      "Bob +13",
    );

    await manager.type("/moderate unban player:Bob");
    for (const options of RANKINGS)
      expect((await ann.type(`/leaderboard ${options}`)).text).toContain("🥇 Bob");
    expect((await win(bob)).text).toContain("Bob +13");
    expect((await ann.type("/leaderboard")).text).toContain("Bob · **41 points**");
  });

  test("a new season is confirmed once, posts the standings, and leaves the last one viewable", async () => {
    const { ann, bob, manager } = await testBot({ url: await create() });
    await win(ann);
    await solve(manager);
    expectRefusal(await ann.type("/leaderboard period:last season"), "first season");
    expectRefusal(
      await manager.tap(await manager.type("/moderate new-season"), "Cancel"),
      "Cancelled",
    );
    const question = await manager.type("/moderate new-season");
    expectRefusal(await ann.tap(question, "Start a new season"), "Manage Server");
    const [final, twice] = await Promise.all(
      [1, 2].map(() => manager.tap(question, "Start a new season")),
    );
    expect(final).toMatchObject({
      ephemeral: false,
      text: expect.stringMatching(/Season 1 is over.*🥇 Ann.*Daily Hangman\n🥇 Max/s),
    });
    expectRefusal(twice, "ended already");

    await win(bob);
    const names = async (options) =>
      (await ann.type(`/leaderboard ${options}`)).text.match(/Ann|Bob/g);
    for (const options of ["", "period:week", "period:month scope:server"])
      expect(await names(options)).toEqual(["Bob"]);
    expect(await names("period:last season")).toEqual(["Ann"]);
    expect((await ann.type("/stats")).text).toContain("1 win · 13 points");
    await manager.tap(await manager.type("/moderate new-season"), "Start a new season");
    await win(ann);
    expect([await names(""), await names("period:last season")]).toEqual([["Ann"], ["Bob"]]);
  });
});

test("being forgotten lifts no ban, and a ban keeps no trace of who it is for", async () => {
  const { arcade, bob, manager } = await testBot();
  await win(bob);
  await manager.type("/moderate ban player:Bob");
  await bob.tap(await bob.type("/forget"), "Erase");
  expect(await tracesOf(BOB, arcade.store)).toEqual([]);
  expectRefusal(await bob.type("/hangman"), "You are banned");
});

test.each([
  ["kyiv", "Europe/Kyiv"],
  ["Kolkata", "Asia/Kolkata"],
  ["Kathmandu", "Asia/Kathmandu"],
])("%s is found, though Intl may list only its old name", async (city, zone) => {
  const { manager } = await testBot();
  expect((await manager.type(`/settings timezone:${city}`)).text).toContain(
    zone.replace("/", "\\/"),
  );
});
