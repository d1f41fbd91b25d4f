import type { Caller } from "../../../core/arcade.js";
import { today } from "../../../core/calendar.js";
import { highScoreGameOf } from "./categories.js";
import { SERVER_LEAGUE } from "./leagues.js";
import { periodKey } from "./periods.js";
import { readProfile } from "./profiles.js";
import { scorecardKey, scorecardSchema, type Tally, talliesIn } from "./scorecards.js";
import { type Stats, streakOn } from "./stats.js";

/** How one player has done in a venue. */
export interface PlayerRecord {
  readonly name: string | undefined;
  /** By category, over all seasons, with each streak as it stands today. */
  readonly stats: ReadonlyMap<string, Stats>;
  /** This season's best scores. */
  readonly highScores: readonly (Tally & { game: string })[];
}

export async function readRecord(
  { arcade: { store }, place: { venue }, settings }: Caller,
  user: string,
): Promise<PlayerRecord> {
  const day = today(settings);
  const profile = await readProfile(store, venue, user);
  const card = await store.get(scorecardSchema, scorecardKey({ venue, name: SERVER_LEAGUE }, user));
  return {
    name: profile?.name,
    stats: new Map(
      Object.entries(profile?.stats ?? {}).map(([category, stats]) => [
        category,
        { ...stats, streak: streakOn(stats, day, settings) },
      ]),
    ),
    highScores: [...talliesIn(card, periodKey(settings.season, "all", day))].flatMap(
      ([category, tally]) => {
        const game = highScoreGameOf(category);
        return game ? { ...tally, game } : [];
      },
    ),
  };
}
