import type { Caller } from "../../../core/arcade.js";
import { newId } from "../../../core/keys.js";
import type { Reader } from "../../../store/reader.js";
import { refereeOf } from "../referees/built-in.js";
import type { Dealt, InSlot } from "../referees/referee.js";
import { usingBoard } from "../sessions/focus.js";
import { isRunning, type Session } from "../sessions/session.js";
import type { Slot } from "../sessions/slot.js";
import { type Act, change } from "./change.js";
import { countGame } from "./counting.js";

/** From the options that a player chose. */
export async function deal(request: InSlot, reader: Reader, options: unknown): Promise<Dealt> {
  await countGame(request, request.slot.game.kind);
  return refereeOf(request.slot.game).deal(request, reader, options);
}

/** A new session at its first board, with the caller as its starter. It is not stored yet. */
export function begin(request: InSlot, dealt: Dealt): Promise<Session> {
  const session: Session = {
    id: newId(),
    revision: 0,
    ...dealt,
    starter: request.player.id,
    players: [],
    drafts: [],
    moves: [],
    movedAt: Date.now(),
    process: "",
    state: null,
  };
  return refereeOf(request.slot.game).begin({ ...request, session });
}

/** Starts a game, or gives the one that is already running in the slot. */
export async function start(
  caller: Caller,
  slot: Slot,
  options: unknown,
  solo = false,
): Promise<{ session: Session; isNew: boolean }> {
  let isNew = false;
  const act: Act = async (request, found, transaction) => {
    isNew = !isRunning(found);
    if (isRunning(found)) return found;
    const begun = await begin(request, await deal(request, transaction, options));
    return slot.owner
      ? { ...begun, privateIn: slot.channel }
      : { ...begun, solo: solo || undefined };
  };
  const session = await usingBoard(caller, slot, () => change(caller, slot, act));
  return { session, isNew };
}
