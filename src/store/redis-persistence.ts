import type { RedisClientType } from "@keyv/redis";
import { withTimeout } from "./timeout.js";

const ADVICE =
  "Give it appendonly yes and appendfsync always, or the same in your provider's settings.";

/** Says so if a crash of this Redis could lose a write that it has acknowledged. */
export async function persistenceFault(client: RedisClientType): Promise<string | undefined> {
  // A managed Redis often refuses CONFIG, and seldom INFO.
  const [info, config] = await Promise.all([
    withTimeout(client.info("persistence")).catch(() => undefined),
    withTimeout(client.configGet("appendfsync")).catch(() => undefined),
  ]);
  if (info?.includes("aof_enabled:0"))
    return `This Redis has appendonly off, so a crash loses every hand-in and move since its last snapshot. ${ADVICE}`;
  if (!info || !config?.appendfsync)
    return `This Redis does not say whether it has each write on disk before it answers. ${ADVICE}`;
  if (config.appendfsync === "always") return undefined;
  return `This Redis has appendfsync ${config.appendfsync}, so a power cut can lose the latest hand-ins and moves. ${ADVICE}`;
}
