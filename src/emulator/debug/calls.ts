/**
 * The calls that led to an instruction. Assembly has no unwind tables, so they are worked out from
 * the return addresses on the stack, where older calls have left theirs too.
 */

import { memoize } from "es-toolkit/function";
import type { InstructionSet } from "../arch/architecture.js";
import { STACK_MAX, stackBoundsOf } from "../layout.js";
import type { Inspector } from "./inspector.js";

/** How many stale return addresses may lie between two live ones. */
const STALE_MAX = 12;
const FUNCTION_MAX = 1024;
const LOOK_AHEAD = 100;
const USES_LR = /^(ret$|(push|st|bx)\S* .*\b(lr|x30)\b|mov\S* \w+, (lr|x30)$)/;
const REPLACES_LR = /^(pop|ldm)\S* .*\b(lr|pc)\b|^ld\S* (x\d+, )?(lr|pc|x30)\b/;

interface Call {
  readonly address: number;
  readonly target?: number;
}

/** The call in the author's code that would leave this return address. */
function callBefore(inspector: Inspector, returnAddress: number): Call | undefined {
  const isThumb = returnAddress % 2 === 1;
  const end = returnAddress - Number(isThumb);
  const set: InstructionSet = inspector.set === "aarch64" ? "aarch64" : isThumb ? "thumb" : "arm";
  for (const size of isThumb ? [4, 2] : [4]) {
    const [call] = inspector.instructionsAt(end - size, size, set);
    if (call?.size === size && call.kind === "call") return call;
  }
  return undefined;
}

/** Whether lr has a return address that is not on the stack yet: the code ahead uses it before replacing it. */
function isLrInUse(inspector: Inspector): boolean {
  let address = inspector.pc;
  for (let looked = 0; looked < LOOK_AHEAD; looked++) {
    const [next] = inspector.instructionsAt(address, 4);
    if (!next || USES_LR.test(next.text)) break;
    if (next.kind === "call" || REPLACES_LR.test(next.text)) return false;
    address = (/^b(\.w)? /.test(next.text) ? next.target : undefined) ?? address + next.size;
  }
  return true;
}

/** The innermost first. */
function candidates(inspector: Inspector): Call[] {
  const { code, sp, registers, process } = inspector;
  const { wordSize } = process.program.executable.file.architecture;
  const stack = inspector.read(sp, Math.min(stackBoundsOf(process).top - sp, STACK_MAX));
  const callOf = memoize((word: number) => callBefore(inspector, word));
  const found: Call[] = [];
  const consider = (word: number): void => {
    const call = code.isOwn(word - 2) && callOf(word);
    if (call) found.push(call);
  };
  if (isLrInUse(inspector)) consider(Number(registers.get("lr")));
  for (let at = 0; at + wordSize <= stack.length; at += wordSize) consider(stack.readUInt32LE(at));
  return found;
}

/** Whether the function at `from` may make a tail call to `to`. */
function branchesTo(inspector: Inspector, from: number, to: number): boolean {
  const end = Math.min(inspector.code.functionAfter(from), from + FUNCTION_MAX);
  return inspector
    .instructionsAt(from, end - from)
    .some(({ kind, target }) => kind === "branch" && target === to);
}

/** The addresses of the calls that led to an instruction of the author's, the innermost first. */
export function callsTo(inspector: Inspector): number[] {
  const { code } = inspector;
  const all = candidates(inspector);
  const called = [...new Set(all.map(({ target }) => target ?? 0))];
  // In assembly a function is often a plain label, recognizable only because it is called.
  const startOf = memoize((address: number) =>
    Math.max(code.functionAt(address), ...called.filter((each) => each <= address)),
  );
  const isMain = (start: number): boolean => code.roots.includes(start);
  /**
   * Ways to reach a function, the most certain first: a direct call, a call followed by a tail
   * call, a call through a pointer, or a callback from libc.
   */
  const ways: ((target: number | undefined, start: number) => boolean)[] = [
    (target, start) => target === start,
    (target, start) => !!target && code.isOwn(target) && branchesTo(inspector, target, start),
    (target, start) => !isMain(start) && target === undefined,
    (target, start) => !isMain(start) && !code.isOwn(target ?? 0),
  ];
  const rankOf = memoize((key: string) => {
    const [target, start = 0] = key.split(" ").map((part) => Number(part) || undefined);
    return ways.findIndex((leadsThere) => leadsThere(target, start));
  });
  const calls: number[] = [];
  for (let next = 0; ; ) {
    const start = startOf(calls.at(-1) ?? inspector.pc);
    let [best, bestRank] = [-1, ways.length];
    for (let at = next; bestRank > 0 && at < Math.min(all.length, next + STALE_MAX); at++) {
      const rank = rankOf(`${all[at]?.target} ${start}`);
      if (rank >= 0 && rank < bestRank) [best, bestRank] = [at, rank];
    }
    const call = all[best];
    if (!call) return calls;
    calls.push(call.address);
    next = best + 1;
  }
}
