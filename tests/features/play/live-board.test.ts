import { setTimeout } from "node:timers/promises";
import { PermissionFlagsBits } from "discord.js";
import { expect, test, vi } from "vitest";
import { MINUTE } from "../../../src/core/calendar.js";
import { ANN, travelTo } from "../../support/arcade.js";
import { controlsOf, expectRefusal, liveBoards, testBot, textOf } from "../../support/discord.js";
import { STORES } from "../../support/redis.js";

const shelf = "cartridges";
const BLIND = { appPermissions: PermissionFlagsBits.EmbedLinks };
const REFUSED = { status: 403, body: { code: 50001, message: "Missing Access" } };

/** Discord refuses these calls until the returned function is called. */
function refuse(discord, matches) {
  const usual = discord.fault;
  discord.fault = (request, serve) => (matches(request) ? REFUSED : serve());
  return () => Object.assign(discord, { fault: usual });
}
const edits = ({ method }) => method === "PATCH";

test.each([
  ["/hangman", [..."firebzq"].map((letter) => `/guess ${letter}`)],
  ["/mastermind start", ["/mastermind start", "/mastermind start"]],
  ["/play nim", ["/type 1", "/play nim", "/type 1"]],
])("after %s, each new board shrinks the last to a line", async (first, lines) => {
  const { discord, ann, bob, tidied } = await testBot({ shelf });
  const boards = [await ann.type(first)];
  for (const line of lines) {
    await tidied();
    discord.requests.length = 0;
    boards.push(await bob.type(line));
    await tidied();
    expect(discord.requests.map(({ method }) => method)).toEqual(["POST", "PATCH"]);
  }
  expect(liveBoards(discord, ann)).toEqual([boards.at(-1).live]);
  for (const [index, { live }] of boards.slice(0, -1).entries()) {
    expect(live).toMatchObject({ embeds: [], components: [], files: [] });
    expect(live.content).toMatch(new RegExp(`^.*moved down.*/1/10/${boards[index + 1].id}\\)\\.$`));
  }
});

test("a tap on the live board is one REST call, and a result stays when the next game starts", async () => {
  const { discord, ann, tidied } = await testBot();
  const won = await ann.tapAll(await ann.type("/hangman"), "FIREBAL");
  await tidied();
  await ann.tap(won, "Play again");
  await tidied();
  expect(discord.requests.filter(edits)).toEqual([]);
  expect(textOf(won.live)).toContain("Congratulations!");
});

test("a result that is shown again leaves the game's other boards as they are", async () => {
  const { discord, ann, tidied } = await testBot();
  await ann.type("/daily hangman");
  await ann.type("/guess fireball");
  await tidied();
  discord.requests.length = 0;
  travelTo(Date.now() + 1);
  expect((await ann.type("/daily hangman")).text).toContain("Congratulations!");
  await tidied();
  expect(discord.requests.filter(edits)).toEqual([]);
});

test.each(STORES)(
  "an old board is retired after a restart on $kind, and after its token has run out",
  async ({ create }) => {
    const first = await testBot({ url: await create() });
    const { discord, ann, bob } = first;
    await ann.type("/hangman");
    await first.bot.stop();
    const { arcade, tidied } = await testBot({ discord, url: first.arcade.url });
    for (const [wait, route] of [
      [0, /^\/webhooks/],
      [16 * MINUTE, /^\/channels/],
    ]) {
      travelTo(Date.now() + wait);
      const newest = await bob.type("/hangman");
      await tidied();
      expect(liveBoards(discord, ann)).toEqual([newest.live]);
      expect(discord.requests.at(-1).path).toMatch(route);
    }
    expect(arcade.logs.filter(({ level }) => level > 30)).toEqual([]);
  },
);

