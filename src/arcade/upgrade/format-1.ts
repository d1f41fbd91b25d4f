/** How each record of format 1 (release 1.0.0) that has since changed becomes one of format 2. */
import { z } from "zod";
import type { Transaction } from "../../store/transaction.js";
import { dayOfLeague } from "../scores/leagues.js";
import type { Profile } from "../scores/profiles.js";
import { addToScorecard, scorecardKey, scorecardSchema } from "../scores/scorecards.js";
import { statsSchema } from "../scores/stats.js";
import { dealSchema } from "../sessions/deal.js";
import { expiryOf, type Session } from "../sessions/session.js";
import type { Step } from "./step.js";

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
      winner: maybe,
      report: maybe,
    })
    .nullable(),
});

const profileSchema = z.object({
  name: z.string(),
  seats: z.record(z.string(), z.int().nullable()),
  records: z.record(z.string(), statsSchema),
});

/** One that a forgotten player left has no user. */
const rowSchema = z.object({ user: z.string(), ...scorecardSchema.shape });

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
  const session: Session = {
    ...old,
    options: key.endsWith(":cartridge")
      ? { name, title, scores: Boolean(scores) }
      : {
          length: Number(length) || undefined,
          theme: theme || undefined,
          evil: evil ? true : undefined,
        },
    practice: practice ? true : undefined,
    setter: old.setter ?? undefined,
    ending: old.ending ?? undefined,
  };
  transaction.put(key, session, expiryOf(session));
}

const profiles: Step<z.infer<typeof profileSchema>> = {
  prefix: "player:",
  schema: profileSchema,
  atOnce: 2000,
  convert(transaction, key, { name, seats, records }) {
    const channels = Object.keys(seats).filter((table) => /^\d+$/.test(table));
    transaction.put(key, { name, channels, stats: records } satisfies Profile);
  },
};

function leagueOfRow(key: string): { venue: string; name: string } {
  const [, venue = "", name = ""] = key.split(":");
  return { venue, name };
}

/** Rows were numbered by seat. A player whose profile was once damaged has two, which add up. */
const rows: Step<z.infer<typeof rowSchema>> = {
  prefix: "row:",
  schema: rowSchema,
  // Many, because SQLite rewrites most pages of a ranking at each commit, however few go in.
  atOnce: 8000,
  isObsolete: true,
  willRead: (key, { user }) => scorecardKey(leagueOfRow(key), user),
  async convert(transaction, key, { user, name, tallies }) {
    transaction.delete(key);
    const league = leagueOfRow(key);
    // A daily's row had a week and a month that only repeated its one day.
    const kept = dayOfLeague(league.name) ? { all: tallies.all ?? {} } : tallies;
    if (user) await addToScorecard(transaction, league, user, { name, tallies: kept });
  },
};

/** In order: a journal holds records of the kinds after it. */
export const FROM_FORMAT_1: readonly Step[] = [
  journals,
  { prefix: "game:", schema: sessionSchema, atOnce: 50, convert: convertSession },
  { prefix: "daily:", schema: sessionSchema, atOnce: 250, convert: convertSession },
  profiles,
  rows,
];
