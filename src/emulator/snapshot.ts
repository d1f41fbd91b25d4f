import { promisify } from "node:util";
import { constants, gunzip, gunzipSync, gzip, gzipSync } from "node:zlib";
import { Decoder, Encoder } from "@msgpack/msgpack";
import { dropRightWhile } from "es-toolkit/array";
import { isNil } from "es-toolkit/predicate";
import { z } from "zod";
import { sharedSegmentsOf } from "./elf/executable.js";
import { byAddress, endOf, HIGH_MEMORY, MAPPINGS_MAX, PAGE, totalSize } from "./layout.js";
import { MiB, WRITTEN_MAX } from "./limits.js";
import { O } from "./linux/descriptors.js";
import { TERMIOS } from "./linux/terminal.js";
import { type Mapping, type Process, pristineBytes, READ_WRITE, TERMINAL } from "./process.js";
import type { Program } from "./program.js";

export class DamagedSnapshotError extends Error {}

/** Above this, zlib works off the event loop. Below, the hand-over costs more than the work. */
const SYNCHRONOUS_MAX = 32 * 1024;
/** zlib's default tables take longer to set up than a small process takes to compress. */
const QUICK_GZIP = { windowBits: 11, memLevel: 4, level: 2, strategy: constants.Z_FIXED };

/** Changes are found a block at a time. Most of a changed page is not worth compressing. */
const BLOCK = 256;

const encoder = new Encoder();
const decoder = new Decoder();

const bytes = z.instanceof(Uint8Array);
const pages = z
  .int()
  .min(0)
  .refine((value) => value % PAGE === 0);
const count = z.int().min(0);
const stretches = z.array(z.tuple([z.uint32(), bytes]));
const part = z.object({ path: z.string(), offset: count });
// Tuples, because field names would be stored with every game. Format 1 had no optional fields.
const mappingSchema = z.tuple([
  pages,
  pages.min(PAGE),
  stretches.nullable(),
  z.int().min(1).max(7).optional(),
  part.nullish(),
]);
const snapshotSchema = z.tuple([
  z.array(z.int32()),
  bytes,
  z.array(mappingSchema).max(MAPPINGS_MAX),
  z.uint32(),
  z.array(part.extend({ flags: count.optional() }).nullable()),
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
]);

/** The byte ranges that differ from the mapping's initial contents, each with its offset. */
function changes(program: Program, mapping: Mapping): [number, Uint8Array][] | null {
  const { bytes: now } = mapping;
  if (!now) return null;
  const initial = pristineBytes(program, mapping);
  const differs = (at: number, size: number): boolean =>
    initial.compare(now, at, at + size, at, at + size) !== 0;
  const found: [number, Uint8Array][] = [];
  for (let at = 0; at < mapping.size; ) {
    if (at % PAGE === 0 && !differs(at, PAGE)) {
      at += PAGE;
      continue;
    }
    const start = at;
    while (at < mapping.size && differs(at, BLOCK)) at += BLOCK;
    if (at > start) found.push([start, now.subarray(start, at)]);
    else at += BLOCK;
  }
  return found;
}

const usualFlags = (path: string | undefined): number => (path === TERMINAL ? O.RDWR : 0);

/** A compressed snapshot of the process. gzip's CRC detects a damaged copy. */
export async function saveProcess(process: Process): Promise<Buffer> {
  const { program, registers, mappings, kernel } = process;
  const { brk, unreadInput, seed, draws, bootedAt, uptime, files, signals, termios } = kernel;
  const { cpuTime, childStatus, isInputClosed } = kernel;
  const memory = mappings.map((each) => {
    const isPlain = each.protection === READ_WRITE && !each.file;
    return [
      each.address,
      each.size,
      changes(program, each),
      ...(isPlain ? [] : [each.protection, each.file]),
    ];
  });
  const descriptors = kernel.descriptors.map((file) =>
    file?.flags === usualFlags(file?.path) ? { path: file.path, offset: file.offset } : file,
  );
  const packed = encoder.encode([
    ...[registers.narrow, registers.wide, memory],
    ...[brk, descriptors, unreadInput, seed, draws, bootedAt, uptime],
    ...[[...files], [...signals], termios],
    ...dropRightWhile([cpuTime, childStatus, isInputClosed], isNil),
  ]);
  return packed.length > SYNCHRONOUS_MAX ? promisify(gzip)(packed) : gzipSync(packed, QUICK_GZIP);
}

function checkLayout(program: Program, mappings: readonly Omit<Mapping, "protection">[]): void {
  const all = [...sharedSegmentsOf(program.executable), ...mappings].sort(byAddress);
  if (all.some((range, index) => endOf(range) > (all[index + 1]?.address ?? Infinity))) {
    throw new Error("its memory overlaps");
  }
  const bases = program.executable.file.architecture.wordSize === 8 ? [0, HIGH_MEMORY] : [0];
  if (
    !all.every((range) =>
      bases.some((base) => range.address >= base && endOf(range) <= base + 2 ** 31),
    )
  )
    throw new Error("its memory is out of bounds");
  if (totalSize(mappings) > program.limits.memory) throw new Error("it has too much memory");
}

/** The reverse of saveProcess. Anything else throws a DamagedSnapshotError. */
export async function restoreProcess(program: Program, saved: Uint8Array): Promise<Process> {
  try {
    const options = { maxOutputLength: program.limits.memory + WRITTEN_MAX + MiB };
    // gzip ends with the size that it inflates to.
    const size = Buffer.from(saved.subarray(-4)).readUInt32LE();
    const packed =
      size > SYNCHRONOUS_MAX
        ? await promisify(gunzip)(saved, options)
        : gunzipSync(saved, { maxOutputLength: SYNCHRONOUS_MAX });
    const [narrow, wide, stored, brk, open, unreadInput, seed, draws, bootedAt, uptime, ...rest] =
      snapshotSchema.parse(decoder.decode(packed));
    const [files, signals, termios, cpuTime, childStatus, isInputClosed] = rest;
    const blank = program.executable.file.architecture.initialRegisters(0, 0);
    if (narrow.length !== blank.narrow.length || wide.length !== blank.wide.length)
      throw new Error("it has another processor's registers");
    const mappings = stored.map(([address, size, changed, protection = READ_WRITE, file]) => ({
      address,
      size,
      changed,
      protection,
      file: file ?? undefined,
    }));
    checkLayout(program, mappings);
    return {
      program,
      registers: { narrow, wide },
      mappings: mappings.map(({ changed, ...mapping }) => {
        if (!changed) return mapping;
        const memory = pristineBytes(program, mapping);
        for (const [offset, stretch] of changed) memory.set(stretch, offset);
        return { ...mapping, bytes: memory };
      }),
      kernel: {
        ...{ brk, unreadInput, seed, draws, bootedAt, uptime },
        descriptors: open.map(
          (file) => file && { ...file, flags: file.flags ?? usualFlags(file.path) },
        ),
        files: new Map(files),
        signals: new Map(signals),
        termios: termios ?? undefined,
        cpuTime: cpuTime ?? undefined,
        childStatus: childStatus ?? undefined,
        isInputClosed: isInputClosed ?? undefined,
      },
    };
  } catch (cause) {
    throw new DamagedSnapshotError("The saved process is damaged.", { cause });
  }
}
