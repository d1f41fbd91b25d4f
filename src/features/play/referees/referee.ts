import type { Caller } from "../../../core/arcade.js";
import type { Reader } from "../../../store/reader.js";
import type { Result } from "../scores/results.js";
import type { Session } from "../sessions/session.js";
import type { Slot } from "../sessions/slot.js";

/** A request that has reached the front of its slot's queue. */
export interface InSlot extends Caller {
  readonly slot: Slot;
  /** Aborted if the game is given up meanwhile. Only turns in a worker check it. */
  readonly signal: AbortSignal;
}

/** One player's move on a session. A referee stores nothing, so a move that it refuses leaves no trace. */
export interface Move extends InSlot {
  readonly session: Session;
}

/** All that it takes to run a session's program. */
export type Playing = Pick<Move, "arcade" | "slot" | "session"> & Partial<Pick<Move, "signal">>;

export type Dealt = Pick<Session, "deal" | "options" | "practice" | "ownCode">;

/** How one kind of game is run and scored. Each move gives the session that follows from it. */
export interface Referee {
  readonly hasProof: boolean;
  /** Draws a seed, and stores the program for the options that a player chose. */
  deal(request: InSlot, reader: Reader, options: unknown): Promise<Dealt>;
  /** Runs a new process up to its first board. The move's session has no process or state yet. */
  begin(move: Move): Promise<Session>;
  say(move: Move, text: string): Promise<Session>;
  /** One of the game's own buttons. */
  press(move: Move, key: string): Promise<Session>;
  /** @param seen the revision that the player was looking at, if it is known */
  hint(move: Move, seen: number | undefined): Promise<Session>;
  giveUp(move: Move): Promise<Session>;
  /** The players of a game that has ended, with their final points. */
  award(ended: Session): Session["players"];
  resultOf(finished: Session): Result;
}
