export const WIN_BONUS = 5;
export const DAILY_POINTS_A_MARGIN = 10;
/** With fewer possible secrets than this a player could learn them all, so the game is not scored. */
export const RANKED_SECRETS_MIN = 5;

/** What a player of a built-in game is paid, given the points for what their guesses found out. */
export function finalPoints(
  found: number,
  won: boolean,
  game: { readonly isDaily: boolean; readonly isHinted: boolean; readonly margin: number },
): number {
  // A lone winner always uncovers the whole secret, so a daily is ranked by the mistakes to spare.
  const daily = won ? DAILY_POINTS_A_MARGIN * game.margin : 0;
  const points = game.isDaily ? daily : found + (won ? WIN_BONUS : 0);
  return game.isHinted ? Math.floor(points / 2) : points;
}
