import { setTimeout } from "node:timers/promises";
import Database from "libsql";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { DAY } from "../../src/arcade/calendar.js";
import { migrate } from "../../src/arcade/store/migrate.js";
import { sqlitePath } from "../../src/arcade/store/open.js";
import {
  ANN,
  dump,
  slotAt,
  standings,
  startHangman,
  testArcade,
  travelTo,
  winHangman,
} from "../support/arcade.js";
import { STORES } from "../support/redis.js";

describe.each(STORES)("on $kind", ({ create }) => {
  test("records are written, read, expired and deleted", async () => {
    const { store } = await testArcade({ url: await create() });
    await store.write({ key: "a", data: ":é\0😀" });
    await store.write({ key: "b", data: "soon", expiresAt: Date.now() + DAY });
    expect(await store.getMany(z.string(), ["a", "none", "b"])).toEqual([
      ":é\0😀",
      undefined,
      "soon",
    ]);
    travelTo(Date.now() + 2 * DAY);
    expect(await store.getMany(z.string(), ["a", "b"])).toEqual([":é\0😀", undefined]);
    await store.write({ key: "a", data: null });
    expect(await dump(store)).toEqual({});
  });

  test.each([
    ["", "damaged"],
    ['{"value":{"form', "damaged"],
    ["null", "damaged"],
    ['{"value":{"format":1,"data":7}}', "damaged"],
    ['{"value":{"format":2,"data":"fine"}}', "newer"],
  ])("the text %j is reported as %s, not as missing, and is left alone", async (text, kind) => {
    const { store } = await testArcade({ url: await create() });
    await store.backend.adapter.set("a", text);
    await expect(store.get(z.string(), "a")).rejects.toMatchObject({ key: "a", kind });
    expect(await dump(store)).toEqual({ a: text });
  });

  test.each(STORES)(
    "migrating to $kind copies everything, and games go on there",
    async (other) => {
      const from = await testArcade({ url: await create() });
      await winHangman(from, slotAt(), ANN);
      await startHangman(from, slotAt(), ANN);
      await from.store.backend.adapter.set("game:1:99:hangman", "damaged");
      for (let index = 0; index < 600; index++)
        await from.store.write({ key: `words:${index + 2}`, data: index });
      const to = await testArcade({ url: await other.create(), words: "zebra\n" });
      const records = await dump(from.store);

      expect(await migrate(from.store, to.store)).toBe(Object.keys(records).length);
      expect(await migrate(from.store, to.store)).toBe(Object.keys(records).length);
      expect(await dump(to.store)).toEqual(records);
      await to.play.guess(slotAt(), ANN, "fireball");
      expect(await standings(to, slotAt())).toEqual(["Ann 26 2 2"]);
      await expect(migrate(from.store, to.store)).rejects.toThrow(
        "already holds other Armcade data",
      );
    },
  );
});

test("SQLite's sweep removes expired games that nobody reads, and nothing else", async () => {
  const arcade = await testArcade();
  await startHangman(arcade, slotAt(), ANN);
  await arcade.store.backend.adapter.set("damaged", '"expires":1}');
  travelTo(Date.now() + 46 * DAY);
  await arcade.store.backend.sweep();
  expect(Object.keys(await dump(arcade.store))).toEqual(["damaged", `player:1:${ANN.id}`]);
});

test("SQLite values that are not text are reported as damaged", async () => {
  const { store, url } = await testArcade();
  new Database(sqlitePath(url)).exec(
    "INSERT INTO keyv VALUES ('armcade:a', CAST(x'fffe00' AS TEXT)), ('armcade:b', NULL), ('armcade:c', x'00')",
  );
  expect(await store.getMany(z.string(), ["a", "b", "c"])).toMatchObject(
    Array(3).fill({ kind: "damaged" }),
  );
  expect(Object.keys(await dump(store))).toEqual(["a", "b", "c"]);
});

test.each(["waited for", "gave up on"])(
  "after SQLite writes %s another process's lock, writes are committed and the lock is free",
  async (how) => {
    const { store, url } = await testArcade();
    const other = new Database(sqlitePath(url), { timeout: 0 });
    const committed = () => other.prepare("SELECT key FROM keyv ORDER BY key").pluck().all();
    await store.write({ key: "a", data: 1 });
    other.exec("BEGIN IMMEDIATE");
    const writes = Promise.allSettled([
      store.write({ key: "a", data: null }),
      store.write({ key: "b", data: 1 }),
    ]);
    await (how === "waited for" ? setTimeout(50) : writes);
    other.exec("COMMIT");
    const status = how === "waited for" ? "fulfilled" : "rejected";
    expect(await writes).toMatchObject([{ status }, { status }]);

    await store.write({ key: "c", data: 1 });
    expect(committed()).toEqual([how === "waited for" ? "armcade:b" : "armcade:a", "armcade:c"]);
    expect(await store.get(z.number(), "c")).toBe(1);
    other.exec("DELETE FROM keyv");
    expect(await store.get(z.number(), "c")).toBeUndefined();
  },
);
