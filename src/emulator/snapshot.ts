import { promisify } from "node:util";
import { constants, gunzip, gunzipSync, gzip, gzipSync } from "node:zlib";
import { Decoder, Encoder } from "@msgpack/msgpack";
import { z } from "zod";
import { initialBytes } from "./elf.js";
import { byAddress, endOf, MAPPINGS_MAX, PAGE, type Range, totalSize } from "./layout.js";
import { MiB } from "./limits.js";
import { type Mapping, type Process, SAVED_REGISTERS, VFP_REGISTERS } from "./process.js";
import type { Program } from "./program.js";
import { PROT } from "./unicorn.js";

export class DamagedSnapshotError extends Error {}

/** Above this, zlib works off the event loop. Below, the hand-over costs more than the work. */
const SYNCHRONOUS_MAX = 32 * 1024;
/** zlib's usual tables and codes take longer to set up than a small process takes to compress. */
const SMALL_TABLES = {
  windowBits: 11,
  memLevel: 4,
  level: 2,
  strategy: constants.Z_FIXED,
  chunkSize: 2048,
};

/** Changes are found a block at a time. Most of a changed page is not worth compressing. */
const BLOCK = 256;

const encoder = new Encoder();
const decoder = new Decoder();

const bytes = z.instanceof(Uint8Array);
const pages = z.uint32().refine((value) => value % PAGE === 0);
const count = z.int().min(0);
const mappingSchema = z.tuple([pages, pages.min(PAGE), z.array(z.tuple([z.uint32(), bytes]))]);
// Tuples, because the names would be stored with every game.
const snapshotSchema = z.tuple([
  z.array(z.int32()).length(SAVED_REGISTERS.length),
  bytes.refine(({ length }) => length === VFP_REGISTERS * 8),
  z.array(mappingSchema).max(MAPPINGS_MAX),
  z.uint32(),
  z.array(z.object({ path: z.string(), offset: count }).nullable()),
  bytes,
  bytes,
  count,
  count,
  count,
]);

/** The stretches that differ from what the executable starts with, each with its offset. */
function changes(program: Program, mapping: Mapping): [number, Uint8Array][] {
  const initial = initialBytes(program.executable, mapping);
  const differs = (at: number, size: number): boolean =>
    initial.compare(mapping.bytes, at, at + size, at, at + size) !== 0;
  const found: [number, Uint8Array][] = [];
  for (let at = 0; at < mapping.size; ) {
    if (at % PAGE === 0 && !differs(at, PAGE)) {
      at += PAGE;
      continue;
    }
    const start = at;
    while (at < mapping.size && differs(at, BLOCK)) at += BLOCK;
    if (at > start) found.push([start, mapping.bytes.subarray(start, at)]);
    else at += BLOCK;
  }
  return found;
}

/** The process as a few bytes. The CRC of gzip tells a damaged copy. */
export async function saveProcess(process: Process): Promise<Buffer> {
  const { program, registers, vfp, mappings, kernel } = process;
  const { brk, descriptors, unreadInput, seed, draws, bootedAt, uptime } = kernel;
  const memory = mappings.map((each) => [each.address, each.size, changes(program, each)]);
  const cpu = [registers, new Uint8Array(vfp.buffer)];
  const packed = encoder.encode([
    ...cpu,
    memory,
    brk,
    descriptors,
    unreadInput,
    seed,
    draws,
    bootedAt,
    uptime,
  ]);
  return packed.length > SYNCHRONOUS_MAX ? promisify(gzip)(packed) : gzipSync(packed, SMALL_TABLES);
}

function checkLayout(program: Program, mappings: readonly Range[]): void {
  const code = program.executable.segments.filter(({ protection }) => !(protection & PROT.WRITE));
  const all: Range[] = [...code, ...mappings].sort(byAddress);
  if (all.some((range, index) => endOf(range) > (all[index + 1]?.address ?? 2 ** 31))) {
    throw new Error("its memory overlaps");
  }
  if (totalSize(mappings) > program.limits.memory) throw new Error("it has too much memory");
}

/** The reverse of saveProcess. Anything else throws a DamagedSnapshotError. */
export async function restoreProcess(program: Program, saved: Uint8Array): Promise<Process> {
  try {
    const options = { maxOutputLength: program.limits.memory + MiB };
    const packed =
      saved.length > SYNCHRONOUS_MAX
        ? await promisify(gunzip)(saved, options)
        : gunzipSync(saved, options);
    const [registers, vfp, stored, brk, descriptors, unreadInput, seed, draws, bootedAt, uptime] =
      snapshotSchema.parse(decoder.decode(packed));
    const mappings = stored.map(([address, size, changed]) => ({ address, size, changed }));
    checkLayout(program, mappings);
    return {
      program,
      registers,
      vfp: new BigInt64Array(Uint8Array.from(vfp).buffer),
      mappings: mappings.map(({ address, size, changed }) => {
        const memory = initialBytes(program.executable, { address, size });
        for (const [offset, stretch] of changed) memory.set(stretch, offset);
        return { address, size, bytes: memory };
      }),
      kernel: { brk, descriptors, unreadInput, seed, draws, bootedAt, uptime },
    };
  } catch (cause) {
    throw new DamagedSnapshotError("The saved process is damaged.", { cause });
  }
}
