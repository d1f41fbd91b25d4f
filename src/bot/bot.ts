import {
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  Options,
  ShardClientUtil,
} from "discord.js";
import { SetupError } from "../core/errors.js";
import { withFallback } from "../store/timeout.js";
import { tokenRejected } from "./application.js";
import { restOptions } from "./connection.js";
import { Editor } from "./editor.js";
import type { Host } from "./feature.js";
import type { Interaction } from "./interaction.js";
import { loadFont } from "./pictures/font.js";
import { keepRegistering } from "./registration.js";
import { createRouter, type Observer } from "./router.js";

/** How long a shutdown waits for pending moves. */
const DRAIN_MS = 10_000;

export interface BotOptions extends Omit<Host, "editor" | "stopping" | "isOwn" | "answered"> {
  readonly observe?: Observer;
}

/** One shard's connection to Discord. */
export class Bot {
  /** Resolves if Discord rejects the bot, or closes the connection permanently. */
  readonly rejected: Promise<SetupError>;
  /** discord.js's isReady stays true through a lost connection, so this follows its events. */
  connected = false;
  private readonly client: Client;
  private readonly stopping = new AbortController();
  private reject: (error: SetupError) => void = () => {};
  private readonly pending = new Set<Promise<void>>();
  private readonly host: Host;
  private timers: Promise<unknown> | undefined;

  constructor(private readonly options: BotOptions) {
    const { arcade, shard } = options;
    const { log } = arcade;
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

    this.host = {
      ...options,
      editor: new Editor(client.rest),
      stopping: this.stopping.signal,
      isOwn: (venue) => ShardClientUtil.shardIdForGuildId(venue, shard.count) === shard.id,
      answered: () => Promise.all(this.pending),
    };
    const route = createRouter(this.host, client.rest, options.observe);
    client.on(Events.Raw, (packet: { t: string | null; d: Interaction }) => {
      if (packet.t !== GatewayDispatchEvents.InteractionCreate) return;
      // discord.js would go on to build its own objects for the interaction, which nothing reads.
      packet.t = null;
      const handling = route(packet.d).finally(() => this.pending.delete(handling));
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
          code === GatewayCloseCodes.AuthenticationFailed ? tokenRejected() : new SetupError(other),
        );
      });
    });
  }

  /** Connects and, on shard 0 alone, registers the commands. */
  async start(): Promise<void> {
    const { arcade, features, shard, token } = this.options;
    if (this.options.pictures) loadFont();
    const ready = new Promise<Client<true>>((resolve) =>
      this.client.once(Events.ClientReady, resolve),
    );
    const loggedIn = this.client.login(token).then(
      () => ready,
      (error) => (error.code === "TokenInvalid" ? tokenRejected() : Promise.reject(error)),
    );
    const client = await Promise.race([this.rejected, loggedIn]);
    if (client instanceof SetupError) throw client;
    this.timers = Promise.all(features.map((each) => each.keepTime?.(this.host)));
    if (shard.id === 0) {
      const registering = keepRegistering(this.host, client.rest, this.reject);
      const rejection = await Promise.race([this.rejected, registering]);
      if (rejection) throw rejection;
    }

    const engine = arcade.emulator.engine.name;
    arcade.log.info({ user: client.user.tag, engine }, "Armcade is ready");
  }

  /** Answers what has arrived, then disconnects. */
  async stop(): Promise<void> {
    this.stopping.abort();
    const drain = async (): Promise<void> => {
      while (this.pending.size > 0) await Promise.all(this.pending);
      await this.timers;
    };
    await withFallback(DRAIN_MS, drain(), () => {});
    this.connected = false;
    await this.client.destroy();
    await withFallback(DRAIN_MS, drain(), () => {});
  }
}
