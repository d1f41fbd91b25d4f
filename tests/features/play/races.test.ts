import { range } from "es-toolkit/math";
import { expect, test } from "vitest";
import { hangman } from "../../../src/features/hangman/game.js";
import { mastermind } from "../../../src/features/mastermind/game.js";
import { RACERS_MAX, readRace, saveRace } from "../../../src/features/play/races/race.js";
import { wordmind } from "../../../src/features/wordmind/game.js";
import { ANN, BOB, MAX, peek, slotAt, tracesOf, travelTo } from "../../support/arcade.js";
import {
  controlsOf,
  expectRefusal,
  testBot,
  textOf,
  watchedDiscord,
} from "../../support/discord.js";

const at = (time) => travelTo(`2031-02-15T12:${time}Z`);
const postShows = ({ live }) => expect.poll(() => textOf(live), { timeout: 10_000 });
const secretOf = (arcade, game, { id }) => peek(arcade, { ...slotAt("10", game), owner: id });

test.each([
  [hangman, "/guess", () => "z"],
  [mastermind, "/mastermind guess", (secret) => (secret === "RRGG" ? "GGRR" : "RRGG")],
  [wordmind, "/guess", () => "kebab"],
])(
  "a race of $0.name shows progress and no guess, and ends by guesses and then by time",
  async (game, command, wrongFor) => {
    at("00:00");
    const { ann, bob, manager, discord, arcade } = await testBot();
    const late = discord.person({ id: "7003", name: "Cat" });
    const post = await ann.type(`/race ${game.name}`);
    expect(post.ephemeral).toBe(false);
    const boards = [];
    for (const person of [ann, bob, manager, late]) boards.push(await person.tap(post, "Join"));
    expectRefusal(boards[0], /Race · private, no points/);
    const secret = await secretOf(arcade, game, ANN);
    expect(await secretOf(arcade, game, BOB)).toBe(secret);
    const wrong = wrongFor(secret);
    at("00:20");
    expect((await ann.type(`${command} ${wrong}`)).ephemeral).toBe(true);
    await late.type(`${command} ${wrong}`);
    const won = await ann.type(`${command} ${secret}`);
    at("01:05");
    await manager.type(`${command} ${secret}`);
    at("01:06");
    await bob.type(`${command} ${secret}`);
    await postShows(post).toMatch(
      /🥇 Max · 1 guess · 1:05\n🥈 Bob · 1 guess · 1:06\n🥉 Ann · 2 guesses · 0:20\n⏳ Cat · 1 guess · [✅🔸⬛🟥]+\n/u,
    );
    expect(textOf(post.live).replace(/[ ,]/g, "")).not.toContain(secret);
    for (const label of ["Proof", "Debug"])
      expectRefusal(await ann.tap(won, label), /stays sealed/);

    at("05:00");
    expect((await late.type(`${command} ${secret}`)).text).toContain("your move was not made");
    await postShows(post).toMatch(/❌ Cat · 1 guess\n\nThe race is over. The secret was/);
    expect(textOf(post.live).replaceAll(", ", "")).toContain(secret);
    expect((await ann.tap(won, "Proof")).files).toHaveLength(1);
    expect((await ann.type("/leaderboard scope:server")).text).not.toMatch(/Ann|Bob|Max/);
    expect((await ann.type("/stats")).text).not.toMatch(/1 win/);
    expect((await late.type(`${game.command} private:true`)).text).toContain("Private game");
  },
);

test("a racer has one try and no hint, whatever they tap, start or forget", async () => {
  const { ann, bob, arcade, tidied } = await testBot();
  const post = await ann.type("/race hangman minutes:14");
  expect((await bob.type("/race hangman")).text).toContain("still running");
  await bob.tap(post, "Join");
  const board = await ann.tap(await ann.tap(post, "Join"), "C");
  const [menu] = board.components.at(-1).components;
  expect(JSON.stringify(menu)).not.toMatch(/hint/i);
  menu.options.push({ label: "Hint", value: "hint" });
  expectRefusal(await ann.tapAsItWas(board, "Hint"), /no hints/);
  const again = await ann.tap(post, "Join");
  expect(again.text).toContain("Letters guessed: c");
  await ann.tap(await ann.giveUp(again), "Play again");
  expect((await ann.tap(post, "Join")).text).toMatch(/Race.*Ann gave up|Race.*gave up/s);
  await ann.tap(await ann.type("/forget"), "Erase");
  await tidied();
  expect(await tracesOf(ANN, arcade.store)).toEqual([]);
  expectRefusal(await ann.tap(post, "Join"), /had your try/);
});

