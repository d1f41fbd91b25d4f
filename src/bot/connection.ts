/**
 * How discord.js's REST client reaches Discord. By itself it drops a connection after four idle
 * seconds, so that at a person's pace most moves would wait for a TCP and a TLS handshake.
 */

import { STATUS_CODES } from "node:http";
import { setTimeout } from "node:timers/promises";
import {
  DefaultUserAgent,
  DiscordAPIError,
  type REST,
  type RESTOptions,
  type ResponseLike,
} from "discord.js";
import { attempt } from "es-toolkit/util";
import { Agent, type Dispatcher, Headers } from "undici";
import { MINUTE, SECOND } from "../core/calendar.js";
import type { Call } from "./payload.js";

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

type Init = Pick<Parameters<RESTOptions["makeRequest"]>[1], "method" | "headers" | "body">;
type Reply = Dispatcher.ResponseData;

function send(agent: Agent, url: string, { method, headers, body }: Init): Promise<Reply> {
  const { origin, pathname, search } = new URL(url);
  const request = { origin, path: pathname + search, method, headers, body };
  return agent.request(request as Dispatcher.RequestOptions);
}

/**
 * A follow-up may have been posted though its connection was lost or Discord answered 5xx, so it
 * gets a fresh connection and one try. discord.js would retry a 5xx, or a cause that it recognized.
 */
async function sendOnce(url: string, init: Init): Promise<Reply> {
  const response = await send(singleUse, url, init).catch((cause) => {
    if (!isLost(cause)) throw cause;
    throw new Error("The connection was lost during a follow-up.", { cause });
  });
  if (response.statusCode < 500) return response;
  await response.body.dump().catch(() => {});
  throw new Error(`Discord answered a follow-up with ${response.statusCode}.`);
}

/**
 * Discord may close an idle connection just as a request is sent, so the request may or may not
 * have arrived. Retrying is safe for most: Discord rejects a duplicate callback, and repeating an
 * edit changes nothing.
 */
function sendSurely(url: string, init: Init): Promise<Reply> {
  return send(lasting, url, init).catch((error) =>
    isLost(error) ? send(singleUse, url, init) : Promise.reject(error),
  );
}

async function makeRequest(url: string, init: Init): Promise<ResponseLike> {
  const isFollowUp = init.method === "POST" && url.includes("/webhooks/");
  const sending = isFollowUp ? sendOnce(url, init) : sendSurely(url, init);
  const { statusCode: status, headers, body } = await sending;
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
 * Posts an interaction's first answer. That counts against no rate limit, so it does without the
 * REST client, whose queues and headers would add a tenth to a move's CPU.
 */
export async function postCallback(
  { options }: REST,
  path: string,
  { body, headers }: Call,
): Promise<unknown> {
  const init = { method: "POST", body, headers: { ...headers, "user-agent": DefaultUserAgent } };
  for (let retries = options.retries; ; retries--) {
    const response = await sendSurely(`${options.api}/v${options.version}${path}`, init);
    const [status, text] = [response.statusCode, await response.body.text()];
    if (status < 300) return text && JSON.parse(text);
    if (retries === 0 || (status !== 429 && status < 500)) {
      const refusal = attempt(() => JSON.parse(text))[1] ?? {
        code: 0,
        message: STATUS_CODES[status],
      };
      throw new DiscordAPIError(refusal, refusal.code, status, "POST", "", {});
    }
    await setTimeout(Number(response.headers["retry-after"] ?? 0) * SECOND);
  }
}

/** @param api undefined for Discord itself */
export function restOptions(api: string | undefined): Partial<RESTOptions> {
  return { makeRequest, ...(api && { api }) };
}
