import { type Caller, doublewords, type Handler, words } from "./call.js";
import { Errno } from "./errno.js";

const MICROSECONDS = 1e6;
/** Each look at the clock moves it on, or a program that busy-waits would never finish. */
const TICK = 1000;
const UPTIME_MAX = 2 ** 48;
const REALTIME_CLOCKS: readonly number[] = [0, 5];
const TIMER_ABSTIME = 1;

type Width = 32 | 64;

function now({ kernel }: Caller, clock: number): [seconds: number, microseconds: number] {
  kernel.uptime += TICK;
  const origin = REALTIME_CLOCKS.includes(clock) ? kernel.bootedAt : 0;
  return [origin + Math.floor(kernel.uptime / MICROSECONDS), kernel.uptime % MICROSECONDS];
}

export function time(caller: Caller, address: number): number {
  const [seconds] = now(caller, 0);
  if (address) caller.memory.write(address, words(seconds));
  return seconds;
}

export function gettimeofday(caller: Caller, address: number): number {
  if (address) caller.memory.write(address, words(...now(caller, 0)));
  return 0;
}

export function clockGettime(width: Width): Handler {
  return (caller: Caller, clock: number, address: number): number => {
    const [seconds, microseconds] = now(caller, clock);
    const pack = width === 64 ? doublewords : words;
    caller.memory.write(address, pack(seconds, microseconds * 1000));
    return 0;
  };
}

/** Sleeping takes no real time: it only moves the clock. */
export function clockNanosleep(width: Width): Handler {
  return (caller: Caller, clock: number, flags: number, address: number): number => {
    const timespec = caller.memory.read(address, width / 4);
    const [seconds, nanoseconds] = [timespec.readInt32LE(0), timespec.readInt32LE(width / 8)];
    if (seconds < 0 || nanoseconds < 0 || nanoseconds >= 1e9) throw new Errno("EINVAL");
    const [sinceSeconds, since] = flags & TIMER_ABSTIME ? now(caller, clock) : [0, 0];
    const duration =
      (seconds - sinceSeconds) * MICROSECONDS + Math.ceil(nanoseconds / 1000) - since;
    caller.kernel.uptime = Math.min(caller.kernel.uptime + Math.max(duration, 0), UPTIME_MAX);
    return 0;
  };
}

export function nanosleep(caller: Caller, address: number): number {
  return clockNanosleep(32)(caller, 0, 0, address);
}
