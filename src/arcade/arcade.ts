import type { Logger } from "pino";
import type { Emulator } from "../emulator/emulator.js";
import { type Catalog, programsOf } from "../games/catalog.js";
import { Play } from "./play.js";
import { Programs } from "./programs.js";
import { Scopes } from "./scopes.js";
import { Slots } from "./slots.js";
import type { Store } from "./store/store.js";

/** The parts of one process's arcade. Between moves, the store has every game. */
export interface Arcade {
  readonly catalog: Catalog;
  readonly emulator: Emulator;
  readonly scopes: Scopes;
  readonly programs: Programs;
  readonly slots: Slots;
  readonly play: Play;
}

export function openArcade(
  store: Store,
  emulator: Emulator,
  catalog: Catalog,
  log: Logger,
): Arcade {
  const scopes = new Scopes(store, log);
  const programs = new Programs(store, programsOf(catalog));
  const slots = new Slots(scopes, programs);
  return { catalog, emulator, scopes, programs, slots, play: new Play(emulator, slots) };
}
