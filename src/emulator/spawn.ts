import { type Executable, initialBytes, PROGRAM_HEADER_SIZE } from "./elf.js";
import { PAGE, pageUp, STACK_TOP } from "./layout.js";
import { words } from "./linux/call.js";
import {
  CPSR_THUMB,
  CPSR_USER_MODE,
  drawRandom,
  type Mapping,
  type Process,
  SAVED_REGISTERS,
  TERMINAL,
  VFP_REGISTERS,
} from "./process.js";
import type { Program } from "./program.js";
import { PROT, REG } from "./unicorn.js";

const AT = { NULL: 0, PHDR: 3, PHENT: 4, PHNUM: 5, PAGESZ: 6, ENTRY: 9, HWCAP: 16, RANDOM: 25 };
const HWCAP = { HALF: 2, THUMB: 4, FAST_MULT: 16, VFP: 64, EDSP: 128, VFPv3: 8192, TLS: 32768 };
const CAPABILITIES = Object.values(HWCAP).reduce((all, bit) => all | bit);
const AT_RANDOM_SIZE = 16;
/** Room for a small program's calls. A deeper stack grows when it is touched. */
const STACK_ROOM = 2048;

/** The stack as Linux lays it out: argc, argv, an empty environment, the auxiliary vector. */
function initialStack(
  executable: Executable,
  argv: readonly string[],
  random: Buffer,
): { stack: Mapping; sp: number } {
  const strings = argv.map((argument) => Buffer.from(`${argument}\0`));
  const blob = Buffer.concat([random, ...strings]);
  const blobAddress = STACK_TOP - blob.length;
  const table = [argv.length];
  let stringAddress = blobAddress + random.length;
  for (const string of strings) {
    table.push(stringAddress);
    stringAddress += string.length;
  }
  const auxiliary = [
    [AT.PHDR, executable.headers.address],
    [AT.PHENT, PROGRAM_HEADER_SIZE],
    [AT.PHNUM, executable.headers.count],
    [AT.PAGESZ, PAGE],
    [AT.ENTRY, executable.entry],
    [AT.HWCAP, CAPABILITIES],
    [AT.RANDOM, blobAddress],
    [AT.NULL, 0],
  ];
  table.push(0, 0, ...auxiliary.flat());

  const sp = (blobAddress - 4 * table.length) & ~15;
  const size = pageUp(STACK_TOP - sp + STACK_ROOM);
  const address = STACK_TOP - size;
  const bytes = Buffer.alloc(size);
  bytes.set(blob, blobAddress - address);
  bytes.set(words(...table), sp - address);
  return { stack: { address, size, bytes }, sp };
}

/** A process at its first instruction. The same arguments and seed give the same process. */
export function spawn(program: Program, argv: readonly string[], seed: Uint8Array): Process {
  const { executable } = program;
  const stream = { seed, draws: 0 };
  const { stack, sp } = initialStack(executable, argv, drawRandom(stream, AT_RANDOM_SIZE));
  // Most programs seed rand from the clock, so it must be as secret as the seed.
  const clock = drawRandom(stream, 8);
  const registers: Record<number, number> = {
    [REG.CPSR]: CPSR_USER_MODE | (executable.entry & 1 ? CPSR_THUMB : 0),
    [REG.SP]: sp,
    [REG.PC]: executable.entry & ~1,
  };
  const variables = executable.segments
    .filter((segment) => segment.protection & PROT.WRITE)
    .map(({ address, size }) => ({
      address,
      size,
      bytes: initialBytes(executable, { address, size }),
    }));
  return {
    program,
    registers: SAVED_REGISTERS.map((register) => registers[register] ?? 0),
    vfp: new BigInt64Array(VFP_REGISTERS),
    mappings: [...variables, stack],
    kernel: {
      ...stream,
      brk: executable.end,
      descriptors: Array.from({ length: 3 }, () => ({ path: TERMINAL, offset: 0 })),
      unreadInput: new Uint8Array(),
      bootedAt: 1e9 + (clock.readUInt32LE(0) % 1e9),
      uptime: clock.readUInt32LE(4) % 60e6,
    },
  };
}
