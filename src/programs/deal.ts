import { createHash, createHmac, randomBytes } from "node:crypto";
import { z } from "zod";
import { stringsSchema } from "../core/schemas.js";
import type { Process } from "../emulator/process.js";
import type { Program } from "../emulator/program.js";
import { spawn } from "../emulator/spawn.js";

const SEED_BYTES = 32;
const DIGEST_DIGITS = 24;

/** All that decides a game's secret. */
export const dealSchema = z.object({
  program: z.string(),
  argv: stringsSchema.readonly(),
  opening: z.string(),
  seed: z.base64(),
  /** The program is one of the venue's uploads. Its libraries, if it has any, are another program. */
  upload: z.object({ libraries: z.string().optional() }).optional(),
  /** The program was built from a player's source, and is in the record that has this deal. */
  source: z.object({ libraries: z.string().optional() }).optional(),
});
export type Deal = z.infer<typeof dealSchema>;

type Launch = Pick<Deal, "argv" | "opening"> & { program: { hash: string } };

export function newDeal({ program, argv, opening }: Launch): Deal {
  return { program: program.hash, argv, opening, seed: randomBytes(SEED_BYTES).toString("base64") };
}

/** Every line that a built-in game's program was given. */
export function linesTyped({ opening }: Deal, moves: readonly string[]): string[] {
  return [...opening.split("\n").slice(0, -1), ...moves];
}

export function spawnDeal(program: Program, deal: Pick<Deal, "argv" | "seed">): Process {
  return spawn(program, deal.argv, Buffer.from(deal.seed, "base64"));
}

function digest({ program, argv, opening, seed }: Deal, ...more: unknown[]): string {
  const text = JSON.stringify([program, argv, opening, seed, ...more]);
  return createHash("sha256").update(text).digest("hex").slice(0, DIGEST_DIGITS);
}

/** Shown from the first board. The hash includes the seed, so nobody can test secrets against it. */
export const commitmentOf = (deal: Deal): string => digest(deal);

/** Shown on the finished board. This hash includes the seed too, so it hides a daily player's guesses. */
export const resultDigestOf = (deal: Deal, moves: readonly string[]): string => digest(deal, moves);

/** Recognizes a user within one deal without naming them. */
export function pseudonymInDeal(deal: Deal, user: string): string {
  return createHmac("sha256", deal.seed).update(user).digest("base64url").slice(0, 16);
}
