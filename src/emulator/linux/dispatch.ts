import { REG } from "../unicorn.js";
import type { Caller } from "./call.js";
import { Errno } from "./errno.js";
import { findSystemCall } from "./table.js";
import { traceLine } from "./trace.js";

/** Serves the EABI system call that the guest has just made: number in r7, arguments from r0. */
export function serveSystemCall(caller: Caller): void {
  const { cpu, turn } = caller;
  const call = findSystemCall(cpu.reg_read_i32(REG.R7) >>> 0);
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
