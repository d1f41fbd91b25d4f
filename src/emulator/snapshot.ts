import { Decoder, Encoder } from "@msgpack/msgpack";
import { memoize } from "es-toolkit/function";
import { z } from "zod";
import type { Architecture } from "./arch/architecture.js";
import { sharedSegmentsOf } from "./elf/executable.js";
import { fromGzip, toGzip } from "./gzip.js";
import {
  byAddress,
  endOf,
  HIGH_MEMORY,
  MAPPINGS_MAX,
  PAGE,
  type Range,
  stackBoundsOf,
  totalSize,
} from "./layout.js";
import { MiB, WRITTEN_MAX } from "./limits.js";
import { O } from "./linux/descriptors.js";
import { TERMIOS } from "./linux/terminal.js";
import {
  type Mapping,
  type Process,
  pristineBytes,
  pristinePage,
  READ_WRITE,
  TERMINAL,
} from "./process.js";
import type { Program } from "./program.js";

export class DamagedSnapshotError extends Error {}

/**
 * Changes that are at most this many bytes apart are saved as one range. A short gap keeps a small
 * process under the size that needs compressing, and a long one keeps a large mapping's ranges few.
 */
const gapOf = ({ size }: Mapping): number => (size <= 4 * PAGE ? 4 : 256);

const encoder = new Encoder();
const decoder = new Decoder();

const bytes = z.instanceof(Uint8Array);
const pages = z
  .int()
  .min(0)
  .refine((value) => value % PAGE === 0);
const count = z.int().min(0);
const changedRanges = z.array(z.tuple([z.uint32(), bytes]));
const placeInFile = z.object({ path: z.string(), offset: count });
// Tuples, because field names would be stored with every game.
const mappingSchema = z.tuple([
  pages,
  pages.min(PAGE),
  changedRanges.nullable(),
  z.int().min(1).max(7).optional(),
  placeInFile.nullish(),
]);
const snapshotSchema = z.compile(
  z.tuple([
    z.array(z.int32()),
    bytes,
    z.array(mappingSchema).max(MAPPINGS_MAX),
    z.uint32(),
    z.array(placeInFile.extend({ flags: count.optional() }).nullable()),
    bytes,
    bytes,
    count,
    count,
    count,
    z.array(z.tuple([z.string(), bytes.nullable()])).optional(),
    z.array(z.tuple([count, bytes])).optional(),
    bytes.refine(({ length }) => length === TERMIOS.bytes).nullish(),
    count.nullish(),
    count.nullish(),
    z.boolean().nullish(),
  ]),
);

const wordsOf = ({ buffer, byteOffset, length }: Uint8Array): Int32Array =>
  new Int32Array(buffer, byteOffset, length / 4);

/** The byte ranges that differ from the mapping's initial contents, each with its offset. */
function changes(program: Program, mapping: Mapping): [number, Uint8Array][] | null {
  const { bytes, size } = mapping;
  if (!bytes) return null;
  const [gap, now] = [gapOf(mapping), wordsOf(bytes)];
  const ranges: [start: number, end: number][] = [];
  for (let page = 0; page < size; page += PAGE) {
    const pristine = pristinePage(program, mapping, page);
    if (pristine.compare(bytes, page, page + PAGE) === 0) continue;
    const before = wordsOf(pristine);
    for (let word = 0, first = page / 4; word < PAGE / 4; word++) {
      if (before[word] === now[first + word]) continue;
      const at = page + 4 * word;
      const last = ranges.at(-1);
      if (last && at - last[1] <= gap) last[1] = at + 4;
      else ranges.push([at, at + 4]);
    }
  }
  return ranges.map(([start, end]) => [start, bytes.subarray(start, end)]);
}

const withoutTrailingZeros = (bytes: Uint8Array): Uint8Array =>
  bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1);

const usualFlags = (path: string | undefined): number => (path === TERMINAL ? O.RDWR : 0);

