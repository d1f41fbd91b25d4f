import { range } from "es-toolkit/math";
import { TERMINAL } from "../process.js";
import type { Caller, Handler } from "./call.js";
import { readDuration, sleep, type Width } from "./clock.js";
import { DESCRIPTORS_MAX, openFile } from "./descriptors.js";
import { Errno } from "./errno.js";
import { awaitInput, hasInput } from "./terminal.js";

const POLL = { IN: 1, OUT: 4, NVAL: 0x20 } as const;
const POLLFD_SIZE = 8;
const FOREVER = Number.POSITIVE_INFINITY;

function isReadable(caller: Caller, descriptor: number): boolean {
  return openFile(caller, descriptor).path !== TERMINAL || hasInput(caller);
}

/** Call when no descriptor is ready. Returns true if the turn ended, or false after the timeout. */
function blocks(caller: Caller, wantsInput: boolean, timeout: number): boolean {
  if ((wantsInput || timeout === FOREVER) && awaitInput(caller, timeout === FOREVER)) return true;
  sleep(caller, timeout);
  return false;
}

/** @param unit as for `readDuration` */
export function select(width?: Width, unit?: number): Handler {
  return (caller, count, readSet, writeSet, errorSet, timeAt) => {
    if (count < 0) throw new Errno("EINVAL");
    const timeout = timeAt ? readDuration(caller, timeAt, width, unit) : FOREVER;
    const descriptors = range(Math.min(count, DESCRIPTORS_MAX));
    const size = Math.ceil(descriptors.length / 8);
    const membersOf = (address: number): number[] => {
      const set = caller.memory.read(address, address ? size : 0);
      return descriptors.filter((each) => ((set[each >> 3] ?? 0) >> (each & 7)) & 1);
    };
    const reading = membersOf(readSet);
    const readable = reading.filter((each) => isReadable(caller, each));
    const writable = membersOf(writeSet).filter((each) => openFile(caller, each));
    const ready = readable.length + writable.length;
    if (ready === 0 && blocks(caller, reading.length > 0, timeout)) return 0;
    const report = (address: number, members: readonly number[]): void => {
      const set = new Uint8Array(size);
      for (const each of members) set[each >> 3] = (set[each >> 3] ?? 0) | (1 << (each & 7));
      if (address) caller.memory.write(address, set);
    };
    report(readSet, readable);
    report(errorSet, []);
    return ready;
  };
}

function pollFor(caller: Caller, address: number, count: number, timeout: number): number {
  if (count > DESCRIPTORS_MAX) throw new Errno("EINVAL");
  const table = caller.memory.read(address, count * POLLFD_SIZE);
  let [ready, wantsInput] = [0, false];
  for (let at = 0; at < table.length; at += POLLFD_SIZE) {
    const descriptor = table.readInt32LE(at);
    const wanted = descriptor < 0 ? 0 : table.readUInt16LE(at + 4);
    const isClosed = descriptor >= 0 && !caller.kernel.descriptors[descriptor];
    const events = isClosed
      ? POLL.NVAL
      : wanted && wanted & (POLL.OUT | (isReadable(caller, descriptor) ? POLL.IN : 0));
    table.writeUInt16LE(events, at + 6);
    if (events) ready++;
    if (wanted & POLL.IN) wantsInput = true;
  }
  if (ready === 0 && blocks(caller, wantsInput, timeout)) return 0;
  caller.memory.write(address, table);
  return ready;
}

export const poll: Handler = (caller, address, count, milliseconds) =>
  pollFor(caller, address, count, milliseconds < 0 ? FOREVER : 1000 * milliseconds);

export function ppoll(width?: Width): Handler {
  return (caller, address, count, timeAt) =>
    pollFor(caller, address, count, timeAt ? readDuration(caller, timeAt, width) : FOREVER);
}
