import { Client, Events, GatewayCloseCodes, Options, ShardClientUtil } from "discord.js";
import { COMMANDS, MESSAGE_COMMANDS } from "../cli/features.js";
import { Judging } from "../features/lab/gradebook/judging.js";
import { Rejudging } from "../features/lab/gradebook/rejudging.js";
import { DailyPosts } from "../features/play/discord/daily-posts.js";
import { withFallback } from "../store/timeout.js";
import { type Credentials, RejectedError, tokenRejected } from "./application.js";
import { restOptions } from "./connection.js";
import { loadFont } from "./pictures/font.js";
import { keepRegistering } from "./registration.js";
import { createRouter, type RouterOptions } from "./router.js";

/** How long a shutdown waits for pending moves. */
const DRAIN_MS = 10_000;

export interface BotOptions
  extends Omit<RouterOptions, "posts" | "judging" | "rejudging">,
    Credentials {
  readonly guildId?: string;
  readonly shard: { readonly id: number; readonly count: number };
}

/** One shard's connection to Discord. */
export class Bot {
  /** Resolves if Discord rejects the bot, or closes the connection permanently. */
  readonly rejected: Promise<RejectedError>;
  /** discord.js's isReady stays true through a lost connection, so this follows its events. */
  connected = false;
  private readonly client: Client;
  private readonly stopping = new AbortController();
  private reject: (error: RejectedError) => void = () => {};
  private readonly pending = new Set<Promise<void>>();
  private readonly posts: DailyPosts;
  private readonly judging: Judging;
  private readonly rejudging: Rejudging;
  private posting: Promise<void> | undefined;

  constructor(private readonly options: BotOptions) {
    const { log, shard } = options;
    // Interactions need no intent and carry all that they need, so nothing is cached.
    const client = new Client({
      intents: [],
      shards: shard.id,
      shardCount: shard.count,
      rest: restOptions(options.apiUrl),
      makeCache: Options.cacheWithLimits({
        ApplicationCommandManager: 0,
        GuildMemberManager: 0,
        MessageManager: 0,
        ThreadManager: 0,
        UserManager: 0,
      }),
    });
    this.client = client;

    this.posts = new DailyPosts(options.arcade, options);
    this.judging = new Judging(options.arcade, this.stopping.signal);
    this.rejudging = new Rejudging(options.arcade, this.judging, this.stopping.signal);
    const route = createRouter(
      { ...options, posts: this.posts, judging: this.judging, rejudging: this.rejudging },
      client.rest,
    );
    client.on(Events.InteractionCreate, (interaction) => {
      const handling = route(interaction).finally(() => this.pending.delete(handling));
      this.pending.add(handling);
    });
    client.on(Events.Error, (err) => log.error({ err }, "discord.js failed"));
    client.on(Events.ShardError, (err) => log.warn({ err }, "The gateway failed"));
    for (const event of [Events.ShardReady, Events.ShardResume] as const) {
      client.on(event, () => {
        this.connected = true;
      });
    }
    client.on(Events.ShardReconnecting, () => {
      if (this.connected) log.warn("The gateway dropped; reconnecting");
      this.connected = false;
    });
    this.rejected = new Promise((resolve) => {
      this.reject = resolve;
      client.on(Events.ShardDisconnect, ({ code }) => {
        this.connected = false;
        const other = `Discord closed the gateway for good: ${GatewayCloseCodes[code]} (${code}). For a sharding error, check ARMCADE_SHARDS.`;
        resolve(
          code === GatewayCloseCodes.AuthenticationFailed
            ? tokenRejected()
            : new RejectedError(other),
        );
      });
    });
  }

  /** Connects and, on shard 0 alone, registers the commands and sends the daily posts. */
  async start(): Promise<void> {
    const { arcade, guildId, log, shard, token } = this.options;
    if (this.options.pictures) loadFont();
    const ready = new Promise<Client<true>>((resolve) =>
      this.client.once(Events.ClientReady, resolve),
    );
    const loggedIn = this.client.login(token).then(
      () => ready,
      (error) => (error.code === "TokenInvalid" ? tokenRejected() : Promise.reject(error)),
    );
    const client = await Promise.race([this.rejected, loggedIn]);
    if (client instanceof RejectedError) throw client;
    const isOwn = (venue: string): boolean =>
      ShardClientUtil.shardIdForGuildId(venue, shard.count) === shard.id;
    void this.judging.run(isOwn);
    void this.rejudging.resume(isOwn);
    if (shard.id === 0) {
      const registering = keepRegistering(
        {
          client,
          store: arcade.store,
          commands: [...COMMANDS.values(), ...MESSAGE_COMMANDS],
          guildId,
        },
        this.stopping.signal,
        this.reject,
      );
      const rejection = await Promise.race([this.rejected, registering]);
      if (rejection) throw rejection;
      this.posting = this.posts.run(this.stopping.signal, () => Promise.all(this.pending));
    }
    log.info({ user: client.user.tag, engine: arcade.emulator.engine.name }, "Armcade is ready");
  }

  /** Answers what has arrived, then disconnects. */
  async stop(): Promise<void> {
    this.stopping.abort();
    const drain = async (): Promise<void> => {
      while (this.pending.size > 0) await Promise.all(this.pending);
      await this.posting;
    };
    await withFallback(DRAIN_MS, drain(), () => {});
    this.connected = false;
    await this.client.destroy();
    await withFallback(DRAIN_MS, drain(), () => {});
  }
}
