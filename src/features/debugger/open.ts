/**
 * The ways into the debugger. None reads a running session or an open puzzle: a fresh copy
 * draws its own seed, and the others take that of a game which is over.
 */

import type { Caller } from "../../core/arcade.js";
import { keys } from "../../core/keys.js";
import { Refusal } from "../../core/refusal.js";
import { linesTyped } from "../../programs/deal.js";
import type { Reader } from "../../store/reader.js";
import { cartridge } from "../cartridges/game.js";
import { dealCartridge } from "../cartridges/offer.js";
import type { CartridgeOptions } from "../cartridges/options.js";
import type { BuiltInGame } from "../play/game.js";
import { dealLaunch } from "../play/referees/built-in.js";
import { checkUnsealed, finishedSchema } from "../play/sessions/finished.js";
import { findSession, type Slot } from "../play/sessions/slot.js";
import type { Opening } from "./protocol.js";
import { changeRun, type DebugRun, newRunId, type RunResult, SOURCE_GAME } from "./runs.js";

type NewRun = Omit<DebugRun, "id" | "state">;

export function openRun(
  caller: Caller,
  at: Opening,
  prepare: (reader: Reader) => Promise<NewRun>,
): Promise<RunResult> {
  const start = [0, 0] as const;
  const state = { position: start, earliest: start, breakpoints: [], changed: [] };
  const newRun = async (reader: Reader): Promise<DebugRun> => {
    const opening = await prepare(reader);
    return { ...opening, id: newRunId(opening.deal, caller), state };
  };
  return changeRun(caller, newRun, { kind: "open", at });
}

function aboutCartridge(options: CartridgeOptions): Omit<NewRun, "deal" | "inputs"> {
  const { name, title = name, buttons, debug, authorMark } = options;
  return { game: cartridge.name, title, buttons, access: { name, debug, authorMark } };
}

/** On the standard words, since a server's list is its managers' to show. */
export function debugBuiltIn(caller: Caller, game: BuiltInGame): Promise<RunResult> {
  const launch = game.launchDaily(caller.arcade.installation, caller.settings.language);
  return openRun(caller, "main", async () => {
    const { deal } = await dealLaunch(caller, launch);
    return { game: game.name, deal, inputs: [] };
  });
}

export function debugCartridge(caller: Caller, name: string): Promise<RunResult> {
  return openRun(caller, "main", async (reader) => {
    const { deal, options } = await dealCartridge(caller, reader, name);
    return { ...aboutCartridge(options), deal, inputs: [] };
  });
}

/** Opens a finished built-in game at the read of its last move, or at its crash. */
export async function debugFinished(
  caller: Caller,
  session: string,
  atCrash: boolean,
): Promise<RunResult> {
  const { store } = caller.arcade;
  const { venue } = caller.place;
  const finished = await store.get(finishedSchema, keys.proof(venue, session));
  if (!finished) throw new Refusal("refusal-nothing-to-debug");
  await checkUnsealed(store, venue, finished, "refusal-debugging-sealed");
  const { game, deal, moves } = finished;
  const inputs = linesTyped(deal, moves).map((text) => ({ text, isTyped: true }));
  return openRun(caller, atCrash ? "end" : "last input", async () => ({ game, deal, inputs }));
}

/** Opens a cartridge that crashed or broke a limit, at the instruction where it stopped. */
export async function debugCrash(caller: Caller, slot: Slot): Promise<RunResult> {
  const session = await findSession(caller.arcade.store, slot);
  if (!session?.ending || !session.history) throw new Refusal("refusal-nothing-to-debug");
  const options = session.options as CartridgeOptions;
  const about = session.ownCode
    ? { game: SOURCE_GAME, title: options.name }
    : aboutCartridge(options);
  const opening = { ...about, deal: session.deal, ...session.history };
  return openRun(caller, "end", async () => opening);
}
