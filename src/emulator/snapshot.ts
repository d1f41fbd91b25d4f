import { promisify } from "node:util";
import { gunzip, gunzipSync, gzip, gzipSync } from "node:zlib";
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
/** zlib's default tables take longer to set up than a small process takes to compress. */
const SMALL_TABLES = { windowBits: 12, memLevel: 4, chunkSize: 2048 };

const encoder = new Encoder();
const decoder = new Decoder();

const bytes = z.instanceof(Uint8Array);
const pages = z.uint32().refine((value) => value % PAGE === 0);
const count = z.int().min(0);
const snapshotSchema = z.object({
  registers: z.array(z.int32()).length(SAVED_REGISTERS.length),
  vfp: bytes.refine(({ length }) => length === VFP_REGISTERS * 8),
  mappings: z
    .array(
      z.object({
        address: pages,
        size: pages.min(PAGE),
        changed: z.array(z.tuple([pages, bytes.refine(({ length }) => length === PAGE)])),
      }),
    )
    .max(MAPPINGS_MAX),
  kernel: z.object({
    brk: z.uint32(),
    descriptors: z.array(z.object({ path: z.string(), offset: count }).nullable()),
    unreadInput: bytes,
    seed: bytes,
    draws: count,
    bootedAt: count,
    uptime: count,
  }),
});
type Snapshot = z.input<typeof snapshotSchema>;

function changedPages(program: Program, mapping: Mapping): [number, Uint8Array][] {
  const initial = initialBytes(program.executable, mapping);
  const changed: [number, Uint8Array][] = [];
  for (let offset = 0; offset < mapping.size; offset += PAGE) {
    const page = mapping.bytes.subarray(offset, offset + PAGE);
    if (initial.compare(page, 0, PAGE, offset, offset + PAGE) !== 0) changed.push([offset, page]);
  }
  return changed;
}

/**
 * The process as a few bytes: only the pages that differ from the executable's are kept.
 * The CRC of gzip tells a damaged copy.
 */
export async function saveProcess(process: Process): Promise<Buffer> {
  const snapshot = {
    registers: process.registers,
    vfp: new Uint8Array(process.vfp.buffer),
    mappings: process.mappings.map((mapping) => ({
      address: mapping.address,
      size: mapping.size,
      changed: changedPages(process.program, mapping),
    })),
    kernel: process.kernel,
  };
  const packed = encoder.encode(snapshot);
  return packed.length > SYNCHRONOUS_MAX ? promisify(gzip)(packed) : gzipSync(packed, SMALL_TABLES);
}

function checkLayout(program: Program, mappings: Snapshot["mappings"]): void {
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
    const { registers, vfp, mappings, kernel } = snapshotSchema.parse(decoder.decode(packed));
    checkLayout(program, mappings);
    return {
      program,
      registers,
      vfp: new BigInt64Array(Uint8Array.from(vfp).buffer),
      mappings: mappings.map(({ address, size, changed }) => {
        const memory = initialBytes(program.executable, { address, size });
        for (const [offset, page] of changed) memory.set(page, offset);
        return { address, size, bytes: memory };
      }),
      kernel,
    };
  } catch (cause) {
    throw new DamagedSnapshotError("The saved process is damaged.", { cause });
  }
}
