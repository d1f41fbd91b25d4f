/**
 * The three ways into the debugger. None reads a running session or an open puzzle: a fresh copy
 * draws its own seed, and the others take that of a game which is over.
 */

import { type CartridgeOptions, cartridge } from "../../games/cartridges/cartridge.js";
import type { Action } from "../../games/debugger/job.js";
import type { BuiltInGame, Launch } from "../../games/game.js";
import type { Caller } from "../arcade.js";
import { keys } from "../keys.js";
import { launchOf } from "../moves/start.js";
import { Refusal } from "../refusal.js";
import { linesTyped, newDeal, pseudonymInDeal } from "../sessions/deal.js";
import { checkUnsealed, finishedSchema } from "../sessions/finished.js";
import { findSession } from "../sessions/slot.js";
import { pseudonymIn } from "../settings.js";
import { changeRun, type Run, type RunResult } from "./runs.js";

type Opening = Omit<Run, "id" | "state">;

/** A debugger shows a cartridge's code and files, which may hold its answers. */
function mayDebug(
  { arcade, place, player }: Caller,
  { debug, authorMark }: CartridgeOptions,
): boolean {
  return (
    !!arcade.installation.debugsAll || !!debug || authorMark === pseudonymIn(place.venue, player.id)
  );
}

/** A player has one run of each deal, so tapping Debug again starts it over. */
function open(
  caller: Caller,
  opening: Opening,
  at: Extract<Action, { kind: "open" }>["at"],
): Promise<RunResult> {
  const start = [0, 0] as const;
  const state = { position: start, earliest: start, breakpoints: [], changed: [] };
  const run = { ...opening, id: pseudonymInDeal(opening.deal, caller.player.id), state };
  return changeRun(caller, async () => run, { kind: "open", at });
}

async function openFresh(
  caller: Caller,
  launch: Launch,
  about: Pick<Run, "game" | "title" | "buttons">,
): Promise<RunResult> {
  await caller.arcade.programs.keep(launch.program);
  return open(caller, { ...about, deal: newDeal(launch), inputs: [] }, "main");
}

function aboutCartridge(
  caller: Caller,
  options: CartridgeOptions,
): Pick<Run, "game" | "title" | "buttons"> {
  if (!mayDebug(caller, options)) throw new Refusal({ kind: "not debuggable" });
  return { game: cartridge.name, title: options.title ?? options.name, buttons: options.buttons };
}

/** On the standard words, since a server's list is its managers' to show. */
export function debugBuiltIn(caller: Caller, game: BuiltInGame): Promise<RunResult> {
  const launch = game.launchDaily(caller.arcade.installation, caller.settings.language);
  return openFresh(caller, launch, { game: game.name });
}

export async function debugCartridge(caller: Caller, name: string): Promise<RunResult> {
  const launch = await launchOf(caller, { game: cartridge }, { name });
  return openFresh(caller, launch, aboutCartridge(caller, launch.options as CartridgeOptions));
}

/** A built-in game that is over, where its program read the last move, or where it crashed. */
export async function debugFinished(
  caller: Caller,
  session: string,
  atCrash: boolean,
): Promise<RunResult> {
  const { store } = caller.arcade;
  const { venue } = caller.place;
  const finished = await store.get(finishedSchema, keys.proof(venue, session));
  if (!finished) throw new Refusal({ kind: "nothing to debug" });
  await checkUnsealed(store, venue, finished, "debugging sealed");
  const { game, deal, moves } = finished;
  const inputs = linesTyped(deal, moves).map((text) => ({ text, isTyped: true }));
  return open(caller, { game, deal, inputs }, atCrash ? "end" : "last input");
}

/** A cartridge that the emulator stopped, where it did. */
export async function debugCrash(caller: Caller, id: string): Promise<RunResult> {
  const session = await findSession(caller.arcade.store, { ...caller.place, game: cartridge, id });
  if (!session?.ending || !session.history) throw new Refusal({ kind: "nothing to debug" });
  const about = aboutCartridge(caller, session.options as CartridgeOptions);
  return open(caller, { ...about, deal: session.deal, ...session.history }, "end");
}
