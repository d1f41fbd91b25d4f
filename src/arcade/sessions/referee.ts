import type { TurnResult } from "../../emulator/emulator.js";
import type { Player } from "../arcade.js";
import type { Result } from "../scores/results.js";
import type { Settings } from "../settings/settings.js";
import type { Session } from "./session.js";

/** What a program did with its input, and its process afterwards, as a session holds one. */
export interface SavedTurn extends Pick<TurnResult, "output" | "stop"> {
  readonly process: string;
}

/** One player's move on a running session. */
export interface Move {
  readonly session: Session;
  readonly player: Player;
  readonly settings: Settings;
  /** Gives the program a line. Nothing is stored, so a line that it refuses leaves no trace. */
  send(line: string): Promise<SavedTurn>;
}

/** How one kind of game is moved and scored. Each move gives the session that follows from it. */
export interface Referee {
  readonly hasProof: boolean;
  begin(turn: SavedTurn): Promise<Pick<Session, "state" | "ending">>;
  say(move: Move, text: string): Promise<Session>;
  /** @param seen the revision that the player was looking at, if it is known */
  hint(move: Move, seen: number | undefined): Promise<Session>;
  giveUp(move: Move): Promise<Session>;
  /** The players of a game that has ended, with their final points. */
  award(ended: Session): Session["players"];
  resultOf(finished: Session): Result;
}
