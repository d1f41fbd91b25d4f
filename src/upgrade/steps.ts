import type { Emulator } from "../emulator/emulator.js";
import { FORMAT } from "../store/record.js";
import type { Store } from "../store/store.js";
import { FROM_FORMAT_1 } from "./format-1.js";
import { FROM_FORMAT_2 } from "./format-2.js";
import { debuggingRuns } from "./format-3-debugging.js";
import { gamesFromFormat3, noteSolvedDays } from "./format-3-games.js";
import { LAB_FROM_FORMAT_3 } from "./format-3-lab.js";
import { PLAYERS_FROM_FORMAT_3 } from "./format-3-players.js";
import { zoneNames } from "./format-3-settings.js";
import { runStep } from "./step.js";

const PROGRESS_EVERY_MS = 2000;

/** Converts every record of an earlier format. */
export async function runSteps(store: Store, openEmulator: () => Promise<Emulator>): Promise<void> {
  // The lab's come first, since any claim on the quota would mark an old ledger as converted.
  const fromFormat3 = [
    ...LAB_FROM_FORMAT_3,
    ...PLAYERS_FROM_FORMAT_3,
    ...gamesFromFormat3(openEmulator),
    zoneNames,
    debuggingRuns,
  ];
  const { log } = store;
  let [records, loggedAt] = [0, Number.NEGATIVE_INFINITY];
  for (const [index, steps] of [FROM_FORMAT_1, FROM_FORMAT_2, fromFormat3].entries()) {
    for (const step of steps) {
      for await (const converted of runStep(store, step, index + 1)) {
        records += converted;
        if (records === 0 || performance.now() - loggedAt < PROGRESS_EVERY_MS) continue;
        log.info({ format: FORMAT, at: step.prefix, records }, "Upgrading the store");
        loggedAt = performance.now();
      }
    }
  }
  await noteSolvedDays(store);
  if (records > 0) log.info({ format: FORMAT, records }, "The store is upgraded");
}
