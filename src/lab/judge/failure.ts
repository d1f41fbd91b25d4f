import { isEqual } from "es-toolkit/predicate";
import type { Manifest } from "../exercise/manifest.js";
import { FIXED_INSTRUCTIONS_MAX, type Found } from "./search.js";
import { showCase } from "./values.js";
import type { Part } from "./verdict.js";
import { clippedParts, type Failure, REPORT_MAX } from "./verdict.js";

const LINES_BEFORE = 2;
const LINES_AFTER = 1;

/** The failure as a student is shown it: only what differs, and of long output only the lines around that. */
export function describeFailure(manifest: Manifest, { expectation, outcome }: Found): Failure {
  const { values, earlier, limit, parts } = expectation;
  const trial = JSON.stringify({ values, earlier, limit });
  if (!outcome) return { trial, limit: FIXED_INSTRUCTIONS_MAX, given: [], expected: [], came: [] };
  const expectedOf = ({ kind, name }: Part): Part | undefined =>
    parts.find((each) => each.kind === kind && each.name === name);
  // What a solution printed before it was stopped is wrong only if it is not how the right output begins.
  const came = outcome.parts.filter((part) =>
    outcome.killed
      ? !expectedOf(part)?.text.startsWith(part.text)
      : !isEqual(part, expectedOf(part)),
  );
  const expected =
    came.length > 0
      ? came.flatMap((part) => expectedOf(part) ?? [])
      : parts.filter(({ text }) => text);
  // The trap's own report would only be of an illegal instruction.
  const isAtTrap =
    outcome.breach?.kind === "no-return-instruction" || outcome.breach?.kind === "no-exit";
  const [wanted = [], printed] = [expected, came].map((all) =>
    all.find(({ kind }) => kind === "output")?.text.split("\n"),
  );
  const at = printed && [...wanted, undefined].findIndex((line, index) => line !== printed[index]);
  const around = (part: Part): Part =>
    part.kind === "output" && at !== undefined
      ? {
          ...part,
          text: part.text
            .split("\n")
            .slice(Math.max(0, at - LINES_BEFORE), at + 1 + LINES_AFTER)
            .join("\n"),
        }
      : part;
  return {
    trial,
    earlier: earlier && clippedParts(showCase(manifest, earlier)),
    limit,
    given: clippedParts(showCase(manifest, values)),
    expected: clippedParts(expected.map(around)),
    came: clippedParts(came.map(around)),
    line: at === undefined ? undefined : at + 1,
    report: isAtTrap ? undefined : outcome.killed?.report.slice(0, REPORT_MAX),
    breach: outcome.breach,
  };
}
