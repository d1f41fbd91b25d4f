import type { Logger } from "pino";
import type { Emulator } from "../emulator/emulator.js";
import type { Installation } from "../features/play/game.js";
import { programsOf } from "../features/play/games.js";
import { Programs } from "../programs/programs.js";
import { UploadFiles } from "../programs/upload-files.js";
import type { Store } from "../store/store.js";
import { Workers } from "../workers/pool.js";
import type { Confinement } from "../workers/worker.js";
import { Queues, type Ticket } from "./queues.js";
import { Refusal } from "./refusal.js";
import type { Settings } from "./settings.js";
import { isBanned } from "./settings.js";

/** The parts of one process's arcade. Between moves, the store has every game. */
export interface Arcade {
  readonly store: Store;
  /** For the built-in games. */
  readonly emulator: Emulator;
  readonly workers: Workers;
  readonly installation: Installation;
  readonly programs: Programs;
  readonly uploadFiles: UploadFiles;
  readonly queues: Queues;
  readonly log: Logger;
}

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly moderator?: boolean;
}

export interface Place {
  /** The server, or for a private chat the channel itself. */
  readonly venue: string;
  readonly channel: string;
}

/** Who asks something of the arcade, and where. */
export interface Caller {
  readonly arcade: Arcade;
  readonly place: Place;
  readonly player: Player;
  /** The venue's, as they were when the request came. */
  readonly settings: Settings;
  /** For a request that may make a move. */
  readonly ticket?: Ticket;
}

export function checkNotBanned({ settings, place, player }: Caller): void {
  if (isBanned(settings, place.venue, player.id)) throw new Refusal("refusal-banned");
}

/** Call this before a user's program is taken or run. */
export function checkJail({ workers }: Arcade): void {
  if (workers.confinement.lacksRequiredJail) throw new Refusal("refusal-no-jail");
}

/** @param cure the message that says what to do instead */
export function labRefusal({ installation }: Arcade, cure?: string): Refusal {
  const id = installation.wantsLab ? "refusal-lab-unavailable" : "refusal-lab-off";
  return new Refusal(id, cure ? (t) => `${t(id)} ${t(cure)}` : {});
}

export function openArcade(
  store: Store,
  emulator: Emulator,
  installation: Installation,
  log: Logger,
  confinement?: Confinement,
): Arcade {
  return {
    store,
    emulator,
    workers: new Workers(emulator.engine, {}, confinement),
    installation,
    programs: new Programs(store, programsOf(installation)),
    uploadFiles: new UploadFiles(store),
    queues: new Queues(),
    log,
  };
}
