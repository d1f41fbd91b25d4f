import { placed } from "../../../programs/warnings.js";
import { agrees, isTolerant } from "./compare.js";
import { contrast } from "./difference.js";
import type { FailedCase, Search } from "./search.js";
import { type Observed, showCase, showObserved } from "./values.js";
import { clippedParts, type Failure } from "./verdict.js";

/** The failure as a student is shown it: only what differs, and of anything long only what is around that. */
export function toFailure(
  { reference, runner }: Search,
  { testCase, outcome, mistake, limitInAll }: FailedCase,
): Failure {
  const { manifest } = reference.exercise;
  const { values, earlier, round, limit, parts } = testCase;
  const trialAt = (call?: number): string =>
    JSON.stringify({ values, earlier, round, limit, call });
  if (limitInAll) return { trial: trialAt(), limit: limitInAll, given: [], expected: [], came: [] };
  const contrasts = outcome.parts.flatMap((came) => {
    const expected = parts.find(
      ({ kind, name }) => kind === came.kind && name === came.name,
    ) as Observed;
    // What a solution printed before it was stopped is wrong only if it is not how the right output begins.
    const isBeginning =
      expected.bytes.subarray(0, came.bytes.length).equals(came.bytes) ||
      isTolerant(manifest, came);
    return (outcome.killed && isBeginning) || agrees(manifest, expected, came)
      ? []
      : contrast(manifest, expected, came);
  });
  const expected =
    contrasts.length > 0
      ? contrasts.map((each) => each.expected)
      : parts.filter(({ bytes }) => bytes.length > 0).map(showObserved);
  const output = contrasts.find(({ came }) => came.kind === "output" || came.kind === "printed");
  const { ruling, calls } = outcome;
  const atLine = output?.came.kind === "output" ? calls?.byLine[(output.line ?? 0) - 1] : undefined;
  // The trap's own report would only be of an illegal instruction.
  const isAtTrap =
    outcome.breach?.kind === "no-return-instruction" || outcome.breach?.kind === "no-exit";
  return {
    trial: trialAt(calls && (output ? (atLine ?? calls.latest) : (calls.breached ?? calls.latest))),
    earlier: earlier && clippedParts(showCase(manifest, earlier)),
    limit,
    given: clippedParts(showCase(manifest, values)),
    expected: clippedParts(expected),
    came: clippedParts(contrasts.map(({ came }) => came)),
    line: output?.line,
    unseen: output?.unseen,
    words: output?.words,
    dialog: ruling?.dialog,
    message: ruling?.isAccepted ? undefined : ruling?.message,
    crash: isAtTrap ? undefined : outcome.killed?.crash,
    breach: outcome.breach,
    mistake: mistake && placed(runner.solution.program.executable, [mistake])[0],
  };
}
