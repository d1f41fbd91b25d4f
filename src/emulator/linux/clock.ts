import type { KernelState } from "../process.js";
import { type Caller, type Handler, pack, unpack } from "./call.js";
import { Errno } from "./errno.js";

export const MICROSECONDS = 1e6;
/** Each read of the clock advances it, or a program that busy-waits would never finish. */
const TICK = 1000;
const CLOCK_TICKS_A_SECOND = 100;
const UPTIME_MAX = 2 ** 48;
const REALTIME_CLOCKS: readonly number[] = [0, 5];
export const MONOTONIC = 1;
const PROCESS_CPUTIME = 2;
const CPU_CLOCKS: readonly number[] = [PROCESS_CPUTIME, 3];
const TIMER_ABSTIME = 1;

/** The bytes in each field of a time. Undefined for a word of the architecture. */
export type Width = 8 | undefined;

function elapsedOn({ uptime, cpuTime }: KernelState, clock: number): number {
  return CPU_CLOCKS.includes(clock) ? cpuTime : uptime;
}

export function now(kernel: KernelState, clock: number): [seconds: number, microseconds: number] {
  kernel.uptime += TICK;
  kernel.cpuTime += TICK;
  const origin = REALTIME_CLOCKS.includes(clock) ? kernel.bootedAt : 0;
  const elapsed = elapsedOn(kernel, clock);
  return [origin + Math.floor(elapsed / MICROSECONDS), elapsed % MICROSECONDS];
}

/** Sleeping takes no real time: it only moves the clock. */
export function sleep({ kernel }: Caller, microseconds: number): void {
  kernel.uptime = Math.min(kernel.uptime + Math.max(microseconds, 0), UPTIME_MAX);
}

/** A timespec, or with a unit of MICROSECONDS a timeval, in microseconds. */
export function readDuration(caller: Caller, address: number, width: Width, unit = 1e9): number {
  const size = width ?? caller.architecture.wordSize;
  const [seconds = 0, whole = 0] = unpack(caller, address, size, 2);
  // On 32-bit ARM, the upper half of a 64-bit field is padding.
  const fraction = width ? (unpack(caller, address + width, 4, 1)[0] ?? 0) : whole;
  if (seconds < 0 || fraction < 0 || (unit === 1e9 && fraction >= unit)) throw new Errno("EINVAL");
  return seconds * MICROSECONDS + Math.ceil((fraction * MICROSECONDS) / unit);
}

function writeFields(caller: Caller, address: number, fields: number[], width?: Width): void {
  caller.memory.write(address, pack(width ?? caller.architecture.wordSize, ...fields));
}

export const time: Handler = (caller, address) => {
  const [seconds] = now(caller.kernel, 0);
  if (address) writeFields(caller, address, [seconds]);
  return seconds;
};

export const times: Handler = (caller, address) => {
  const { kernel } = caller;
  const ticksOn = (clock: number): number => {
    const elapsed = elapsedOn(kernel, clock);
    const seconds = Math.floor(elapsed / MICROSECONDS) + (elapsed % MICROSECONDS) / MICROSECONDS;
    return Math.floor(seconds * CLOCK_TICKS_A_SECOND);
  };
  now(kernel, MONOTONIC);
  if (address) writeFields(caller, address, [ticksOn(PROCESS_CPUTIME), 0, 0, 0]);
  return ticksOn(MONOTONIC);
};

export const gettimeofday: Handler = (caller, address) => {
  if (address) writeFields(caller, address, now(caller.kernel, 0));
  return 0;
};

export function clockGettime(width?: Width): Handler {
  return (caller, clock, address) => {
    const [seconds, microseconds] = now(caller.kernel, clock);
    writeFields(caller, address, [seconds, microseconds * 1000], width);
    return 0;
  };
}

export function clockNanosleep(width?: Width): Handler {
  return (caller, clock, flags, address) => {
    const duration = readDuration(caller, address, width);
    const [seconds, microseconds] = flags & TIMER_ABSTIME ? now(caller.kernel, clock) : [0, 0];
    sleep(caller, duration - seconds * MICROSECONDS - microseconds);
    return 0;
  };
}

export const nanosleep: Handler = (caller, address) => clockNanosleep()(caller, 0, 0, address);
