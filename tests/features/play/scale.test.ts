import { range } from "es-toolkit/math";
import { describe, expect, test, vi } from "vitest";
import { forgetPlayer } from "../../../src/features/general/forget/player.js";
import { setBan } from "../../../src/features/general/moderation.js";
import {
  ANN,
  FEATURES,
  guess,
  slotAt,
  standings,
  startHangman,
  testArcade,
  tracesOf,
  winHangman,
} from "../../support/arcade.js";
import { STORES } from "../../support/redis.js";

describe.each(STORES)("on $kind", ({ create }) => {
  test("one player's starts and wins in 20 channels at once take one commit each", async () => {
    const arcade = await testArcade({ url: await create() });
    await winHangman(arcade, slotAt(), ANN);
    const slots = range(20).map((at) => slotAt(`${100 + at}`));
    const commits = vi.spyOn(arcade.store.backend, "commit");
    await Promise.all(slots.map((slot) => startHangman(arcade, slot, ANN)));
    await Promise.all(slots.map((slot) => guess(arcade, slot, ANN, "fireball")));
    expect(commits).toHaveBeenCalledTimes(40);
    expect(await standings(arcade, slotAt(), { wholeServer: true })).toEqual(["Ann 273 21 21"]);
  });

  test("banning and forgetting a player of many channels goes a little at a time", async () => {
    const arcade = await testArcade({ url: await create() });
    for (const at of range(100)) await winHangman(arcade, slotAt(`${100 + at}`), ANN);
    const { backend } = arcade.store;
    const [commits, reads] = [vi.spyOn(backend, "commit"), vi.spyOn(backend.adapter, "getMany")];
    // The most reads in one round of the event loop.
    let [most, seen, isDone] = [0, 0, false];
    const count = () => {
      [most, seen] = [Math.max(most, reads.mock.calls.length - seen), reads.mock.calls.length];
      if (!isDone) setImmediate(count);
    };
    count();
    const place = slotAt("199");
    await setBan({ arcade, place }, ANN.id, true);
    expect(await standings(arcade, place)).toEqual([]);
    await setBan({ arcade, place }, ANN.id, false);
    expect(await standings(arcade, place)).toEqual(["Ann 13 1 1"]);
    await forgetPlayer(arcade, FEATURES, "1", ANN.id);
    isDone = true;
    expect(most).toBeLessThan(30);
    expect(Math.max(...commits.mock.calls.map(([{ writes }]) => writes.length))).toBeLessThan(30);
    expect(await tracesOf(ANN, arcade.store)).toEqual([]);
  });
});
