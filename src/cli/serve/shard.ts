import type { Logger } from "pino";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { Bot, type BotOptions } from "../../bot/bot.js";
import type { Arcade } from "../../core/arcade.js";
import { HOUR } from "../../core/calendar.js";
import { sweepUploads } from "../../programs/store.js";
import { withFallback } from "../../store/timeout.js";
import { assembleArcade } from "../arcade.js";
import { loadFeatures } from "../features.js";
import type { Settings } from "../settings.js";
import { awaitLogin } from "./logins.js";
import type { Status } from "./monitor.js";

export const PROBE_MS = 2000;

/** One process's share of the bot: an arcade, its connection to Discord, and their health metrics. */
export class Shard {
  private readonly bot: Bot;
  private readonly registry = new Registry();
  private readonly up = new Gauge({
    name: "armcade_up",
    help: "1 if the part works, by shard",
    labelNames: ["part", "shard"],
    registers: [this.registry],
  });

  private constructor(
    readonly arcade: Arcade,
    private readonly options: Omit<BotOptions, "arcade">,
  ) {
    const registers = [this.registry];
    const interactions = new Counter({
      name: "armcade_interactions_total",
      help: "Interactions, by how they ended",
      labelNames: ["outcome"],
      registers,
    });
    const duration = new Histogram({
      name: "armcade_interaction_seconds",
      help: "From an interaction's arrival until Discord took the answer",
      buckets: [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 3, 10],
      registers,
    });
    this.bot = new Bot({
      ...options,
      arcade,
      observe(outcome, seconds) {
        interactions.inc({ outcome });
        duration.observe(seconds);
      },
    });
  }

  static async open(
    settings: Settings,
    token: string,
    shard: BotOptions["shard"],
    log: Logger,
  ): Promise<Shard> {
    const loading = loadFeatures();
    const [features, arcade] = await Promise.all([loading, assembleArcade(settings, loading, log)]);
    const opened = new Shard(arcade, {
      token,
      shard,
      features,
      apiUrl: settings.DISCORD_API_URL,
      guildId: settings.DISCORD_GUILD_ID,
      pictures: settings.ARMCADE_PICTURES === "on",
    });
    if (settings.ARMCADE_METRICS_PORT) collectDefaultMetrics({ register: opened.registry });
    return opened;
  }

  /** Serves until `stop` resolves. Throws if Discord rejects the bot. */
  async serve(stop: Promise<void>, onReady?: () => Promise<void>): Promise<void> {
    const sweeper = setInterval(() => this.sweep(), HOUR);
    this.sweep();
    const serving = async (): Promise<never> => {
      await awaitLogin(this.options, this.options.shard.count, this.arcade.log);
      await this.bot.start();
      await onReady?.();
      throw await this.bot.rejected;
    };
    try {
      await Promise.race([serving(), stop]);
    } finally {
      await this.bot.stop();
      clearInterval(sweeper);
      this.arcade.workers.close();
      await this.arcade.store.close();
    }
    this.arcade.log.info("Armcade has stopped");
  }

  /** Deletes what has expired, which nobody will read again. */
  private sweep(): void {
    const { store, log } = this.arcade;
    for (const sweeping of [store.sweep(), sweepUploads(store)])
      sweeping.catch((err) => log.error({ err }, "Expired records could not be deleted"));
  }

  async status(): Promise<Status> {
    const shard = this.options.shard.id;
    const probe = this.arcade.store.probe().then(
      () => true,
      () => false,
    );
    const store = await withFallback(PROBE_MS, probe, () => false);
    const gateway = this.bot.connected;
    this.up.set({ part: "store", shard }, Number(store));
    this.up.set({ part: "gateway", shard }, Number(gateway));
    return { shard, gateway, store, metrics: await this.registry.getMetricsAsJSON() };
  }
}
