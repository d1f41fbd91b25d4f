import { randomBytes } from "node:crypto";
import type { PackedProgram } from "../../emulator/program.js";
import type { Game, Launch } from "../../games/game.js";
import type { Caller } from "../arcade.js";
import { loadCartridgeFor } from "../cartridges/offer.js";
import { programOnList } from "../lists/lists.js";
import { refereeOf } from "../referees/index.js";
import { Refusal } from "../refusal.js";
import { RANKED_SECRETS_MIN } from "../scores/points.js";
import { newDeal } from "../sessions/deal.js";
import { isRunning, type Session } from "../sessions/session.js";
import type { Slot } from "../sessions/slot.js";
import { change } from "./change.js";

const ID_BYTES = 6;

export async function launchOf(
  caller: Caller,
  { game }: Pick<Slot, "game">,
  options: unknown,
): Promise<Launch> {
  const { arcade, place, settings } = caller;
  const wanted: Game = game;
  const launch = await wanted.launch(arcade.installation, options, {
    language: settings.language,
    onList: (name, pack) => programOnList(arcade, place.venue, name, pack),
    cartridge: (name) => loadCartridgeFor(arcade, place.venue, name),
  });
  if ("missing" in launch) throw new Refusal({ kind: "missing", ...launch });
  return launch;
}

/** A new session at its first board, with the caller as its starter. It is not stored yet. */
export async function begin(
  caller: Caller,
  slot: Slot,
  program: PackedProgram,
  dealt: Pick<Session, "deal" | "options">,
): Promise<Session> {
  const session: Session = {
    id: randomBytes(ID_BYTES).toString("hex"),
    revision: 0,
    ...dealt,
    starter: caller.player.id,
    players: [],
    drafts: [],
    moves: [],
    movedAt: Date.now(),
    process: "",
    state: null,
  };
  const begun = await refereeOf(slot.game).begin({ ...caller, slot, session }, program);
  await caller.arcade.programs.keep(program);
  return begun;
}

/** The same, on a secret that is drawn now. */
export async function deal(caller: Caller, slot: Slot, launch: Launch): Promise<Session> {
  const { program, options, narrowedTo = RANKED_SECRETS_MIN } = launch;
  const session = await begin(caller, slot, program, { deal: newDeal(launch), options });
  return { ...session, practice: narrowedTo < RANKED_SECRETS_MIN || undefined };
}

/** Starts a game, or gives the one that is already running in the slot. */
export async function start(
  caller: Caller,
  slot: Slot,
  options: unknown,
  solo = false,
): Promise<{ session: Session; isNew: boolean }> {
  let isNew = false;
  const session = await change(caller, slot, async (found) => {
    isNew = !isRunning(found);
    if (isRunning(found)) return found;
    const dealt = await deal(caller, slot, await launchOf(caller, slot, options));
    return { ...dealt, solo: solo || undefined };
  });
  return { session, isNew };
}
