/**
 * How discord.js's REST client reaches Discord. By itself it drops a connection after four idle
 * seconds, so that at a person's pace most moves would wait for a TCP and a TLS handshake.
 */
import { STATUS_CODES } from "node:http";
import type { RESTOptions, ResponseLike } from "discord.js";
import { Agent, type Dispatcher, Headers } from "undici";
import { MINUTE, SECOND } from "../core/calendar.js";

/** These timers start once the request is sent, so a slow upload is not cut short. */
const TIMEOUTS = { headersTimeout: 15 * SECOND, bodyTimeout: 15 * SECOND };
const LOST = ["UND_ERR_SOCKET", "UND_ERR_HEADERS_TIMEOUT", "ECONNRESET", "EPIPE", "ETIMEDOUT"];

const isLost = ({ code = "" }: NodeJS.ErrnoException): boolean => LOST.includes(code);

/** Keep-alive probes stop a router from dropping an idle connection. */
const lasting = new Agent({
  ...TIMEOUTS,
  keepAliveTimeout: 5 * MINUTE,
  connect: { keepAlive: true, keepAliveInitialDelay: 20 * SECOND },
});
const singleUse = new Agent({ ...TIMEOUTS, pipelining: 0 });

type Init = Parameters<RESTOptions["makeRequest"]>[1];

async function send(agent: Agent, url: string, init: Init): Promise<ResponseLike> {
  const { origin, pathname, search } = new URL(url);
  const request = {
    origin,
    path: pathname + search,
    method: init.method,
    headers: init.headers,
    body: init.body,
  };
  const {
    statusCode: status,
    headers,
    body,
  } = await agent.request(request as Dispatcher.RequestOptions);
  return {
    status,
    statusText: STATUS_CODES[status] ?? "",
    ok: status >= 200 && status < 300,
    headers: new Headers(headers as Record<string, string>),
    body,
    bodyUsed: false,
    arrayBuffer: () => body.arrayBuffer(),
    json: () => body.json(),
    text: () => body.text(),
  };
}

/**
 * A follow-up may have been posted though its connection was lost or Discord answered 5xx, so it
 * gets a fresh connection and one try. discord.js would retry a 5xx, or a cause that it recognized.
 */
async function sendOnce(url: string, init: Init): Promise<ResponseLike> {
  const response = await send(singleUse, url, init).catch((cause) => {
    if (!isLost(cause)) throw cause;
    throw new Error("The connection was lost during a follow-up.", { cause });
  });
  if (response.status < 500) return response;
  await response.arrayBuffer().catch(() => {});
  throw new Error(`Discord answered a follow-up with ${response.status}.`);
}

/**
 * Discord may close an idle connection just as a request is sent, so the request may or may not
 * have arrived. Retrying is safe for most: Discord rejects a duplicate callback, and repeating an
 * edit changes nothing.
 */
function makeRequest(url: string, init: Init): Promise<ResponseLike> {
  if (init.method === "POST" && url.includes("/webhooks/")) return sendOnce(url, init);
  return send(lasting, url, init).catch((error) =>
    isLost(error) ? send(singleUse, url, init) : Promise.reject(error),
  );
}

/** @param api undefined for Discord itself */
export function restOptions(api: string | undefined): Partial<RESTOptions> {
  return { makeRequest, ...(api && { api }) };
}
