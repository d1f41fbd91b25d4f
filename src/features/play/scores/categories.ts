/** A category is what is ranked: a built-in game by its name, or one of these. */
import { HIGH_SCORES } from "../../../core/keys.js";

export const OVERALL = "overall";
export const CHALLENGES = "challenge";
const DAILY = "daily-";

export const dailyCategory = (game: string): string => DAILY + game;
/** For a terminal game that reports a score. Each player's best stands, and nothing adds up. */
export const highScoreCategory = (name: string): string => HIGH_SCORES.prefix + name;
export const isDaily = (category: string): boolean => category.startsWith(DAILY);

export function highScoreGameOf(category: string): string | undefined {
  const { prefix } = HIGH_SCORES;
  return category.startsWith(prefix) ? category.slice(prefix.length) : undefined;
}

/** Only a built-in game's own category does. */
export function countsOverall(category: string): boolean {
  const isApart = category === CHALLENGES || isDaily(category) || highScoreGameOf(category);
  return category !== OVERALL && !isApart;
}
