import KeyvRedis, { createClient, type RedisClientType } from "@keyv/redis";
import { type Backend, NAMESPACE, patiently } from "./backend.js";

const RECONNECT_MS = 250;
/** Redis said no, or the command never left this process. */
const CLEAR_REFUSALS: readonly string[] = ["ClientOfflineError", "SimpleError", "ErrorReply"];

export async function openRedis(url: string, onError: (error: unknown) => void): Promise<Backend> {
  let state: "starting" | "up" | "down" = "starting";
  const client = createClient({
    url,
    // Queued writes would land after their players had been told that they failed.
    disableOfflineQueue: true,
    socket: { reconnectStrategy: (_, cause) => (state === "starting" ? cause : RECONNECT_MS) },
  });
  client.on("ready", () => {
    state = "up";
  });
  client.on("error", (error) => {
    if (state !== "up") return;
    state = "down";
    onError(error);
  });
  const adapter = new KeyvRedis<string>(client as RedisClientType, {
    namespace: NAMESPACE,
    throwOnErrors: true,
  });
  try {
    await patiently(client.connect());
  } catch (error) {
    await adapter.disconnect(true);
    throw error;
  }
  return {
    adapter: adapter as Backend["adapter"],
    async *entries() {
      for await (const [key, text] of adapter.iterator<string>(NAMESPACE)) {
        if (typeof text === "string") yield [key, text];
      }
    },
    mayHaveLanded: (error) => !CLEAR_REFUSALS.includes((error as Error).constructor.name),
    close: () => adapter.disconnect(true),
  };
}
