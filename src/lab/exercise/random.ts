/** An exercise's random cases. fast-check draws them, and makes a failing one smaller. */

import { mapValues, pickBy } from "es-toolkit/object";
import fc, { type Arbitrary } from "fast-check";
import { type Case, type Draw, INPUT, isFileName, type Manifest } from "./manifest.js";

/** In a text, `<name>` stands for the text that was drawn under that name. */
const PIECE = /<(\w+)>/g;

function arbitraryOf(draw: Draw): Arbitrary<Case[string]> {
  if (typeof draw === "string")
    return fc.stringMatching(new RegExp(`^(?:${draw})$`), { size: "medium" });
  const number = fc.integer({ min: draw.from, max: draw.to });
  if (!draw.count) return number;
  return fc.array(number, { minLength: draw.count[0], maxLength: draw.count[1], size: "max" });
}

function withPieces(manifest: Manifest, drawn: Case): Case {
  const isUsed = (name: string): boolean =>
    name === INPUT || isFileName(name) || manifest.arguments.some((each) => each.name === name);
  return mapValues(pickBy(drawn, (_, name) => isUsed(name)) as Case, (value) =>
    typeof value === "string"
      ? value.replace(PIECE, (whole, name) =>
          Object.hasOwn(drawn, name) ? String(drawn[name]) : whole,
        )
      : value,
  );
}

/** Undefined if the exercise has none. Throws if a range or a pattern cannot be used. */
export function randomCasesOf(manifest: Manifest): Arbitrary<Case> | undefined {
  const kinds = manifest.random.map((draws) => fc.record(mapValues(draws, arbitraryOf)));
  return kinds.length > 0
    ? fc.oneof(...kinds).map((drawn) => withPieces(manifest, drawn))
    : undefined;
}
