import { createClient } from "@keyv/redis";
import { expect, onTestFinished, test } from "vitest";
import { testStore } from "../support/arcade.js";
import { armcade, startBot } from "../support/cli.js";
import { watchedDiscord } from "../support/discord.js";
import { startRedis } from "../support/redis.js";

async function redisToSetUp() {
  const { url } = await startRedis();
  const client = await createClient({ url }).connect();
  onTestFinished(() => client.destroy());
  const send = (command) => client.sendCommand(command.split(" "));
  await send("CONFIG SET appendonly yes");
  await send("CONFIG SET appendfsync always");
  return { url, send };
}

test("a Redis that could lose a write is named, also where it refuses CONFIG", async () => {
  const { url, send } = await redisToSetUp();
  const { backend } = (await testStore(url)).store;
  const faultAfter = (command) => send(command).then(() => backend.persistenceFault());
  expect(await backend.persistenceFault()).toBeUndefined();
  expect(await faultAfter("ACL SETUSER default -config")).toContain("does not say");
  await send("ACL SETUSER default +config");
  expect(await faultAfter("CONFIG SET appendfsync everysec")).toContain("appendfsync everysec");
  expect(await faultAfter("CONFIG SET appendonly no")).toContain("appendonly off");
  expect(await faultAfter("ACL SETUSER default -config")).toContain("appendonly off");
  expect(await faultAfter("ACL SETUSER default -info")).toContain("does not say");
});

test("doctor and the log at start warn of it", async () => {
  const { url, send } = await redisToSetUp();
  await send("CONFIG SET appendonly no");
  const env = { ARMCADE_STORE: url };
  expect((await armcade(["doctor"], { env })).stdout).toMatch(
    /^warn store .*\n.*appendonly off.*appendfsync always/m,
  );
  const { stdout } = await startBot(await watchedDiscord(), { env });
  expect(stdout).toMatch(/"warn".*ARMCADE_STORE.*appendonly off/);
});
