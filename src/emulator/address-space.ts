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
  STACK_TOP,
  totalSize,
} from "./layout.js";
import { Killed, overLimit } from "./limits.js";
import { Errno } from "./linux/errno.js";
import type { Process } from "./process.js";
import { PROT, type Unicorn } from "./unicorn.js";

const PATH_MAX = 4096;
const STRING_CHUNK = 64;

/** The memory of the process that is on a machine. Guest pointers are checked here alone. */
export class AddressSpace {
  constructor(
    private readonly cpu: Unicorn,
    private readonly process: Process,
  ) {}

  read(address: number, size: number): Buffer {
    const { segments } = this.process.program.executable;
    this.check({ address, size }, segments);
    if (size === 0) return Buffer.alloc(0);
    const bytes = this.cpu.mem_read(address, size);
    return Buffer.from(bytes.buffer, bytes.byteOffset, size);
  }

  write(address: number, bytes: Uint8Array): void {
    this.check({ address, size: bytes.length }, []);
    if (bytes.length > 0) this.cpu.mem_write(address, bytes);
  }

  readString(address: number): string {
    const chunks: Buffer[] = [];
    // Aligned chunks never cross into a page that the string does not reach.
    for (let at = address; at < address + PATH_MAX; at += STRING_CHUNK - (at % STRING_CHUNK)) {
      const chunk = this.read(at, STRING_CHUNK - (at % STRING_CHUNK));
      const end = chunk.indexOf(0);
      if (end >= 0) return Buffer.concat([...chunks, chunk.subarray(0, end)]).toString();
      chunks.push(chunk);
    }
    throw new Errno("ENAMETOOLONG");
  }

  /** Extends the stack down to the address, if that is where stacks grow. */
  growStack(address: number): boolean {
    const bottom = STACK_TOP - totalSize(this.between(STACK_LIMIT, STACK_TOP));
    if (address < STACK_LIMIT || address >= bottom) return false;
    const size = this.generous(bottom - pageDown(address), STACK_TOP - bottom);
    const start = Math.max(bottom - size, STACK_LIMIT);
    this.map({ address: start, size: bottom - start });
    return true;
  }

  /** Makes sure that the heap reaches the address. */
  growHeap(address: number): void {
    const start = this.process.program.executable.end;
    const mapped = totalSize(this.between(start, MMAP_BASE));
    const needed = pageUp(address) - start - mapped;
    if (needed > 0) this.map({ address: start + mapped, size: this.generous(needed, mapped / 4) });
  }

  /** Maps zero pages in the first gap that fits, and returns their address. */
  allocate(size: number): number {
    let address = MMAP_BASE;
    for (const mapping of this.between(MMAP_BASE, STACK_LIMIT).sort(byAddress)) {
      if (address + size <= mapping.address) break;
      address = endOf(mapping);
    }
    this.map({ address, size });
    return address;
  }

  /** Unmaps the allocations that lie wholly within the range. */
  release(range: Range): void {
    for (const mapping of this.between(MMAP_BASE, STACK_LIMIT)) {
      if (mapping.address < range.address || endOf(mapping) > endOf(range)) continue;
      this.cpu.mem_unmap(mapping.address, mapping.size);
      this.process.mappings = this.process.mappings.filter((other) => other !== mapping);
    }
  }

  private between(start: number, end: number): Range[] {
    return this.process.mappings.filter(({ address }) => start <= address && address < end);
  }

  private get unused(): number {
    return this.process.program.limits.memory - totalSize(this.process.mappings);
  }

  /** Growing by more than is needed keeps the mappings few, but must not be what breaks the limit. */
  private generous(needed: number, wanted: number): number {
    return Math.max(needed, pageDown(Math.min(wanted, this.unused / 2)));
  }

  private map({ address, size }: Range): void {
    if (size > this.unused) throw overLimit("memory", this.process.program.limits);
    if (this.process.mappings.length >= MAPPINGS_MAX) {
      throw new Killed(`The program went past its limit of ${MAPPINGS_MAX} memory mappings.`);
    }
    const bytes = Buffer.alloc(size);
    this.cpu.mem_map(address, size, PROT.READ | PROT.WRITE);
    this.process.mappings.push({ address, size, bytes });
    // The wasm engine hands out used memory, which may hold another process's secret.
    this.cpu.mem_write(address, bytes);
  }

  private check(range: Range, readOnly: readonly Range[]): void {
    if (range.size > 0) this.growStack(range.address);
    const ranges = [...readOnly, ...this.process.mappings];
    for (let at = range.address; at < endOf(range); ) {
      const holder = ranges.find((candidate) => contains(candidate, at));
      if (!holder) throw new Errno("EFAULT");
      at = endOf(holder);
    }
  }
}
