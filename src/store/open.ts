import type { Logger } from "pino";
import { StoreError } from "./errors.js";
import type { Store } from "./store.js";

export const STORE_URL = /^(?:sqlite|rediss?):\/\/./;
const SQLITE = "sqlite://";

export const isSqlite = (url: string): boolean => url.startsWith(SQLITE);
export const sqlitePath = (url: string): string => url.slice(SQLITE.length);

export async function openStore(url: string, log: Logger): Promise<Store> {
  // For failures that no call is waiting for, such as a lost connection.
  const onError = (err: unknown): void => log.error({ err }, "The store failed");
  try {
    // Each driver is loaded only if it is used.
    const backend = isSqlite(url)
      ? await (await import("./sqlite/index.js")).openSqlite(sqlitePath(url))
      : await (await import("./redis.js")).openRedis(url, onError);
    return new (await import("./store.js")).Store(backend, log);
  } catch (error) {
    throw new StoreError(error);
  }
}
