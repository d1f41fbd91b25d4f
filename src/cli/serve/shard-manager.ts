import { on, once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { type Shard, ShardingManager } from "discord.js";
import type { Logger } from "pino";
import { EXIT_SETUP, SetupError } from "../../core/errors.js";
import { shippedPath } from "../../shipped.js";
import type { Status } from "./monitor.js";
import { PROBE_MS } from "./shard.js";

export const STATUS = "armcadeStatus";
/** Discord takes one IDENTIFY in five seconds. */
const IDENTIFY_MS = 5500;
const BACKOFF_MAX_MS = 30 * 60 * 1000;

async function askStatus(shard: Shard): Promise<Status> {
  try {
    const replies = on(shard, "message", { signal: AbortSignal.timeout(PROBE_MS + 500) });
    await shard.send(STATUS);
    for await (const [reply] of replies) if (reply[STATUS]) return reply[STATUS];
  } catch {
    // A dead or unresponsive shard is reported as down, below.
  }
  return { shard: shard.id, gateway: false, store: false, metrics: [] };
}

/** Runs one process for each shard of this host, and restarts any that dies. */
export class ShardManager {
  private readonly shards: Shard[];
  private readonly stopping = new AbortController();
  private nextIdentifyAt = 0;

  constructor(
    token: string,
    ids: readonly number[],
    count: number,
    private readonly log: Logger,
  ) {
    const file = shippedPath("dist/cli/serve/shard-process.js");
    // discord.js's respawning has no backoff, and would retry a rejected token forever.
    const manager = new ShardingManager(file, { token, totalShards: count, respawn: false });
    this.shards = ids.map((id) => manager.createShard(id).setMaxListeners(0));
  }

  async serve(stop: Promise<void>): Promise<void> {
    try {
      await Promise.race([stop, ...this.shards.map((shard) => this.supervise(shard))]);
    } finally {
      this.stopping.abort();
      const running = this.shards.flatMap(({ process: child }) => child ?? []);
      await Promise.all(running.map((child) => child.kill("SIGTERM") && once(child, "exit")));
    }
  }

  statuses(): Promise<Status[]> {
    return Promise.all(this.shards.map(askStatus));
  }

  private async supervise(shard: Shard): Promise<void> {
    const { signal } = this.stopping;
    for (let backoff = 0; ; backoff = Math.min(2 * backoff || 1000, BACKOFF_MAX_MS)) {
      await setTimeout(backoff, undefined, { signal });
      const startAt = Math.max(Date.now(), this.nextIdentifyAt);
      this.nextIdentifyAt = startAt + IDENTIFY_MS;
      await setTimeout(startAt - Date.now(), undefined, { signal });
      const [code, killedBy] = await once(await shard.spawn(-1), "exit", { signal });
      if (code === EXIT_SETUP)
        throw new SetupError(`Shard ${shard.id} cannot run; its cause is above.`);
      this.log.error(
        { shard: shard.id, code, signal: killedBy },
        "A shard died, and will be started again",
      );
      if (Date.now() - startAt > BACKOFF_MAX_MS) backoff = 0;
    }
  }
}
