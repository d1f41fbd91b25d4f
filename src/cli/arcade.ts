/** Turns settings into an arcade. Each failure names its setting. */

import type { Logger } from "pino";
import type { Feature } from "../bot/feature.js";
import type { Arcade, Installation } from "../core/arcade.js";
import { SetupError } from "../core/errors.js";
import { Queues } from "../core/queues.js";
import { type Shelf, shelfOf } from "../features/cartridges/shelf.js";
import { gamesOf } from "../features/play/discord/games.js";
import { readDictionary } from "../features/wordlists/dictionary.js";
import { QUOTA } from "../programs/quota.js";
import { Workers } from "../workers/pool.js";
import { openEmulator } from "./emulator.js";
import { inspectJail } from "./jail.js";
import type { Settings } from "./settings.js";
import { connectStore, upgrade } from "./store.js";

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

/** @param features may still be loading, which then overlaps with the proof of the jail */
export async function assembleArcade(
  settings: Settings,
  features: Promise<readonly Feature[]>,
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
    games: gamesOf(await features),
    queues: new Queues(),
    log,
  };
  await checkShelf(shelfOf(arcade));
  return arcade;
}
