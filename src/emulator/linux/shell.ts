/** What `system` finds for a shell. It knows how to clear the screen, and runs nothing. */
import { TERMINAL } from "../process.js";
import type { Caller } from "./call.js";

const [STDOUT, STDERR] = [1, 2];
const NOT_FOUND = 127;
const CLEAR = /^((\/usr)?\/bin\/)?(tput +)?clear *;?$/;
const HOME_AND_ERASE = "\x1b[H\x1b[2J";

function print({ kernel, turn }: Caller, descriptor: number, text: string): void {
  if (kernel.descriptors[descriptor]?.path === TERMINAL) turn.write(descriptor, Buffer.from(text));
}

/** Returns the exit status. Portable programs say `cls || clear`, so each alternative is tried. */
export function runShell(caller: Caller, line: string): number {
  // libc runs `exit 0` to learn whether there is a shell.
  if (/^\s*(exit 0)?$/.test(line)) return 0;
  for (const command of line.split("||").map((each) => each.trim())) {
    if (CLEAR.test(command)) {
      print(caller, STDOUT, HOME_AND_ERASE);
      return 0;
    }
    print(caller, STDERR, `sh: 1: ${command.split(/\s/)[0]}: not found\n`);
  }
  return NOT_FOUND;
}
