import fc from "fast-check";
import { expect, test } from "vitest";
import { today } from "../../src/core/calendar.js";
import { DEFAULT_SETTINGS } from "../../src/core/settings.js";
import { keyOf } from "../../src/features/play/sessions/slot.js";
import { ANN, slotAt } from "../support/arcade.js";
import { controlsOf, liveBoards, testBot } from "../support/discord.js";

const callbacks = ({ requests }) => requests.filter(({ path }) => path.endsWith("/callback"));

test("a large file is deferred first, since its upload counts against the three seconds", async () => {
  const letters = fc.constantFrom(..."abcdefghijklmnopqrstuvwxyz");
  const words = fc.sample(fc.string({ unit: letters, minLength: 12, maxLength: 12 }), 20_000);
  const { discord, ann } = await testBot({ words: words.join("\n") });
  const finished = await ann.giveUp(await ann.type("/hangman"));
  const { files, ephemeral } = await ann.tap(finished, "Proof");
  expect(files[0].bytes.length).toBeGreaterThan(75_000);
  expect(ephemeral).toBe(true);
  expect(callbacks(discord).at(-1)).toMatchObject({ body: { type: 5 }, uploads: [] });
});

test("a deferral that arrived, though Discord said 502, is still followed by its answer", async () => {
  const { discord, arcade, ann } = await testBot();
  await ann.type("/hangman");
  discord.tolerated.push(40060);
  const isRetried = new Promise((resolve) => {
    discord.fault = (_, serve) => {
      discord.fault = (_request, serveAgain) => {
        resolve();
        return serveAgain();
      };
      serve();
      return { status: 502, body: {} };
    };
  });
  arcade.queues.acquire(keyOf(slotAt()), () => isRetried);
  expect((await ann.type("/guess l")).text).toContain("l l`");
  expect(callbacks(discord).map(({ body }) => body.type)).toEqual([4, 5, 5]);
});

test.each([400, 413])(
  "a board that gets %i comes as plain text, and play goes on",
  async (status) => {
    const { discord, ann } = await testBot();
    const board = await ann.type("/hangman");
    discord.fault = ({ body }, serve) =>
      (body.data ?? body).embeds?.length
        ? { status, body: { code: 50035, message: "No" } }
        : serve();
    const tapped = await ann.tap(board, "L");
    expect(tapped).toMatchObject({ embeds: [], content: expect.stringMatching(/its text.*l l`/s) });
    expect(controlsOf(tapped)).toHaveLength(21);
    expect((await ann.type("/guess fireball")).content).toContain("Congratulations!");
  },
);

test("a modal that comes too late leaves a daily its board", async () => {
  const { discord, arcade, ann, tidied } = await testBot();
  const seen = await ann.type("/daily hangman");
  await ann.tap(seen, "Z");
  const daily = { day: today(DEFAULT_SETTINGS), user: ANN.id };
  const isDeferred = () => expect.poll(() => callbacks(discord).at(-1).body.type).toBe(6);
  arcade.queues.acquire(keyOf({ ...slotAt(), owner: daily.user, day: daily.day }), isDeferred);
  expect((await ann.tapAsItWas(seen, "Guess the word")).text).toContain("took too long");
  await tidied();
  expect(liveBoards(discord, ann)).toEqual([seen.live]);
});
