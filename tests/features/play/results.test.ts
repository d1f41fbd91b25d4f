import { describe, expect, test, vi } from "vitest";
import { DAY } from "../../../src/core/calendar.js";
import {
  ANN,
  BOB,
  dump,
  guess,
  slotAt,
  standings,
  startHangman,
  testArcade,
  travelTo,
  winHangman,
} from "../../support/arcade.js";
import { STORES } from "../../support/redis.js";

describe.each(STORES)("on $kind", ({ create }) => {
  test("ending a game is one commit", async () => {
    const arcade = await testArcade({ url: await create() });
    await startHangman(arcade, slotAt(), ANN);
    await guess(arcade, slotAt(), ANN, "l");
    const commit = vi.spyOn(arcade.store.backend, "commit");
    await guess(arcade, slotAt(), BOB, "fireball");
    expect(commit).toHaveBeenCalledOnce();
    expect(await standings(arcade, slotAt())).toEqual(["Bob 11 1 1", "Ann 2 0 1"]);
  });

  test("a page of a leaderboard reads the scorecards of that page alone", async () => {
    const arcade = await testArcade({ url: await create() });
    for (let index = 0; index < 45; index++)
      await winHangman(arcade, slotAt(), { id: `${index + 1}`, name: `P${index}` });
    const fetch = vi.spyOn(arcade.store, "fetch");
    expect((await standings(arcade, slotAt(), { page: 3 }))[0]).toBe("P20 13 1 1");
    expect(fetch.mock.calls.flat(2).filter((key) => key.startsWith("score:"))).toHaveLength(10 + 1);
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
    expect((await guess(upgraded, slotAt(), ANN, letter)).state.livesLost).toBe(0);
  }
  travelTo(Date.now() + 30 * DAY + 1000);
  await expect(guess(first, slotAt(), ANN, "e")).rejects.toThrow("refusal-not-running");
});

test("a running game is stored in at most 2 KB, with its secret in no plain text", async () => {
  const arcade = await testArcade();
  await startHangman(arcade, slotAt(), ANN);
  for (const [index, letter] of [..."firebzxqjk"].entries())
    await guess(arcade, slotAt(), index % 2 ? ANN : BOB, letter);
  const stored = (await dump(arcade.store))["game:1:10:hangman"];
  expect(stored.length).toBeLessThanOrEqual(2048);
  expect(stored).not.toContain("fireball");
});
