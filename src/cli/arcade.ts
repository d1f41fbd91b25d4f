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
import { openEmulator } from "./emulator.js";
import { loadFeatures } from "./features.js";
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

export async function assembleArcade(
  settings: Settings,
  log: Logger,
): Promise<{ arcade: Arcade; features: Feature[] }> {
  const emulator = await openEmulator(settings);
  // Other processes prove the jail, so this one reads its words and loads its features meanwhile.
  const proving = inspectJail(settings, emulator.engine, undefined, loadFeatures);
  const installation = readInstallation(settings, log);
  const { workers, jailFault, labFault, proof } = await proving;
  // The bot keeps a worker only once it has had a job for one.
  workers.close();
  if (proof) log.info(`The jail holds: ${proof}`);
  if (jailFault) log.warn(jailFault);
  if (labFault) log.warn(`ARMCADE_LAB: ${labFault}`);
  const store = await connectStore(settings.ARMCADE_STORE, log);
  const persistenceFault = await store.backend.persistenceFault?.();
  if (persistenceFault) log.warn(`ARMCADE_STORE: ${persistenceFault}`);
  await upgrade(store, settings);
  const features = await loadFeatures();
  const games = gamesOf(features);
  const arcade = { store, emulator, workers, installation, games, queues: new Queues(), log };
  await checkShelf(shelfOf(arcade));
  return { arcade, features };
}
