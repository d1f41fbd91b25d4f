import { execFile } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import Database from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { sqlitePath } from "../../src/store/open.js";
import { MISSING, serialize } from "../../src/store/record.js";
import { LOG_BYTES_MAX } from "../../src/store/sqlite/connection.js";
import { dump, testStore } from "../support/arcade.js";
import { startBot } from "../support/cli.js";
import { watchedDiscord } from "../support/discord.js";
import { folderWith } from "../support/scratch.js";

const put = (store, ...record) => store.transact((writing) => writing.put(...record));
const LARGE = "x".repeat(500_000);

test("a sweep goes in steps, and hands no value to the bot", async () => {
  const { store } = await testStore();
  for (let index = 0; index < 100; index++) await put(store, `old:${index}`, LARGE, Date.now() - 1);
  await put(store, "kept", LARGE, Date.now() + 1e9);
  const [steps, reads] = [
    vi.spyOn(store.backend, "sweepStep"),
    vi.spyOn(store.backend.adapter, "getMany"),
  ];
  await store.sweep();
  expect(steps.mock.calls.length).toBeGreaterThan(2);
  expect(reads).not.toHaveBeenCalled();
  expect(Object.keys(await dump(store))).toEqual(["kept"]);
});

test("a bot sweeps as it starts", async () => {
  const { store, url } = await testStore();
  await put(store, "proof:1:abc", "abandoned", Date.now() - 1);
  expect(Object.keys(await dump(store))).toContain("proof:1:abc");
  await startBot(await watchedDiscord(), { env: { ARMCADE_STORE: url } });
  await expect.poll(async () => Object.keys(await dump(store))).not.toContain("proof:1:abc");
});

test("the manual's backup ends while the store is being written, and is consistent", async () => {
  const cwd = folderWith();
  const { store } = await testStore(`sqlite://${join(cwd, "armcade.sqlite")}`);
  for (let index = 0; index < 60; index++) await put(store, `large:${index}`, LARGE);
  const [recipe] = /^sqlite3 .*$/m.exec(readFileSync("docs/hosting.md", "utf8"));
  let [ended, count] = [false, 0];
  const write = () =>
    store.transact((transaction) => {
      transaction.put("count", ++count, Date.now() + 1e9);
      transaction.place({ name: "counts" }, `${count}`, count);
    });
  await write();
  const backingUp = promisify(execFile)("sh", ["-c", recipe], { cwd }).finally(() => {
    ended = true;
  });
  while (!ended) await write().then(setImmediate);
  await backingUp;

  const file = readdirSync(cwd).find((name) => name.includes("backup"));
  const { store: backup } = await testStore(`sqlite://${join(cwd, file)}`);
  expect(await backup.get(z.string(), "large:59")).toHaveLength(LARGE.length);
  expect(await backup.sizeOf("counts")).toBe(await backup.get(z.int(), "count"));
});

test("SQLite values that are not text are reported as damaged", async () => {
  const { store, url } = await testStore();
  new Database(sqlitePath(url)).exec(
    "INSERT INTO keyv VALUES ('armcade:a', CAST(x'fffe00' AS TEXT)), ('armcade:b', NULL), ('armcade:c', x'00')",
  );
  expect(await store.getMany(z.string(), ["a", "b", "c"])).toMatchObject(
    Array(3).fill({ kind: "damaged" }),
  );
  expect(Object.keys(await dump(store))).toEqual(["a", "b", "c"]);
  for (const key of "abc") await store.transact((taking) => taking.take(z.string(), key));
  expect(Object.keys(await dump(store))).toEqual(Array(3).fill(expect.stringMatching(/^aside:/)));
});

