/** How each record of format 1 that has since changed becomes one of format 2. */

import { z } from "zod";
import { DAY, HOUR, utcDayOf } from "../core/calendar.js";
import { isGuess } from "../features/play/game.js";
import { isDaily } from "../features/play/scores/categories.js";
import { dayOfLeague, type League, SERVER_LEAGUE } from "../features/play/scores/leagues.js";
import type { Profile } from "../features/play/scores/profiles.js";
import {
  addToScorecard,
  scorecardKey,
  scorecardSchema,
} from "../features/play/scores/scorecards.js";
import { statsSchema } from "../features/play/scores/stats.js";
import { finishedSchema } from "../features/play/sessions/finished.js";
import { expiryOf } from "../features/play/sessions/session.js";
import { dealSchema } from "../programs/deal.js";
import { type Found, type Step, step } from "./step.js";

const person = { id: z.string(), name: z.string() };
const maybe = z
  .string()
  .nullable()
  .transform((text) => text ?? undefined);

const sessionSchema = z.object({
  id: z.string(),
  deal: dealSchema,
  options: z.record(z.string(), z.string()),
  day: maybe,
  starter: maybe,
  setter: z.object({ mark: z.string(), name: maybe }).nullable(),
  players: z.array(z.object({ ...person, points: z.int() })),
  drafts: z.array(z.object({ ...person, text: z.string() })),
  moves: z.array(z.string()),
  movedAt: z.number(),
  process: z.string(),
  state: z.unknown(),
  ending: z
    .object({
      outcome: z.enum(["won", "lost", "given up", "finished", "stopped"]),
      report: maybe,
    })
    .nullable(),
});

/** The changes that end a game, written as one record. A crash may have left them half made. */
const journals = step({
  prefix: "journal:",
  schema: z.array(
    z.object({ key: z.string(), data: z.unknown(), expiresAt: z.number().optional() }),
  ),
  atOnce: 10,
  isObsolete: true,
  convert(changes, { transaction }) {
    for (const { key, data, expiresAt } of changes) {
      if (data === null) transaction.delete(key);
      else transaction.put(key, data, expiresAt, 1);
    }
  },
});

function convertSession(old: z.infer<typeof sessionSchema>, { transaction, key }: Found): void {
  const { length, theme, evil, name, title, scores, practice } = old.options;
  const { starter, setter, players, moves, movedAt, ending } = old;
  // Format 1 did not say who made which move, but one player must have made every guess.
  const guesses =
    players.length === 1 ? [...moves.keys()].filter((at) => isGuess(moves[at] ?? "")) : [];
  const session = {
    ...old,
    revision: 1,
    starter: setter ? players[0]?.id : starter,
    starterAt: players.every(({ id }) => id === starter) && !setter ? movedAt : undefined,
    players: players.map((player) => ({ ...player, moves: guesses })),
    options: key.endsWith(":cartridge")
      ? { name, title, scores: Boolean(scores) }
      : {
          length: Number(length) || undefined,
          theme: theme || undefined,
          evil: evil ? true : undefined,
        },
    practice: practice ? true : undefined,
    setter: setter ? { ...setter, id: starter } : undefined,
    // Only a daily was kept once it had ended, so its starter ended it.
    ending: ending ? { outcome: ending.outcome, by: starter, report: ending.report } : undefined,
  };
  transaction.put(key, session, expiryOf(session), 2);
}

const serverLeague = (venue: string): League => ({ venue, name: SERVER_LEAGUE });

/** Daily points were not ranked over all time, but a profile had their sum. */
const players = step({
  prefix: "player:",
  schema: z.object({
    name: z.string(),
    seats: z.record(z.string(), z.int().nullable()),
    records: z.record(z.string(), statsSchema),
  }),
  atOnce: 5000,
  willRead: ({ records }, { venue, id }) =>
    Object.keys(records).some(isDaily) ? scorecardKey(serverLeague(venue), id) : undefined,
  async convert({ name, seats, records: stats }, { transaction, venue, id }): Promise<Profile> {
    const dailies = Object.entries(stats)
      .filter(([category]) => isDaily(category))
      .map(([category, { points, wins, played }]) => [category, { points, wins, games: played }]);
    const card = { name, tallies: { all: Object.fromEntries(dailies) } };
    if (dailies.length > 0) await addToScorecard(transaction, serverLeague(venue), id, card);
    return { name, channels: Object.keys(seats).filter((table) => /^\d+$/.test(table)), stats };
  },
});

/** Rows were numbered by seat. A player whose profile was once damaged has two, which add up. */
const rows = step({
  prefix: "row:",
  schema: scorecardSchema.extend({ user: z.string() }),
  // Many, because SQLite rewrites most pages of a ranking at each commit, however few go in.
  atOnce: 10_000,
  isObsolete: true,
  willRead: ({ user }, { venue, id }) => scorecardKey({ venue, name: id }, user),
  async convert({ user, name, tallies }, { transaction, venue, id }) {
    // A forgotten player's row has no user.
    if (!user) return;
    const league = { venue, name: id };
    if (!dayOfLeague(id)) return addToScorecard(transaction, league, user, { name, tallies });
    const { all = {}, ...weekAndMonth } = tallies;
    await addToScorecard(transaction, league, user, { name, tallies: { all } });
    await addToScorecard(transaction, serverLeague(venue), user, { name, tallies: weekAndMonth });
  },
});

/** `sealedUntil` stood in place of `day`: 01:00 UTC on the next day, or 0 for no daily. */
const proofs = step({
  prefix: "proof:",
  schema: finishedSchema.extend({ sealedUntil: z.number() }),
  atOnce: 250,
  convert: ({ sealedUntil, ...finished }) => ({
    ...finished,
    day: sealedUntil ? utcDayOf(sealedUntil - DAY - HOUR) : undefined,
  }),
});

/** In order: a journal holds records of the kinds after it. */
export const FROM_FORMAT_1: readonly Step[] = [
  journals,
  { prefix: "game:", schema: sessionSchema, atOnce: 50, convert: convertSession },
  { prefix: "daily:", schema: sessionSchema, atOnce: 250, convert: convertSession },
  players,
  rows,
  proofs,
];
