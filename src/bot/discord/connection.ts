/**
 * How discord.js's REST client reaches Discord. By itself it drops a connection after four idle
 * seconds, so that at a person's pace most moves would wait for a TCP and a TLS handshake.
 */
import { STATUS_CODES } from "node:http";
import type { RESTOptions, ResponseLike } from "discord.js";
import { Agent, type Dispatcher, Headers } from "undici";
import { MINUTE, SECOND } from "../../arcade/calendar.js";

/** These timers start once the request is sent, so a slow upload is not cut short. */
const TIMEOUTS = { headersTimeout: 15 * SECOND, bodyTimeout: 15 * SECOND };
const LOST = ["UND_ERR_SOCKET", "UND_ERR_HEADERS_TIMEOUT", "ECONNRESET", "EPIPE", "ETIMEDOUT"];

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
 * Discord may close an idle connection just as a request is sent, so the request may or may not
 * have arrived. Retrying is safe for most: Discord rejects a duplicate callback, and repeating an
 * edit changes nothing. A follow-up would be posted twice, so follow-ups use a fresh connection.
 */
async function makeRequest(url: string, init: Init): Promise<ResponseLike> {
  const isFollowUp = init.method === "POST" && url.includes("/webhooks/");
  try {
    return await send(isFollowUp ? singleUse : lasting, url, init);
  } catch (cause) {
    if (!LOST.includes((cause as { code?: string }).code ?? "")) throw cause;
    // The error is wrapped, because discord.js would retry if it recognized the cause.
    if (isFollowUp) throw new Error("The connection was lost during a follow-up.", { cause });
    return send(singleUse, url, init);
  }
}

/** @param api undefined for Discord itself */
export function restOptions(api: string | undefined): Partial<RESTOptions> {
  return { makeRequest, ...(api && { api }) };
}
