import { type KernelState, type OpenFile, TERMINAL } from "../process.js";
import { type Caller, type Handler, pack, unpack } from "./call.js";
import { O, openFile } from "./descriptors.js";
import { Errno } from "./errno.js";
import { contentsOf, isDevice } from "./folder.js";

export const TERMINAL_SIZE = { rows: 24, columns: 80 } as const;

export const TERMIOS = { bytes: 36, iflag: 0, lflag: 12, vmin: 23 } as const;
const ICRNL = 0o400;
const ICANON = 0o2;
const ECHO = 0o10;
const BAUD = 38400;
/** A new Linux terminal's settings: four words of flags, the line discipline, the control keys. */
const FIRST_SETTINGS = Buffer.concat(
  [pack(4, 0o2400, 0o5, 0o277, 0o105073), Uint8Array.of(0, 3, 28, 127, 21, 4, 0, 1, 0, 17, 19, 26)],
  TERMIOS.bytes,
);
const IOCTL = {
  TCGETS: 0x5401,
  TIOCGWINSZ: 0x5413,
  FIONREAD: 0x541b,
  FIONBIO: 0x5421,
  TCGETS2: 0x802c_542a,
} as const;
const TCSETS_FAMILY: readonly number[] = [
  0x5402, 0x5403, 0x5404, 0x402c_542b, 0x402c_542c, 0x402c_542d,
];
/** TCSBRK and TCFLSH. A whole typed line is here at once, and flushing must not lose its later keys. */
const IGNORED: readonly number[] = [0x5409, 0x540b];
const NEWLINE = 10;
/** A program may poll once or twice before it prompts. One that keeps polling is waiting for a key. */
const EMPTY_POLLS_MAX = 3;

export interface Mode {
  /** The program reads each key as it comes, and not whole lines. */
  readonly isRaw: boolean;
  readonly echoes: boolean;
  /** What the program reads for the Enter key. */
  readonly enter: string;
}

export function modeOf({ termios = FIRST_SETTINGS }: KernelState): Mode {
  const settings = Buffer.from(termios);
  const local = settings.readUInt32LE(TERMIOS.lflag);
  const isRaw = !(local & ICANON);
  const keepsReturn = isRaw && !(settings.readUInt32LE(TERMIOS.iflag) & ICRNL);
  return { isRaw, echoes: (local & ECHO) !== 0, enter: keepsReturn ? "\r" : "\n" };
}

export function hasInput({ kernel, turn }: Caller): boolean {
  return kernel.unreadInput.length > 0 || turn.endOfInput || !!kernel.isInputClosed;
}

/**
 * Call when there is no input. Ends the turn and returns true, except that a non-blocking program
 * gets a few empty polls first.
 */
export function awaitInput({ turn }: Caller, isBlocking: boolean): boolean {
  if (isBlocking || ++turn.emptyPolls > EMPTY_POLLS_MAX) turn.stop = { kind: "waiting" };
  return turn.stop !== undefined;
}

export function readTerminal(caller: Caller, flags: number, buffer: number, size: number): number {
  const { kernel, memory, turn } = caller;
  const { isRaw } = modeOf(kernel);
  const input = kernel.unreadInput;
  if (input.length === 0 && size > 0) {
    const timesOut = isRaw && kernel.termios?.[TERMIOS.vmin] === 0;
    if (hasInput(caller)) turn.endOfInput = false;
    else if (!awaitInput(caller, !timesOut && !(flags & O.NONBLOCK)) && flags & O.NONBLOCK)
      throw new Errno("EAGAIN");
    return 0;
  }
  const length = Math.min(size, (!isRaw && input.indexOf(NEWLINE) + 1) || input.length);
  memory.write(buffer, input.subarray(0, length));
  kernel.unreadInput = input.subarray(length);
  return length;
}

function bytesWaiting(caller: Caller, { path, offset }: OpenFile): number {
  if (!isDevice(path)) return Math.max(contentsOf(caller, path).length - offset, 0);
  // The end of input must be read to be seen.
  if (hasInput(caller)) return caller.kernel.unreadInput.length || 1;
  awaitInput(caller, false);
  return 0;
}

export const ioctl: Handler = (caller, descriptor, signed, at) => {
  const { kernel, memory } = caller;
  const [file, request] = [openFile(caller, descriptor), signed >>> 0];
  const settings = kernel.termios ?? FIRST_SETTINGS;
  if (request === IOCTL.FIONREAD) memory.write(at, pack(4, bytesWaiting(caller, file)));
  else if (file.path !== TERMINAL) throw new Errno("ENOTTY");
  else if (request === IOCTL.FIONBIO)
    file.flags = (file.flags & ~O.NONBLOCK) | (unpack(caller, at, 4, 1)[0] ? O.NONBLOCK : 0);
  else if (request === IOCTL.TCGETS) memory.write(at, settings);
  else if (request === IOCTL.TCGETS2)
    memory.write(at, Buffer.concat([settings, pack(4, BAUD, BAUD)]));
  else if (TCSETS_FAMILY.includes(request)) kernel.termios = memory.read(at, TERMIOS.bytes);
  else if (request === IOCTL.TIOCGWINSZ)
    memory.write(at, pack(4, TERMINAL_SIZE.rows | (TERMINAL_SIZE.columns << 16), 0));
  else if (!IGNORED.includes(request)) throw new Errno("ENOTTY");
  return 0;
};
