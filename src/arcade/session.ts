import { createHash, createHmac } from "node:crypto";
import { z } from "zod";
import { type Game, GIVE_UP, HINT } from "../games/game.js";
import { closingTime, DAY } from "./calendar.js";
import { keys } from "./keys.js";

export const WAITS_FOR = 30 * DAY;
const COMMITMENT_DIGITS = 24;

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly moderator?: boolean;
}

export interface Place {
  /** The server, or the channel itself for a DM. */
  readonly scope: string;
  readonly channel: string;
}

/** Where one game is kept. */
export interface Slot<State = unknown> extends Place {
  readonly game: Game<State>;
  /** For a daily puzzle, which belongs to a player and not to the channel. */
  readonly daily?: { readonly day: string; readonly user: string };
  /** From a board's control: any other game in the slot is not the one that was meant. */
  readonly id?: string;
}

export function keyOf({ scope, channel, game, daily }: Slot): string {
  return daily
    ? keys.dailyGame(scope, daily.day, game.name, daily.user)
    : keys.game(scope, channel, game.name);
}

/** All that decides a game's secret. */
export const dealSchema = z.object({
  program: z.string(),
  argv: z.array(z.string()).readonly(),
  opening: z.string(),
  seed: z.base64(),
});
export type Deal = z.infer<typeof dealSchema>;

const person = { id: z.string(), name: z.string() };

export const sessionSchema = z.object({
  id: z.string(),
  deal: dealSchema,
  options: z.record(z.string(), z.string()),
  /** The UTC day, for a daily puzzle. */
  day: z.string().nullable(),
  starter: z.string().nullable(),
  /** Who set a challenge's secret. The mark outlasts /forget, which must not let them guess. */
  setter: z.object({ mark: z.string(), name: z.string().nullable() }).nullable(),
  /** Those who have earned a share of the result, with their points so far. */
  players: z.array(z.object({ ...person, points: z.int() })),
  /** Guesses that are being tapped together. */
  drafts: z.array(z.object({ ...person, text: z.string() })),
  /** The lines that the program accepted. Free-form games keep none. */
  moves: z.array(z.string()),
  movedAt: z.number(),
  process: z.string(),
  state: z.unknown(),
  ending: z
    .object({
      outcome: z.enum(["won", "lost", "given up", "finished", "stopped"]),
      winner: z.string().nullable(),
      /** Why the emulator stopped the program. */
      report: z.string().nullable(),
    })
    .nullable(),
});

/** One game, as it is stored. */
export type Session<State = unknown> = Omit<z.infer<typeof sessionSchema>, "state"> & {
  state: State;
};
export type Ending = NonNullable<Session["ending"]>;

export function expiryOf(session: Session): number {
  return session.day ? closingTime(session.day) + DAY : session.movedAt + WAITS_FOR;
}

export function guessCount({ moves }: Session): number {
  return moves.filter((move) => move !== HINT && move !== GIVE_UP).length;
}

export function isHinted({ moves }: Session): boolean {
  return moves.includes(HINT);
}

/** Shown from the first board. The seed in it keeps anyone from trying secrets against it. */
export function commitmentOf({ program, argv, opening, seed }: Deal): string {
  const hash = createHash("sha256").update(JSON.stringify([program, argv, opening, seed]));
  return hash.digest("hex").slice(0, COMMITMENT_DIGITS);
}

/** Recognizes a user within one deal without naming them. */
export function markOf(deal: Deal, user: string): string {
  return createHmac("sha256", deal.seed).update(user).digest("base64url").slice(0, 16);
}

export function isSetter({ setter, deal }: Session, user: string): boolean {
  return setter !== null && setter.mark === markOf(deal, user);
}

export function involves(session: Session, user: string): boolean {
  const people = [...session.players, ...session.drafts];
  return session.starter === user || people.some(({ id }) => id === user);
}
