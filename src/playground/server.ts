import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";
import { WebSocketServer } from "ws";
import { LOOPBACK, listen } from "./discord/http.js";
import type { StandIn } from "./discord/stand-in.js";
import { Tab } from "./tab.js";
import { SERVER_CHANNELS } from "./world.js";

const PACKAGE = dirname(createRequire(import.meta.url).resolve("armcade/package.json"));
const MESSAGE_MAX = 16 * 2 ** 20;
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};
const HEADERS = {
  "content-security-policy": "default-src 'self'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

export interface Page {
  readonly url: string;
  close(): void;
}

/** The Host check prevents DNS rebinding, where another site's name is pointed at this address. */
function isOwn({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const hosts = [LOOPBACK, "localhost"].map(
    (name) => new URL(`http://${name}:${socket.localPort}`).host,
  );
  return hosts.includes(host ?? "") && (origin === undefined || origin === `http://${host}`);
}

async function find(discord: StandIn, path: string): Promise<{ name: string; bytes: Buffer }> {
  const [, channel, message, file] = /^\/files\/(\d+)\/(\d+)\/(\d+)$/.exec(path) ?? [];
  const found =
    channel && discord.channels.find(channel, message).files.find(({ id }) => id === file);
  // Of the bot's files, only a picture is shown. Anything else is a download.
  if (found)
    return { name: extname(found.filename) === ".png" ? found.filename : "", bytes: found.bytes };
  const [, name] = /^\/([a-z-]+\.[a-z]+)$/.exec(path === "/" ? "/index.html" : path) ?? [];
  if (!name) throw new Error("There is no such file.");
  const folder = name.endsWith(".js") ? "dist/playground/page" : "public";
  return { name, bytes: await readFile(join(PACKAGE, folder, name)) };
}

async function serveFile(
  discord: StandIn,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (!isOwn(request)) {
    response.writeHead(403).end("The playground answers only its own page.");
    return;
  }
  const file = await find(discord, request.url?.split("?")[0] ?? "").catch(() => undefined);
  const type = TYPES[extname(file?.name ?? "")] ?? "application/octet-stream";
  if (file) response.writeHead(200, { ...HEADERS, "content-type": type }).end(file.bytes);
  else response.writeHead(404).end();
}

/** Serves a page that is a Discord client for the stand-in. */
export async function servePage(discord: StandIn, port: number): Promise<Page> {
  for (const channel of SERVER_CHANNELS) discord.serverChannels.set(channel.id, { ...channel });
  const server = createServer((request, response) => serveFile(discord, request, response));
  const url = await listen(server, port);
  const sockets = new WebSocketServer({
    server,
    maxPayload: MESSAGE_MAX,
    verifyClient: ({ req }: { req: IncomingMessage }) => isOwn(req),
  });
  discord.channels.setMaxListeners(0);
  sockets.on("connection", (socket) => new Tab(discord, socket));
  return {
    url,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
    },
  };
}
