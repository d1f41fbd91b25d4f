import { endOf, MMAP_BASE, PAGE, pageUp, STACK_LIMIT } from "../layout.js";
import { READ_WRITE } from "../process.js";
import { PROT } from "../unicorn.js";
import type { Handler } from "./call.js";
import { openFile } from "./descriptors.js";
import { Errno } from "./errno.js";
import { contentsOf } from "./folder.js";

const MAP_FIXED = 0x10;
const MAP_ANONYMOUS = 0x20;
const MAP_STACK = 0x2_0000;

/** Pages above a lowered break stay mapped, but are cleared as if they had been given back. */
export const brk: Handler = ({ kernel, memory, turn }, address) => {
  if (address < turn.process.program.executable.end) return kernel.brk;
  if (address < kernel.brk) memory.write(address, Buffer.alloc(kernel.brk - address));
  else memory.growHeap(address);
  kernel.brk = address;
  return address;
};

/** Every mapping is private. Only a library can be mapped as code, and never as writable code. */
export const mmap: Handler = (caller, wanted, length, protection, flags, descriptor, offset) => {
  const { memory, kernel, turn } = caller;
  const size = pageUp(length);
  const isPlaced =
    wanted % PAGE === 0 && wanted >= MMAP_BASE && endOf({ address: wanted, size }) <= STACK_LIMIT;
  if (length === 0 || (flags & MAP_FIXED && !isPlaced)) throw new Errno("EINVAL");
  const path = flags & MAP_ANONYMOUS ? undefined : openFile(caller, descriptor).path;
  const contents = path === undefined ? undefined : contentsOf(caller, path);
  if (contents && (offset % PAGE !== 0 || offset >= 2 ** 31)) throw new Errno("EINVAL");
  const { executable, files } = turn.process.program;
  const isLibrary =
    path !== undefined &&
    !kernel.files.has(path) &&
    !!files.get(path) &&
    !!executable.linking.interpreter;
  // `system` asks for an executable stack if the assembly has no .note.GNU-stack. It gets a plain one.
  const isStack = path === undefined && flags & MAP_STACK;
  if (protection & PROT.EXEC && !isStack && (!isLibrary || protection & PROT.WRITE))
    throw new Errno("EPERM");

  if (flags & MAP_FIXED) memory.release({ address: wanted, size });
  const address = flags & MAP_FIXED ? wanted : memory.findRoom(size);
  if (isLibrary) {
    const granted = PROT.READ | (protection & (PROT.WRITE | PROT.EXEC));
    memory.map({ address, size, protection: granted, file: { path, offset } });
  } else {
    memory.map({ address, size, protection: READ_WRITE });
    if (contents) memory.write(address, contents.subarray(offset, offset + size));
  }
  return address;
};

export const mmap2: Handler = (caller, wanted, length, protection, flags, descriptor, firstPage) =>
  mmap(caller, wanted, length, protection, flags, descriptor, firstPage * PAGE);

export const munmap: Handler = ({ memory }, address, size) => {
  if (address % PAGE !== 0 || size === 0) throw new Errno("EINVAL");
  memory.release({ address, size: pageUp(size) });
  return 0;
};

/** Changes only code that the loader must patch. Other protections stay, and data never becomes code. */
export const mprotect: Handler = ({ memory }, address, _size, wanted) => {
  if (memory.protect(address, (wanted & PROT.WRITE) !== 0)) return 0;
  if (wanted & PROT.EXEC) throw new Errno("EACCES");
  return 0;
};
