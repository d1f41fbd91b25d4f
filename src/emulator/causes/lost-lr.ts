/**
 * Finds a function that makes a call without saving lr, and then returns through it. By the time
 * of the crash lr may be anything that the callee left, so this reads the code and not the registers.
 */
import { withoutThumbBit } from "../arch/thumb.js";
import { symbolsOf } from "../elf/symbols.js";
import { type Paths, type Scene, successorsOf, type Visit } from "./paths.js";

const NEVER_RETURNS = /^(_?exit|_Exit|abort|__assert_fail|__stack_chk_fail)$/;
/** More stack than libc uses for a call of printf or scanf. */
const LIBC_WORDS_MAX = 4096;

export interface LostLr {
  /** The function's first instruction. */
  readonly start: number;
  /** The call that replaces lr. */
  readonly call: number;
  /** The instructions from that call to the return, odd in Thumb code. */
  readonly aftermath: readonly number[];
}

/** The functions that are declared or called. Courses rarely declare theirs. */
function functionsOf(paths: Paths): Set<number> {
  const { code, executable } = paths;
  const declared = symbolsOf(executable)
    .filter(
      ({ address, name, isFunction }) => (isFunction || name === "main") && code.isOwn(address),
    )
    .map(({ address }) => address + Number(code.kindAt(address) === "t"));
  const roots = [...declared, executable.entry];
  const calls = paths.throughCallsFrom(roots).filter(({ kind }) => kind === "call");
  return new Set([...roots, ...calls.flatMap(({ target }) => target ?? [])]);
}

export function findLostLrs(paths: Paths): LostLr[] {
  const functions = functionsOf(paths);
  const neverReturns = ({ kind, target = 0 }: Visit): boolean =>
    kind === "call" && NEVER_RETURNS.test(paths.code.nameOf(withoutThumbBit(target)) ?? "");
  // A path ends where lr is saved or restored, or where it would run on into the next function.
  const whileUntouched = (visit: Visit): number[] =>
    visit.touchesLr || neverReturns(visit)
      ? []
      : successorsOf(visit).filter((next) => next === visit.target || !functions.has(next));
  return [...functions].flatMap((start) => {
    const calls = paths.from([start], whileUntouched).filter(({ kind }) => kind === "call");
    // The last call before the return is the one whose address lr holds.
    const untilCall = (visit: Visit): number[] =>
      visit.kind === "call" ? [] : whileUntouched(visit);
    return calls.flatMap((call): LostLr[] => {
      const after = paths.from(whileUntouched(call), untilCall);
      if (!after.some(({ kind }) => kind === "return")) return [];
      const aftermath = after.map(({ address }) => address);
      return [{ start: withoutThumbBit(start), call: withoutThumbBit(call.address), aftermath }];
    });
  });
}

/** Whether libc was called in the usual way, and has not returned yet. */
function isCallingLibc(paths: Paths, { lr, stack }: Scene): boolean {
  return [lr, ...stack.subarray(0, LIBC_WORDS_MAX)].some((word) => {
    const target = paths.callBefore(word)?.target;
    return target !== undefined && !paths.code.isOwn(target);
  });
}

/** A lost lr is blamed if the program stopped on the way to that return, or where a wrong return leads. */
export function blamedLostLr(paths: Paths, scene: Scene): LostLr | undefined {
  const { pc, lr, sp, stackTop } = scene;
  const all = findLostLrs(paths);
  const near = all.filter(({ aftermath }) => aftermath.includes(pc));
  const isAstray = sp >= stackTop || (!paths.code.isOwn(pc) && !isCallingLibc(paths, scene));
  return near.find(({ aftermath }) => aftermath[0] === lr) ?? (isAstray ? all[0] : undefined);
}