test.each(["waited for", "gave up on"])(
  "after SQLite writes %s another process's lock, writes are committed and the lock is free",
  { tags: "exhaustive" },
  async (how) => {
    const { store, url } = await testStore();
    const other = new Database(sqlitePath(url), { timeout: 0 });
    const committed = () => other.prepare("SELECT key FROM keyv ORDER BY key").pluck().all();
    await put(store, "a", 1);
    other.exec("BEGIN IMMEDIATE");
    const writes = Promise.allSettled([
      store.transact((writing) => writing.delete("a")),
      put(store, "b", 1),
    ]);
    await (how === "waited for" ? setTimeout(50) : writes);
    other.exec("COMMIT");
    const status = how === "waited for" ? "fulfilled" : "rejected";
    expect(await writes).toMatchObject([{ status }, { status }]);

    await put(store, "c", 1);
    expect(committed()).toEqual([how === "waited for" ? "armcade:b" : "armcade:a", "armcade:c"]);
    expect(await store.get(z.number(), "c")).toBe(1);
    other.exec("DELETE FROM keyv");
    expect(await store.get(z.number(), "c")).toBeUndefined();
  },
);

test("commits that come together share one transaction, and are made in order", async () => {
  const { store } = await testStore();
  const exec = vi.spyOn(Database.prototype, "exec");
  onTestFinished(() => exec.mockRestore());
  const create = (key, data) =>
    store.commit({
      expected: [[key, MISSING]],
      writes: [{ key, text: serialize(data) }],
      placings: [],
    });
  const made = await Promise.all([create("a", 1), create("a", 2), create("b", 3)]);
  expect(made).toEqual([true, false, true]);
  expect(exec.mock.calls.flat()).toEqual(["BEGIN IMMEDIATE", "COMMIT"]);
  expect(await store.getMany(z.int(), ["a", "b"])).toEqual([1, 3]);
});

test("if a shared transaction fails, each of its commits says so and none is made", async () => {
  const { store, url } = await testStore();
  new Database(sqlitePath(url)).exec(`CREATE TRIGGER refuse BEFORE INSERT ON keyv
    WHEN new.key = 'armcade:b' BEGIN SELECT RAISE(ABORT, 'refused'); END`);
  expect(await Promise.allSettled(["a", "b", "c"].map((key) => put(store, key, 1)))).toMatchObject(
    Array(3).fill({ status: "rejected", reason: { uncertain: false } }),
  );
  await put(store, "d", 1);
  expect(Object.keys(await dump(store))).toEqual(["d"]);
});

test("a flush syncs the file that holds the latest commit, and later commits go on", async () => {
  const { store, url } = await testStore();
  const log = await open(`${sqlitePath(url)}-wal`);
  onTestFinished(() => log.close());
  const handles = Object.getPrototypeOf(log);
  const { datasync } = handles;
  let synced = "";
  vi.spyOn(handles, "datasync").mockImplementation(async function () {
    synced = await this.readFile("latin1");
    return datasync.call(this);
  });
  await put(store, "first", "a hand-in");
  await store.flush();
  expect(synced).toContain("a hand-in");
  await put(store, "second", "another");
  expect(Object.keys(await dump(store))).toEqual(["first", "second"]);
});

test("the log is kept short, and no other process can write while it is checkpointed", async () => {
  const { store, url } = await testStore();
  const path = sqlitePath(url);
  const other = new Database(path, { timeout: 0 });
  const { exec } = Database.prototype;
  const meetings = [];
  let isSkipping = true;
  const spy = vi.spyOn(Database.prototype, "exec").mockImplementation(function (sql) {
    if (!sql.includes("wal_checkpoint")) return exec.call(this, sql);
    try {
      other.exec("BEGIN IMMEDIATE; ROLLBACK");
      meetings.push("open to a write");
    } catch ({ code }) {
      meetings.push(code);
    }
    return isSkipping ? undefined : exec.call(this, sql);
  });
  onTestFinished(() => spy.mockRestore());
  // Without ours, SQLite makes none of its own.
  for (let index = 0; index < 20; index++) await put(store, `large:${index}`, LARGE);
  expect(statSync(path).size).toBeLessThan(LARGE.length);
  isSkipping = false;
  for (let index = 0; index < 20; index++) await put(store, `large:${index}`, LARGE);
  expect(statSync(`${path}-wal`).size).toBeLessThan(2 * LOG_BYTES_MAX);
  await store.close();
  expect([...new Set(meetings)]).toEqual(["SQLITE_BUSY"]);
});
