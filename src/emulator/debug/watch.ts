import type { Machine } from "../machine.js";
import type { Process } from "../process.js";
import { HOOK_MEM_WRITE, readOrZeros, type WriteHook } from "../unicorn.js";

/** The widest single store that Unicorn reports. */
const STORE_BYTES_MAX = 16;

/** Notices writes to one byte. A hook sees the program's own, and a comparison those of system calls. */
export class Watch {
  private readonly hook: unknown;
  private isHit = false;
  private byte: number;

  constructor(
    private readonly machine: Machine,
    process: Process,
    private readonly address: number,
  ) {
    machine.switchTo(process);
    this.byte = this.read();
    const onWrite: WriteHook = (_, __, start, size) => {
      this.isHit ||= Number(start) + size > address;
    };
    const first = Math.max(0, address - STORE_BYTES_MAX);
    this.hook = machine.cpu.hook_add(HOOK_MEM_WRITE, onWrite, 0, first, address);
  }

  /** Whether the byte was written since the last call. */
  wasWritten(): boolean {
    const [before, wasHit] = [this.byte, this.isHit];
    [this.byte, this.isHit] = [this.read(), false];
    return wasHit || this.byte !== before;
  }

  close(): void {
    this.machine.cpu.hook_del(this.hook);
  }

  /** Memory that is not mapped yet will start as zeros. */
  private read(): number {
    return readOrZeros(this.machine.cpu, this.address, 1).readUInt8();
  }
}
