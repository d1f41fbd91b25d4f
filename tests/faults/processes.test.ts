/** Two processes on one store. */
import { describe, expect, test, vi } from "vitest";
import { mastermind } from "../../src/features/mastermind/game.js";
import { keyOf, load } from "../../src/features/play/sessions/slot.js";
import { BOB, guess, peek, slotAt, testArcade } from "../support/arcade.js";
import { expectRefusal, liveBoards, testBot } from "../support/discord.js";
import { STORES } from "../support/redis.js";

describe.each(STORES)("on $kind", ({ create }) => {
  test("every tap is one commit, the last too", async () => {
    const { arcade, ann, tidied } = await testBot({ url: await create() });
    const board = await ann.type("/hangman");
    await tidied();
    const commits = vi.spyOn(arcade.store.backend, "commit");
    expect((await ann.tapAll(board, "FIZREBAL")).text).toContain("Congratulations!");
    await tidied();
    expect(commits).toHaveBeenCalledTimes(8);
  });

  test("what another process has changed is seen by the next move, or the next refusal", async () => {
    const { arcade, ann } = await testBot({ url: await create() });
    const other = await testBot({ url: arcade.url });
    const elsewhere = await testArcade({ url: arcade.url });
    await ann.type("/hangman");
    await guess(elsewhere, slotAt(), BOB, "l");
    expect((await ann.type("/guess a")).text).toContain("a l l`");
    await ann.type("/guess r");

    await other.manager.type("/moderate ban player:Ann");
    expectRefusal(await ann.type("/guess e"), "banned");
    await other.manager.type("/moderate unban player:Ann");
    await ann.type("/guess b");
    await other.manager.type("/moderate ban player:Ann");
    await other.manager.type("/moderate unban player:Ann");
    await guess(elsewhere, slotAt(), BOB, "z");
    expectRefusal(await ann.type("/guess z"), "already");
    expect((await load(arcade.store, slotAt())).moves).toEqual(["l", "a", "r", "b", "z"]);
  });

  test("a list that another process has replaced is not dealt from memory", async () => {
    const { discord, arcade, ann, manager } = await testBot({ url: await create() });
    const other = await testBot({ url: arcade.url });
    const list = (word) => ({ filename: "w.txt", bytes: Buffer.from(word) });
    await manager.type("/wordlist upload", list("otter"));
    await ann.type("/hangman");
    await other.manager.type("/wordlist upload", list("zebra"));
    await discord.person(BOB, { channel: "11" }).type("/hangman");
    expect(await peek(arcade, slotAt("11"))).toBe("zebra");
  });

  test("a refused tap is not played again after the taps that waited behind it", async () => {
    const { arcade, ann, bob } = await testBot({ url: await create() });
    const slot = slotAt("10", mastermind);
    const board = await ann.tapAll(await ann.type("/mastermind start"), "RGBR");
    let taps = [];
    await arcade.queues.acquire(keyOf(slot), () => {
      taps = ["G", "Undo"].map((label) => ann.tap(board, label));
      return bob.type("/stats");
    });
    await Promise.all(taps);
    expect((await load(arcade.store, slot)).drafts).toMatchObject([{ text: "RGB" }]);
  });

  test("a tap on a board that another process has retired does not bring it back", async () => {
    const { discord, arcade, ann, bob, tidied } = await testBot({ url: await create() });
    const seen = await ann.tap(await ann.type("/hangman"), "F");
    await tidied();
    const { sessions } = discord.gateway;
    const first = sessions.get(0);
    const other = await testBot({ discord, url: arcade.url });
    const newest = await bob.type("/guess l");
    await other.tidied();
    sessions.set(0, first);
    expect((await ann.tapAsItWas(seen, "L")).text).toContain("Bob found l");
    await tidied();
    expect(liveBoards(discord, ann)).toEqual([newest.live]);
  });
});
