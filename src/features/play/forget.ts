/** A damaged record is not set aside here, since its copy would keep what is to be erased. */

import { union } from "es-toolkit/array";
import type { Eraser } from "../../core/arcade.js";
import { inBatches } from "../../core/batches.js";
import { daysOnRecord } from "../../core/calendar.js";
import { keys } from "../../core/keys.js";
import { claim } from "../../programs/quota.js";
import { isDamaged, UnreadableRecordError, unlessDamaged } from "../../store/errors.js";
import type { Transaction } from "../../store/transaction.js";
import { builtInGames } from "./game.js";
import { leaveRace } from "./races/race.js";
import { type League, leaguesOfPlayer } from "./scores/leagues.js";
import { profileSchema } from "./scores/profiles.js";
import { replaceScorecard, scorecardKey, scorecardSchema } from "./scores/scorecards.js";
import { involves, without } from "./sessions/people.js";
import { withdraw } from "./sessions/puzzle.js";
import { expiryOf, sessionSchema } from "./sessions/session.js";

/** A damaged game cannot be searched, and expires by itself. */
async function leaveGames({ store, log }: Eraser, games: string[], user: string): Promise<void> {
  for await (const batch of inBatches(games)) {
    // Each game has a commit of its own, so that a busy one holds up no other.
    for (const key of batch) {
      await store.transact(async (transaction) => {
        const [session] = await transaction.getMany(sessionSchema, [key]);
        if (session instanceof UnreadableRecordError) {
          if (!isDamaged(session)) throw session;
          log.error(
            { err: session },
            "A damaged game could not be searched for a forgotten player",
          );
        } else if (session && involves(session, user)) {
          transaction.put(key, without(session, user), expiryOf(session));
        }
      });
    }
  }
}

async function erasePrivateGames({ store }: Eraser, venue: string, games: string[]): Promise<void> {
  for await (const batch of inBatches(games))
    await store.transact(async (transaction) => {
      await transaction.fetch(batch);
      for (const key of batch) {
        const session = await unlessDamaged(transaction.get(sessionSchema, key));
        if (session === undefined) continue;
        transaction.delete(key);
        if (session) await claim(transaction, venue, `game:${session.id}`, undefined);
      }
    });
}

async function leaveChannels(
  eraser: Eraser,
  venue: string,
  channels: string[],
  user: string,
): Promise<void> {
  const keysOf = (keyOf: typeof keys.privateGame): string[] =>
    channels.flatMap((channel) =>
      eraser.games.map(({ name }) => keyOf(venue, channel, name, user)),
    );
  await leaveGames(eraser, keysOf(keys.game), user);
  await erasePrivateGames(eraser, venue, keysOf(keys.privateGame));
  const races = channels.flatMap((channel) =>
    builtInGames(eraser).map((game) => ({ venue, channel, game })),
  );
  for await (const batch of inBatches(races))
    for (const race of batch) await leaveRace(eraser.store, race, user);
}

/** Returns whether every scorecard could say which rankings it was in. */
async function eraseScorecards({ store }: Eraser, all: League[], user: string): Promise<boolean> {
  let whole = true;
  for await (const leagues of inBatches(all))
    await store.transact(async (transaction) => {
      await transaction.fetch(leagues.map((league) => scorecardKey(league, user)));
      for (const league of leagues) {
        const card = await unlessDamaged(
          transaction.get(scorecardSchema, scorecardKey(league, user)),
        );
        if (card !== undefined)
          replaceScorecard(transaction, league, user, card ?? undefined, undefined);
        whole &&= card !== null;
      }
    });
  return whole;
}

async function eraseDailies(
  eraser: Eraser,
  transaction: Transaction,
  venue: string,
  user: string,
): Promise<void> {
  const dailies = builtInGames(eraser)
    .flatMap(({ name: game }) => daysOnRecord().map((day) => ({ venue, game, day })))
    .map((daily) => ({ ...daily, key: keys.dailyGame(venue, daily.day, daily.game, user) }));
  await transaction.fetch(dailies.map(({ key }) => key));
  for (const daily of dailies) {
    if ((await unlessDamaged(transaction.get(sessionSchema, daily.key))) === undefined) continue;
    transaction.delete(daily.key);
    await withdraw(transaction, daily, user);
  }
}

/**
 * Erases the player's games and scores in one venue, and returns whether it could find everything.
 * @param moreChannels to look in, beside those that the profile lists
 */
export async function forgetPlay(
  eraser: Eraser,
  venue: string,
  user: string,
  moreChannels: readonly string[],
): Promise<boolean> {
  const key = keys.profile(venue, user);
  let whole = true;

  // The profile lists the channels to search, so it is deleted last. A game that ends meanwhile
  // writes the profile and new scorecards, so this commit fails and the search runs again.
  const searched = await eraser.store.transact(async (transaction) => {
    const profile = await unlessDamaged(transaction.get(profileSchema, key));
    const channels = union(profile?.channels ?? [], moreChannels);
    // Games go first: one that ended later would score the player again.
    await leaveChannels(eraser, venue, channels, user);
    const isErased = await eraseScorecards(eraser, leaguesOfPlayer(eraser, venue, channels), user);
    whole &&= isErased && profile !== null;
    await eraseDailies(eraser, transaction, venue, user);

    for (const keyOf of [keys.profile, keys.focus, keys.held, keys.attempt])
      transaction.delete(keyOf(venue, user));
    return channels;
  });
  // A game that they joined meanwhile would have no profile to lead to it.
  await leaveChannels(eraser, venue, searched, user);

  return whole;
}
