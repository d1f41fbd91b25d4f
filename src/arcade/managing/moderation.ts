import type { Caller } from "../arcade.js";
import { keys } from "../keys.js";
import { Refusal } from "../refusal.js";
import { leaguesOfPlayer } from "../scores/leagues.js";
import { profileSchema } from "../scores/profiles.js";
import { replaceScorecard, scorecardKey, scorecardSchema } from "../scores/scorecards.js";
import { isBanned, pseudonymIn, readSettings, type Settings } from "../settings.js";

/** Every request reads them all. */
export const BANS_MAX = 1000;

/** A ban hides the player's scorecards and keeps them. Returns whether anything changed. */
export function setBan(
  { arcade, place: { venue } }: Caller,
  user: string,
  ban: boolean,
): Promise<boolean> {
  return arcade.store.transact(async (transaction) => {
    const settings = await readSettings(transaction, venue);
    if (isBanned(settings, venue, user) === ban) return false;
    const mark = pseudonymIn(venue, user);
    const banned = ban
      ? [...settings.banned, mark]
      : settings.banned.filter((other) => other !== mark);
    if (banned.length > BANS_MAX) throw new Refusal({ kind: "too many bans" });
    transaction.put(keys.settings(venue), { ...settings, banned });

    const profile = await transaction.take(profileSchema, keys.profile(venue, user));
    const leagues = leaguesOfPlayer(venue, profile?.channels ?? []);
    await transaction.fetch(leagues.map((league) => scorecardKey(league, user)));
    for (const league of leagues) {
      const card = await transaction.take(scorecardSchema, scorecardKey(league, user));
      if (card)
        replaceScorecard(transaction, league, user, card, { ...card, hidden: ban || undefined });
    }
    return true;
  });
}

/** @param season the one to end, so that asking twice ends only one */
export function endSeason({ arcade, place: { venue } }: Caller, season: number): Promise<Settings> {
  return arcade.store.transact(async (transaction) => {
    const before = await readSettings(transaction, venue);
    if (before.season !== season) throw new Refusal({ kind: "season already over" });
    const after = { ...before, season: season + 1 };
    transaction.put(keys.settings(venue), after);
    return after;
  });
}
