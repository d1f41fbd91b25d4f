import { AT_FDCWD, type Caller, type Parameter } from "./call.js";
import { O, WRITABLE } from "./descriptors.js";
import { Errno } from "./errno.js";

const SHOWN_BYTES = 32;
const RESULT_COLUMN = 39;
const RETURNS_ADDRESS: readonly string[] = ["brk", "mmap", "mmap2"];
const ESCAPES: Record<string, string> = { "\n": "n", "\r": "r", "\t": "t", '"': '"', "\\": "\\" };

function pointer(value: number): string {
  return value === 0 ? "NULL" : `0x${value.toString(16)}`;
}

function quote(bytes: Buffer): string {
  const escaped = bytes.toString("latin1").replace(/[^ -~]|["\\]/g, (character) => {
    return `\\${ESCAPES[character] ?? character.charCodeAt(0).toString(8).padStart(3, "0")}`;
  });
  return `"${escaped}"`;
}

function openFlags(flags: number): string {
  const names = Object.entries(O).flatMap(([name, bit]) => (flags & bit ? `O_${name}` : []));
  return (flags & WRITABLE ? names : ["O_RDONLY", ...names]).join("|");
}

function show({ memory }: Caller, parameter: Parameter, value: number, size?: number): string {
  try {
    switch (parameter) {
      case "int":
      case "long":
      case "size":
        return String(value);
      case "directory":
        return value === AT_FDCWD ? "AT_FDCWD" : String(value);
      case "flags":
        return openFlags(value);
      case "path":
        return quote(Buffer.from(memory.readString(value)));
      case "sent":
      case "received":
        if (size === undefined) break;
        return `${quote(memory.read(value, Math.min(size, SHOWN_BYTES)))}${size > SHOWN_BYTES ? "..." : ""}`;
    }
  } catch (thrown) {
    if (!(thrown instanceof Errno)) throw thrown;
  }
  return pointer(value);
}

/** A finished call, as strace would print it. */
export function traceLine(
  caller: Caller,
  name: string,
  parameters: readonly Parameter[],
  args: readonly number[],
  result: number | Errno,
): string {
  const failed = result instanceof Errno;
  const shown = parameters.map((parameter, index) => {
    const received = failed ? undefined : result;
    const size = parameter === "sent" ? args[index + 1] : received;
    return show(caller, parameter, args[index] as number, size);
  });
  const call = `${name}(${shown.join(", ")})`.padEnd(RESULT_COLUMN);
  if (caller.turn.stop) return `${call} = ?`;
  if (failed) return `${call} = -1 ${result.name} (${result.description})`;
  return `${call} = ${RETURNS_ADDRESS.includes(name) ? pointer(result) : result}`;
}
