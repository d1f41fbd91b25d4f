import type { Logger } from "pino";
import { z } from "zod";
import { unlessDamaged } from "../store/errors.js";
import { FORMAT } from "../store/record.js";
import { FORMAT_KEY, type Store } from "../store/store.js";
import { FROM_FORMAT_1 } from "./format-1.js";
import { FROM_FORMAT_2 } from "./format-2.js";
import { FROM_FORMAT_3 } from "./format-3.js";
import { debuggingRuns } from "./format-3-debugging.js";
import { PLAYERS_FROM_FORMAT_3 } from "./format-3-players.js";
import { zoneNames } from "./format-3-settings.js";
import { runStep } from "./step.js";

const PROGRESS_EVERY_MS = 2000;

/** By the last format that they apply to. */
const STEPS = new Map([
  [1, FROM_FORMAT_1],
  [2, FROM_FORMAT_2],
  // The ledgers come before the players, whose step would mark them as converted.
  [3, [...FROM_FORMAT_3, ...PLAYERS_FROM_FORMAT_3, zoneNames, debuggingRuns]],
]);

async function runSteps(store: Store, log: Logger): Promise<void> {
  let [records, loggedAt] = [0, Number.NEGATIVE_INFINITY];
  for (const [format, steps] of STEPS) {
    for (const step of steps) {
      for await (const converted of runStep(store, step, format)) {
        records += converted;
        if (records === 0 || performance.now() - loggedAt < PROGRESS_EVERY_MS) continue;
        log.info({ format: FORMAT, at: step.prefix, records }, "Upgrading the store");
        loggedAt = performance.now();
      }
    }
  }
  if (records > 0) log.info({ format: FORMAT, records }, "The store is upgraded");
}

/**
 * Converts every record of an earlier format, and throws if the store is in a newer one. It looks
 * even in a store that has been upgraded, since an old release may have written to it since.
 */
export async function upgradeStore(store: Store, log: Logger): Promise<void> {
  const format = await unlessDamaged(store.get(z.int(), FORMAT_KEY));
  await store.backend.inBulk(() => runSteps(store, log));
  if (format !== FORMAT) await store.transact((writing) => writing.put(FORMAT_KEY, FORMAT));
}
