/** Discord resets a token that logs in 1,000 times in a day. No supervisor's restarts may get there. */

import { setTimeout } from "node:timers/promises";
import type { APIGatewaySessionStartLimit } from "discord.js";
import type { Logger } from "pino";
import { type Credentials, readGateway } from "../../bot/application.js";

/** Left for discord.js's own reconnections, beside one for each shard that may be starting too. */
const RESERVE = 100;

/** Once half of the day's logins are spent, the rest are spread over what is left of the day. */
export function loginDelay(
  { total, remaining, reset_after }: APIGatewaySessionStartLimit,
  shards: number,
): number {
  return remaining > total / 2 ? 0 : reset_after / Math.max(1, remaining - RESERVE - shards);
}

/** Discord keeps the count, so this holds across restarts and hosts with nothing stored. */
export async function awaitLogin(
  credentials: Credentials,
  shards: number,
  log: Logger,
): Promise<void> {
  const { session_start_limit: limit } = await readGateway(credentials);
  const delay = loginDelay(limit, shards);
  if (delay === 0) return;
  log.warn(
    { remaining: limit.remaining, seconds: Math.ceil(delay / 1000) },
    "The bot has logged in very often today, so it waits before the next time. Is it in a restart loop?",
  );
  await setTimeout(delay);
}
