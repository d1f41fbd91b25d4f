/** While a game's starter is playing it, nobody else can lose it for them. */

import { MINUTE } from "../../../core/calendar.js";
import { Refusal } from "../../../core/refusal.js";
import { relativeTime } from "../../../core/wording/escape.js";
import type { BuiltInGame } from "../game.js";
import { movesOf } from "../sessions/people.js";
import type { Session } from "../sessions/session.js";
import type { Move } from "./referee.js";

const STARTER_MINUTES = 2;

/** How many lives or guesses the user's moves have cost. */
export function spentBy(game: BuiltInGame, session: Session, user: string): number {
  const costs = game.costs(session.state, session.moves);
  return movesOf(session, user).filter((move) => costs[move]).length;
}

/** When the crowd limit stops applying to the mover. Undefined if it does not apply now. */
function guestUntil({ session, player, settings }: Move): number | undefined {
  const until = (session.starterAt ?? 0) + STARTER_MINUTES * MINUTE;
  const applies = settings.crowdLimit && session.starter !== player.id && Date.now() < until;
  return applies ? until : undefined;
}

/** Refuses before the program runs, since refusing only the misses would give the secret away. */
export function checkShare(game: BuiltInGame, move: Move): void {
  const until = guestUntil(move);
  if (until === undefined) return;
  const { session, player } = move;
  const allowance = game.allowance(session.state);
  const left = allowance - game.costs(session.state, session.moves).filter(Boolean).length;
  const share = Math.floor(allowance / 2);
  const isSpent = spentBy(game, session, player.id) >= share;
  if (!isSpent && left > 1) return;
  const id = isSpent ? `refusal-share-of-${game.name}` : `refusal-last-of-${game.name}`;
  const againAt = relativeTime(until);
  throw new Refusal(id, (t) => `${t(id, { share })} ${t("refusal-go-on", { againAt })}`);
}

/** A guest takes one hint at a time, as does anyone in a challenge that has no starter yet. */
export function checkSecondHint(move: Move): void {
  const { session, settings } = move;
  const until = guestUntil(move);
  if (until !== undefined)
    throw new Refusal("refusal-second-hint-until", { againAt: relativeTime(until) });
  if (settings.crowdLimit && session.setter && !session.starter)
    throw new Refusal("refusal-second-hint");
}
