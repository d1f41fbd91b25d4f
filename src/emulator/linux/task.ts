import { crashReport } from "../crash.js";
import { Killed } from "../limits.js";
import { REG } from "../unicorn.js";
import type { Caller } from "./call.js";

const ID = 1000;
const SIGNALS: Record<number, string> = {
  6: "Aborted: the program called abort, failed an assertion or damaged its heap or stack.",
  8: "Arithmetic exception: the program divided by zero.",
};

export function exit({ turn }: Caller, status: number): number {
  turn.stop = { kind: "exited", status: status & 0xff };
  return 0;
}

/** One number serves for the process, its thread and its user. */
export function getId(): number {
  return ID;
}

export function setTls({ cpu }: Caller, address: number): number {
  cpu.reg_write_i32(REG.TPIDRURO, address);
  return 0;
}

/** Handlers are never run, and there is nobody else to signal: any signal ends the process. */
export function kill(caller: Caller, _process: number, signal: number): number {
  if (signal === 0) return 0;
  const cause = SIGNALS[signal] ?? `The program sent itself signal ${signal}.`;
  throw new Killed(crashReport(caller.cpu, caller.turn.process, cause));
}

export function tgkill(caller: Caller, _group: number, thread: number, signal: number): number {
  return kill(caller, thread, signal);
}
