/** A race: one deal, and a private game on it for each player who joins. A channel has one of each game. */

import { partition, sortBy } from "es-toolkit/array";
import { pick } from "es-toolkit/object";
import { z } from "zod";
import type { Place } from "../../../core/arcade.js";
import { inBatches } from "../../../core/batches.js";
import { DAY } from "../../../core/calendar.js";
import { keys } from "../../../core/keys.js";
import { dealSchema } from "../../../programs/deal.js";
import { unlessDamaged } from "../../../store/errors.js";
import type { Reader } from "../../../store/reader.js";
import type { Store } from "../../../store/store.js";
import type { Transaction } from "../../../store/transaction.js";
import type { BuiltInGame } from "../game.js";
import { guessCount, type Session } from "../sessions/session.js";
import { findSession } from "../sessions/slot.js";

export const RACE_MINUTES = { usual: 5, most: 14 } as const;
export const RACERS_MAX = 100;
/** The races whose posts are not final yet. */
export const RACES = { name: "races" };
/** For a late tap on its post. */
const KEPT_FOR = 2 * DAY;

const raceSchema = z.object({
  id: z.string(),
  deal: dealSchema,
  options: z.unknown(),
  startedAt: z.number(),
  endsAt: z.number(),
  /** `mark` is a pseudonym. It outlasts `/forget`, which must give no second try. */
  racers: z.array(
    z.object({
      mark: z.string(),
      session: z.string(),
      id: z.string().optional(),
      name: z.string().optional(),
    }),
  ),
  /** How to edit its post. */
  post: z.looseObject({}).optional(),
});
export type Race = z.infer<typeof raceSchema>;

export interface RaceName extends Place {
  readonly game: BuiltInGame;
}

export const raceKey = ({ venue, channel, game }: RaceName): string =>
  keys.race(venue, channel, game.name);

export const isOver = ({ endsAt }: Race): boolean => Date.now() >= endsAt;

export function readRace(reader: Reader, name: RaceName): Promise<Race | undefined> {
  return reader.getIfReadable(raceSchema, raceKey(name));
}

export function saveRace(transaction: Transaction, name: RaceName, race: Race): void {
  transaction.put(raceKey(name), race, race.endsAt + KEPT_FOR);
}

export interface Racer {
  readonly id: string;
  readonly name: string | undefined;
  readonly session: Session;
}

/**
 * Those who have solved it come first, by guesses and then by time. The others follow by how much
 * they have found.
 */
export async function readRacers(reader: Reader, name: RaceName, race: Race): Promise<Racer[]> {
  const racers: Racer[] = [];
  for await (const batch of inBatches(race.racers))
    for (const { id: owner, session: id, ...racer } of batch) {
      const session = owner && (await unlessDamaged(findSession(reader, { ...name, owner, id })));
      if (session) racers.push({ id: owner, name: racer.name, session });
    }
  const [solved, others] = partition(racers, ({ session }) => session.ending?.outcome === "won");
  return [
    ...sortBy(solved, [({ session }) => guessCount(session), ({ session }) => session.movedAt]),
    ...sortBy(others, [({ session }) => -name.game.progress(session.state)]),
  ];
}

export const allHaveFinished = (racers: readonly Racer[]): boolean =>
  racers.length > 0 && racers.every(({ session }) => session.ending);

export async function leaveRace(store: Store, name: RaceName, user: string): Promise<void> {
  await store.transact(async (transaction) => {
    const race = await readRace(transaction, name);
    if (!race?.racers.some(({ id }) => id === user)) return;
    const racers = race.racers.map((each) =>
      each.id === user ? pick(each, ["mark", "session"]) : each,
    );
    saveRace(transaction, name, { ...race, racers });
  });
}
