import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { load } from "../../src/features/play/sessions/slot.js";
import { slotAt } from "../support/arcade.js";
import { liveBoards, testBot, watchedDiscord } from "../support/discord.js";

/** The bot, reaching the stand-in through connections that the test can cut. */
async function botOnALine() {
  const discord = await watchedDiscord();
  const port = Number(new URL(discord.origin).port);
  const sockets = new Set();
  const line = {
    opened: 0,
    /** The next request that matches loses its connection: before it arrives, or after. */
    cut: undefined,
    hangUp: () => Promise.all([...sockets].map((socket) => once(socket.end(), "close"))),
  };
  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    let losesReply = false;
    line.opened++;
    sockets.add(near);
    for (const socket of [near, far])
      socket
        .on("error", () => {})
        .on("close", () => [sockets.delete(near), near.destroy(), far.destroy()]);
    near.on("data", (bytes) => {
      const { cut } = line;
      if (cut?.request.test(bytes.toString("latin1"))) {
        line.cut = undefined;
        if (!cut.arrives) return void near.destroy();
        losesReply = true;
      }
      far.write(bytes);
    });
    far.on("data", (bytes) => (losesReply ? near.destroy() : near.write(bytes)));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  Object.defineProperty(discord, "apiUrl", {
    value: `http://127.0.0.1:${server.address().port}/api`,
  });
  discord.tolerated.push(40060);
  return { ...(await testBot({ discord })), line };
}

const undelivered = ({ logs }) => logs.filter(({ msg }) => msg.includes("did not take"));

test("a connection outlasts a pause between moves, and one that Discord has closed is replaced", {
  tags: "exhaustive",
}, async () => {
  const { ann, line, tidied } = await botOnALine();
  const board = await ann.type("/hangman");
  await tidied();
  const { opened } = line;
  // undici's own patience is four seconds.
  await setTimeout(5500);
  await ann.tap(board, "L");
  await tidied();
  expect(line.opened).toBe(opened);
  await line.hangUp();
  expect((await ann.tap(board, "A")).text).toContain("a l l`");
});

test.each([false, true])(
  "an answer whose connection is cut is given once, when its arriving is %s",
  async (arrives) => {
    const { discord, arcade, ann, line, tidied } = await botOnALine();
    const first = await ann.type("/hangman");
    await tidied();
    line.cut = { request: /callback/, arrives };
    expect((await ann.tap(first, "Z")).text).toContain("Lives lost: H\n");
    await tidied();
    for (const [request, letter] of [
      [/callback/, "l"],
      [/^PATCH/, "a"],
    ]) {
      line.cut = { request, arrives };
      const board = await ann.type(`/guess ${letter}`);
      await tidied();
      expect(line.cut).toBeUndefined();
      expect(liveBoards(discord, ann)).toEqual([board.live]);
    }
    expect(discord.channels.visibleTo(ann.client.actor)).toHaveLength(3);
    expect((await load(arcade.store, slotAt())).moves).toEqual(["z", "l", "a"]);
    expect(undelivered(arcade)).toEqual([]);
  },
);

test("a follow-up has a connection of its own, and is not posted twice when that is cut", async () => {
  const { discord, ann, bob, line, tidied } = await botOnALine();
  const seen = await ann.type("/hangman");
  await bob.tap(seen, "L");
  await tidied();
  const { opened } = line;
  line.cut = { request: /^POST \S+webhooks/, arrives: true };
  await ann.tapAsItWas(seen, "Give up");
  await tidied();
  expect(line).toMatchObject({ cut: undefined, opened: opened + 1 });
  expect(discord.channels.visibleTo(ann.client.actor).map(({ content }) => content)).toEqual([
    "",
    expect.stringContaining("Give up this game?"),
  ]);
});
