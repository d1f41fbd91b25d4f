import { describe, expect, test } from "vitest";
import { copyStore } from "../../src/store/copy.js";
import {
  ANN,
  dump,
  dumpRankings,
  guess,
  slotAt,
  standings,
  startHangman,
  testArcade,
  winHangman,
} from "../support/arcade.js";
import { armcade } from "../support/cli.js";
import { STORES, startRedis } from "../support/redis.js";
import { relayTo } from "../support/relay.js";

describe.each(STORES)("from $kind", ({ create }) => {
  test.each(STORES)("a copy to $kind has everything, and games go on there", async (other) => {
    const from = await testArcade({ url: await create() });
    await winHangman(from, slotAt(), ANN);
    await startHangman(from, slotAt(), ANN);
    await from.store.backend.adapter.set("game:1:99:hangman", "damaged");
    await from.store.transact((transaction) => {
      for (let index = 0; index < 600; index++) transaction.put(`words:${index + 2}`, index);
      for (let index = 0; index < 4500; index++)
        transaction.place({ name: "long" }, `${index}`, index % 7);
    });
    const to = await testArcade({ url: await other.create(), words: "zebra\n" });
    const records = await dump(from.store);

    for (const _again of [1, 2])
      expect(await copyStore(from.store, to.store)).toBe(Object.keys(records).length - 1);
    expect(await dump(to.store)).toEqual(records);
    expect(await dumpRankings(to.store)).toEqual(await dumpRankings(from.store));
    const expiring = [];
    for await (const rankings of to.store.rankings("1:10:"))
      expiring.push(...rankings.filter(({ expiresAt }) => expiresAt > Date.now()));
    expect(expiring).toHaveLength(4);

    await guess(to, slotAt(), ANN, "fireball");
    expect(await standings(to, slotAt())).toEqual(["Ann 26 2 2"]);
    await expect(copyStore(from.store, to.store)).rejects.toThrow(
      "already holds other Armcade data",
    );
  });
});

test("armcade forget and migrate give up on a Redis that stalls, and say so", {
  tags: "exhaustive",
}, async () => {
  const { url } = await startRedis();
  await winHangman(await testArcade({ url }), slotAt(), ANN);
  const stalling = async (silentFrom) => Object.assign(await relayTo(url), { silentFrom }).url;
  const runs = await Promise.all([
    armcade(["forget", ANN.id], { env: { ARMCADE_STORE: await stalling(/SCAN/) } }),
    armcade(["migrate", await stalling(/SCAN/), "sqlite://a.sqlite"]),
    armcade(["migrate", await stalling(/ZRANGE/), "sqlite://b.sqlite"]),
  ]);
  expect(runs).toMatchObject(
    Array(3).fill({ status: 1, stderr: "armcade: The store failed: no answer in 8 seconds\n" }),
  );
});
