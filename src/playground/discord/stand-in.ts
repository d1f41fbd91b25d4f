import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { InteractionType } from "discord.js";
import { LRUCache } from "lru-cache";
import { Application } from "./application.js";
import { editAsBot, postAsBot } from "./bot-messages.js";
import { Channels, type Upload } from "./channels.js";
import { Gateway } from "./gateway.js";
import { listen, readBody } from "./http.js";
import { Interaction } from "./interaction.js";
import { Interactions } from "./interactions.js";
import {
  type Actor,
  ApiError,
  type Invocation,
  type Message,
  type MessageBody,
  type ServerChannel,
  type StoredFile,
  snowflake,
} from "./model.js";
import { actorPayload, messagePayload } from "./payloads.js";

const LOGINS_A_DAY = 1000;
const API = "/api/v10";
const HOSTED_BYTES = 200 * 2 ** 20;

export interface ApiRequest {
  readonly method: string;
  /** Without `/api/v10`. */
  readonly path: string;
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly uploads: Upload[];
}

export interface ApiResponse {
  readonly status: number;
  readonly body?: unknown;
  readonly headers?: Record<string, string>;
}

/** Wraps every REST call, to watch it, delay it or fail it. */
export type Interceptor = (
  request: ApiRequest,
  serve: () => ApiResponse,
) => ApiResponse | Promise<ApiResponse>;

type Route = readonly [RegExp, (request: ApiRequest, ...parameters: string[]) => unknown];

/** A local stand-in for Discord's servers: as much of REST and the gateway as a game bot uses. */
export class StandIn {
  /** The one token that it accepts. */
  token = `stand-in.${snowflake()}`;
  recommendedShards = 1;
  /** The milliseconds until Discord forgets the day's logins. */
  loginsResetAfter = 0;
  origin = "";
  intercept: Interceptor = (_, serve) => serve();
  readonly application = new Application();
  readonly channels = new Channels();
  /** By id. */
  readonly serverChannels: Map<string, ServerChannel> = this.channels.inServers;
  // Discord does not say how long it keeps a connection.
  private readonly server = createServer({ keepAliveTimeout: 0 }, (request, response) =>
    this.handle(request, response),
  );
  readonly gateway = new Gateway(
    this.server,
    () => this.gatewayUrl,
    (token) => token === this.token,
  );
  readonly interactions = new Interactions();
  /** The latest uploads to slash commands, which belong to no message. */
  private readonly hosted = new LRUCache<string, StoredFile>({
    maxSize: HOSTED_BYTES,
    sizeCalculation: ({ bytes }) => Math.max(bytes.length, 1),
  });

  static async start(): Promise<StandIn> {
    const standIn = new StandIn();
    standIn.origin = await listen(standIn.server, 0);
    return standIn;
  }

  /** For discord.js's `rest.api`. */
  get apiUrl(): string {
    return `${this.origin}/api`;
  }

  private get gatewayUrl(): string {
    return this.origin.replace("http", "ws");
  }

  interact(
    actor: Actor,
    type: InteractionType,
    data: object,
    invocation?: Invocation,
    source?: Message,
  ): Interaction {
    const interaction = new Interaction(this.channels, actor, type, invocation, source);
    const { id, token } = interaction;
    this.interactions.add(interaction);
    const message = source && messagePayload(source, this.origin);
    this.gateway.dispatch(actor.guild, "INTERACTION_CREATE", {
      ...actorPayload(actor),
      id,
      token,
      type,
      data,
      message,
    });
    return interaction;
  }

  /** Takes a user's upload, for the bot to fetch. */
  host(filename: string, bytes: Buffer): StoredFile {
    const file = { id: snowflake(), filename, bytes };
    this.hosted.set(file.id, file);
    return file;
  }

  close(): void {
    this.gateway.drop();
    this.server.close();
    this.server.closeAllConnections();
  }

  /** Answers with the message that the bot reaches by an interaction's token. */
  private byToken(token: string, reach: (interaction: Interaction) => Message): object {
    return this.show(this.interactions.use(token, reach));
  }

  private show(message: Message): object {
    return messagePayload(message, this.origin);
  }

