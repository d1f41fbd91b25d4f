import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { DAY } from "../../src/core/calendar.js";
import { FORMAT } from "../../src/store/record.js";
import { dump, dumpRankings, testStore, travelTo } from "../support/arcade.js";
import { STORES } from "../support/redis.js";

const put = (store, ...record) => store.transact((writing) => writing.put(...record));

describe.each(STORES)("on $kind", ({ create }) => {
  const open = async () => (await testStore(await create())).store;

  test("records are written, read, expired and deleted", async () => {
    const store = await open();
    await put(store, "a", ":é\0😀");
    await put(store, "b", "soon", Date.now() + DAY);
    const read = () => store.getMany(z.string(), ["a", "none", "b"]);
    expect(await read()).toEqual([":é\0😀", undefined, "soon"]);
    travelTo(Date.now() + 2 * DAY);
    expect(await read()).toEqual([":é\0😀", undefined, undefined]);
    // Reading deletes nothing, since another process may have written the key meanwhile.
    expect(await dump(store)).toHaveProperty("b");
    await store.transact((writing) => writing.delete("a"));
    expect(await read()).toEqual([undefined, undefined, undefined]);
  });

  test("a fetch of any number of keys gives each its own record", async () => {
    const store = await open();
    const numbers = Array.from({ length: 40 }, (_, index) => index);
    await Promise.all(numbers.map((number) => put(store, `${number}`, number)));
    for (const count of numbers.slice(1)) {
      const some = numbers.slice(0, count);
      expect(await store.getMany(z.int(), some.map(String))).toEqual(some);
    }
  });

  test.each([
    ["", "damaged"],
    ['{"value":{"form', "damaged"],
    ["null", "damaged"],
    ['{"value":{"format":1,"data":7}}', "damaged"],
    [`{"value":{"format":${FORMAT + 1},"data":"fine"}}`, "newer"],
  ])(
    "the text %j is reported as %s, not as missing, and only a damaged one is set aside",
    async (text, kind) => {
      const store = await open();
      await store.backend.adapter.set("a", text);
      await expect(store.get(z.string(), "a")).rejects.toMatchObject({ key: "a", kind });
      expect(await dump(store)).toEqual({ a: text });
      await store.transact((taking) => taking.take(z.string(), "a")).catch(() => {});
      expect(Object.keys(await dump(store))).toEqual([
        kind === "newer" ? "a" : expect.stringMatching(/^aside:a:/),
      ]);
    },
  );

  test.each([
    ["changed", "old", (writing) => writing.put("a", "new")],
    ["written again as it was", "old", (writing) => writing.put("a", "old")],
    ["deleted", "old", (writing) => writing.delete("a")],
    ["created", undefined, (writing) => writing.put("a", "new")],
  ])(
    "a commit makes none of its changes if a record that it read was %s",
    async (_, old, meddle) => {
      const store = await open();
      if (old) await put(store, "a", old);
      let attempts = 0;
      await store.transact(async (transaction) => {
        await transaction.get(z.string(), "a");
        if (attempts++ > 0) return;
        transaction.put("b", "stale");
        transaction.place({ name: "r" }, "stale", 1);
        await store.transact(meddle);
      });
      expect(attempts).toBe(2);
      expect([await store.get(z.string(), "b"), await store.sizeOf("r")]).toEqual([undefined, 0]);
    },
  );

  test.each([
    ["are not read again", undefined, [1], 0],
    ["are read again if one has changed", "a", [1, 5], 1],
    ["are read again if a missing one has been made", "none", [1, 1], 1],
  ])("records that a transaction is given %s", async (_, changed, expected, fetches) => {
    const store = await open();
    await put(store, "a", 1);
    const [a, none] = await store.fetch(["a", "none"]);
    if (changed) await put(store, changed, 5);
    const reads = vi.spyOn(store.backend.adapter, "getMany");
    const seen = [];
    const double = async (transaction) => {
      seen.push(await transaction.get(z.int(), "a"));
      transaction.put("a", 2 * seen.at(-1));
    };
    await store.transact(double, new Map(Object.entries({ a, none })));
    expect(seen).toEqual(expected);
    expect(reads).toHaveBeenCalledTimes(fetches);
    expect(await store.get(z.int(), "a")).toBe(2 * expected.at(-1));
  });

  test("a transaction sees its own writes, and one that throws changes nothing", async () => {
    const store = await open();
    await put(store, "a", 1);
    const failing = store.transact(async (transaction) => {
      transaction.delete("a");
      transaction.put("b", 2);
      throw new Error(`${await transaction.getMany(z.int(), ["a", "b"])}`);
    });
    await expect(failing).rejects.toThrow(/^,2$/);
    expect(await store.getMany(z.int(), ["a", "b"])).toEqual([1, undefined]);
  });

  test("two connections that add to one count at once lose nothing", async () => {
    const first = await testStore(await create());
    const stores = [first.store, (await testStore(first.url)).store];
    const add = async (transaction) => {
      const count = ((await transaction.get(z.int(), "count")) ?? 0) + 1;
      transaction.put("count", count);
      transaction.place({ name: "counts" }, `${count}`, count);
    };
    await Promise.all(Array.from({ length: 60 }, (_, index) => stores[index % 2].transact(add)));
    expect(await stores[0].get(z.int(), "count")).toBe(60);
    expect(await stores[1].sizeOf("counts")).toBe(60);
  });

  test("a ranking's slices, ranks and size agree with a sorted list", async () => {
    const store = await open();
    const score = fc.oneof(
      fc.integer({ min: -2, max: 2 }),
      fc.integer({ min: -(2 ** 52), max: 2 ** 52 }),
    );
    const placing = fc.tuple(fc.constantFrom(..."abcXYZ", "007", "7", "é ß"), fc.option(score));
    let runs = 0;
    const property = fc.asyncProperty(
      fc.array(fc.array(placing), { maxLength: 4 }),
      fc.nat(8),
      async (commits, offset) => {
        const name = `run:${runs++}`;
        for (const placings of commits) {
          await store.transact((transaction) => {
            for (const each of placings) transaction.place({ name }, ...each);
          });
        }
        const sorted = [...new Map(commits.flat())]
          .flatMap(([member, score]) => (score === null ? [] : { member, score }))
          .sort((a, b) => b.score - a.score || (a.member < b.member ? -1 : 1));
        expect(await store.sizeOf(name)).toBe(sorted.length);
        const ranked = sorted.map((entry) => ({
          ...entry,
          rank: 1 + sorted.findIndex(({ score }) => score === entry.score),
        }));
        expect(await store.slice(name, offset, 3)).toEqual(ranked.slice(offset, offset + 3));
        for (const { score, rank } of ranked) expect(await store.rankOf(name, score)).toBe(rank);
      },
    );
    await fc.assert(property, { numRuns: 150 });
  });

  test("one commit can be as large as an upgrade's", async () => {
    const store = await open();
    await store.transact((transaction) => {
      for (let index = 0; index < 70_000; index++) {
        transaction.put(`a:${index}`, index, Date.now() + DAY);
        transaction.place({ name: "all" }, `${index}`, index);
      }
    });
    expect([await store.get(z.int(), "a:69999"), await store.sizeOf("all")]).toEqual([
      69_999, 70_000,
    ]);
  });

  test("keys and rankings are listed by prefix, across batches", async () => {
    const store = await open();
    const names = Array.from({ length: 1500 }, (_, index) => `a:${index}`);
    await store.transact((transaction) => {
      for (const name of [...names, "a", "b:1"]) {
        transaction.put(name, 1);
        transaction.place({ name }, "member", 1);
      }
    });
    const [keys, rankings] = [new Set(), new Set()];
    for await (const batch of store.keys("a:")) for (const key of batch) keys.add(key);
    for await (const batch of store.rankings("a:"))
      for (const { name } of batch) rankings.add(name);
    expect([keys, rankings]).toEqual([new Set(names), new Set(names)]);
  });

  test("what has expired leaves the database though nobody reads it, and nothing else does", async () => {
    const store = await open();
    await store.transact((transaction) => {
      for (const [name, expiresAt] of [
        ["gone", Date.now() + 50],
        ["later", Date.now() + DAY],
        ["never"],
      ]) {
        transaction.put(name, "é", expiresAt);
        for (let index = 0; index < 250; index++)
          transaction.place({ name, expiresAt }, `${index}`, 1);
      }
    });
    await store.backend.adapter.set("damaged", '"expires":1}');
    const left = async () => {
      await store.sweep();
      const rankings = [];
      for await (const batch of store.rankings()) rankings.push(...batch.map(({ name }) => name));
      return [Object.keys(await dump(store)).sort(), rankings.sort()];
    };
    await expect.poll(left).toEqual([
      ["damaged", "later", "never"],
      ["later", "never"],
    ]);
    expect((await dumpRankings(store)).later).toHaveLength(250);
  });
});
