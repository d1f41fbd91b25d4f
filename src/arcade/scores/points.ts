export const WIN_BONUS = 5;
export const DAILY_POINTS_A_MARGIN = 10;
/** A game narrowed to fewer secrets than this could be won by heart for ever, so it is practice. */
export const RANKED_SECRETS_MIN = 5;

/** What a player of a built-in game is paid, given the points for what their guesses found out. */
export function finalPoints(
  found: number,
  won: boolean,
  game: { readonly isDaily: boolean; readonly isHinted: boolean; readonly margin: number },
): number {
  // Alone, a player finds out everything, so a daily is ranked by how little it took.
  const daily = won ? DAILY_POINTS_A_MARGIN * game.margin : 0;
  const points = game.isDaily ? daily : found + (won ? WIN_BONUS : 0);
  return game.isHinted ? Math.floor(points / 2) : points;
}
