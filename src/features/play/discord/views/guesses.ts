/** Lines for the board of a game that has a row for each guess, and free hints. */

import { compact } from "es-toolkit/array";
import type { Translate } from "../../../../core/wording/translate.js";
import { type BuiltInGame, HINT, isGuess } from "../../game.js";
import { translateSayings } from "../../sayings.js";
import { nameOfPlayer } from "../../sessions/people.js";
import { enderOf, isPrivate, moverOf, type Session } from "../../sessions/session.js";
import { hintTakers } from "./built-in.js";

const NAMED_GUESSES = 2;

/** On a line of their own, since a name after a row would wrap it on a phone. */
export function latestGuessers(t: Translate, session: Session): string {
  if (isPrivate(session)) return "";
  const guesses = [...session.moves.keys()].filter((at) => isGuess(session.moves[at] ?? ""));
  const named = [...guesses.entries()]
    .slice(-NAMED_GUESSES)
    .map(([index, at]) =>
      t("board-guesser", { number: index + 1, who: nameOfPlayer(t, moverOf(session, at)) }),
    );
  return named.length > 0 ? t("board-guessers", { guessers: named.join(", ") }) : "";
}

/** Who took a hint, the one that is showing, and who gave up. */
export function hintLines(
  t: Translate,
  game: BuiltInGame,
  session: Session,
  hint: string | null,
): string[] {
  const hinters = hintTakers(t, session, session.moves.length);
  return compact([
    hinters && `💡 ${t("board-took-hint", { who: hinters })}`,
    hint && translateSayings(t, game, hint),
    session.ending?.outcome === "given up" &&
      `🏳️ ${t("board-gave-up", { who: nameOfPlayer(t, enderOf(session)) })}`,
  ]);
}

/** @param rows one for each guess. The hints go between them */
export function gridOf(t: Translate, { moves }: Session, rows: string[]): string {
  return moves
    .flatMap((move) =>
      move === HINT ? `💡 ${t("button-hint")}` : isGuess(move) ? (rows.shift() ?? []) : [],
    )
    .join("\n");
}
