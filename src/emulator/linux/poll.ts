import { TERMINAL } from "../process.js";
import { type Caller, words } from "./call.js";
import { Errno } from "./errno.js";
import { DESCRIPTORS_MAX } from "./files.js";

const POLLIN = 1;
const POLLFD_SIZE = 8;
/** A program may look once or twice before it prompts. One that keeps looking is waiting for a key. */
const IDLE_LOOKS = 3;

function isReadable({ kernel, turn }: Caller, descriptor: number): boolean {
  const terminal = kernel.descriptors[descriptor]?.path === TERMINAL;
  return !terminal || kernel.unreadInput.length > 0 || turn.endOfInput;
}

/** With nothing ready: whether to end the turn, as a read would, or to report a timeout. */
function blocks({ turn }: Caller, forever: boolean): boolean {
  if (forever || ++turn.idleLooks > IDLE_LOOKS) turn.stop = { kind: "waiting" };
  return turn.stop !== undefined;
}

/** Only the set to read from, and only its first 32 descriptors, is looked at. */
export function select(
  caller: Caller,
  count: number,
  readSet: number,
  _write: number,
  _except: number,
  timeout: number,
): number {
  if (count === 0 || readSet === 0) return 0;
  const wanted = caller.memory.read(readSet, 4).readUInt32LE();
  const ready = [...Array(Math.min(count, 32)).keys()].filter(
    (descriptor) => (wanted >>> descriptor) & 1 && isReadable(caller, descriptor),
  );
  if (ready.length === 0 && blocks(caller, timeout === 0)) return 0;
  caller.memory.write(
    readSet,
    words(ready.reduce((set, descriptor) => set | (1 << descriptor), 0)),
  );
  return ready.length;
}

export function poll(caller: Caller, address: number, count: number, timeout: number): number {
  if (count > DESCRIPTORS_MAX) throw new Errno("EINVAL");
  const table = caller.memory.read(address, count * POLLFD_SIZE);
  let ready = 0;
  for (let at = 0; at < table.length; at += POLLFD_SIZE) {
    const events =
      table.readUInt16LE(at + 4) & (isReadable(caller, table.readInt32LE(at)) ? ~0 : ~POLLIN);
    table.writeUInt16LE(events, at + 6);
    if (events) ready++;
  }
  if (count > 0 && ready === 0 && blocks(caller, (timeout | 0) < 0)) return 0;
  caller.memory.write(address, table);
  return ready;
}
