import { sharedSegmentsOf } from "./elf/executable.js";
import {
  byAddress,
  contains,
  endOf,
  MAPPINGS_MAX,
  MMAP_BASE,
  pageDown,
  pageUp,
  type Range,
  STACK_LIMIT,
  stackBoundsOf,
  totalSize,
} from "./layout.js";
import { Killed, overLimit } from "./limits.js";
import { Errno } from "./linux/errno.js";
import { type Mapping, type Process, pristineBytes, READ_WRITE } from "./process.js";
import { PROT, type Unicorn } from "./unicorn.js";

const PATH_MAX = 4096;
const STRING_CHUNK = 64;

/** The memory of the process that is on a machine. Guest pointers are checked here alone. */
export class AddressSpace {
  /** The bytes that have been copied or cleared, which the guest is charged for. */
  touched = 0;

  constructor(
    private readonly cpu: Unicorn,
    private readonly process: Process,
    private readonly onWrite?: (written: Range) => void,
  ) {}

  read(address: number, size: number): Buffer {
    if (size === 0) return Buffer.alloc(0);
    this.growStack(address);
    return this.look(address, size);
  }

  /** Like `read`, but never grows the stack. For the debugger. */
  look(address: number, size: number): Buffer {
    this.check({ address, size }, PROT.READ);
    const bytes = this.cpu.mem_read(address, size);
    return Buffer.from(bytes.buffer, bytes.byteOffset, size);
  }

  write(address: number, bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    this.growStack(address);
    this.check({ address, size: bytes.length }, PROT.WRITE);
    this.cpu.mem_write(address, bytes);
    this.onWrite?.({ address, size: bytes.length });
  }

  readString(address: number): string {
    const chunks: Buffer[] = [];
    // Aligned chunks never cross into a page that the string does not reach.
    for (let at = address; at - address < PATH_MAX; at += STRING_CHUNK - (at % STRING_CHUNK)) {
      const chunk = this.read(at, STRING_CHUNK - (at % STRING_CHUNK));
      const end = chunk.indexOf(0);
      if (end >= 0) return Buffer.concat([...chunks, chunk.subarray(0, end)]).toString();
      chunks.push(chunk);
    }
    throw new Errno("ENAMETOOLONG");
  }

  /** Extends the stack down to the address, if that is where stacks grow. */
  growStack(address: number): boolean {
    const { limit, top } = stackBoundsOf(this.process);
    const bottom = top - totalSize(this.between(limit, top));
    if (address < limit || address >= bottom) return false;
    const size = this.sizeToGrowBy(bottom - pageDown(address), top - bottom);
    const start = Math.max(bottom - size, limit);
    this.map({ address: start, size: bottom - start, protection: READ_WRITE });
    return true;
  }

  /** Makes sure that the heap reaches the address. */
  growHeap(address: number): void {
    const start = this.process.program.executable.end;
    const mapped = totalSize(this.between(start, MMAP_BASE));
    const needed = pageUp(address) - start - mapped;
    if (needed <= 0) return;
    const size = this.sizeToGrowBy(needed, mapped / 4);
    this.map({ address: start + mapped, size, protection: READ_WRITE });
  }

  /** The address of the first gap that fits. */
  findRoom(size: number): number {
    let address = MMAP_BASE;
    for (const mapping of this.between(MMAP_BASE, STACK_LIMIT).sort(byAddress)) {
      if (address + size <= mapping.address) break;
      address = endOf(mapping);
    }
    return address;
  }

  /** The range must be unmapped. A mapping with no `bytes` is filled from its file, or with zeros. */
  map(wanted: Mapping): void {
    const { address, size, protection } = wanted;
    if (size > this.unused) throw overLimit("memory", this.process.program.limits);
    if (this.process.mappings.length >= MAPPINGS_MAX) {
      throw new Killed({ kind: "mappings", limit: MAPPINGS_MAX });
    }
    const bytes = wanted.bytes ?? pristineBytes(this.process.program, wanted);
    this.cpu.mem_map(address, size, protection);
    this.process.mappings.push({ ...wanted, bytes: protection & PROT.WRITE ? bytes : undefined });
    // The wasm engine hands out used memory, which may hold another process's secret.
    this.cpu.mem_write(address, bytes);
    this.touched += size;
  }

  /** Unmaps what mmap has put in the range. Any part of a mapping outside the range stays mapped. */
  release(range: Range): void {
    for (const mapping of this.between(MMAP_BASE, stackBoundsOf(this.process).limit)) {
      if (endOf(mapping) <= range.address || mapping.address >= endOf(range)) continue;
      const ends = [
        this.partOf(mapping, mapping.address, range.address),
        this.partOf(mapping, endOf(range), endOf(mapping)),
      ];
      this.cpu.mem_unmap(mapping.address, mapping.size);
      this.process.mappings = this.process.mappings.filter((other) => other !== mapping);
      for (const end of ends) if (end) this.map(end);
    }
  }

  /**
   * Makes code writable or read-only, and returns whether that was allowed. Only code that the
   * loader must patch can change, since all other code is shared between processes.
   */
  protect(address: number, isWritable: boolean): boolean {
    const { mappings, program } = this.process;
    const segment = program.executable.segments.find((each) => contains(each, address));
    const mapping = mappings.find((each) => each.address === segment?.address);
    if (!segment || !mapping || segment.protection & PROT.WRITE) return false;
    mapping.protection = segment.protection | (isWritable ? PROT.WRITE : 0);
    this.cpu.mem_protect(mapping.address, mapping.size, mapping.protection);
    return true;
  }

  private partOf(
    { file, bytes, ...whole }: Mapping,
    address: number,
    end: number,
  ): Mapping | undefined {
    if (end <= address) return undefined;
    return {
      ...whole,
      address,
      size: end - address,
      file: file && { path: file.path, offset: file.offset + address - whole.address },
      bytes: bytes && this.read(address, end - address),
    };
  }

  private between(start: number, end: number): Mapping[] {
    return this.process.mappings.filter(({ address }) => start <= address && address < end);
  }

  private get unused(): number {
    return this.process.program.limits.memory - totalSize(this.process.mappings);
  }

  /** Growing by more than is needed keeps the mappings few, but the extra must not exceed the limit. */
  private sizeToGrowBy(needed: number, wanted: number): number {
    return Math.max(needed, pageDown(Math.min(wanted, this.unused / 2)));
  }

  private check(range: Range, access: number): void {
    const { executable } = this.process.program;
    const ranges = [...this.process.mappings, ...sharedSegmentsOf(executable)];
    let at = range.address;
    do {
      const holder = ranges.find((candidate) => contains(candidate, at));
      if (!holder || !(holder.protection & access)) throw new Errno("EFAULT");
      at = endOf(holder);
    } while (at < endOf(range));
    this.touched += range.size;
  }
}
