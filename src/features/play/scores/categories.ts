/** A category is what is ranked: a built-in game by its name, or one of these. */
import { BUILT_IN_GAMES } from "../games.js";

export const OVERALL = "overall";
export const CHALLENGES = "challenge";
const DAILY = "daily-";
const CARTRIDGE = "cartridge-";

export const dailyCategory = (game: string): string => DAILY + game;
export const cartridgeCategory = (name: string): string => CARTRIDGE + name;
export const isDaily = (category: string): boolean => category.startsWith(DAILY);

export function cartridgeOf(category: string): string | undefined {
  return category.startsWith(CARTRIDGE) ? category.slice(CARTRIDGE.length) : undefined;
}

export function countsOverall(category: string): boolean {
  return BUILT_IN_GAMES.some(({ name }) => name === category);
}
