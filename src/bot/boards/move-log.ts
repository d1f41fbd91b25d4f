import { uniq } from "es-toolkit/array";
import { moverOf, type Session } from "../../arcade/sessions/session.js";
import { HINT } from "../../games/game.js";
import { nameOf } from "./board.js";

/** More would push the board off a phone's screen. */
export const NAMED_MOVES = 3;

/** Everyone who took a hint before that move, since a hint costs everyone. */
export function hintTakers(session: Session, before: number): string | undefined {
  const hints = [...session.moves.keys()].filter((at) => at < before && session.moves[at] === HINT);
  return uniq(hints.map((at) => nameOf(moverOf(session, at)))).join(", ") || undefined;
}
