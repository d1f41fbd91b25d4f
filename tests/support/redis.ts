import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { startRedisServer } from "./redis-server.js";
import { folderWith } from "./scratch.js";

export { freePort } from "./redis-server.js";

/** For a test that stops Redis or counts its work: one of its own, set up as docs/scaling.md advises. */
export async function startRedis() {
  const settings = ["--appendonly", "yes", "--appendfsync", "always", "--dir", folderWith()];
  const redis = await startRedisServer(...settings);
  onTestFinished(redis.kill);
  return redis;
}

/** The URL of a database of the shared Redis that no test has had. Database 0 counts them. */
export function emptyRedis() {
  const url = inject("redis");
  return `${url}/${Number(execFileSync("redis-cli", ["-u", url, "incr", "databases"]))}`;
}

/** For `describe.each`: the ways to get an empty store's URL. */
export const STORES = [
  { kind: "SQLite", create: async () => `sqlite://${join(folderWith(), "store.sqlite")}` },
  { kind: "Redis", create: async () => emptyRedis() },
];
