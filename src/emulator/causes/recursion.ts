import { memoize } from "es-toolkit/function";
import { withoutThumbBit } from "../arch/thumb.js";
import type { Paths } from "./paths.js";

export interface Recursion {
  /** The return addresses from the innermost to the recursion's first. */
  readonly inner: readonly number[];
  /** Those of the calls that led into it. */
  readonly outer: readonly number[];
}

/** Looks for a call that is on the stack `depth` times or more, and can lead back to itself. */
export function findRecursion(
  paths: Paths,
  stack: Uint32Array,
  depth: number,
): Recursion | undefined {
  const callBefore = memoize((word: number) => paths.callBefore(word));
  const returns = [...stack.filter((word) => paths.code.isOwn(word - 2) && callBefore(word))];
  const counts = new Map<number, number>();
  for (const word of returns) counts.set(word, (counts.get(word) ?? 0) + 1);
  const recurses = memoize((word: number): boolean => {
    const call = callBefore(word);
    if (!call || (counts.get(word) ?? 0) < depth) return false;
    return !call.target || paths.throughCallsFrom([call.target]).includes(call);
  });
  const end = returns.findLastIndex((word) => recurses(word)) + 1;
  if (end === 0) return undefined;
  const addresses = returns.map(withoutThumbBit);
  return { inner: addresses.slice(0, end), outer: addresses.slice(end) };
}
