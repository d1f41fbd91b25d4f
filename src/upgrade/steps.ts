import type { Emulator } from "../emulator/emulator.js";
import { FORMAT } from "../store/record.js";
import type { Store } from "../store/store.js";
import { FROM_FORMAT_1 } from "./format-1.js";
import { FROM_FORMAT_2 } from "./format-2.js";
import { FROM_FORMAT_3 } from "./format-3.js";
import { debuggingRuns } from "./format-3-debugging.js";
import { noteSolvedDays, puzzles, sessions, sourceRuns } from "./format-3-games.js";
import { PLAYERS_FROM_FORMAT_3 } from "./format-3-players.js";
import { zoneNames } from "./format-3-settings.js";
import { runStep } from "./step.js";

const PROGRESS_EVERY_MS = 2000;

/** Converts every record of an earlier format. A step that a later one must follow writes an older format itself. */
export async function runSteps(store: Store, openEmulator: () => Promise<Emulator>): Promise<void> {
  const games = ["game:", "private:", "daily:", "past:"].map((prefix) =>
    sessions(prefix, openEmulator),
  );
  // By the last format that they apply to. The ledgers come first, since a claim would mark them as converted.
  const stepsByFormat = new Map([
    [1, FROM_FORMAT_1],
    [2, FROM_FORMAT_2],
    [
      3,
      [
        ...FROM_FORMAT_3,
        ...PLAYERS_FROM_FORMAT_3,
        ...games,
        puzzles,
        sourceRuns,
        zoneNames,
        debuggingRuns,
      ],
    ],
  ]);
  const { log } = store;
  let [records, loggedAt] = [0, Number.NEGATIVE_INFINITY];
  for (const [format, steps] of stepsByFormat) {
    for (const step of steps) {
      for await (const converted of runStep(store, step, format)) {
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
