import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { InteractionType } from "discord.js";
import { LRUCache } from "lru-cache";
import { Application } from "./application.js";
import { editAsBot, postAsBot } from "./bot-messages.js";
import { Channels, type Upload } from "./channels.js";
import { Gateway } from "./gateway.js";
import { listen, readBody } from "./http.js";
import { Interaction, Interactions } from "./interaction.js";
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

type Parameter = "token" | "guild" | "channel" | "id";
/** A request, with the parameters in its path. */
type Call = ApiRequest & { readonly body: MessageBody } & Record<Parameter, string>;

/** A route is a regular expression in which `:token` matches any segment, and any other `:name` a number. */
function patternOf(route: string): RegExp {
  const groupFor = (_: string, name: string): string =>
    `(?<${name}>${name === "token" ? "[^/]+" : "\\d+"})`;
  return new RegExp(`^${route.replace(/:(\w+)/g, groupFor)}$`);
}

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
    const payload = { ...actorPayload(actor), id, token, type, data, message };
    this.gateway.dispatch(actor.guild, "INTERACTION_CREATE", payload);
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

  private acknowledge({ token, body, query, uploads }: Call): object | undefined {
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
  }

  private readonly routes = Object.entries<(call: Call) => unknown>({
    "GET /gateway/bot": () => ({
      url: this.gatewayUrl,
      shards: this.recommendedShards,
      session_start_limit: {
        total: LOGINS_A_DAY,
        remaining: LOGINS_A_DAY - this.gateway.identifies,
        reset_after: this.loginsResetAfter,
        max_concurrency: 1,
      },
    }),
    "GET /applications/@me": () => this.application.payload,
    "GET /applications/:app(/guilds/:guild)?/commands": ({ guild }) =>
      this.application.commandsOf(guild),
    "PUT /applications/:app(/guilds/:guild)?/commands": ({ body, guild }) =>
      this.application.register(body, guild),
    "POST /interactions/:id/:token/callback": (call) => this.acknowledge(call),
    "POST /webhooks/:app/:token": ({ token, body, uploads }) =>
      this.byToken(token, (found) => found.followUp(body, uploads)),
    "GET /webhooks/:app/:token/messages/@original": ({ token }) =>
      this.byToken(token, (found) => found.findOriginal()),
    "PATCH /webhooks/:app/:token/messages/@original": ({ token, body, uploads }) =>
      this.byToken(token, (found) => found.editOriginal(body, uploads)),
    "PATCH /webhooks/:app/:token/messages/:id": ({ token, id, body, uploads }) =>
      this.byToken(token, (found) => found.editFollowUp(id, body, uploads)),
    "DELETE /webhooks/:app/:token/messages/@original": ({ token }) =>
      this.interactions.use(token, (found) => found.deleteOriginal()),
    "POST /channels/:channel/messages": ({ channel, body, uploads }) =>
      this.show(postAsBot(this.channels, channel, body, uploads)),
    "PATCH /channels/:channel/messages/:id": ({ channel, id, body, uploads }) =>
      this.show(editAsBot(this.channels, this.channels.find(channel, id), body, uploads)),
  }).map(([route, handler]) => ({ pattern: patternOf(route), handler }));

  private serve(request: ApiRequest, authorization: string | undefined): ApiResponse {
    try {
      const hasOwnToken = /^\/(interactions|webhooks)\//.test(request.path);
      if (!hasOwnToken && authorization !== `Bot ${this.token}`)
        throw new ApiError(401, 0, "401: Unauthorized");
      for (const { pattern, handler } of this.routes) {
        const match = pattern.exec(`${request.method} ${request.path}`);
        if (!match) continue;
        const body = handler({ ...request, ...match.groups } as Call);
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
