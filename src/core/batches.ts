import { setImmediate } from "node:timers/promises";
import { chunk } from "es-toolkit/array";

const BATCH = 20;

/** A few items at a time. SQLite answers without yielding, so this lets other channels move between. */
export async function* inBatches<Item>(items: readonly Item[]): AsyncGenerator<Item[]> {
  for (const batch of chunk(items, BATCH)) {
    yield batch;
    await setImmediate();
  }
}
