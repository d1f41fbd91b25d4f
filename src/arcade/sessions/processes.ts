import { sumBy } from "es-toolkit/math";
import { LRUCache } from "lru-cache";
import { MiB } from "../../emulator/limits.js";
import type { Process } from "../../emulator/process.js";
import type { Program } from "../../emulator/program.js";
import { restoreProcess, saveProcess } from "../../emulator/snapshot.js";

/** It has no program, which may be megabytes long and is another cache's to keep or drop. */
interface Decoded {
  readonly executable: string;
  readonly state: Omit<Process, "program">;
}

/** A view keeps the whole of its buffer alive. */
function bytesHeld({ state: { mappings, kernel } }: Decoded, text: string): number {
  const views = [
    ...mappings.flatMap(({ bytes }) => (bytes ? [bytes] : [])),
    kernel.seed,
    kernel.unreadInput,
  ];
  const buffers = new Set(views.map(({ buffer }) => buffer));
  return text.length + sumBy([...buffers], ({ byteLength }) => byteLength);
}

/**
 * The latest processes, by the text that they were saved as. A game in play usually moves again
 * soon, and need not be decoded. Being found by its text, a process here is never stale.
 */
const recent = new LRUCache<string, Decoded>({ maxSize: 4 * MiB, sizeCalculation: bytesHeld });

/** The process must not be run again after this: use `processFromText`. */
export async function processToText(process: Process): Promise<string> {
  const text = (await saveProcess(process)).toString("base64");
  const { program, ...state } = process;
  recent.set(text, { executable: program.executable.hash, state });
  return text;
}

export async function processFromText(program: Program, text: string): Promise<Process> {
  const decoded = recent.get(text);
  // Running changes a process, so each is handed out once.
  recent.delete(text);
  return decoded?.executable === program.executable.hash
    ? { program, ...decoded.state }
    : restoreProcess(program, Buffer.from(text, "base64"));
}
