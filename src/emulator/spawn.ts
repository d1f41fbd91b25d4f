import { type Executable, isShared, protectionOf } from "./elf/executable.js";
import { loadsOf, readElf } from "./elf/file.js";
import { endOf, MMAP_BASE, PAGE, pageDown, pageUp, STACK_TOP } from "./layout.js";
import { pack } from "./linux/call.js";
import { O } from "./linux/descriptors.js";
import { LOCALE_VARIABLE } from "./linux/locale.js";
import {
  drawRandom,
  type KernelState,
  type Mapping,
  type Process,
  pristineBytes,
  READ_WRITE,
  TERMINAL,
} from "./process.js";
import type { Program } from "./program.js";
import { PROT } from "./unicorn.js";

const AT = {
  NULL: 0,
  PHDR: 3,
  PHENT: 4,
  PHNUM: 5,
  PAGESZ: 6,
  BASE: 7,
  ENTRY: 9,
  HWCAP: 16,
  RANDOM: 25,
};
const AT_RANDOM_SIZE = 16;
/** Room for a small program's calls. A deeper stack grows when it is touched. */
const STACK_ROOM = 2048;
/** The microseconds of CPU that starting may have taken. It varies, for `srand(clock())`. */
const STARTUP_MAX = 9000;

/** The stack as Linux lays it out: argc, argv, the environment, the auxiliary vector. */
function initialStack(
  executable: Executable,
  argv: readonly string[],
  random: Buffer,
  top: number,
): { stack: Mapping; sp: number } {
  const { architecture, layout, headers } = executable.file;
  const strings = [...argv, LOCALE_VARIABLE].map((text) => Buffer.from(`${text}\0`));
  const blob = Buffer.concat([random, ...strings]);
  const blobAddress = top - blob.length;
  const table = [argv.length];
  let stringAddress = blobAddress + random.length;
  for (const string of strings) {
    table.push(stringAddress);
    stringAddress += string.length;
  }
  const auxiliary = [
    [AT.PHDR, executable.headersAt],
    [AT.PHENT, layout.program.bytes],
    [AT.PHNUM, headers.length],
    [AT.PAGESZ, PAGE],
    [AT.ENTRY, executable.entry],
    [AT.HWCAP, architecture.capabilities],
    [AT.RANDOM, blobAddress],
    executable.linking.interpreter ? [AT.BASE, MMAP_BASE] : [],
    [AT.NULL, 0],
  ];
  table.splice(1 + argv.length, 0, 0);
  table.push(0, ...auxiliary.flat());

  const sp = 16 * Math.floor((blobAddress - architecture.wordSize * table.length) / 16);
  const size = pageUp(top - sp + STACK_ROOM);
  const address = top - size;
  const bytes = Buffer.alloc(size);
  bytes.set(blob, blobAddress - address);
  bytes.set(pack(architecture.wordSize, ...table), sp - address);
  return { stack: { address, size, protection: READ_WRITE, bytes }, sp };
}

/** Maps the real ld.so, which then loads the libraries by system calls as it would on Linux. */
function loader(program: Program, path: string): { entry: number; mappings: Mapping[] } {
  const file = readElf(program.files.get(path) ?? new Uint8Array());
  const mappings = loadsOf(file).map((load): Mapping => {
    const start = pageDown(load.address);
    const mapping = {
      address: MMAP_BASE + start,
      size: pageUp(endOf(load)) - start,
      protection: protectionOf(load),
      file: { path, offset: pageDown(load.offset) },
    };
    if (!(mapping.protection & PROT.WRITE)) return mapping;
    const bytes = pristineBytes(program, mapping).fill(0, load.address - start + load.fileSize);
    return { ...mapping, bytes };
  });
  return { entry: MMAP_BASE + file.entry, mappings };
}

/** Most programs seed rand from the clock, so the clock must be as secret as the seed. */
export function chanceOf(
  stream: Pick<KernelState, "seed" | "draws">,
): Pick<KernelState, "seed" | "draws" | "bootedAt" | "uptime" | "cpuTime"> {
  const clock = drawRandom(stream, 12);
  return {
    ...stream,
    bootedAt: 1e9 + (clock.readUInt32LE(0) % 1e9),
    uptime: clock.readUInt32LE(4) % 60e6,
    cpuTime: clock.readUInt32LE(8) % STARTUP_MAX,
  };
}

/**
 * A process at its first instruction. The same arguments and seed give the same process.
 * @param stackOffset 0, or on AArch64 `HIGH_MEMORY`
 */
export function spawn(
  program: Program,
  argv: readonly string[],
  seed: Uint8Array,
  stackOffset = 0,
): Process {
  const { executable } = program;
  const { architecture } = executable.file;
  const stream = { seed, draws: 0 };
  const random = drawRandom(stream, AT_RANDOM_SIZE);
  const { stack, sp } = initialStack(executable, argv, random, STACK_TOP + stackOffset);

  const own = executable.segments
    .filter((segment) => !isShared(executable, segment))
    .map(({ contents, ...mapping }) => ({ ...mapping, bytes: pristineBytes(program, mapping) }));
  const { interpreter } = executable.linking;
  const { entry, mappings } = interpreter
    ? loader(program, interpreter)
    : { entry: executable.entry, mappings: [] };
  return {
    program,
    registers: architecture.initialRegisters(entry, sp, program.stops?.returnAddress),
    mappings: [...own, stack, ...mappings],
    kernel: {
      ...chanceOf(stream),
      brk: executable.end,
      descriptors: Array.from({ length: 3 }, () => ({ path: TERMINAL, offset: 0, flags: O.RDWR })),
      unreadInput: new Uint8Array(),
      files: new Map(),
      signals: new Map(),
    },
  };
}
