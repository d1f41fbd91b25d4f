/** What is wrong with an exercise's own code, in English, as a compiler would say it to its author. */

import type { PlacedWarning } from "../../../programs/warnings.js";
import type { BuildFault } from "../../../toolchain/fault.js";
import type { Case } from "../exercise/manifest.js";
import type { Breach } from "./verdict.js";

export const BREACHES: Record<Breach["kind"], string> = {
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
  if (fault.kind === "no-function") return `It has no label ${fault.name}.`;
  if (fault.kind === "unloadable") return fault.cause;
  if (fault.kind !== "errors") return `The cause: ${fault.kind}.`;
  return fault.diagnostics
    .map(({ place, message }) =>
      place ? `${place.file}, line ${place.line}: ${place.text}\n→ ${message}` : message,
    )
    .join("\n");
}
