/** Who may end a game. A cartridge's turn may be running, so for those nothing waits in the slot's queue. */

import type { Caller } from "../arcade.js";
import { checkNotBanned } from "../arcade.js";
import { MINUTE } from "../calendar.js";
import { refereeOf } from "../referees/index.js";
import { isRefusal, Refusal } from "../refusal.js";
import { isRunning, type Session } from "../sessions/session.js";
import { load, type Slot } from "../sessions/slot.js";
import { makeMove, touchSession } from "./moves.js";

export const IDLE_MINUTES = 10;

export function checkMayEnd(
  { player }: Caller,
  session: Pick<Session, "setter" | "starter" | "movedAt">,
): void {
  const owner = session.setter ? session.setter.id : session.starter;
  const idleAt = session.movedAt + IDLE_MINUTES * MINUTE;
  if (owner !== player.id && !player.moderator && Date.now() < idleAt) {
    throw new Refusal({ kind: "not yours to end", idleAt, isChallenge: !!session.setter });
  }
}

export async function giveUp(caller: Caller, slot: Slot): Promise<Session> {
  const end = (): Promise<Session> =>
    makeMove(caller, slot, checkMayEnd, (move) => refereeOf(slot.game).giveUp(move));
  if (slot.game.kind !== "cartridge") return end();
  const { store, workerTurns } = caller.arcade;
  const starter = workerTurns.moverIn(slot);
  // A first turn has no session yet.
  if (starter && !slot.id && !isRunning(await load(store, slot))) {
    checkNotBanned(caller);
    checkMayEnd(caller, { starter, movedAt: Date.now() });
    return workerTurns.stopFor(slot, () =>
      end().catch((error) => {
        const wasStopped = isRefusal(error, "no game");
        throw wasStopped ? new Refusal({ kind: "start stopped" }) : error;
      }),
    );
  }
  await touchSession(caller, slot, checkMayEnd);
  return workerTurns.stopFor(slot, end);
}
