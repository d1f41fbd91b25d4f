import { Killed } from "../limits.js";
import type { Caller, Parameter } from "./call.js";
import { Errno } from "./errno.js";
import { findSystemCall } from "./table.js";
import { traceLine } from "./trace.js";

function readArgument({ cpu, architecture }: Caller, parameter: Parameter, index: number): number {
  const value = architecture.argument(cpu, index);
  if (parameter === "long") return Number(value);
  const isInt = parameter === "int" || parameter === "directory" || parameter === "flags";
  return Number(
    isInt ? BigInt.asIntN(32, value) : BigInt.asUintN(8 * architecture.wordSize, value),
  );
}

/** Serves the system call that the guest has just made. */
export function serveSystemCall(caller: Caller): void {
  const { cpu, architecture, turn } = caller;
  const number = architecture.callNumber(cpu);
  if (typeof number !== "number") {
    // So that the report names the call's own line.
    architecture.repeatCall(cpu);
    throw new Killed(number);
  }
  const name = architecture.calls[number] ?? `syscall_${number}`;
  const [parameters, handler] = findSystemCall(name, caller.kernel.parent !== undefined);
  const args = parameters.map((parameter, index) => readArgument(caller, parameter, index));
  let result: number | Errno;
  try {
    result = handler(caller, ...args);
  } catch (thrown) {
    if (!(thrown instanceof Errno)) throw thrown;
    result = thrown;
  }
  // A blocked call is made again, so its registers must stay as they are.
  if (turn.stop?.kind === "waiting") return;
  turn.observers.onTrace?.(traceLine(caller, name, parameters, args, result));
  // An exit leaves the registers as they were, to be shown.
  if (!turn.stop) architecture.setResult(cpu, result instanceof Errno ? -result.number : result);
}
