/** What is wrong with an exercise's own code, in English, as a compiler would say it to its author. */

import { inEnglish } from "../../../core/wording/translate.js";
import type { Crash } from "../../../emulator/crash-schema.js";
import { describeCrash } from "../../../programs/crash-wording.js";
import type { PlacedWarning } from "../../../programs/warnings.js";
import { describeSourceFault, IN_TERMINAL } from "../../../programs/wording.js";
import { type BuildFault, faultOf, UnusableError } from "../../../toolchain/fault.js";
import { CHECKER } from "../exercise/files.js";
import { type Case, INSTRUCTIONS_MAX } from "../exercise/manifest.js";
import type { Outcome } from "./trial.js";
import type { Breach } from "./verdict.js";

const BREACHES: Record<Breach["kind"], string> = {
  registers: "It does not restore ",
  sp: "It does not restore ",
  stack: "It writes over its caller's stack, above ",
  "no-return": "It does not return from ",
  "no-return-instruction": "It runs past the end of ",
  "no-exit": "It runs past its last instruction.",
  constant: 'It changes an argument that lacks "changes": ',
  outside: "It writes before the start of ",
  "past-end": "It goes past the end of ",
  "cut-pointer": "It keeps only 32 bits of the pointer ",
};

export const MISTAKES: Partial<Record<PlacedWarning["kind"], string>> = {
  "sp-access": "It uses memory through an sp that is not a multiple of 16",
  "sp-call": "It makes a call with an sp that is not aligned",
  "sp-below": "It keeps a value below sp",
  misaligned: "It loads or stores several words at an address that is not aligned",
};

export const describeCase = (values: Case): string => JSON.stringify(values).slice(0, 200);

export function describeBuildFault(fault: BuildFault): string {
  if (fault.kind === "no-function") return `It has no label ${fault.name}. Add it.`;
  return describeSourceFault(
    inEnglish,
    fault.kind === "errors" ? { ...fault, namesFiles: true } : fault,
    { ...IN_TERMINAL, listed: 3 },
  );
}

/** For a promise's `catch`, when one of the exercise's own files does not build. */
export const notBuilt =
  (name: string) =>
  (error: unknown): never => {
    const fault = faultOf(error);
    throw fault.kind === "no-tools"
      ? error
      : new UnusableError(`${name} does not build.\n${describeBuildFault(fault)}`);
  };

const cureOfSlow = (crash: Crash): string =>
  "limit" in crash && crash.limit >= INSTRUCTIONS_MAX
    ? '"limits" can be no higher, so give the case less to do.'
    : 'If it needs more, add "limits": { "instructions": ... } to exercise.json.';

/** Why a reference's run cannot stand, if it cannot. */
export function complaintAbout({ breach, killed, ruling }: Outcome): string | undefined {
  if (breach)
    return (
      BREACHES[breach.kind] + breach.names + (breach.function ? `, in ${breach.function}` : "")
    );
  if (killed) {
    const cure = killed.isSlow ? `\n${cureOfSlow(killed.crash)}` : "";
    return describeCrash(inEnglish, killed.crash, { withRemedy: false }) + cure;
  }
  return ruling?.isAccepted === false ? `${CHECKER} rejects it: ${ruling.message}` : undefined;
}
