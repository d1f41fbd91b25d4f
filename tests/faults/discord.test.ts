import { expect, test } from "vitest";
import { WAITING_A_CHANNEL, WAITING_A_PLAYER } from "../../src/bot/flood.js";
import { keyOf, load } from "../../src/features/play/sessions/slot.js";
import { BOB, slotAt } from "../support/arcade.js";
import { testBot } from "../support/discord.js";

function failOnce(discord, response) {
  const usual = discord.fault;
  discord.fault = () => {
    discord.fault = usual;
    return response;
  };
}

const undelivered = (arcade) =>
  expect.poll(() => arcade.logs.filter(({ msg }) => msg.includes("did not take"))).toHaveLength(1);

test.each([
  [403, 50001],
  [404, 10008],
  [404, 10062],
])("after a reply gets %i with code %i, the move stands", async (status, code) => {
  const { discord, arcade, ann } = await testBot();
  await ann.type("/hangman");
  failOnce(discord, { status, body: { code, message: "No" } });
  ann.type("/guess l");
  await undelivered(arcade);
  expect((await ann.type("/guess a")).text).toContain("`_ _ _ _ _ a l l`");
});

test("after the closing reply has expired, the win counts and a new game starts", async () => {
  const { discord, arcade, ann } = await testBot();
  await ann.type("/hangman");
  discord.tolerated.push(10062);
  ann.client.command("/guess fireball").expire();
  await undelivered(arcade);
  expect((await ann.type("/hangman")).text).not.toContain("already running");
  expect((await ann.type("/leaderboard")).text).toContain("1 win");
});

test.each([
  { status: 429, body: { retry_after: 0.05, global: false }, headers: { "retry-after": "0.05" } },
  { status: 502, body: {} },
])("a reply that gets $status is sent again, and the move is made once", async (response) => {
  const { discord, ann } = await testBot();
  await ann.type("/hangman");
  failOnce(discord, response);
  const board = await ann.type("/guess z");
  expect(board.text).toContain("Lives lost: H\n");
  expect(board.files).toHaveLength(1);
});

test.each([undefined, 4000])(
  "after the gateway drops with code %s, a move sent meanwhile is played",
  async (code) => {
    const { discord, arcade, bot, ann } = await testBot();
    await ann.type("/hangman");
    discord.tolerated.push(10062);
    discord.gateway.drop(code);
    ann.type("/guess l");
    await expect.poll(async () => (await load(arcade.store, slotAt())).moves).toEqual(["l"]);
    expect(bot.connected).toBe(true);
    expect((await ann.type("/guess a")).text).toContain("a l l`");
    expect(discord.gateway.identifies).toBe(1);
  },
);

/** Keeps a channel's game busy until the returned function is called. */
function occupy(arcade, slot) {
  let release = null;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  arcade.queues.acquire(keyOf(slot), () => held);
  return release;
}

test.each([
  ["one player", () => "7001", WAITING_A_PLAYER, "Too fast"],
  ["a crowd", (index) => `9${index}`, WAITING_A_CHANNEL, "moves waiting"],
])(
  "a flood from %s is cut at the stated limit, and other channels go on",
  async (_, idOf, limit, refusal) => {
    const { discord, arcade, ann } = await testBot({ pictures: false });
    await ann.type("/hangman");
    const release = occupy(arcade, slotAt());
    const flood = Array.from({ length: limit + 20 }, (_, index) =>
      discord.person({ id: idOf(index), name: "P" }).type("/guess l"),
    );
    for (const { text } of await Promise.all(flood.slice(limit))) expect(text).toContain(refusal);
    expect((await discord.person(BOB, { channel: "11" }).type("/hangman")).text).toContain(
      "8 letters",
    );
    release();
    const admitted = await Promise.all(flood.slice(0, limit));
    expect(admitted.filter(({ ephemeral }) => !ephemeral)).toHaveLength(1);
    expect((await ann.type("/guess a")).text).toContain("a l l`");
  },
);

test("a shutdown answers the moves in hand first", async () => {
  const { arcade, bot, ann, bob } = await testBot();
  await ann.type("/hangman");
  const release = occupy(arcade, slotAt());
  const move = ann.type("/guess l");
  await bob.type("/help");
  const stopping = bot.stop();
  release();
  await stopping;
  expect((await move).text).toContain("l l`");
});

test("when an older board lands after a newer one, the newest is put back", async () => {
  const { discord, ann, bob } = await testBot();
  const board = await ann.tapAll(await ann.type("/hangman"), "FIREBA");
  const held = new Promise((resolve) => {
    discord.fault = (_, serve) => {
      discord.fault = (_request, serveNext) => serveNext();
      return new Promise((release) => resolve(() => release(serve())));
    };
  });
  const miss = ann.tap(board, "Z");
  const release = await held;
  expect((await bob.tap(board, "L")).text).toContain("Congratulations!");
  // The stand-in has served the win; the bot has seen that once a later command is answered.
  await bob.type("/help");
  release();
  await miss;
  await expect.poll(() => discord.requests.at(-1).method).toBe("PATCH");
  await expect.poll(() => board.live.embeds[0].description).toContain("Congratulations!");
});
