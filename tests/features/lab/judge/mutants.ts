/**
 * `make mutants`: changes each reference one instruction at a time. A mutant that passes the fixed
 * cases is tried on many random ones, and if it differs there, that case is missing.
 * Give exercises' names to try only those, and `--survivors` to list the mutants that never differed.
 */

import { sumBy } from "es-toolkit/math";
import { areDistinct, withSolution } from "../../../../src/features/lab/judge/judge.js";
import { Search } from "../../../../src/features/lab/judge/search.js";
import { BuildError } from "../../../../src/toolchain/fault.js";
import { EXERCISES, exerciseNamed, judgeTools, withManifest } from "../../../support/judge.js";

/** Each draws up to 200 random cases. */
const SECRETS = ["a", "b"];
/** An exercise with a checker has no random cases, so it is tried on its fixed ones this many times. */
const REPLAYS = 4;
const INSTRUCTION = /^(\s+)([a-z][\w.]*)\b(?!\s+\.req)([^@/]*)/;

const CONDITIONS = {
  eq: ["ne"],
  ne: ["eq"],
  lt: ["le", "lo"],
  le: ["lt", "ls"],
  gt: ["ge", "hi"],
  ge: ["gt", "hs"],
  lo: ["ls", "lt"],
  ls: ["lo", "le"],
  hi: ["hs", "gt"],
  hs: ["hi", "ge"],
  cc: ["cs"],
  cs: ["cc"],
  mi: ["pl", "le"],
  pl: ["mi", "gt"],
  vs: ["vc"],
  vc: ["vs"],
};
const OPERATIONS = {
  add: "sub",
  sub: "add",
  and: "orr",
  orr: "eor",
  eor: "orr",
  bic: "and",
  lsl: "lsr",
  lsr: "asr",
  asr: "lsr",
  cbz: "cbnz",
  cbnz: "cbz",
  tbz: "tbnz",
  tbnz: "tbz",
  ldrb: "ldrsb",
  strb: "strh",
  udiv: "sdiv",
  sdiv: "udiv",
  mul: "add",
  madd: "msub",
  msub: "madd",
  mla: "mls",
  mls: "mla",
};

/** The instruction left out, with a near operation or condition, and with each constant off by one. */
function mutantsOf(mnemonic, operands) {
  const operation = Object.keys(OPERATIONS).find((each) => mnemonic.startsWith(each));
  const whole = mnemonic + operands;
  // A 32-bit condition ends its mnemonic, and a 64-bit select has one as its last operand.
  const at = /^c(s|inc|inv|neg|cm)/.test(mnemonic)
    ? whole.trimEnd().length - 2
    : mnemonic.length - 2;
  const splice = (start, length, text) =>
    whole.slice(0, start) + text + whole.slice(start + length);
  return [
    "nop",
    ...(operation ? [splice(0, operation.length, OPERATIONS[operation])] : []),
    ...(CONDITIONS[whole.slice(at, at + 2)] ?? []).map((condition) => splice(at, 2, condition)),
    ...[...whole.matchAll(/#((?:'\\?.'|[^,\]])+)/g)].flatMap(({ index, 0: constant, 1: value }) =>
      ["+ 1", "- 1"].map((change) =>
        splice(index, constant.length, `#(${value.trim()}) ${change}`),
      ),
    ),
  ];
}

/** The first case that tells the source from the reference, or null if it does not build. */
async function failureOf(exercise, source, secrets) {
  const look = async ({ reference, runner }) => {
    for (const secret of secrets) {
      const drawn = await reference.randomCasesFor(reference.suites[0].group, secret, judgeTools);
      const search = new Search(reference, reference.suites[0], drawn, runner, judgeTools);
      await search.run();
      if (search.found) return search.found.testCase.values;
      const outcomes = search.fixed.map(({ outcome }) => outcome);
      if (!areDistinct(reference.exercise.manifest, outcomes))
        return search.fixed[0].testCase.values;
    }
  };
  return withSolution(judgeTools, { exercise, name: "main.s", source }, look).catch((error) =>
    error instanceof BuildError ? null : Promise.reject(error),
  );
}

async function mutate(name, architecture) {
  const { files, manifest } = exerciseNamed(name);
  const { hidden } = JSON.parse(files["exercise.json"]);
  const [more, secrets] =
    manifest.task === "checker"
      ? [{ hidden: Array(REPLAYS).fill(hidden).flat() }, [""]]
      : [{ hidden: [] }, SECRETS];
  const lines = files[`${architecture}.s`].split("\n");
  const tally = { caught: 0, same: 0, missed: 0 };
  for (const [index, line] of lines.entries()) {
    const [, indent, mnemonic, operands] = INSTRUCTION.exec(line) ?? [];
    for (const mutant of mnemonic ? mutantsOf(mnemonic, operands) : []) {
      const source = lines.with(index, indent + mutant).join("\n");
      const fixed = await failureOf(withManifest(files, { random: [] }), source, [""]);
      if (fixed) tally.caught++;
      if (fixed !== undefined) continue;
      const missing = await failureOf(withManifest(files, more), source, secrets);
      tally[missing ? "missed" : "same"]++;
      const place = `${name}/${architecture}.s:${index + 1}: ${mutant.trim()}`;
      if (missing)
        console.log(`MISSED ${place}\n  It needs a case such as ${JSON.stringify(missing)}`);
      else if (process.argv.includes("--survivors")) console.log(`Same ${place}`);
    }
  }
  console.log(
    `${name}, ${architecture}: ${tally.caught} caught, ${tally.same} the same, ${tally.missed} missed`,
  );
  return tally;
}

const named = EXERCISES.filter((name) => process.argv.includes(name));
const tallies = [];
for (const name of named.length > 0 ? named : EXERCISES)
  for (const architecture of ["arm", "aarch64"]) tallies.push(await mutate(name, architecture));
const [caught, same, missed] = ["caught", "same", "missed"].map((kind) =>
  sumBy(tallies, (each) => each[kind]),
);
console.log(`In all: ${caught} caught, ${same} the same, ${missed} missed`);
process.exitCode = missed > 0 ? 1 : 0;