test("where the bot cannot view the channel, taps keep a board within reach", async () => {
  const { discord, tidied } = await testBot();
  const ann = discord.person(ANN, BLIND);
  const board = await ann.type("/hangman");
  for (const letter of "FI") {
    travelTo(Date.now() + 10 * MINUTE);
    await ann.tap(board, letter);
    await tidied();
  }
  const newest = await ann.type("/guess r");
  await tidied();
  expect(liveBoards(discord, ann)).toEqual([newest.live]);
});

test("without Embed Links, a board that only the bot's own token reaches is left as it was", async () => {
  const { discord, tidied } = await testBot({ pictures: false });
  const ann = discord.person(ANN, { appPermissions: PermissionFlagsBits.ViewChannel });
  const board = await ann.type("/hangman");
  await tidied();
  travelTo(Date.now() + 16 * MINUTE);
  // The answer is lost, so the bot would like to show the move on the old board.
  const allow = refuse(discord, ({ path }) => path.endsWith("/callback"));
  await ann.type("/guess l");
  await tidied();
  allow();
  expect(textOf(board.live)).toBe(board.text);
  const newest = await ann.type("/guess a");
  await tidied();
  expect(liveBoards(discord, ann)).toEqual([newest.live]);
});

test("a board that could not be retired shows the game when it is tapped, and so does the newest", async () => {
  const { discord, arcade, ann, bob, tidied } = await testBot();
  const first = await ann.type("/hangman");
  const allow = refuse(discord, edits);
  const second = await bob.type("/hangman");
  await tidied();
  allow();
  expect(liveBoards(discord, ann)).toHaveLength(2);
  for (const [index, letter] of [..."CDGHKM"].entries())
    expect((await ann.tapAsItWas(first, letter)).text).toContain(
      `lost: ${"HANGMA".slice(0, index + 1)}\n`,
    );
  await tidied();
  expect(liveBoards(discord, ann)).toEqual([second.live]);
  expect(textOf(second.live)).toContain("Lives lost: HANGMA\n");
  const tokens = discord.requests.flatMap(
    ({ path }) => /^\/interactions\/\d+\/(.*)\//.exec(path)?.[1] ?? [],
  );
  expect(tokens.filter((token) => JSON.stringify(arcade.logs).includes(token))).toEqual([]);
});

test("if the newest board has been deleted, a tapped older one serves", async () => {
  const { discord, ann, bob, tidied } = await testBot();
  const first = await ann.type("/hangman");
  const allow = refuse(discord, edits);
  const second = await bob.type("/hangman");
  await tidied();
  allow();
  discord.channels.remove(second.live);
  discord.tolerated.push(10008);
  await ann.tap(first, "F");
  await tidied();
  expect(liveBoards(discord, ann)).toEqual([first.live]);
  const third = await bob.type("/guess i");
  await tidied();
  expect(liveBoards(discord, ann)).toEqual([third.live]);
});

test("a word sent from a board that has since been retired wins on the newest", async () => {
  const { discord, ann, bob, tidied } = await testBot();
  const typing = await ann.tap(await ann.type("/hangman"), "Guess the word");
  await bob.type("/guess e");
  await tidied();
  const won = await typing.submit("fireball");
  await tidied();
  expect(won.text).toContain("Congratulations!");
  expect(discord.channels.visibleTo(bob.client.actor).at(-1)).toBe(won.live);
  expect(liveBoards(discord, ann)).toEqual([]);
});

test("a tap on a board that is behind shows the game as it is, with any refusal beside it", async () => {
  const { discord, ann, bob, tidied } = await testBot();
  const board = await ann.type("/hangman");
  const allow = refuse(discord, () => true);
  ann.tap(board, "N");
  await expect.poll(() => discord.requests.some(edits)).toBe(true);
  await tidied();
  allow();
  const mended = await bob.tap(board, "N");
  expect(mended).toMatchObject({
    id: board.id,
    text: expect.stringContaining("Ann missed with n"),
  });
  await tidied();
  expect(discord.channels.visibleTo(bob.client.actor)).toHaveLength(1);

  expect((await bob.tapAsItWas(board, "Give up")).text).toContain("Ann missed with n");
  await tidied();
  expect(discord.channels.visibleTo(bob.client.actor).at(-1)).toMatchObject({
    ephemeral: true,
    content: expect.stringContaining("starter or a moderator"),
  });
});

