import { sumBy } from "es-toolkit/math";
import { LRUCache } from "lru-cache";
import { MiB } from "../../emulator/limits.js";
import type { Process } from "../../emulator/process.js";
import type { Program } from "../../emulator/program.js";

/** It has no program, which may be megabytes long and is another cache's to keep or drop. */
interface Decoded {
  readonly executable: string;
  readonly state: Omit<Process, "program">;
}

/** A view keeps the whole of its buffer alive. */
function bytesHeld({ state: { mappings, kernel } }: Decoded, history: string): number {
  const views = [
    ...mappings.flatMap(({ bytes }) => (bytes ? [bytes] : [])),
    kernel.seed,
    kernel.unreadInput,
  ];
  const buffers = new Set(views.map(({ buffer }) => buffer));
  return history.length + sumBy([...buffers], ({ byteLength }) => byteLength);
}

/**
 * The latest processes, each by its history: the text that it was saved as, and the lines that it
 * has read since. A game in play usually moves again soon. Being found so, a process is never stale.
 */
const recent = new LRUCache<string, Decoded>({ maxSize: 4 * MiB, sizeCalculation: bytesHeld });

/** The process must not be run again until it has been taken back. */
export function keepProcess(history: readonly string[], { program, ...state }: Process): void {
  recent.set(history.join("\n"), { executable: program.executable.hash, state });
}

/** Running changes a process, so each is handed out once. */
export function takeProcess(history: readonly string[], program: Program): Process | undefined {
  const key = history.join("\n");
  const decoded = recent.get(key);
  recent.delete(key);
  return decoded?.executable === program.executable.hash
    ? { program, ...decoded.state }
    : undefined;
}
