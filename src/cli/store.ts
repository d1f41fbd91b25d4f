/** Opens the store. Each failure says how to mend it. */

import { existsSync } from "node:fs";
import type { Logger } from "pino";
import { SetupError } from "../core/errors.js";
import { UnreadableRecordError } from "../store/errors.js";
import { isSqlite, openStore, sqlitePath } from "../store/open.js";
import type { Store } from "../store/store.js";
import { upgradeStore } from "../upgrade/upgrade.js";
import { openEmulator } from "./emulator.js";
import type { Settings } from "./settings.js";

export function withoutPassword(url: string): string {
  return isSqlite(url) ? url : url.replace(/\/\/.*@/, "//");
}

export async function connectStore(url: string, log: Logger): Promise<Store> {
  try {
    return await openStore(url, log);
  } catch (error) {
    const mend = isSqlite(url)
      ? "Check that the file is a database, and that it and its folder can be written."
      : "Check that Redis is running there, and the password.";
    throw new Error(`Cannot open ${withoutPassword(url)}. ${(error as Error).message}\n${mend}`);
  }
}

/** Opening would create an empty file, and a mistyped path would pass for a store with nothing in it. */
export function connectExistingStore(url: string, log: Logger): Promise<Store> {
  if (isSqlite(url) && !existsSync(sqlitePath(url))) {
    throw new SetupError(
      `There is no store at ${url}. Check the path, and the folder that you are in.`,
    );
  }
  return connectStore(url, log);
}

export async function upgrade(store: Store, settings: Settings): Promise<void> {
  await upgradeStore(store, () => openEmulator(settings)).catch((error) => {
    if (!(error instanceof UnreadableRecordError)) throw error;
    throw new SetupError(
      `${error.message} Install that release, or restore the backup from before it.`,
    );
  });
}
