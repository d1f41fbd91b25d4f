import { once } from "es-toolkit/function";
import { z } from "zod";
import type { Emulator } from "../emulator/emulator.js";
import { unlessDamaged } from "../store/errors.js";
import { FORMAT } from "../store/record.js";
import { FORMAT_KEY, type Store } from "../store/store.js";

/**
 * Brings a store of an earlier format up to date, and throws if it is in a newer one.
 * @param openEmulator called only if a game's saved process must be caught up
 */
export async function upgradeStore(
  store: Store,
  openEmulator: () => Promise<Emulator>,
): Promise<void> {
  if ((await unlessDamaged(store.get(z.int(), FORMAT_KEY))) === FORMAT) return;
  const { runSteps } = await import("./steps.js");
  await store.backend.inBulk(() => runSteps(store, once(openEmulator)));
  await store.transact((writing) => writing.put(FORMAT_KEY, FORMAT));
}
