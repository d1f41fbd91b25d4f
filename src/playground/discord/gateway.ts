import { randomUUID } from "node:crypto";
import type { Server } from "node:http";
import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes as Op } from "discord.js";
import { type WebSocket, WebSocketServer } from "ws";
import { APPLICATION_ID, BOT_USER } from "./model.js";

const HEARTBEAT_MS = 41_250;
const REPLAYABLE = 1000;

interface Session {
  readonly id: string;
  readonly shard: readonly [id: number, count: number];
  socket: WebSocket;
  sequence: number;
  /** The latest events, to send again on a resume. */
  readonly sent: { sequence: number; text: string }[];
}

interface Payload {
  op: Op;
  d: { token: string; intents: number; shard?: [number, number]; session_id: string; seq: number };
}

function shardOf(guild: string | undefined, count: number): number {
  return guild ? Number((BigInt(guild) >> 22n) % BigInt(count)) : 0;
}

/** Discord's gateway: it identifies shards, sends each its servers' events, and resumes them. */
export class Gateway {
  identifies = 0;
  /** The servers that the bot is in. Only a bot with the Guilds intent is told more than their ids. */
  guilds: { id: string; channels: object[] }[] = [];
  private readonly sessions = new Map<number, Session>();
  private readonly sockets: WebSocketServer;

  constructor(
    server: Server,
    private readonly url: () => string,
    private readonly accepts: (token: string) => boolean,
  ) {
    // A web page may open a WebSocket to any port, and only web pages send an Origin.
    this.sockets = new WebSocketServer({
      server,
      verifyClient: ({ origin }: { origin?: string }) => origin === undefined,
    });
    this.sockets.on("connection", (socket) => {
      socket.on("error", () => socket.terminate());
      socket.on("message", (data) => {
        try {
          this.receive(socket, JSON.parse(String(data)));
        } catch {
          socket.close(GatewayCloseCodes.DecodeError);
        }
      });
      socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
    });
  }

  dispatch(guild: string | undefined, event: string, data: object): void {
    for (const session of this.sessions.values()) {
      const [id, count] = session.shard;
      if (shardOf(guild, count) === id) this.send(session, event, data);
    }
  }

  /** Closes every connection with the code, or cuts them if there is none. */
  drop(code?: number): void {
    for (const socket of this.sockets.clients) code ? socket.close(code) : socket.terminate();
  }

  private receive(socket: WebSocket, { op, d }: Payload): void {
    if (op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    if (op !== Op.Identify && op !== Op.Resume) return;
    if (op === Op.Identify) this.identifies++;
    if (!this.accepts(d.token)) socket.close(GatewayCloseCodes.AuthenticationFailed);
    else if (op === Op.Identify) this.identify(socket, d);
    else this.resume(socket, d);
  }

  private identify(socket: WebSocket, { shard = [0, 1], intents }: Payload["d"]): void {
    const session: Session = { id: randomUUID(), shard, socket, sequence: 0, sent: [] };
    this.sessions.set(shard[0], session);
    const guilds = this.guilds.filter(({ id }) => shardOf(id, shard[1]) === shard[0]);
    this.send(session, "READY", {
      v: 10,
      user: BOT_USER,
      application: { id: APPLICATION_ID, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url(),
      shard,
    });
    if (!(intents & GatewayIntentBits.Guilds)) return;
    for (const guild of guilds)
      this.send(session, "GUILD_CREATE", { ...guild, name: "Server", roles: [] });
  }

  private resume(socket: WebSocket, { session_id, seq }: Payload["d"]): void {
    const session = [...this.sessions.values()].find(({ id }) => id === session_id);
    if (!session) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    session.socket = socket;
    for (const { sequence, text } of session.sent) if (sequence > seq) socket.send(text);
    this.send(session, "RESUMED", {});
  }

  private send(session: Session, event: string, data: object): void {
    const sequence = ++session.sequence;
    const text = JSON.stringify({ op: Op.Dispatch, t: event, s: sequence, d: data });
    if (session.sent.push({ sequence, text }) > REPLAYABLE) session.sent.shift();
    session.socket.send(text);
  }
}
