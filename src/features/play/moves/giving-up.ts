/** Who may end a game. Giving up a terminal game also stops its turns, which may be long. */

import type { Caller } from "../../../core/arcade.js";
import { MINUTE } from "../../../core/calendar.js";
import { isRefusal, Refusal } from "../../../core/refusal.js";
import { relativeTime } from "../../../core/wording/escape.js";
import { END_KEY } from "../../../programs/keyboard.js";
import { refereeOf } from "../referees/built-in.js";
import { isRunning, type Session } from "../sessions/session.js";
import { keyOf, load, type Slot } from "../sessions/slot.js";
import { checkMayMove, checkRunning, makeMove } from "./moves.js";

export const IDLE_MINUTES = 10;

type Owned = Pick<Session, "setter" | "starter" | "movedAt">;

const idleAt = ({ movedAt }: Owned): number => movedAt + IDLE_MINUTES * MINUTE;

export function mayEnd({ player }: Caller, session: Owned): boolean {
  const owner = session.setter ? session.setter.id : session.starter;
  return owner === player.id || player.moderator || Date.now() >= idleAt(session);
}

export function checkMayEnd(caller: Caller, session: Owned): void {
  if (mayEnd(caller, session)) return;
  const id = session.setter ? "refusal-not-your-challenge" : "refusal-not-your-game";
  throw new Refusal(id, { idleAt: relativeTime(idleAt(session)) });
}

export async function giveUp(caller: Caller, slot: Slot): Promise<Session> {
  const end = (cancelsWith?: Error): Promise<Session> =>
    makeMove(caller, slot, checkMayEnd, (move) => refereeOf(slot.game).giveUp(move), cancelsWith);
  if (slot.game.kind !== "terminal") return end();
  const { store, queues } = caller.arcade;
  await caller.ticket?.earlier;
  const starter = queues.playerIn(keyOf(slot));
  // A game in its first turn has no session yet.
  const isStarting = starter && !slot.id && !isRunning(await load(store, slot));
  if (isStarting) checkMayEnd(caller, { starter, movedAt: Date.now() });
  else await checkRunning(caller, slot, checkMayEnd);
  return end(new Refusal("refusal-turn-stopped")).catch((error) => {
    throw isStarting && isRefusal(error, "refusal-not-running")
      ? new Refusal("refusal-start-stopped")
      : error;
  });
}

/** For a game that makes way for another, and may have ended by itself since the player was asked. */
export function giveUpIfRunning(caller: Caller, slot: Slot): Promise<Session | undefined> {
  return giveUp(caller, slot).catch((error) =>
    isRefusal(error, "refusal-not-running") ? undefined : Promise.reject(error),
  );
}

/** Most programs end with their input, so this is for those who may give up. */
export function endInput(caller: Caller, slot: Slot): Promise<Session> {
  const check = (_: Caller, session: Session): void => {
    checkMayMove(caller, session);
    checkMayEnd(caller, session);
  };
  return makeMove(caller, slot, check, (move) => refereeOf(slot.game).press(move, END_KEY));
}
