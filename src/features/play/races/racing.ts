/** Starting a race and joining one. */

import { type Caller, checkNotBanned } from "../../../core/arcade.js";
import { MINUTE } from "../../../core/calendar.js";
import { newId } from "../../../core/keys.js";
import { Refusal } from "../../../core/refusal.js";
import { pseudonymInDeal } from "../../../programs/deal.js";
import type { BuiltInGame } from "../game.js";
import { type Act, change } from "../moves/change.js";
import { countGame } from "../moves/counting.js";
import { begin } from "../moves/start.js";
import { dealLaunch } from "../referees/built-in.js";
import { usingBoard } from "../sessions/focus.js";
import { isRunning, type Session } from "../sessions/session.js";
import { findSession, privateSlot } from "../sessions/slot.js";
import {
  allHaveFinished,
  isOver,
  RACERS_MAX,
  RACES,
  type Race,
  raceKey,
  readRace,
  readRacers,
  saveRace,
} from "./race.js";

/**
 * Returns the channel's race, which is new unless one is still being run.
 * @returns `ended` if this has ended one early, all of whose racers had finished
 */
export async function startRace(
  caller: Caller,
  game: BuiltInGame,
  minutes: number,
): Promise<{ race: Race; isNew: boolean; ended?: Race }> {
  const { arcade, place, settings } = caller;
  const name = { ...place, game };
  checkNotBanned(caller);
  return arcade.store.transact(async (transaction) => {
    await transaction.lock([raceKey(name)]);
    const old = await readRace(transaction, name);
    if (old && !isOver(old) && !allHaveFinished(await readRacers(transaction, name, old)))
      return { race: old, isNew: false };
    await countGame(caller, "built-in");
    const { deal, options } = await dealLaunch(
      caller,
      game.launchDaily(arcade.installation, settings.language),
    );
    const startedAt = Date.now();
    const race = {
      id: newId(),
      deal,
      options,
      startedAt,
      endsAt: startedAt + minutes * MINUTE,
      racers: [],
    };
    saveRace(transaction, name, race);
    transaction.place(RACES, raceKey(name), 0);
    return { race, isNew: true, ended: old && { ...old, endsAt: Math.min(old.endsAt, startedAt) } };
  });
}

export function checkRoom({ racers }: Race): void {
  if (racers.length >= RACERS_MAX) throw new Refusal("refusal-race-full", { most: RACERS_MAX });
}

/**
 * Returns the caller's game of the race, or another private game that is in its way.
 * A race is practice, since its racers can tell each other the secret.
 */
export async function joinRace(caller: Caller, game: BuiltInGame, id: string): Promise<Session> {
  const { place, player } = caller;
  const [name, slot] = [{ ...place, game }, privateSlot(caller, game)];
  let earlier: Session | undefined;
  const act: Act = async (request, found, transaction) => {
    await transaction.lock([raceKey(name)]);
    const race = await readRace(transaction, name);
    if (race?.id !== id || isOver(race)) throw new Refusal("refusal-race-over");
    const { deal, options, endsAt, racers } = race;
    const mark = pseudonymInDeal(deal, player.id);
    const known = racers.find((each) => each.mark === mark);
    if (known) {
      earlier = known.id
        ? await findSession(transaction, { ...slot, id: known.session })
        : undefined;
      if (!earlier || !found) throw new Refusal("refusal-raced");
      return found;
    }
    checkRoom(race);
    if (isRunning(found)) return found;
    await countGame(caller, "built-in");
    const begun = await begin(request, { deal, options, practice: true });
    const racer = { mark, session: begun.id, id: player.id, name: player.name };
    saveRace(transaction, name, { ...race, racers: [...racers, racer] });
    return { ...begun, privateIn: slot.channel, race: { id, endsAt } };
  };
  const session = await usingBoard(caller, slot, () => change(caller, slot, act));
  return earlier ?? session;
}
