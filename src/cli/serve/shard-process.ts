/** What discord.js's ShardingManager runs for each shard. It sets the variables read here. */
import { once } from "node:events";
import { exitAfter, stopRequested } from "../exit.js";
import { createLog } from "../log.js";
import { loadSettings } from "../settings.js";
import { Shard } from "./shard.js";
import { STATUS } from "./shard-manager.js";

await exitAfter(async () => {
  const { SHARDS, SHARD_COUNT, DISCORD_TOKEN: token = "" } = process.env;
  const place = { id: Number(SHARDS), count: Number(SHARD_COUNT) };
  // A shard that outlived its manager would answer everything twice, beside its replacement.
  const stop = Promise.race([stopRequested(), once(process, "disconnect").then(() => {})]);
  const log = createLog(token).child({ shard: place.id });
  const shard = await Shard.open(loadSettings(), token, place, log);
  process.on("message", async (message) => {
    if (message === STATUS)
      process.send?.({ [STATUS]: await shard.status() }, undefined, {}, () => {});
  });
  await shard.serve(stop);
});
