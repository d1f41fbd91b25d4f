import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { folderWith } from "./scratch.js";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A Redis of this test's own, set up as docs/scaling.md advises. */
export async function startRedis() {
  const [port, folder] = [await freePort(), folderWith()];
  const settings = `--bind 127.0.0.1 --port ${port} --appendonly yes --appendfsync always --dir`;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    process: undefined,
    async start() {
      redis.process = spawn("redis-server", [...settings.split(" "), folder]);
      await new Promise((resolve, reject) => {
        redis.process.stdout.on(
          "data",
          (text) => String(text).includes("Ready to accept") && resolve(),
        );
        redis.process
          .on("error", reject)
          .on("exit", () => reject(new Error("Redis did not start.")));
      });
    },
    async kill() {
      if (redis.process.kill("SIGKILL")) await once(redis.process, "exit");
    },
  };
  await redis.start();
  onTestFinished(redis.kill);
  return redis;
}

/** For `describe.each`: the ways to get an empty store's URL. */
export const STORES = [
  { kind: "SQLite", create: async () => `sqlite://${join(folderWith(), "store.sqlite")}` },
  { kind: "Redis", create: async () => (await startRedis()).url },
];
