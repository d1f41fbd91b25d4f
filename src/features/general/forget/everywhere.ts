import type { Eraser, Forgetting } from "../../../core/arcade.js";
import type { Store } from "../../../store/store.js";
import { SET_ASIDE } from "../../../store/transaction.js";
import { memberOf } from "../../play/scores/leagues.js";
import { forgetPlayer } from "./player.js";
import { deleteAll, textsOf } from "./venue.js";

/** The keys of the records that name the user. An id counts only where a user's belongs, so a server's matches nothing. */
async function* tracesOf(store: Store, user: string): AsyncGenerator<string> {
  const named = new RegExp(
    `^(${SET_ASIDE})?(player|focus|held|attempt|sources|student|marks|replacing|score:[^:]+|(daily|private):[^:]+:[^:]+):[^:]+:${user}(:|$)`,
  );
  // In a set-aside copy the quotes are escaped.
  const mentioned = new RegExp(`"(user|id|starter|winner|by)\\\\*":\\\\*"${user}\\\\*"`);
  for await (const keys of store.keys()) {
    yield* keys.filter((key) => named.test(key));
    const shared = keys.filter((key) =>
      ["game:", "race:", "cartridges:", "submission:", "assignments:", "markers:", SET_ASIDE].some(
        (start) => key.startsWith(start),
      ),
    );
    for await (const [key, text] of textsOf(store, shared)) if (mentioned.test(text)) yield key;
  }
}

/** A damaged scorecard cannot say which rankings it is in, so all of the venue's are tried. */
async function leaveRankings(store: Store, venues: Set<string>, user: string): Promise<void> {
  for await (const rankings of store.rankings()) {
    const ofVenues = rankings.filter(({ name }) => venues.has(name.split(":")[0] ?? ""));
    await store.transact((transaction) => {
      for (const ranking of ofVenues) transaction.place(ranking, memberOf(user), null);
    });
  }
}

/**
 * For the command line, with or without a running bot. It searches the whole store, so it also
 * finds set-aside copies, and what a damaged profile no longer leads to. Returns how many venues.
 */
export async function forgetEverywhere(
  eraser: Eraser,
  features: readonly Forgetting[],
  user: string,
): Promise<number> {
  const { store } = eraser;
  const channelsByVenue = new Map<string, string[]>();
  const strays: string[] = [];
  for await (const key of tracesOf(store, user)) {
    const [kind, venue = "", channel = ""] = key.replace(SET_ASIDE, "").split(":");
    const channels = channelsByVenue.get(venue) ?? [];
    if (["game", "private", "race", "score"].includes(kind ?? "")) channels.push(channel);
    channelsByVenue.set(venue, channels);
    // A submission that is damaged may be in no student's record.
    if (key.startsWith(SET_ASIDE) || kind === "submission") strays.push(key);
  }
  // Rankings go first, since a run that is interrupted and repeated finds them by the records.
  if (channelsByVenue.size > 0) await leaveRankings(store, new Set(channelsByVenue.keys()), user);
  for (const [venue, channels] of channelsByVenue)
    await forgetPlayer(eraser, features, venue, user, channels);
  await deleteAll(store, strays);
  return channelsByVenue.size;
}
