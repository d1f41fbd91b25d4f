import { z } from "zod";
import { type Caller, checkNotBanned } from "../../../core/arcade.js";
import { keys } from "../../../core/keys.js";
import { Pending } from "../../../core/pending.js";
import { Refusal } from "../../../core/refusal.js";
import { asText } from "../../../core/wording/escape.js";
import { pseudonymInDeal } from "../../../programs/deal.js";
import { offensiveWordIn } from "../../wordlists/filter.js";
import type { BuiltInGame } from "../game.js";
import { change } from "../moves/change.js";
import { countGame } from "../moves/counting.js";
import { begin } from "../moves/start.js";
import { dealLaunch } from "../referees/built-in.js";
import { isRunning, type Session } from "../sessions/session.js";
import { load } from "../sessions/slot.js";

/** A secret that was refused, under its game's name. */
const attempts = new Pending(keys.attempt, z.object({ secret: z.string() }), "refusal-move-gone");

function checkFree(game: BuiltInGame, found: Session | undefined): void {
  if (isRunning(found))
    throw new Refusal("refusal-already-running", (t) =>
      t("refusal-already-running", { game: t(`game-${game.name}`) }),
    );
}

function checkInoffensive({ settings }: Caller, secret: string): void {
  const word = settings.wordFilter && offensiveWordIn(secret, settings.language);
  if (word) throw new Refusal("refusal-offensive-secret", { word: asText(word) });
}

/** Refuses now what would be refused after the typing. Returns a secret that was just refused, if any. */
export async function prepareChallenge(
  caller: Caller,
  game: BuiltInGame,
): Promise<string | undefined> {
  const { store } = caller.arcade;
  checkNotBanned(caller);
  checkFree(game, await load(store, { ...caller.place, game }));
  return (await attempts.find(caller, store, game.name))?.secret;
}

/** Starts the channel's game on a secret of the caller's choice. A refused one is kept for another try. */
export async function setChallenge(
  caller: Caller,
  game: BuiltInGame,
  secret: string,
): Promise<Session> {
  const { place, player, settings } = caller;
  const slot = { ...place, game };
  try {
    return await change(caller, slot, async (request, found, transaction) => {
      checkFree(game, found);
      checkInoffensive(caller, secret);
      await countGame(caller, "challenge");
      const launch = game.launchChallenge(secret, settings.language);
      // A game may play it without its spaces.
      checkInoffensive(caller, game.toLine(secret, launch.options));
      const session = await begin(request, await dealLaunch(caller, launch));
      transaction.delete(keys.attempt(place.venue, player.id));
      const mark = pseudonymInDeal(session.deal, player.id);
      const setter = { mark, id: player.id, name: player.name };
      return { ...session, setter, starter: undefined };
    });
  } catch (error) {
    if (error instanceof Refusal) await attempts.hold(caller, { secret }, game.name);
    throw error;
  }
}
