import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { referenceOf } from "../../../../src/features/lab/judge/judge.js";
import { prove } from "../../../../src/features/lab/judge/prove.js";
import { showObserved } from "../../../../src/features/lab/judge/values.js";
import {
  EXERCISES,
  exerciseNamed,
  judgeTools,
  referenceSource,
  verdictOn,
  withManifest,
} from "../../../support/judge.js";
import { underQemu } from "../../../support/qemu-driver.js";

const ARCHITECTURES = ["arm", "aarch64"];

/** A wrong answer is a whole source, or pairs of lines that change the reference. */
function wrongAnswersTo(name) {
  const text = readFileSync(`tests/fixtures/wrong-answers/${name}.txt`, "utf8");
  return [...text.matchAll(/^=== (\w+), (\w+): (.*)\n((?:(?!===).*\n)*)/gm)].map(
    ([, verdict, architecture, mistake, body]) => {
      let source = body.startsWith("- ") ? referenceSource(name, architecture) : body;
      for (const [, old, changed] of body.matchAll(/^- (.*)\n\+ ?(.*)$/gm)) {
        expect(source).toContain(old);
        source = source.replace(old, () => changed);
      }
      return { verdict, architecture, mistake, source };
    },
  );
}

/** What the judge expects, in the form that `underQemu` gives. */
function asQemuWould(expectation) {
  const parts = expectation.parts.map(showObserved);
  const textOf = (...kinds) => parts.find(({ kind }) => kinds.includes(kind))?.text;
  const buffers = parts
    .filter(({ kind }) => kind === "argument")
    .map(({ text }) => JSON.parse(text.replaceAll("\\x", "\\u00")));
  return {
    output: textOf("output"),
    result: textOf("result", "status") && Number(textOf("result", "status")) | 0,
    buffers: buffers.map((each) => (typeof each === "string" ? [...Buffer.from(each), 0] : each)),
  };
}

test("the course has every folder, and ends in the nine that make the two games", () => {
  expect([...EXERCISES, "order.txt"].sort()).toEqual(readdirSync("exercises").sort());
  expect(EXERCISES.length).toBeGreaterThanOrEqual(20);
  expect(EXERCISES.slice(-9).join(" ")).toBe(
    "find_correct find_correct_color generate_key get_guess print_game mastermind hangman mastermind_freestyle hangman_freestyle",
  );
});

describe.each(EXERCISES)("%s", { tags: "exhaustive" }, (name) => {
  test("its references pass and agree, with no warning, and its starters build and fail", async () => {
    const exercise = exerciseNamed(name);
    expect(exercise.architectures).toEqual(ARCHITECTURES);
    await prove(judgeTools, exercise, "");
    for (const architecture of ARCHITECTURES) {
      const { figures, ...judgment } = await verdictOn(name, referenceSource(name, architecture));
      expect(judgment).toEqual({ verdict: "passed", architecture, warnings: [] });
      expect(figures).toEqual({ ...figures.par, par: figures.par });
    }
  });

  // A checker leaves no one output to compare. freestyle.test.ts has these two tests for its games.
  if (exerciseNamed(name).manifest.task === "checker") return;

  test("both references give the same under qemu", async () => {
    const exercise = exerciseNamed(name);
    const { fixed } = await referenceOf(judgeTools, exercise, "arm");
    for (const architecture of ARCHITECTURES)
      expect(
        underQemu(
          exercise,
          architecture,
          fixed.map(({ values }) => values),
        ),
      ).toEqual(fixed.map(asQemuWould));
  });

  test("typical wrong answers fail on the fixed cases alone", async () => {
    const { files } = exerciseNamed(name);
    const answers = wrongAnswersTo(name);
    expect(answers.length).toBeGreaterThanOrEqual(3);
    for (const { source, mistake, ...expected } of answers)
      expect(await verdictOn(withManifest(files, { random: [] }), source), mistake).toMatchObject(
        expected,
      );
    const { source } = answers.find(({ mistake }) => mistake === "hard-codes the examples");
    expect((await verdictOn(withManifest(files, { hidden: [], random: [] }), source)).verdict).toBe(
      "passed",
    );
  });
});
