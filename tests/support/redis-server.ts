import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startRedisServer(...settings) {
  const port = await freePort();
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    process: undefined,
    async start() {
      redis.process = spawn("redis-server", ["--bind", "127.0.0.1", "--port", port, ...settings]);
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
  return redis;
}

/** A global setup: the Redis that the whole run shares, in which each test takes a database. */
export default async function shareRedis({ provide }) {
  const redis = await startRedisServer("--save", "", "--databases", "2000");
  provide("redis", redis.url);
  return redis.kill;
}
