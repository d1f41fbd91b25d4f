import { range } from "es-toolkit/math";
import { readGateway } from "../../bot/application.js";
import { SetupError } from "../../core/errors.js";
import { isSqlite } from "../../store/open.js";
import { credentialsOf } from "../discord.js";
import { stopRequested } from "../exit.js";
import { createLog } from "../log.js";
import type { Status } from "../serve/monitor.js";
import { Shard } from "../serve/shard.js";
import { ShardManager } from "../serve/shard-manager.js";
import type { Settings } from "../settings.js";
import { connectStore, upgrade } from "../store.js";

function shardsOfThisHost(settings: Settings, count: number): number[] {
  const { ARMCADE_SHARD_RANGE: wanted, ARMCADE_SHARDS, ARMCADE_STORE } = settings;
  if (!wanted) return range(count);
  if (ARMCADE_SHARDS === "auto" || wanted.last >= count) {
    throw new SetupError(
      "ARMCADE_SHARD_RANGE needs ARMCADE_SHARDS to be the number of shards on all hosts. Shards count from 0.",
    );
  }
  const ids = range(wanted.first, wanted.last + 1);
  if (ids.length < count && isSqlite(ARMCADE_STORE)) {
    throw new SetupError(
      "Several hosts need one store that all can reach: set ARMCADE_STORE to redis://...",
    );
  }
  return ids;
}

export async function runBot(settings: Settings): Promise<void> {
  const { token } = credentialsOf(settings);
  const log = createLog(token);
  const { shards: advised } = await readGateway(credentialsOf(settings));
  const stop = stopRequested();
  const count = settings.ARMCADE_SHARDS === "auto" ? advised : settings.ARMCADE_SHARDS;
  const ids = shardsOfThisHost(settings, count);
  const monitor = async (ask: () => Promise<Status[]>): Promise<void> => {
    const { ARMCADE_METRICS_HOST: host, ARMCADE_METRICS_PORT: port } = settings;
    if (port) await (await import("../serve/monitor.js")).serveMonitor(host, port, ask);
  };

  if (ids.length > 1) {
    // Upgrade the store here, or every shard would try to at once and they would conflict.
    const store = await connectStore(settings.ARMCADE_STORE, log);
    await upgrade(store, settings).finally(() => store.close());
    const manager = new ShardManager(token, ids, count, log);
    await monitor(() => manager.statuses());
    return manager.serve(stop);
  }
  const shard = await Shard.open(settings, token, { id: ids[0] ?? 0, count }, log);
  await monitor(async () => [await shard.status()]);
  return shard.serve(stop);
}
