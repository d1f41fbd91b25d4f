import { mapValues } from "es-toolkit/object";
import type { Caller } from "../../../core/arcade.js";
import { today } from "../../../core/calendar.js";
import { keys } from "../../../core/keys.js";
import { highScoreGameOf } from "./categories.js";
import { SERVER_LEAGUE } from "./leagues.js";
import { periodKey } from "./periods.js";
import { profileSchema } from "./profiles.js";
import { scorecardKey, scorecardSchema, type Tally, talliesIn } from "./scorecards.js";
import { type Stats, streakOn } from "./stats.js";

/** How one player has done in a venue. */
interface PlayerRecord {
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
  const profile = await store.get(profileSchema, keys.profile(venue, user));
  const card = await store.get(scorecardSchema, scorecardKey({ venue, name: SERVER_LEAGUE }, user));
  const stats = mapValues(profile?.stats ?? {}, (each) => ({
    ...each,
    streak: streakOn(each, day, settings),
  }));
  const tallies = talliesIn(card, periodKey(settings.season, "all", day));
  const highScores = [...tallies].flatMap(([category, tally]) => {
    const game = highScoreGameOf(category);
    return game ? { ...tally, game } : [];
  });
  return { name: profile?.name, stats: new Map(Object.entries(stats)), highScores };
}
