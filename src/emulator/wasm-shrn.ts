/**
 * unicorn.js 2.1.4 aborts on any AArch64 instruction that reads a vector's 16-bit lanes, which its
 * interpreter never implemented. glibc's string routines all use one: `shrn vD.8b, vN.8h, #4`.
 * So each of those is loaded as a breakpoint, and carried out here.
 */
import { REG } from "./arch/aarch64.js";
import type { Range } from "./layout.js";
import { EXCP, HOOK_INTR, type InterruptHook, PROT, type Unicorn } from "./unicorn.js";

/** Each of these instructions encodes its registers in its ten lowest bits. */
const SHRN = 0x0f0c_8400;
/** `fmov xD, dN`, and `mov xD, vN.d[0]`. */
const MOVES_OUT = [0x9e66_0000, 0x4e08_3c00];
/** `brk #0xfc00`. The registers go in the rest of its number. */
const TRAP = 0xd43f_8000;
const TRAP_SHIFT = 5;
const REGISTERS = 0x3ff;
/** glibc moves the result out within this many instructions, which tells a real `shrn` from data. */
const USED_WITHIN = 4;

const isA = (instruction: number, word: number, shift = 0): boolean =>
  (word & ~(REGISTERS << shift)) >>> 0 === instruction;

function withTraps(bytes: Uint8Array): Uint8Array {
  const code = new Uint32Array(new Uint8Array(bytes).buffer);
  code.forEach((word, at) => {
    if (
      isA(SHRN, word) &&
      code.subarray(at, at + USED_WITHIN).some((next) => MOVES_OUT.some((move) => isA(move, next)))
    )
      code[at] = TRAP | ((word & REGISTERS) << TRAP_SHIFT);
  });
  return new Uint8Array(code.buffer);
}

/** Returns false for a breakpoint of the program's own. */
function emulateShrn(cpu: Unicorn): boolean {
  const pc = cpu.reg_read_i64(REG.PC);
  const word = Buffer.from(cpu.mem_read(Number(pc), 4)).readUInt32LE();
  if (!isA(TRAP, word, TRAP_SHIFT)) return false;
  const [to, from] = [(word >> TRAP_SHIFT) & 31, (word >> (TRAP_SHIFT + 5)) & 31];
  const lanes = new Uint16Array(Uint8Array.from(cpu.reg_read(REG.Q0 + from, 16)).buffer);
  cpu.reg_write(
    REG.Q0 + to,
    new Uint8Array(16).map((_, lane) => (lanes[lane] ?? 0) >> 4),
  );
  cpu.reg_write_i64(REG.PC, pc + 4n);
  return true;
}

export function withShrn(cpu: Unicorn): Unicorn {
  let code: Range[] = [];
  const wrapped: Unicorn = Object.create(cpu);
  wrapped.mem_map = (address, size, permissions): void => {
    code = code.filter((old) => old.address !== address);
    if (permissions & PROT.EXEC) code.push({ address, size });
    cpu.mem_map(address, size, permissions);
  };
  wrapped.mem_write = (address, bytes): void => {
    const isCode = code.some((each) => each.address === address && each.size === bytes.length);
    cpu.mem_write(address, isCode ? withTraps(bytes) : bytes);
  };
  wrapped.hook_add = ((type: number, hook: InterruptHook, ...range: unknown[]): unknown => {
    const afterTraps: InterruptHook = (engine, interrupt) => {
      if (interrupt !== EXCP.BKPT || !emulateShrn(cpu)) hook(engine, interrupt);
    };
    const added = type === HOOK_INTR ? afterTraps : hook;
    return Reflect.apply(cpu.hook_add, cpu, [type, added, ...range]);
  }) as Unicorn["hook_add"];
  return wrapped;
}
