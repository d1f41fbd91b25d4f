import { Emulator } from "../../src/emulator/emulator.js";
import { EngineError, loadEngine } from "../../src/emulator/engine.js";

const found = await Promise.all(
  (["native", "wasm"] as const).map((name) => loadEngine(name).catch(() => name)),
);

export const absentEngines = found.filter((engine) => typeof engine === "string");
/** For `describe.each`: one emulator for each engine that is installed. */
export const engines = found
  .filter((engine) => typeof engine !== "string")
  .map((engine) => ({ name: engine.name, emulator: new Emulator(engine) }));

/** The fastest, for tests that are not about the engine. */
export const emulator = new Emulator(await loadEngine("auto"));

/** Random code soon runs on into a long stretch of zeros, which the wasm engine cannot translate. */
export const isWasmsLimit = (error) =>
  error instanceof EngineError && error.message.startsWith("The wasm engine");
