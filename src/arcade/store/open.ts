import { StoreError } from "./errors.js";
import { Store } from "./store.js";

export const STORE_URL = /^(?:sqlite|rediss?):\/\/./;
const SQLITE = "sqlite://";

export function isSqlite(url: string): boolean {
  return url.startsWith(SQLITE);
}

export function sqlitePath(url: string): string {
  return url.slice(SQLITE.length);
}

/** @param onError gets failures that no call is waiting for, such as a lost connection */
export async function openStore(url: string, onError: (error: unknown) => void): Promise<Store> {
  try {
    // Each driver is loaded only if it is used.
    const backend = isSqlite(url)
      ? await (await import("./sqlite.js")).openSqlite(sqlitePath(url), onError)
      : await (await import("./redis.js")).openRedis(url, onError);
    return new Store(backend);
  } catch (error) {
    throw new StoreError(error);
  }
}