  private readonly routes: readonly Route[] = [
    [
      /^GET \/gateway\/bot$/,
      () => ({
        url: this.gatewayUrl,
        shards: this.recommendedShards,
        session_start_limit: {
          total: LOGINS_A_DAY,
          remaining: LOGINS_A_DAY - this.gateway.identifies,
          reset_after: this.loginsResetAfter,
          max_concurrency: 1,
        },
      }),
    ],
    [/^GET \/applications\/@me$/, () => this.application.payload],
    [
      /^GET \/applications\/\d+(?:\/guilds\/(\d+))?\/commands$/,
      (_, guild) => this.application.commandsOf(guild),
    ],
    [
      /^PUT \/applications\/\d+(?:\/guilds\/(\d+))?\/commands$/,
      ({ body }, guild) => this.application.register(body, guild),
    ],
    [
      /^POST \/interactions\/\d+\/([^/]+)\/callback$/,
      ({ body, query, uploads }, token = "") => {
        const interaction = this.interactions.use(token, (found) => {
          found.acknowledge(body as Parameters<Interaction["acknowledge"]>[0], uploads);
          return found;
        });
        if (query.get("with_response") !== "true") return undefined;
        const { id, type, original } = interaction;
        return {
          interaction: {
            id,
            type,
            response_message_id: original?.id,
            response_message_ephemeral: original?.ephemeral,
          },
          resource: { type: interaction.acknowledgedBy, message: original && this.show(original) },
        };
      },
    ],
    [
      /^POST \/webhooks\/\d+\/([^/]+)$/,
      ({ body, uploads }, token = "") =>
        this.byToken(token, (found) => found.followUp(body as MessageBody, uploads)),
    ],
    [
      /^GET \/webhooks\/\d+\/([^/]+)\/messages\/@original$/,
      (_, token = "") => this.byToken(token, (found) => found.findOriginal()),
    ],
    [
      /^PATCH \/webhooks\/\d+\/([^/]+)\/messages\/@original$/,
      ({ body, uploads }, token = "") =>
        this.byToken(token, (found) => found.editOriginal(body as MessageBody, uploads)),
    ],
    [
      /^PATCH \/webhooks\/\d+\/([^/]+)\/messages\/(\d+)$/,
      ({ body, uploads }, token = "", id = "") =>
        this.byToken(token, (found) => found.editFollowUp(id, body as MessageBody, uploads)),
    ],
    [
      /^DELETE \/webhooks\/\d+\/([^/]+)\/messages\/@original$/,
      (_, token = "") => this.interactions.use(token, (found) => found.deleteOriginal()),
    ],
    [
      /^POST \/channels\/(\d+)\/messages$/,
      ({ body, uploads }, channel = "") =>
        this.show(postAsBot(this.channels, channel, body as MessageBody, uploads)),
    ],
    [
      /^PATCH \/channels\/(\d+)\/messages\/(\d+)$/,
      ({ body, uploads }, channel = "", id = "") => {
        const message = this.channels.find(channel, id);
        return this.show(editAsBot(this.channels, message, body as MessageBody, uploads));
      },
    ],
  ];

  private serve(request: ApiRequest, authorization: string | undefined): ApiResponse {
    try {
      // An interaction's own token stands in for the bot's.
      if (
        !/^\/(interactions|webhooks)\//.test(request.path) &&
        authorization !== `Bot ${this.token}`
      ) {
        throw new ApiError(401, 0, "401: Unauthorized");
      }
      for (const [pattern, handler] of this.routes) {
        const match = pattern.exec(`${request.method} ${request.path}`);
        if (!match) continue;
        const body = handler(request, ...match.slice(1));
        return { status: body === undefined ? 204 : 200, body };
      }
      throw new ApiError(404, 0, "404: Not Found");
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return { status: error.status, body: { code: error.code, message: error.message } };
    }
  }

  private async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = "", url = "", headers } = request;
    const [, fileId] = /^\/attachments\/(\d+)\//.exec(url) ?? [];
    const file = fileId && (this.hosted.get(fileId) ?? this.channels.fileWith(fileId));
    // Only a web page sends an Origin, and no web page should call this API.
    if (headers.origin) return void response.writeHead(403).end();
    if (file) return void response.end(file.bytes);
    try {
      const { pathname, searchParams: query } = new URL(url, this.origin);
      const path = decodeURIComponent(pathname).replace(API, "");
      const call = { method, path, query, ...(await readBody(request)) };
      const answer = await this.intercept(call, () => this.serve(call, headers.authorization));
      response.writeHead(answer.status, {
        ...(answer.body !== undefined && { "content-type": "application/json" }),
        ...answer.headers,
      });
      response.end(JSON.stringify(answer.body));
    } catch (error) {
      response.writeHead(400).end(String(error));
    }
  }
}
