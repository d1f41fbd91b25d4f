import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { Registers } from "./arch/architecture.js";
import { fill, type Segment } from "./elf/executable.js";
import { contains, PAGE, type Range } from "./layout.js";
import type { Program } from "./program.js";
import { PROT } from "./unicorn.js";

export const READ_WRITE = PROT.READ | PROT.WRITE;

/** Memory that a process has beside its executable's shared code. */
export interface Mapping extends Range {
  protection: number;
  /** For a part of one of the program's files, such as a library. */
  readonly file?: { readonly path: string; readonly offset: number };
  /** Absent if the memory cannot differ from its file. Stale while the process is on a machine, which then overwrites it. */
  bytes?: Uint8Array;
}

export interface OpenFile {
  path: string;
  offset: number;
  /** As given to open, or changed by fcntl. */
  flags: number;
}

/** What a process goes on with when its child has ended. */
export interface Parent {
  readonly registers: Registers;
  readonly signals: Map<number, Uint8Array>;
}

/** What Linux would keep about a process. */
export interface KernelState {
  brk: number;
  /** By descriptor. A closed one is null. */
  descriptors: (OpenFile | null)[];
  unreadInput: Uint8Array;
  /** Nothing more will be typed, so once `unreadInput` is used up every read returns 0. */
  isInputClosed?: boolean;
  seed: Uint8Array;
  /** How often random bytes have been drawn from the seed. */
  draws: number;
  /** The virtual clock: seconds since 1970 at boot, and microseconds since. */
  bootedAt: number;
  uptime: number;
  /** The microseconds for which the process has run, without those that it has slept. */
  cpuTime: number;
  /** The files that the process has written, by path. Null marks a deleted file. */
  files: Map<string, Uint8Array | null>;
  /** The terminal's settings, once the process has changed them. */
  termios?: Uint8Array;
  /** Each signal's action, with the signal mask under 0. No handler is ever run. */
  signals: Map<number, Uint8Array>;
  /** Only while a child runs. */
  parent?: Parent;
  /** The exit status of a child that has not been waited for. */
  childStatus?: number;
}

/** A process is plain data. Any machine for its executable can resume it. */
export interface Process {
  readonly program: Program;
  registers: Registers;
  mappings: Mapping[];
  kernel: KernelState;
}

/** Descriptors 0 to 2 are open on this. */
export const TERMINAL = "dev/tty";

type Place = Omit<Mapping, "protection">;

function contentsOf({ executable, files }: Program, { address, file }: Place): Segment["contents"] {
  if (!file) return executable.segments.find((each) => each.address === address)?.contents ?? [];
  const bytes = files.get(file.path);
  return bytes ? [{ address: address - file.offset, bytes }] : [];
}

/** What the memory held when it was mapped. */
export const pristineBytes = (program: Program, place: Place): Buffer =>
  fill(Buffer.alloc(place.size), place.address, contentsOf(program, place));

const scratchPage = Buffer.alloc(PAGE);

/** One page of `pristineBytes`, which the next call overwrites. */
export const pristinePage = (program: Program, place: Place, offset: number): Buffer =>
  fill(scratchPage.fill(0), place.address + offset, contentsOf(program, place));

/** The next bytes of the process's random stream, which only the seed can predict. */
export function drawRandom(kernel: Pick<KernelState, "seed" | "draws">, size: number): Buffer {
  const hash = createHash("shake256", { outputLength: size });
  return hash
    .update(kernel.seed)
    .update(String(kernel.draws++))
    .digest();
}

export function cloneProcess({ program, ...state }: Process): Process {
  return { program, ...structuredClone(state) };
}

/** The name of the library that is mapped there, if one is. */
export function libraryAt({ mappings }: Process, address: number): string | undefined {
  const file = mappings.find((mapping) => contains(mapping, address))?.file;
  return file && posix.basename(file.path);
}
