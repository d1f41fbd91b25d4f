import { z } from "zod";
import { type Deal, spawnDeal } from "../../programs/deal.js";
import { job } from "../../workers/job.js";

const count = z.coerce.number().int().min(0);
const REVIEW =
  /^Review: (\d+) before, (\d+) after\. Skill (\d+), luck (\d+)\. The hint was (.+)\.$/gm;

const reviewSchema = z.object({
  before: count,
  after: count,
  skill: count,
  luck: count,
  hint: z.string().max(20),
});
export type GuessReview = z.infer<typeof reviewSchema>;

interface ReviewJob extends Pick<Deal, "argv" | "seed"> {
  readonly guesses: readonly string[];
}

/** Plays the guesses again, to a program that prints a review of each. */
export const reviewJob = job(
  "play: review",
  z.array(reviewSchema).max(100),
  async ({ guesses, ...deal }: ReviewJob, { emulator, program, budget }) => {
    const process = spawnDeal(program, deal);
    let printed = "";
    for (const guess of guesses) {
      const input = Buffer.from(`${guess}\n`);
      printed += (await emulator.run(process, input, { onSlice: () => budget.check() })).output;
    }
    return [...printed.matchAll(REVIEW)].map(([, before, after, skill, luck, hint]) =>
      reviewSchema.parse({ before, after, skill, luck, hint }),
    );
  },
);
