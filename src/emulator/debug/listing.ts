/** The instructions around `pc`, with symbols in place of addresses. */
import { hex } from "../layout.js";
import type { Instruction } from "./disassembler.js";
import type { Inspector } from "./inspector.js";

const SHOWN = { before: 2, after: 2 } as const;
/** Far enough back to include an IT instruction, and for Thumb decoding to resynchronize. */
const LOOK_BACK = 24;

/** The constant that an `ldr r0, =name` loads. */
function literalOf(inspector: Inspector, { address, text }: Instruction): number | undefined {
  const [isRelative, sign, offset = 0] = /^ldr\S* \w+, \[pc(?:, #(-)?(\w+))?\]$/.exec(text) ?? [];
  const [, absolute] = /^ldr [wx]\d+, #(\w+)$/.exec(text) ?? [];
  if (!isRelative && !absolute) return undefined;
  const pc = inspector.set === "thumb" ? (address + 4) & ~3 : address + 8;
  const literal = inspector.read(Number(absolute ?? pc + (sign ? -1 : 1) * Number(offset)), 4);
  return literal.length === 4 ? literal.readUInt32LE() : undefined;
}

function withSymbols(inspector: Inspector, instruction: Instruction): Instruction {
  const { code } = inspector;
  const { address, text, target } = instruction;
  if (code.isData(address)) {
    const word = inspector.read(address, instruction.size);
    return { ...instruction, text: `.word ${hex(word.readUIntLE(0, word.length))}` };
  }
  const name = target === undefined ? undefined : code.nameOf(target);
  if (name) return { ...instruction, text: text.replace(/#\w+$/, name) };
  const [, near] = /^(?:adr|ldr) [wx]\d+, #(\w+)$/.exec(text) ?? [];
  const label = code.nameOf(Number(near ?? 0));
  if (label && !label.includes("+")) return { ...instruction, text: text.replace(/#\w+$/, label) };
  const constant = code.nameOf(literalOf(inspector, instruction) ?? 0);
  // A string has no symbol, and the nearest would mislead.
  return constant && !constant.includes("+")
    ? { ...instruction, text: text.replace(/, .*/, `, =${constant}`) }
    : instruction;
}

export function listingAround(inspector: Inspector): Instruction[] {
  const { pc, code, set } = inspector;
  const first = Math.max(pc - LOOK_BACK, code.isOwn(pc) ? code.functionAt(pc) : 0);
  for (let start = first; start <= pc; start += set === "thumb" ? 2 : 4) {
    const all = inspector.instructionsAt(start, pc - start + 4 * (SHOWN.after + 1));
    const here = all.findIndex(({ address }) => address === pc);
    if (here < 0) continue;
    return all
      .slice(Math.max(0, here - SHOWN.before), here + SHOWN.after + 1)
      .filter(({ address }) => address <= pc || code.isOwn(address) || !code.isOwn(pc))
      .map((instruction) => withSymbols(inspector, instruction));
  }
  const word = inspector.read(pc, 4);
  return word.length < 4
    ? []
    : [{ address: pc, size: 4, text: `.word ${hex(word.readUInt32LE())}` }];
}
