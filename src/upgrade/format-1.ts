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
import type { Transaction } from "../store/transaction.js";
import type { Step } from "./step.js";
import { step } from "./step.js";

const person = { id: z.string(), name: z.string() };
const maybe = z
  .string()
  .nullable()
  .transform((text) => text ?? undefined);

const journalSchema = z.array(
  z.object({ key: z.string(), data: z.unknown(), expiresAt: z.number().optional() }),
);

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

/** A forgotten player's row has an empty `user`. */
const rowSchema = z.object({ user: z.string(), ...scorecardSchema.shape });

const profileSchema = z
  .object({
    name: z.string(),
    seats: z.record(z.string(), z.int().nullable()),
    records: z.record(z.string(), statsSchema),
  })
  .transform(({ name, seats, records }) => ({
    name,
    channels: Object.keys(seats).filter((table) => /^\d+$/.test(table)),
    stats: records,
  }));

/** The changes that end a game, written as one record. A crash may have left them half made. */
const journals: Step<z.infer<typeof journalSchema>> = {
  prefix: "journal:",
  schema: journalSchema,
  atOnce: 10,
  isObsolete: true,
  convert(transaction, key, changes) {
    for (const change of changes) {
      if (change.data === null) transaction.delete(change.key);
      else transaction.put(change.key, change.data, change.expiresAt, 1);
    }
    transaction.delete(key);
  },
};

function convertSession(
  transaction: Transaction,
  key: string,
  old: z.infer<typeof sessionSchema>,
): void {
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

const thirdPart = (key: string): string => key.split(":")[2] ?? "";

function leagueOf(key: string, name = thirdPart(key)): League {
  return { venue: key.split(":")[1] ?? "", name };
}

/** Daily points were not ranked over all time, but a profile had their sum. */
const players: Step<Profile> = {
  prefix: "player:",
  schema: profileSchema,
  atOnce: 5000,
  willRead: (key, { stats }) =>
    Object.keys(stats).some(isDaily)
      ? scorecardKey(leagueOf(key, SERVER_LEAGUE), thirdPart(key))
      : undefined,
  async convert(transaction, key, profile) {
    const dailies = Object.entries(profile.stats)
      .filter(([category]) => isDaily(category))
      .map(([category, { points, wins, played }]) => [category, { points, wins, games: played }]);
    transaction.put(key, profile);
    if (dailies.length === 0) return;
    const card = { name: profile.name, tallies: { all: Object.fromEntries(dailies) } };
    await addToScorecard(transaction, leagueOf(key, SERVER_LEAGUE), thirdPart(key), card);
  },
};

/** Rows were numbered by seat. A player whose profile was once damaged has two, which add up. */
const rows: Step<z.infer<typeof rowSchema>> = {
  prefix: "row:",
  schema: rowSchema,
  // Many, because SQLite rewrites most pages of a ranking at each commit, however few go in.
  atOnce: 10_000,
  isObsolete: true,
  willRead: (key, { user }) => scorecardKey(leagueOf(key), user),
  async convert(transaction, key, { user, name, tallies }) {
    transaction.delete(key);
    if (!user) return;
    const league = leagueOf(key);
    if (!dayOfLeague(league.name))
      return void (await addToScorecard(transaction, league, user, { name, tallies }));
    const { all = {}, ...weekAndMonth } = tallies;
    await addToScorecard(transaction, league, user, { name, tallies: { all } });
    await addToScorecard(transaction, leagueOf(key, SERVER_LEAGUE), user, {
      name,
      tallies: weekAndMonth,
    });
  },
};

/** `sealedUntil` stood in place of `day`: 01:00 UTC on the next day, or 0 for no daily. */
const proofs = step({
  prefix: "proof:",
  schema: finishedSchema.extend({ sealedUntil: z.number() }),
  atOnce: 250,
  convert: (transaction, key, { sealedUntil, ...finished }, expiresAt) =>
    transaction.put(
      key,
      { ...finished, day: sealedUntil ? utcDayOf(sealedUntil - DAY - HOUR) : undefined },
      expiresAt,
    ),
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
