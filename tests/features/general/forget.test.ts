import { describe, expect, test } from "vitest";
import { forgetEverywhere } from "../../../src/features/general/forget/everywhere.js";
import { forgetPlayer } from "../../../src/features/general/forget/player.js";
import {
  ANN,
  BOB,
  crashAfter,
  dump,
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
  test.each([
    ["in one server", (eraser) => forgetPlayer(eraser, FEATURES, "1", ANN.id)],
    ["everywhere", (eraser) => forgetEverywhere(eraser, FEATURES, ANN.id)],
  ])(
    "forgetting %s can be cut off at any point: play goes on, and a new try leaves no trace",
    async (_, erase) => {
      let commits = 0;
      for (let done = false; !done; commits++) {
        const arcade = await testArcade({ url: await create() });
        await winHangman(arcade, slotAt(), ANN);
        await startHangman(arcade, slotAt("11"), ANN);
        await guess(arcade, slotAt("11"), ANN, "l");
        const dying = await testArcade({ url: arcade.url });
        crashAfter(dying, commits);
        done = await erase(dying).then(
          () => true,
          () => false,
        );

        await winHangman(arcade, slotAt(), BOB);
        await guess(arcade, slotAt("11"), BOB, "fireball");
        if (!done) await erase(arcade);
        expect(await tracesOf(ANN, arcade.store)).toEqual([]);
        expect(await standings(arcade, slotAt(), { wholeServer: true })).toEqual(["Bob 24 2 2"]);
      }
      expect(commits).toBeGreaterThan(2);
    },
  );

  test.each([`player:1:${ANN.id}`, `score:1:10:${ANN.id}`])(
    "forgetting everywhere finds what a damaged %s lost, and takes no server for a user",
    async (key) => {
      const arcade = await testArcade({ url: await create() });
      await winHangman(arcade, slotAt(), ANN);
      await startHangman(arcade, slotAt(), ANN);
      for (const notAUser of ["1", "10", "0"])
        expect(await forgetEverywhere(arcade, FEATURES, notAUser)).toBe(0);
      await arcade.store.backend.adapter.set(key, (await dump(arcade.store))[key].slice(0, 90));
      expect(await forgetEverywhere(arcade, FEATURES, ANN.id)).toBe(1);
      expect(await tracesOf(ANN, arcade.store)).toEqual([]);
    },
  );
});
