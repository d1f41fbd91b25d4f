import { PAGE, pageUp } from "../layout.js";
import { PROT } from "../unicorn.js";
import type { Caller } from "./call.js";
import { Errno } from "./errno.js";
import { contentsOf, openFile } from "./files.js";

const MAP_FIXED = 0x10;
const MAP_ANONYMOUS = 0x20;

/** Pages above a lowered break stay mapped, but are cleared as if they had been given back. */
export function brk({ kernel, memory, turn }: Caller, address: number): number {
  if (address < turn.process.program.executable.end) return kernel.brk;
  if (address < kernel.brk) memory.write(address, Buffer.alloc(kernel.brk - address));
  else memory.growHeap(address);
  kernel.brk = address;
  return address;
}

/** Every mapping is private, readable and writable. */
export function mmap2(
  caller: Caller,
  _address: number,
  size: number,
  protection: number,
  flags: number,
  descriptor: number,
  firstPage: number,
): number {
  if (size === 0 || flags & MAP_FIXED) throw new Errno("EINVAL");
  if (protection & PROT.EXEC) throw new Errno("EPERM");
  const file =
    flags & MAP_ANONYMOUS ? undefined : contentsOf(caller, openFile(caller, descriptor).path);
  const address = caller.memory.allocate(pageUp(size));
  if (file) caller.memory.write(address, file.subarray(firstPage * PAGE, firstPage * PAGE + size));
  return address;
}

export function munmap({ memory }: Caller, address: number, size: number): number {
  if (address % PAGE !== 0 || size === 0) throw new Errno("EINVAL");
  memory.release({ address, size: pageUp(size) });
  return 0;
}

/** Protections never change: code stays unwritable and data unexecutable, as shared machines need. */
export function mprotect(_caller: Caller, _address: number, _size: number, wanted: number): number {
  if (wanted & PROT.EXEC) throw new Errno("EACCES");
  return 0;
}
