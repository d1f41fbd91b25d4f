/** Each call to the store costs a move CPU, and on Redis a round trip. So they are counted. */
import { describe, expect, test, vi } from "vitest";
import { testBot } from "../../support/discord.js";
import { STORES } from "../../support/redis.js";

describe.each(STORES)("on $kind", ({ create }) => {
  /** Starts a game and makes a first move, which stores the player's profile. Then counts one more. */
  async function callsOf(start, first, next) {
    const { arcade, ann, tidied } = await testBot({ url: await create() });
    const board = await ann.type(start);
    await first(ann, board);
    await tidied();
    const calls = [];
    const { store } = arcade;
    for (const name of ["fetch", "heads", "commit", "rankOf", "sizeOf"]) {
      const call = store[name].bind(store);
      vi.spyOn(store, name).mockImplementation((...args) => {
        calls.push(name);
        return call(...args);
      });
    }
    await next(ann, board);
    await tidied();
    return calls;
  }
  const tap = (label) => (ann, board) => ann.tap(board, label);
  const type = (line) => (ann) => ann.type(line);

  test.each([
    ["/hangman", "A", "L"],
    ["/hangman private:true", "A", "L"],
    ["/mastermind start", "R", "G"],
  ])("a tap on %s is one round of reads and one commit", async (start, first, next) => {
    expect(await callsOf(start, tap(first), tap(next))).toEqual(["fetch", "commit"]);
  });

  test("a daily's tap then reads its board's address, since the control does not name the session", async () => {
    expect(await callsOf("/daily hangman", tap("A"), tap("L"))).toEqual([
      "fetch",
      "commit",
      "fetch",
    ]);
  });

  test("a typed guess has a second commit, for its message's id", async () => {
    const calls = await callsOf("/hangman", type("/guess a"), type("/guess l"));
    expect(calls).toEqual(["fetch", "commit", "fetch", "commit"]);
  });
});
