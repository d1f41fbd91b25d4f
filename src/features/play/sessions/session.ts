import { z } from "zod";
import type { Player } from "../../../core/arcade.js";
import { DAY, dailyExpiry, overEverywhere } from "../../../core/calendar.js";
import { crashSchema } from "../../../emulator/crash-schema.js";
import { dealSchema, pseudonymInDeal } from "../../../programs/deal.js";
import { historySchema } from "../../../programs/run.js";
import { type Game, HINT, isGuess } from "../game.js";
import { type Effect, effectSchema } from "../scores/effects.js";

export const WAITS_FOR = 30 * DAY;

const person = { id: z.string(), name: z.string() };
/** Indexes into the session's `moves`. */
const ownMoves = z.array(z.int());

export const sessionSchema = z.object({
  id: z.string(),
  /** Counts the changes, so that a board can be known to be behind. */
  revision: z.int(),
  deal: dealSchema,
  options: z.unknown(),
  /** So few secrets were possible that the game is not scored. */
  practice: z.boolean().optional(),
  /** For a game on its player's own code, which is private and not scored. */
  ownCode: z
    .object({
      /** The `custom_id` of its Play again button. */
      playAgain: z.string(),
      /** The ids of the sources that it was built from. */
      builtFrom: z.array(z.string()),
    })
    .optional(),
  /** Only the starter may move. */
  solo: z.boolean().optional(),
  /** For a daily puzzle. */
  day: z.string().optional(),
  /** For a private game: the channel that it was started in. */
  privateIn: z.string().optional(),
  /** For a private game that is a racer's. It takes no move after the race. */
  race: z.object({ id: z.string(), endsAt: z.number() }).optional(),
  sharedAt: z.number().optional(),
  /** In a challenge, the first to guess. */
  starter: z.string().optional(),
  starterAt: z.number().optional(),
  /** Who set a challenge's secret. `mark` is their pseudonym, so that `/forget` does not let them guess. */
  setter: z.object({ mark: z.string(), ...z.object(person).partial().shape }).optional(),
  /** Those who have moved, the latest last. Only those with points have a share of the result. */
  players: z.array(
    z.object({
      ...person,
      moves: ownMoves,
      movedAt: z.number().optional(),
      points: z.int().optional(),
      effect: effectSchema.optional(),
    }),
  ),
  /** The moves of forgotten players, by pseudonym, so that `/forget` gives no new share of the lives. */
  departed: z.record(z.string(), ownMoves).optional(),
  /** When the latest few players used the board without moving, by pseudonym. `/guess` follows that. */
  looks: z.record(z.string(), z.number()).optional(),
  /** Guesses that players are still building, a tap at a time. */
  drafts: z.array(z.object({ ...person, text: z.string() })),
  /** The lines that the program accepted. Terminal games keep none. */
  moves: z.array(z.string()),
  /** The guesses that are entries of the game's own word list, as indexes into `moves`. */
  listed: z.array(z.int()).optional(),
  /** A terminal game's, for debugging a crash. It is dropped when it grows long, or the game ends well. */
  history: historySchema.optional(),
  /** A terminal game's. */
  latestInput: z.enum(["line", "key", "end"]).optional(),
  movedAt: z.number(),
  /** The first revision that showed the latest hint. */
  hintRevision: z.int().optional(),
  /** Empty once the game has ended. */
  process: z.string(),
  state: z.unknown(),
  ending: z
    .object({
      outcome: z.enum(["won", "lost", "given up", "finished", "stopped"]),
      /** Whose move ended it. */
      by: z.string().optional(),
      /** Why the emulator stopped the program. */
      crash: crashSchema.optional(),
    })
    .optional(),
});

/** One game, as it is stored. Its state and options are its game module's. */
export type Session<State = unknown, Options = unknown> = z.infer<typeof sessionSchema> & {
  state: State;
  options: Options;
};
export type Ending = NonNullable<Session["ending"]>;

export const isTooLate = ({ race }: Session): boolean => !!race && Date.now() >= race.endsAt;

export function isRunning(
  session: Session | undefined,
): session is Session & { ending: undefined } {
  return session !== undefined && !session.ending && !isTooLate(session);
}

/** Only one player sees its boards, as with a daily puzzle. */
export function isPrivate({ day, privateIn }: Session): boolean {
  return day !== undefined || privateIn !== undefined;
}

export function expiryOf(session: Pick<Session, "day" | "movedAt"> & { ending?: object }): number {
  const { day, movedAt, ending } = session;
  if (!day) return movedAt + WAITS_FOR;
  return ending ? dailyExpiry(day) : overEverywhere(day);
}

export function guessCount({ moves }: Session): number {
  return moves.filter(isGuess).length;
}

export function wasLastMove(game: Game, { moves, options }: Session, text: string): boolean {
  return moves.at(-1) === game.toLine(text, options);
}

export function isHinted({ moves }: Session): boolean {
  return moves.includes(HINT);
}

export function isSetter({ setter, deal }: Session, user: string): boolean {
  return setter !== undefined && setter.mark === pseudonymInDeal(deal, user);
}

/** Undefined if they have been forgotten. */
export function moverOf({ players }: Session, move: number): Player | undefined {
  return players.find(({ moves }) => moves.includes(move));
}

export function enderOf({ players, ending }: Session): Player | undefined {
  return players.find(({ id }) => id === ending?.by);
}

export function winnerOf({ ending }: Session): string | undefined {
  return ending?.outcome === "won" ? ending.by : undefined;
}

/** Those who have a share of the result, best first. */
export function scorersOf({ players }: Session): (Player & { points: number; effect?: Effect })[] {
  return players
    .flatMap(({ id, name, points, effect }) =>
      points === undefined ? [] : { id, name, points, effect },
    )
    .sort((a, b) => b.points - a.points);
}
