import fc from "fast-check";
import { expect, test } from "vitest";
import { groupsOf } from "../../../../src/features/lab/exercise/manifest.js";
import { randomCasesOf } from "../../../../src/features/lab/exercise/random.js";
import { referenceOf } from "../../../../src/features/lab/judge/judge.js";
import { withoutTrailingSpace } from "../../../../src/features/lab/judge/values.js";
import { HANGMAN, MASTERMIND, runQemu } from "../../../support/guests.js";
import { exerciseNamed, judgeTools } from "../../../support/judge.js";

const RANDOM_CASES = 30;

/** Plays a case on the real game. Mastermind takes the first line, which is the code, as an option. */
const GAMES = {
  mastermind({ input }) {
    const [code, ...guesses] = input.split("\n");
    return runQemu(MASTERMIND, guesses.join("\n"), { args: ["--code", code] });
  },
  hangman: ({ input, ...files }) => runQemu(HANGMAN, input, { files }),
};

test.each(Object.keys(GAMES))(
  "the %s references print what the real game does",
  { tags: "exhaustive" },
  async (name) => {
    const exercise = exerciseNamed(name);
    const { manifest, architectures } = exercise;
    const drawn = fc.sample(randomCasesOf(manifest, groupsOf(manifest)[0]), {
      seed: 1,
      numRuns: RANDOM_CASES,
    });
    for (const values of [...groupsOf(manifest)[0].cases, ...drawn]) {
      const bytes = withoutTrailingSpace(Buffer.from(GAMES[name](values).stdout));
      for (const architecture of architectures) {
        const reference = await referenceOf(judgeTools, exercise, architecture);
        const { parts } = await reference.expect({ values }, judgeTools);
        expect(parts, `${architecture} on ${JSON.stringify(values)}`).toEqual([
          { kind: "output", bytes },
        ]);
      }
    }
  },
);
