import type { Logger } from "pino";
import type { Emulator } from "../emulator/emulator.js";
import type { PackedProgram } from "../emulator/program.js";
import type { Stored } from "../store/record.js";
import type { Store } from "../store/store.js";
import type { Reads } from "../store/transaction.js";
import type { Workers } from "../workers/pool.js";
import type { Queues, Ticket } from "./queues.js";
import { Refusal } from "./refusal.js";
import { isBanned, type Settings } from "./settings.js";

/** What the operator has installed. */
export interface Installation {
  /** The standard words for English, one a line. */
  readonly dictionary: string;
  /** The dictionary is the one that comes with Armcade, and not the operator's own. */
  readonly hasShippedDictionary?: boolean;
  /** The operator's folder of cartridges. */
  readonly cartridges?: string;
  /** Servers may have cartridges of their own. */
  readonly takesUploads: boolean;
  /** The operator allows assembling users' source. The workers do so only if the host can. */
  readonly wantsLab?: boolean;
  /** The most bytes that one server may store in uploads, word lists and running cartridges. */
  readonly quota: number;
  /** Anyone may debug any cartridge, as in the playground. */
  readonly debugsAll?: boolean;
}

/** The parts of one process's arcade. Between moves, the store has every game. */
export interface Arcade {
  readonly store: Store;
  /** For the built-in games. */
  readonly emulator: Emulator;
  readonly workers: Workers;
  readonly installation: Installation;
  /** Only `features/play` knows what else a game has. */
  readonly games: readonly {
    readonly name: string;
    programs?(installation: Installation): PackedProgram[];
  }[];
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
  readonly managesServer?: boolean;
  /** The ids of the player's roles. Everyone has the one whose id is the server's. */
  readonly roles?: readonly string[];
  /** For a request that may make a move. */
  readonly ticket?: Ticket;
  /** Records that were fetched together with the settings. */
  readonly fetched?: Map<string, Stored | undefined>;
}

export function checkNotBanned({ settings, place, player }: Caller): void {
  if (isBanned(settings, place.venue, player.id)) throw new Refusal("refusal-banned");
}

/** Managers and assistants may read students' work. Call it at each use, since a role can be taken away. */
export function checkMayMark(caller: Caller): void {
  const { managesServer, roles, settings } = caller;
  if (managesServer) return;
  checkNotBanned(caller);
  if (!roles?.includes(settings.assistants ?? "")) throw new Refusal("refusal-not-marker");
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

/** Those of the records that the request has fetched already, for `Store.transact`. */
export function fetchedOf({ fetched }: Caller, wanted: readonly string[]): Reads {
  return new Map([...(fetched ?? [])].filter(([key]) => wanted.includes(key)));
}

/** A file that a player has sent. Discord holds it until it is read. */
export interface Attachment {
  readonly name: string;
  readonly size: number;
  readonly url: string;
  read(bytesMax: number, tooLarge: Error): Promise<Buffer>;
}

export type Eraser = Pick<Arcade, "store" | "log" | "games">;

/** A part of Armcade that stores something about players. */
export interface Forgetting {
  /**
   * Erases a player from one venue. It gives false if damage kept it from finding everything.
   * @param channels where else the player is known to have been
   */
  forget?(
    eraser: Eraser,
    venue: string,
    user: string,
    channels: readonly string[],
  ): Promise<unknown>;
}
