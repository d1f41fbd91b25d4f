import type { Logger } from "pino";
import { z } from "zod";
import { unlessDamaged } from "../../store/errors.js";
import { FORMAT } from "../../store/record.js";
import { FORMAT_KEY, type Store } from "../../store/store.js";
import { FROM_FORMAT_1 } from "./format-1.js";
import { runStep } from "./step.js";

const PROGRESS_EVERY_MS = 2000;

async function runSteps(store: Store, log: Logger): Promise<void> {
  let [records, loggedAt] = [0, Number.NEGATIVE_INFINITY];
  for (const step of FROM_FORMAT_1) {
    for await (const converted of runStep(store, step, 1)) {
      records += converted;
      if (performance.now() - loggedAt < PROGRESS_EVERY_MS) continue;
      log.info({ format: FORMAT, at: step.prefix, records }, "Upgrading the store");
      loggedAt = performance.now();
    }
  }
  await store.transact((transaction) => transaction.put(FORMAT_KEY, FORMAT));
  if (Number.isFinite(loggedAt)) log.info({ format: FORMAT, records }, "The store is upgraded");
}

/** Brings the store to the current format, if it is not there. Throws if it is in a newer one. */
export async function upgradeStore(store: Store, log: Logger): Promise<void> {
  const format = await unlessDamaged(store.get(z.int(), FORMAT_KEY));
  if (format !== FORMAT) await store.backend.inBulk(() => runSteps(store, log));
}
