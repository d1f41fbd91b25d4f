/**
 * The calls that led to an instruction. Assembly has no unwind tables, so they are worked out from
 * the return addresses on the stack, where older calls have left theirs too.
 */
import { memoize } from "es-toolkit/function";
import { STACK_TOP } from "../layout.js";
import type { Instruction, InstructionSet } from "./disassembler.js";
import type { Inspector } from "./inspector.js";

const STACK_SEARCHED = 64 * 1024;
const CANDIDATES_MAX = 200;
const LOOK_AHEAD = 100;
const CONDITION = "(eq|ne|hs|lo|mi|pl|vs|vc|hi|ls|ge|lt|gt|le)?";
const CALL = new RegExp(`^(bl|blx|blr)${CONDITION}(\\.w)? `);
const USES_LR = /^(ret$|(push|st|bx)\S* .*\b(lr|x30)\b|mov\S* \w+, (lr|x30)$)/;
const REPLACES_LR = /^(pop|ldm)\S* .*\b(lr|pc)\b|^ld\S* (x\d+, )?(lr|pc|x30)\b/;

export const isCall = ({ text }: Instruction): boolean => CALL.test(text);

/** Where a branch or a call leads, unless a register says. */
export function targetOf({ text }: Instruction): number | undefined {
  const [, target] =
    /^(?:b|cbn?z|tbn?z)(?!fi|fc|fx|ic|kpt|rk)\S* (?:.*, )?#(0x[\da-f]+)$/.exec(text) ?? [];
  return target ? Number(target) : undefined;
}

interface Call {
  readonly address: number;
  readonly target: number | undefined;
}

/** The call in the author's code that would leave this return address. */
function callBefore(inspector: Inspector, returnAddress: number): Call | undefined {
  const isThumb = returnAddress % 2 === 1;
  const end = returnAddress - Number(isThumb);
  const set: InstructionSet = inspector.set === "aarch64" ? "aarch64" : isThumb ? "thumb" : "arm";
  for (const size of isThumb ? [4, 2] : [4]) {
    const [call] = inspector.instructionsAt(end - size, size, set);
    if (call?.size === size && isCall(call))
      return { address: call.address, target: targetOf(call) };
  }
  return undefined;
}

/** Whether lr has a return address that is not on the stack yet: the code ahead uses it before replacing it. */
function isLrInUse(inspector: Inspector): boolean {
  let address = inspector.pc;
  for (let looked = 0; looked < LOOK_AHEAD; looked++) {
    const [next] = inspector.instructionsAt(address, 4);
    if (!next || USES_LR.test(next.text)) break;
    if (isCall(next) || REPLACES_LR.test(next.text)) return false;
    address = (/^b(\.w)? /.test(next.text) ? targetOf(next) : undefined) ?? address + next.size;
  }
  return true;
}

/** The outermost first. */
function candidates(inspector: Inspector): Call[] {
  const { code, sp, registers, process } = inspector;
  const { wordSize } = process.program.executable.file.architecture;
  const stack = inspector.read(sp, Math.min(STACK_TOP - sp, STACK_SEARCHED));
  const words = isLrInUse(inspector) ? [Number(registers.get("lr"))] : [];
  for (let at = 0; at + wordSize <= stack.length; at += wordSize)
    words.push(wordSize === 4 ? stack.readUInt32LE(at) : Number(stack.readBigUInt64LE(at)));
  const callOf = memoize((word: number) => callBefore(inspector, word));
  return words
    .filter((word) => code.isOwn(word - 2))
    .flatMap((word) => callOf(word) ?? [])
    .slice(0, CANDIDATES_MAX)
    .reverse();
}

/** The addresses of the calls in the author's code, the innermost first. */
export function callsTo(inspector: Inspector): number[] {
  const { code, pc } = inspector;
  let left = candidates(inspector);
  const starts = left.flatMap(({ target }) => target ?? []);
  const liesIn = (callee: number | undefined, address: number): boolean => {
    if (callee === undefined) return true;
    if (!code.isOwn(callee)) return !code.isOwn(address);
    const start = Math.max(
      code.functionAt(address) ?? 0,
      ...starts.filter((each) => each <= address),
    );
    return start === callee;
  };
  const calls: number[] = [];
  for (let callee: number | undefined; left.length > 0; ) {
    const inCallee = left.findIndex(({ address }) => liesIn(callee, address));
    if (inCallee < 0 && liesIn(callee, pc)) break;
    // Otherwise the callee has branched to another function, or libc has called back.
    const at = Math.max(inCallee, 0);
    const call = left[at] as Call;
    calls.unshift(call.address);
    [callee, left] = [call.target, left.slice(at + 1)];
  }
  return calls;
}
