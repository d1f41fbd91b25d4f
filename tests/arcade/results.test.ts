import { describe, expect, test, vi } from "vitest";
import { DAY } from "../../src/arcade/calendar.js";
import { forget, forgetEverywhere } from "../../src/arcade/forget.js";
import { readProfile } from "../../src/arcade/players.js";
import {
  ANN,
  BOB,
  dump,
  slotAt,
  standings,
  startHangman,
  testArcade,
  travelTo,
  winHangman,
} from "../support/arcade.js";
import { STORES } from "../support/redis.js";

/** Lets this many writes through and fails all later ones, as the death of the process would. */
function crashAfter({ store }, writes) {
  const write = store.write.bind(store);
  const crash = { happened: false };
  let left = writes;
  store.write = async (change) => {
    crash.happened = left-- <= 0;
    if (crash.happened) throw new Error("crashed");
    await write(change);
  };
  return crash;
}

describe.each(STORES)("on $kind", ({ create }) => {
  test("a crash between any two writes that end a game counts it exactly once", async () => {
    const url = await create();
    let writes = 0;
    for (let crashed = true; crashed; writes++) {
      const slot = slotAt("10", undefined, `${writes + 1}`);
      const before = await testArcade({ url });
      await startHangman(before, slot, ANN);
      await before.play.guess(slot, ANN, "l");
      const crash = crashAfter(before, writes);
      const acknowledged = await before.play.guess(slot, BOB, "fireball").catch(() => false);
      crashed = crash.happened;

      const after = await testArcade({ url });
      // The server's table is read first, from another channel, before anyone comes back to the game.
      const counted = await standings(after, { ...slot, channel: "11" }, { wholeServer: true });
      expect(counted).toEqual(acknowledged ? ["Bob 11 1 1", "Ann 2 0 1"] : []);
      const again = after.play.guess(slot, BOB, "fireball");
      await (acknowledged ? expect(again).rejects.toThrow("No Hangman") : again);
      expect(await standings(after, slot)).toEqual(["Bob 11 1 1", "Ann 2 0 1"]);
      expect((await readProfile(after.scopes, slot.scope, BOB.id)).records.hangman).toMatchObject({
        played: 1,
        wins: 1,
      });
    }
    expect(writes).toBeGreaterThan(10);
  });

  test("games that end together in many channels all count", async () => {
    const arcade = await testArcade({ url: await create() });
    const players = Array.from({ length: 20 }, (_, index) => ({
      id: `8${index}`,
      name: `P${index}`,
    }));
    await Promise.all(
      players.flatMap((player) =>
        ["1", "2"].map((room) => winHangman(arcade, slotAt(room + player.id), player)),
      ),
    );
    const pages = [1, 2].map((page) => standings(arcade, slotAt(), { wholeServer: true, page }));
    expect((await Promise.all(pages)).flat().sort()).toEqual(
      players.map(({ name }) => `${name} 26 2 2`).sort(),
    );
  });

  test("forgetting, even after an interrupted try, leaves no trace and spoils no game", async () => {
    const arcade = await testArcade({ url: await create() });
    await winHangman(arcade, slotAt(), ANN);
    await winHangman(arcade, slotAt(), BOB);
    await startHangman(arcade, slotAt("11"), ANN);
    await arcade.play.guess(slotAt("11"), ANN, "l");
    const dying = await testArcade({ url: arcade.url });
    crashAfter(dying, 1);
    await expect(forget(dying.slots, "1", ANN.id)).rejects.toThrow("crashed");

    await forget(arcade.slots, "1", ANN.id);
    await arcade.play.guess(slotAt("11"), BOB, "fireball");
    expect(JSON.stringify(await dump(arcade.store))).not.toMatch(/"Ann\\"|[":]7001\b/);
    expect(await standings(arcade, slotAt(), { wholeServer: true })).toEqual(["Bob 24 2 2"]);
  });
});

test("ending a game writes the same and reads little, however many have played", async () => {
  const arcade = await testArcade();
  const row = (seat) => ({
    user: `9${seat}`,
    name: "P",
    tallies: { all: { hangman: { points: 1, wins: 0, games: 1 } } },
  });
  const costs = [];
  for (const [scope, players] of [
    ["1", 100],
    ["2", 10_000],
  ]) {
    for (let seat = 0; seat < players; seat++) {
      for (const table of ["10", "server"])
        await arcade.store.write({ key: `row:${scope}:${table}:${seat}`, data: row(seat) });
    }
    const slot = slotAt("10", undefined, scope);
    await startHangman(arcade, slot, ANN);
    const [reads, writes] = ["get", "set"].map((method) =>
      vi.spyOn(arcade.store.backend.adapter, method),
    );
    await arcade.play.guess(slot, ANN, "fireball");
    costs.push({ reads: reads.mock.calls.length, writes: writes.mock.calls.length });
    vi.restoreAllMocks();
    expect((await standings(arcade, slot)).slice(0, 2)).toEqual(["Ann 13 1 1", "P 1 0 1"]);
  }
  expect(costs[1].writes).toBe(costs[0].writes);
  expect(costs[1].reads).toBeLessThan(2 * costs[0].reads);
});

test("weeks begin on Monday and months on the first, in UTC", async () => {
  const arcade = await testArcade();
  for (const time of ["2027-01-31T23:59Z", "2027-02-07T23:59Z", "2027-02-08T00:00Z"]) {
    travelTo(time);
    await winHangman(arcade, slotAt(), ANN);
  }
  const all = () =>
    Promise.all(["week", "month", "all"].map((period) => standings(arcade, slotAt(), { period })));
  expect(await all()).toEqual([["Ann 13 1 1"], ["Ann 26 2 2"], ["Ann 39 3 3"]]);
  travelTo("2027-03-01T00:00Z");
  expect(await all()).toEqual([[], [], ["Ann 39 3 3"]]);
});

test("a game waits 30 days after each move, and keeps its program as long as it lives", async () => {
  const first = await testArcade();
  await startHangman(first, slotAt(), ANN);
  for (const letter of "fir") {
    travelTo(Date.now() + 29 * DAY);
    const upgraded = await testArcade({ url: first.url, words: "zebra\n" });
    expect((await upgraded.play.guess(slotAt(), ANN, letter)).state.livesLost).toBe(0);
  }
  travelTo(Date.now() + 30 * DAY + 1000);
  await expect(first.play.guess(slotAt(), ANN, "e")).rejects.toThrow("No Hangman");
});

test("a running game is stored in at most 2 KB, with its secret in no plain text", async () => {
  const arcade = await testArcade();
  await startHangman(arcade, slotAt(), ANN);
  for (const [index, letter] of [..."firebzxqjk"].entries())
    await arcade.play.guess(slotAt(), index % 2 ? ANN : BOB, letter);
  const stored = (await dump(arcade.store))["game:1:10:hangman"];
  expect(stored.length).toBeLessThanOrEqual(2048);
  expect(stored).not.toContain("fireball");
});

test("forgetting everywhere finds what a damaged profile lost, and takes no server for a user", async () => {
  const arcade = await testArcade();
  await winHangman(arcade, slotAt(), ANN);
  await startHangman(arcade, slotAt(), ANN);
  for (const notAUser of ["1", "10", "0"])
    expect(await forgetEverywhere(arcade.slots, notAUser)).toBe(0);
  const key = `player:1:${ANN.id}`;
  await arcade.store.backend.adapter.set(key, (await dump(arcade.store))[key].slice(0, 70));
  expect(await forgetEverywhere(arcade.slots, ANN.id)).toBe(1);
  expect(Object.entries(await dump(arcade.store)).join("\n")).not.toMatch(/"Ann\\*"|[":]7001\b/);
});
