import { crashReport } from "../crash.js";
import { Killed } from "../limits.js";
import { CPSR_THUMB } from "../process.js";
import { REG } from "../unicorn.js";
import type { Caller } from "./call.js";
import { Errno } from "./errno.js";
import { findSystemCall, isSystemCall } from "./table.js";
import { traceLine } from "./trace.js";

const OABI_BASE = 0x90_0000;

/** The number is in r7, or, in the older convention that courses still teach, in the instruction. */
function callNumber({ cpu, memory, turn }: Caller): number {
  const r7 = cpu.reg_read_i32(REG.R7) >>> 0;
  if (cpu.reg_read_i32(REG.CPSR) & CPSR_THUMB) return r7;
  const immediate = memory.read(cpu.reg_read_i32(REG.PC) - 4, 4).readUIntLE(0, 3);
  if (immediate >= OABI_BASE) return immediate - OABI_BASE;
  if (immediate === 0 || isSystemCall(r7)) return r7;
  const cause = `Unknown system call: swi 0x${immediate.toString(16)} is for a simulator such as ARMSim. Linux takes the call's number in r7, then svc 0.`;
  throw new Killed(crashReport(cpu, turn.process, cause));
}

/** Serves the system call that the guest has just made, with its arguments from r0. */
export function serveSystemCall(caller: Caller): void {
  const { cpu, turn } = caller;
  const call = findSystemCall(callNumber(caller));
  const [, parameters, handler] = call;
  const args = parameters.map((_, index) => cpu.reg_read_i32(REG.R0 + index) >>> 0);
  let result: number | Errno;
  try {
    result = handler(caller, ...args);
  } catch (thrown) {
    if (!(thrown instanceof Errno)) throw thrown;
    result = thrown;
  }
  // A blocked call is made again, so its registers must stay as they are.
  if (turn.stop?.kind === "waiting") return;
  turn.observers.onTrace?.(traceLine(caller, call, args, result));
  cpu.reg_write_i32(REG.R0, result instanceof Errno ? -result.number : result);
}
