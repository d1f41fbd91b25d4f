import { SetupError } from "../core/errors.js";
import { Emulator } from "../emulator/emulator.js";
import { loadEngine } from "../emulator/engine.js";
import type { Settings } from "./settings.js";

export async function openEmulator(settings: Settings): Promise<Emulator> {
  const engine = await loadEngine(settings.ARMCADE_ENGINE).catch((error) => {
    throw new SetupError(error.message);
  });
  return new Emulator(engine);
}
