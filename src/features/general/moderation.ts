import { without } from "es-toolkit/array";
import type { Caller } from "../../core/arcade.js";
import { inBatches } from "../../core/batches.js";
import { keys } from "../../core/keys.js";
import { Refusal } from "../../core/refusal.js";
import { isBanned, pseudonymIn, readSettings, type Settings } from "../../core/settings.js";
import { rankUnlessBanned } from "../lab/gradebook/students.js";
import { leaguesOfPlayer } from "../play/scores/leagues.js";
import { profileSchema } from "../play/scores/profiles.js";
import { replaceScorecard, scorecardKey, scorecardSchema } from "../play/scores/scorecards.js";

/** Bans are part of the settings, which every request reads. */
const BANS_MAX = 1000;

/**
 * A ban hides the player's scorecards and keeps them. Returns whether the ban changed. Asking
 * again finishes the hiding, if it was interrupted.
 */
export async function setBan(
  { arcade, place: { venue } }: Caller,
  user: string,
  ban: boolean,
): Promise<boolean> {
  const { store } = arcade;
  const isChanged = await store.transact(async (transaction) => {
    const settings = await readSettings(transaction, venue);
    if (isBanned(settings, venue, user) === ban) return false;
    const pseudonym = pseudonymIn(venue, user);
    const banned = ban ? [...settings.banned, pseudonym] : without(settings.banned, pseudonym);
    if (banned.length > BANS_MAX) throw new Refusal("refusal-too-many-bans", { most: BANS_MAX });
    transaction.put(keys.settings(venue), { ...settings, banned });
    return true;
  });
  await rankUnlessBanned(store, venue, user);
  const profile = await store.getIfReadable(profileSchema, keys.profile(venue, user));
  for await (const leagues of inBatches(leaguesOfPlayer(arcade, venue, profile?.channels ?? [])))
    await store.transact(async (transaction) => {
      await transaction.fetch(leagues.map((league) => scorecardKey(league, user)));
      // Read again, since another manager may be undoing this.
      const hidden = isBanned(await readSettings(transaction, venue), venue, user) || undefined;
      for (const league of leagues) {
        const card = await transaction.take(scorecardSchema, scorecardKey(league, user));
        if (card && card.hidden !== hidden)
          replaceScorecard(transaction, league, user, card, { ...card, hidden });
      }
    });
  return isChanged;
}

/** @param season the one to end, so that asking twice ends only one */
export function endSeason({ arcade, place: { venue } }: Caller, season: number): Promise<Settings> {
  return arcade.store.transact(async (transaction) => {
    const before = await readSettings(transaction, venue);
    if (before.season !== season) throw new Refusal("refusal-season-over");
    const after = { ...before, season: season + 1 };
    transaction.put(keys.settings(venue), after);
    return after;
  });
}
