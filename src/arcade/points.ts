import type { Game } from "../games/game.js";
import { isHinted, type Player, type Session } from "./session.js";

export const WIN_BONUS = 5;
export const DAILY_POINTS_A_MARGIN = 10;
/** A game narrowed to fewer words than this is practice, and is not scored. */
export const RANKED_WORDS_MIN = 5;

/** Credits a guess with what it found out, or a free-form move with the score that it drew. */
export function credit<State>(
  game: Game<State>,
  before: Session<State>,
  state: State,
  { id, name }: Player,
): Session["players"] {
  if (!game.contest) {
    const score = before.options.scores ? (game.score?.(state) ?? null) : null;
    return score === null ? before.players : [{ id, name, points: score }];
  }
  const earlier = before.players.find((player) => player.id === id)?.points ?? 0;
  const points = earlier + game.contest.progress(state) - game.contest.progress(before.state);
  return [...before.players.filter((player) => player.id !== id), { id, name, points }];
}

/** The players of a game that has ended, with their final points, best first. */
export function award<State>(game: Game<State>, session: Session<State>): Session["players"] {
  const { contest } = game;
  if (!contest) return session.players;
  if (session.options.practice) return [];
  return session.players
    .map((player) => {
      const won = player.id === session.ending?.winner;
      // Alone, a player finds out everything, so a daily is ranked by how little it took.
      const daily = won ? DAILY_POINTS_A_MARGIN * contest.margin(session.state) : 0;
      const points = session.day ? daily : player.points + (won ? WIN_BONUS : 0);
      return { ...player, points: isHinted(session) ? Math.floor(points / 2) : points };
    })
    .sort((a, b) => b.points - a.points);
}
