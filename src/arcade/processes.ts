import { LRUCache } from "lru-cache";
import { totalSize } from "../emulator/layout.js";
import { MiB } from "../emulator/limits.js";
import type { Process } from "../emulator/process.js";
import type { Program } from "../emulator/program.js";
import { restoreProcess, saveProcess } from "../emulator/snapshot.js";

/**
 * The latest processes, by the text that they were saved as. A game in play usually moves again
 * soon, and need not be decoded. Being found by its text, a process here is never stale.
 */
const recent = new LRUCache<string, Process>({
  maxSize: 4 * MiB,
  sizeCalculation: (process) => totalSize(process.mappings),
});

/** The process must not be run again after this: use `processFromText`. */
export async function processToText(process: Process): Promise<string> {
  const text = (await saveProcess(process)).toString("base64");
  recent.set(text, process);
  return text;
}

export async function processFromText(program: Program, text: string): Promise<Process> {
  const process = recent.get(text);
  // Running changes a process, so each is handed out once.
  recent.delete(text);
  return process?.program === program
    ? process
    : restoreProcess(program, Buffer.from(text, "base64"));
}
