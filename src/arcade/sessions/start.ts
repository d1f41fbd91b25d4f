import type { Game, Launch } from "../../games/game.js";
import type { Caller } from "../arcade.js";
import { programOnList } from "../modes/server-lists.js";
import { Refusal } from "../refusal.js";
import { RANKED_SECRETS_MIN } from "../scores/points.js";
import { change } from "./change.js";
import { newDeal } from "./deal.js";
import { isRunning, type Session } from "./session.js";
import type { Slot } from "./slot.js";
import { begin } from "./turns.js";

export async function launchOf(caller: Caller, { game }: Slot, options: unknown): Promise<Launch> {
  const { arcade, place, settings } = caller;
  const wanted: Game = game;
  const launch = await wanted.launch(arcade.catalog, options, {
    language: settings.language,
    onList: (name, pack) => programOnList(arcade, place.venue, name, pack),
  });
  if ("missing" in launch) throw new Refusal({ kind: "missing", ...launch });
  return launch;
}

/** A new session, with the caller as its starter. It is not stored yet. */
export async function deal(
  { arcade, player }: Caller,
  slot: Slot,
  launch: Launch,
): Promise<Session> {
  const { program, options, narrowedTo = RANKED_SECRETS_MIN } = launch;
  const session = await begin(arcade, slot, program, newDeal(launch), options);
  return { ...session, starter: player.id, practice: narrowedTo < RANKED_SECRETS_MIN || undefined };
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
