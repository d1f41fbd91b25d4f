import { z } from "zod";
import { GIVE_UP, HINT } from "../../games/game.js";
import { closingTime, DAY } from "../calendar.js";
import { dealSchema, markOf } from "./deal.js";

export const WAITS_FOR = 30 * DAY;

const person = { id: z.string(), name: z.string() };

export const sessionSchema = z.object({
  id: z.string(),
  deal: dealSchema,
  options: z.unknown(),
  /** So few secrets were possible that the game is not scored. */
  practice: z.boolean().optional(),
  /** For a daily puzzle. */
  day: z.string().optional(),
  starter: z.string().optional(),
  /** Who set a challenge's secret. The mark outlasts being forgotten, which must not let them guess. */
  setter: z.object({ mark: z.string(), name: z.string().optional() }).optional(),
  /** Those who have earned a share of the result, with their points so far. */
  players: z.array(z.object({ ...person, points: z.int() })),
  /** Guesses that are being tapped together. */
  drafts: z.array(z.object({ ...person, text: z.string() })),
  /** The lines that the program accepted. Cartridges keep none. */
  moves: z.array(z.string()),
  movedAt: z.number(),
  /** Empty once the game has ended. */
  process: z.string(),
  state: z.unknown(),
  ending: z
    .object({
      outcome: z.enum(["won", "lost", "given up", "finished", "stopped"]),
      winner: z.string().optional(),
      /** Why the emulator stopped the program. */
      report: z.string().optional(),
    })
    .optional(),
});

/** One game, as it is stored. Its state and options are its game module's. */
export type Session<State = unknown, Options = unknown> = z.infer<typeof sessionSchema> & {
  state: State;
  options: Options;
};
export type Ending = NonNullable<Session["ending"]>;

export function expiryOf({ day, movedAt }: Pick<Session, "day" | "movedAt">): number {
  return day ? closingTime(day) + DAY : movedAt + WAITS_FOR;
}

export function guessCount({ moves }: Session): number {
  return moves.filter((move) => move !== HINT && move !== GIVE_UP).length;
}

export function isHinted({ moves }: Session): boolean {
  return moves.includes(HINT);
}

export function isSetter({ setter, deal }: Session, user: string): boolean {
  return setter !== undefined && setter.mark === markOf(deal, user);
}

export function involves(session: Session, user: string): boolean {
  const people = [...session.players, ...session.drafts];
  return session.starter === user || people.some(({ id }) => id === user);
}

/** The session with the user's id and name taken out. */
export function without(session: Session, user: string): Session {
  const { setter, starter, ending } = session;
  return {
    ...session,
    starter: starter === user ? undefined : starter,
    setter: setter && isSetter(session, user) ? { mark: setter.mark } : setter,
    players: session.players.filter(({ id }) => id !== user),
    drafts: session.drafts.filter(({ id }) => id !== user),
    ending: ending?.winner === user ? { outcome: ending.outcome } : ending,
  };
}
