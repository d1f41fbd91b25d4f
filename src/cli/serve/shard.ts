import type { Logger } from "pino";
import { Bot, type BotOptions } from "../../bot/bot.js";
import type { Arcade } from "../../core/arcade.js";
import { HOUR } from "../../core/calendar.js";
import { sweepUploads } from "../../programs/store.js";
import { withFallback } from "../../store/timeout.js";
import { assembleArcade } from "../arcade.js";
import type { Settings } from "../settings.js";
import { awaitLogin } from "./logins.js";
import type { Metrics, Status } from "./monitor.js";

export const PROBE_MS = 2000;

/** One process's share of the bot: an arcade, and its connection to Discord. */
export class Shard {
  private readonly bot: Bot;

  private constructor(
    readonly arcade: Arcade,
    private readonly options: Omit<BotOptions, "arcade">,
    private readonly metrics?: Metrics,
  ) {
    this.bot = new Bot({ ...options, arcade, observe: metrics?.observe });
  }

  static async open(
    settings: Settings,
    token: string,
    shard: BotOptions["shard"],
    log: Logger,
  ): Promise<Shard> {
    const { DISCORD_API_URL: apiUrl, DISCORD_GUILD_ID: guildId } = settings;
    const pictures = settings.ARMCADE_PICTURES === "on";
    const { arcade, features } = await assembleArcade(settings, log);
    const metrics = settings.ARMCADE_METRICS_PORT
      ? (await import("./monitor.js")).collectMetrics()
      : undefined;
    return new Shard(arcade, { token, shard, features, apiUrl, guildId, pictures }, metrics);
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
    const probe = this.arcade.store.probe().then(() => true);
    const store = await withFallback(PROBE_MS, probe, () => false).catch(() => false);
    const health = { shard, gateway: this.bot.connected, store };
    return { ...health, metrics: (await this.metrics?.read(health)) ?? [] };
  }
}