test("a race has one live post, hides the banned, and leaves a late racer their board", async () => {
  at("00:00");
  const { ann, bob, manager, tidied } = await testBot();
  const first = await ann.type("/race hangman");
  const board = await ann.tap(first, "Join");
  await bob.tap(first, "Join");
  await tidied();
  const second = await bob.type("/race hangman");
  await postShows(first).toContain("moved down");
  expect(second.text).toContain("Bob");
  await manager.type("/moderate ban player:Bob");
  await postShows(second).not.toContain("Bob");
  at("05:00");
  expectRefusal(await ann.tap(board, "E"), /race is over/);
  expect(textOf(board.live)).toContain("8 letters");
});

test("a full race ends nobody's private game", async () => {
  const { ann, arcade } = await testBot();
  await ann.type("/hangman private:true");
  const post = await ann.type("/race hangman");
  const asked = await ann.tap(post, "Join");
  const name = { ...slotAt(), game: hangman };
  await arcade.store.transact(async (transaction) => {
    const racers = range(RACERS_MAX).map((index) => ({ mark: `${index}`, session: "" }));
    saveRace(transaction, name, { ...(await readRace(transaction, name)), racers });
  });
  expectRefusal(await ann.tap(post, "Join"), /100 racers/);
  expectRefusal(await ann.tap(asked, "End it and swap"), /100 racers/);
  expect((await ann.type("/guess e")).text).toContain("Private game");
});

test("a private game is not ended for a race unasked", async () => {
  const { ann } = await testBot();
  await ann.type("/wordmind start private:true");
  const asked = await ann.tap(await ann.type("/race wordmind"), "Join");
  expectRefusal(asked, /Give it up, and join/);
  expect((await ann.type("/guess kebab")).text).toContain("Private game");
  expect((await ann.tap(asked, "End it and swap")).text).toContain("Race · private");
});

test("a new race can begin once every racer has finished, and the old post is then final", async () => {
  const { ann, tidied } = await testBot();
  const post = await ann.type("/race hangman");
  await ann.tap(post, "Join");
  await ann.type("/guess fireball");
  await postShows(post).toContain("🥇 Ann");
  expect((await ann.tap(post, "Race again")).text).toContain("Nobody has joined");
  await tidied();
  expect(textOf(post.live)).toMatch(/🥇 Ann.*The race is over/s);
  expectRefusal(await ann.tapAsItWas(post, "Join"), /race is over/);
});

test("where the bot is not installed, a race outlasts a restart, and an overdue one is settled by a tap", async () => {
  at("00:00");
  const discord = await watchedDiscord();
  discord.application.takesUserInstalls = true;
  const first = await testBot({ discord });
  const { arcade } = first;
  const where = { guild: undefined, channel: "51", byUserInstall: true };
  const [ann, bob] = [ANN, BOB].map((user) => discord.person(user, where));
  const posts = [await ann.type("/race hangman minutes:14"), await ann.type("/race wordmind")];
  await bob.tap(posts[0], "Join");
  await first.tidied();
  await first.bot.stop();
  const second = await testBot({ discord, url: arcade.url });
  await bob.type("/guess fireball");
  at("14:00");
  await postShows(posts[0]).toMatch(/🥇 Bob.*race is over/s);
  await postShows(posts[1]).toContain("race is over");

  const third = await ann.type("/race mastermind");
  await second.tidied();
  await second.bot.stop();
  at("40:00");
  await testBot({ discord, url: arcade.url });
  await bob.tap(third, "Join");
  expect([textOf(third.live), controlsOf(third.live)[0].label]).toEqual([
    expect.stringContaining("race is over"),
    "Race again",
  ]);
  expectRefusal(
    await discord.person(MAX, { guild: undefined, channel: "90" }).type("/race hangman"),
    /needs others/,
  );
});

test("fifty racers are all listed, and their hundred moves take a few edits of the post", async () => {
  const { ann, discord, tidied } = await testBot({ pictures: false });
  const post = await ann.type("/race wordmind");
  const racers = range(50).map((index) =>
    discord.person({ id: `90${index}`, name: `${index}`.padEnd(32, "a_") }),
  );
  for (const some of [racers.slice(0, 25), racers.slice(25)])
    await Promise.all(some.map((racer) => racer.tapAsItWas(post, "Join")));
  await tidied();
  const [before, began] = [discord.requests.length, performance.now()];
  for (const word of ["kebab", "books"])
    for (const racer of racers) await racer.type(`/guess ${word}`);
  await expect
    .poll(() => textOf(post.live).match(/2 guesses/g)?.length, { timeout: 10_000 })
    .toBe(50);
  const edits = discord.requests
    .slice(before)
    .filter(({ body }) => body?.embeds?.[0]?.title?.includes("Race:"));
  expect(edits.length).toBeLessThanOrEqual(1 + (performance.now() - began) / 2000);
});