test("a slow tap's board shrinks, if a newer one was posted while the tap was handled", async () => {
  const { discord, arcade, ann, bob, tidied } = await testBot();
  const first = await ann.type("/hangman");
  await ann.tap(first, "F");
  await tidied();
  // The repeated letter is refused, and the tap's second read then waits for all of Bob's guess.
  const fetch = arcade.store.fetch.bind(arcade.store);
  let newest: Awaited<ReturnType<typeof bob.type>>;
  vi.spyOn(arcade.store, "fetch")
    .mockImplementationOnce(fetch)
    .mockImplementationOnce(async (keys) => {
      newest = await bob.type("/guess i");
      await vi.waitFor(() => expect(first.live.components).toEqual([]));
      await setTimeout(50);
      return fetch(keys);
    });
  await ann.tapAsItWas(first, "F");
  await tidied();
  expect(liveBoards(discord, ann)).toEqual([newest.live]);
});

test("when an answer is lost, the live board is brought up to date all the same", async () => {
  const { discord, ann } = await testBot();
  const board = await ann.type("/hangman");
  refuse(discord, ({ path }) => path.endsWith("/callback"));
  ann.type("/guess fireball");
  await expect.poll(() => textOf(board.live)).toContain("Congratulations!");
});

test.each([
  ["/hangman", ["A", "Guess the word", "Hint", "Give up"], "My word was fireball"],
  ["/mastermind start", ["R", "Undo", "Guess", "Type"], "The code was"],
  ["/play nim", ["Type", "Enter"], "gave up"],
])(
  "every tap on a board of %s that is over shows its result, even games later",
  async (line, labels, result) => {
    const { ann, bob } = await testBot({ shelf });
    const board = await ann.type(line);
    await ann.type("/giveup");
    for (const label of labels)
      expect((await bob.tapAsItWas(board, label)).text).toMatch(
        new RegExp(`(?=.*Ann)(?=.*${result})`, "s"),
      );
    const next = await ann.type(line);
    for (const label of labels) expect((await bob.tapAsItWas(board, label)).text).toContain(result);
    expect((await ann.type(line)).embeds).toEqual(next.embeds);
  },
);

test("a double tap on Play again starts one game and posts one board", async () => {
  const { discord, ann, bob, tidied } = await testBot();
  await ann.type("/hangman");
  const won = await ann.type("/guess fireball");
  const [first, second] = await Promise.all([
    ann.tap(won, "Play again"),
    ann.tap(won, "Play again"),
  ]);
  expectRefusal(second, "has just begun");
  await tidied();
  expect(discord.channels.visibleTo(bob.client.actor).slice(2)).toEqual([first.live]);
  travelTo(Date.now() + MINUTE);
  expect(controlsOf(await bob.tap(won, "Play again"))).toEqual(controlsOf(first));
});

test.each(["typed", "tapped"])(
  "a word sent after another's %s win gets the result in private, and leaves the public one",
  async (how) => {
    const { discord, ann, bob, tidied } = await testBot();
    const board = await ann.type("/hangman");
    const typing = await bob.tap(board, "Guess the word");
    const won = await (how === "typed"
      ? ann.type("/guess fireball")
      : ann.tapAll(board, "FIREBAL"));
    await ann.tap(won, "Play again");
    await tidied();
    expectRefusal(await typing.submit("fireball"), /your move was not made.*Congratulations/s);
    await tidied();
    const results = discord.channels
      .visibleTo(ann.client.actor)
      .map(textOf)
      .filter((text) => text.includes("Congratulations"));
    expect(results).toEqual([expect.stringContaining("🏆 Ann")]);
  },
);
