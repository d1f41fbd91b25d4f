/** Turns settings into the parts that the commands share. Each failure names its setting. */

import { existsSync } from "node:fs";
import type { Logger } from "pino";
import type { Feature } from "../bot/feature.js";
import type { Arcade, Installation } from "../core/arcade.js";
import { SetupError } from "../core/errors.js";
import { Queues } from "../core/queues.js";
import { Emulator } from "../emulator/emulator.js";
import { loadEngine } from "../emulator/engine.js";
import { type Shelf, shelfOf } from "../features/cartridges/shelf.js";
import { gamesOf } from "../features/play/discord/games.js";
import { readDictionary } from "../features/wordlists/dictionary.js";
import { QUOTA } from "../programs/quota.js";
import { UnreadableRecordError } from "../store/errors.js";
import { isSqlite, openStore, sqlitePath } from "../store/open.js";
import type { Store } from "../store/store.js";
import { upgradeStore } from "../upgrade/upgrade.js";
import { Workers } from "../workers/pool.js";
import { inspectJail } from "./jail.js";
import type { Settings } from "./settings.js";

export async function openEmulator(settings: Settings): Promise<Emulator> {
  const engine = await loadEngine(settings.ARMCADE_ENGINE).catch((error) => {
    throw new SetupError(error.message);
  });
  return new Emulator(engine);
}

export async function checkShelf(shelf: Shelf): Promise<Shelf> {
  await shelf.refresh().catch((error) => {
    throw new SetupError(
      `ARMCADE_CARTRIDGES cannot be read: ${error.message}\nName a folder that holds one folder for each cartridge.`,
    );
  });
  return shelf;
}

export function readInstallation(settings: Settings, log: Logger): Installation {
  const { words, remarks } = readDictionary(settings.ARMCADE_DICTIONARY);
  for (const remark of remarks) log.warn(`Dictionary: ${remark}`);

  return {
    dictionary: words,
    hasShippedDictionary: !settings.ARMCADE_DICTIONARY,
    cartridges: settings.ARMCADE_CARTRIDGES,
    takesUploads: settings.ARMCADE_UPLOADS === "on",
    wantsLab: settings.ARMCADE_LAB === "on",
    quota: QUOTA,
    debugsAll: settings.isPlayground,
  };
}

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

export async function assembleArcade(
  settings: Settings,
  features: readonly Feature[],
  log: Logger,
): Promise<Arcade> {
  const emulator = await openEmulator(settings);
  const installation = readInstallation(settings, log);
  const { confinement, jailFault, labFault, proof } = await inspectJail(settings, emulator.engine);
  if (proof) log.info(`The jail holds: ${proof}`);
  if (jailFault) log.warn(jailFault);
  if (labFault) log.warn(`ARMCADE_LAB: ${labFault}`);
  const store = await connectStore(settings.ARMCADE_STORE, log);
  const persistenceFault = await store.backend.persistenceFault?.();
  if (persistenceFault) log.warn(`ARMCADE_STORE: ${persistenceFault}`);
  await upgrade(store, settings);
  const workers = new Workers(emulator.engine, {}, confinement);
  const arcade = {
    store,
    emulator,
    workers,
    installation,
    games: gamesOf(features),
    queues: new Queues(),
    log,
  };
  await checkShelf(shelfOf(arcade));
  return arcade;
}