export async function saveProcess(process: Process): Promise<Buffer> {
  const { program, registers, mappings, kernel } = process;
  const { brk, unreadInput, seed, draws, bootedAt, uptime, files, signals, termios } = kernel;
  const { cpuTime, childStatus, isInputClosed } = kernel;
  const memory = mappings.map((each) => {
    const isPlain = each.protection === READ_WRITE && !each.file;
    const stored = [each.address, each.size, changes(program, each)];
    return isPlain ? stored : [...stored, each.protection, each.file];
  });
  const descriptors = kernel.descriptors.map((file) =>
    file?.flags === usualFlags(file?.path) ? { path: file.path, offset: file.offset } : file,
  );
  // biome-ignore format: the order of snapshotSchema
  const packed = encoder.encode([
    registers.narrow, withoutTrailingZeros(registers.wide), memory,
    brk, descriptors, unreadInput, seed, draws, bootedAt, uptime,
    [...files], [...signals], termios, cpuTime, childStatus, isInputClosed,
  ]);
  return toGzip(packed);
}

function checkLayout(program: Program, mappings: readonly Mapping[]): void {
  const all = [...sharedSegmentsOf(program.executable), ...mappings].sort(byAddress);
  if (all.some((range, index) => endOf(range) > (all[index + 1]?.address ?? Infinity))) {
    throw new Error("its memory overlaps");
  }
  const bases = program.executable.file.architecture.wordSize === 8 ? [0, HIGH_MEMORY] : [0];
  const isInBounds = (range: Range): boolean =>
    bases.some((base) => range.address >= base && endOf(range) <= base + 2 ** 31);
  if (!all.every(isInBounds)) throw new Error("its memory is out of bounds");
  const { limit, top } = stackBoundsOf({ mappings });
  const stack = mappings.filter(({ address }) => address >= limit);
  const bottom = top - totalSize(stack);
  if (stack.some((part) => part.address < bottom || endOf(part) > top))
    throw new Error("its stack has a gap");
  if (totalSize(mappings) > program.limits.memory) throw new Error("it has too much memory");
}

const blankRegistersOf = memoize((architecture: Architecture) =>
  architecture.initialRegisters(0, 0),
);

/** The reverse of saveProcess. Anything else throws a DamagedSnapshotError. */
export async function restoreProcess(program: Program, saved: Uint8Array): Promise<Process> {
  try {
    const packed = await fromGzip(saved, program.limits.memory + WRITTEN_MAX + MiB);
    const [narrow, wide, stored, brk, open, unreadInput, seed, draws, bootedAt, uptime, ...rest] =
      snapshotSchema.parse(decoder.decode(packed));
    const [files, signals, termios, cpuTime, childStatus, isInputClosed] = rest;
    const blank = blankRegistersOf(program.executable.file.architecture);
    if (narrow.length !== blank.narrow.length || wide.length > blank.wide.length)
      throw new Error("it has another processor's registers");
    const mappings = stored.map(
      ([address, size, , protection = READ_WRITE, file]): Mapping => ({
        address,
        size,
        protection,
        file: file ?? undefined,
        bytes: undefined,
      }),
    );
    // This comes before any memory is allocated.
    checkLayout(program, mappings);
    for (const [index, mapping] of mappings.entries()) {
      const changed = stored[index]?.[2];
      if (!changed) continue;
      mapping.bytes = pristineBytes(program, mapping);
      for (const [offset, part] of changed) mapping.bytes.set(part, offset);
    }
    return {
      program,
      registers: { narrow, wide: Buffer.concat([wide], blank.wide.length) },
      mappings,
      kernel: {
        brk,
        unreadInput,
        seed,
        draws,
        bootedAt,
        uptime,
        // A spread here slows a whole move by several percent.
        descriptors: open.map(
          (file) =>
            file && {
              path: file.path,
              offset: file.offset,
              flags: file.flags ?? usualFlags(file.path),
            },
        ),
        files: new Map(files),
        signals: new Map(signals),
        termios: termios ?? undefined,
        cpuTime: cpuTime ?? uptime,
        childStatus: childStatus ?? undefined,
        isInputClosed: isInputClosed ?? undefined,
      },
    };
  } catch (cause) {
    throw new DamagedSnapshotError("The saved process is damaged.", { cause });
  }
}
