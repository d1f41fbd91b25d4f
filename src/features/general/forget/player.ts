import type { Eraser, Forgetting } from "../../../core/arcade.js";

/**
 * Erases the player from one venue, feature by feature, and returns whether all could be found.
 * @param channels to look in, beside those that their profile lists
 */
export async function forgetPlayer(
  eraser: Eraser,
  features: readonly Forgetting[],
  venue: string,
  user: string,
  channels: readonly string[] = [],
): Promise<boolean> {
  const results = [];
  for (const feature of features)
    results.push(await feature.forget?.(eraser, venue, user, channels));
  return !results.includes(false);
}
