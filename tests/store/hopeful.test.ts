import { describe, expect, test, vi } from "vitest";
import { load } from "../../src/arcade/sessions/slot.js";
import { BOB, guess, slotAt, testArcade } from "../support/arcade.js";
import { expectRefusal, testBot } from "../support/discord.js";
import { STORES } from "../support/redis.js";

describe.each(STORES)("on $kind", ({ create }) => {
  test("a remembered game's tap reads nothing, and every tap is one commit, the last too", async () => {
    const { arcade, ann, tidied } = await testBot({ url: await create() });
    const board = await ann.tap(await ann.type("/hangman"), "F");
    await tidied();
    const { backend } = arcade.store;
    const reads = [vi.spyOn(backend.adapter, "getMany"), vi.spyOn(backend, "version")];
    const commits = vi.spyOn(backend, "commit");
    await ann.tapAll(board, "IZREBA");
    await tidied();
    for (const read of reads) expect(read).not.toHaveBeenCalled();
    expect((await ann.tap(board, "L")).text).toContain("Congratulations!");
    await tidied();
    expect(commits).toHaveBeenCalledTimes(7);
  });

  test("what another process has changed is seen by the next move, or the next refusal", async () => {
    const { arcade, ann } = await testBot({ url: await create() });
    const other = await testBot({ url: arcade.url });
    const elsewhere = await testArcade({ url: arcade.url });
    await ann.type("/hangman");
    await guess(elsewhere, slotAt(), BOB, "l");
    expect((await ann.type("/guess a")).text).toContain("a l l`");

    await other.manager.type("/moderate ban player:Ann");
    expectRefusal(await ann.type("/guess e"), "banned");
    await other.manager.type("/moderate unban player:Ann");
    await ann.type("/guess b");
    await other.manager.type("/moderate ban player:Ann");
    await other.manager.type("/moderate unban player:Ann");
    await guess(elsewhere, slotAt(), BOB, "z");
    expectRefusal(await ann.type("/guess z"), "already");
    expect((await load(arcade.store, slotAt())).moves).toEqual(["l", "a", "b", "z"]);
  });

  test("a refusal that memory alone would give is checked first", async () => {
    const { arcade, ann } = await testBot({ url: await create() });
    const other = await testBot({ url: arcade.url });
    expectRefusal(await ann.type("/guess e"), "No Hangman is running");
    await other.bob.type("/hangman");
    // Its board is on the other stand-in.
    ann.client.discord.tolerated.push(10008, 50027);
    expect((await ann.type("/guess e")).text).toContain("Ann found e");
  });
});
