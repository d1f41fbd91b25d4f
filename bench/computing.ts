/** Guests that only compute, on this emulator, on release 3fcee94's and under qemu. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { median, range } from "es-toolkit/math";
import { DEFAULT_LIMITS } from "../src/emulator/limits.js";
import { buildShelf } from "./guests.js";
import { ENGINE } from "./subject.js";

const RUNS = 3;

/** The body of each guest's main. Each prints a result, which must be qemu's. */
const GUESTS: Record<string, string> = {
  sieve: `static char gone[2000000]; int found = 0;
    for (int n = 2; n < 2000000; n++) if (!gone[n]) { found++; for (int m = 2 * n; m < 2000000; m += n) gone[m] = 1; }
    printf("%d\\n", found); return 0;`,
  sort: `static unsigned items[3000]; for (int i = 0; i < 3000; i++) items[i] = i * 2654435761u;
    for (int i = 1; i < 3000; i++) for (int j = i; j > 0 && items[j - 1] > items[j]; j--) { unsigned held = items[j]; items[j] = items[j - 1]; items[j - 1] = held; }
    printf("%u\\n", items[1500]); return 0;`,
  recursion: `int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
    printf("%d\\n", fibonacci(29)); return 0;`,
  sprintf: `char text[64]; int length = 0; for (int i = 0; i < 20000; i++) length += sprintf(text, "%d %s %x", i, "and", i);
    printf("%d\\n", length); return 0;`,
};

interface Guest {
  readonly name: string;
  readonly path: string;
  readonly qemu: string;
  readonly args?: readonly string[];
  readonly input?: string;
}

/** Returns a function that runs a guest on the emulator in that folder, and gives its output. */
async function emulatorIn(folder: string): Promise<(guest: Guest) => Promise<string>> {
  const load = (name: string) => import(pathToFileURL(resolve(folder, `emulator/${name}.js`)).href);
  const [{ Emulator }, { loadEngine }, { packProgram }, { spawn }] = await Promise.all(
    ["emulator", "engine", "program", "spawn"].map(load),
  );
  const emulator = new Emulator(await loadEngine(ENGINE));
  return async ({ path, args = [], input = "" }) => {
    const program = packProgram(readFileSync(path), new Map(), DEFAULT_LIMITS);
    return String(
      (
        await emulator.run(
          spawn(program, ["game", ...args], new Uint8Array(32)),
          Buffer.from(input),
        )
      ).output,
    );
  };
}

async function medianMs(run: () => string | Promise<string>, expected: string): Promise<number> {
  const times: number[] = [];
  for (const _ of range(RUNS)) {
    const began = performance.now();
    if ((await run()) !== expected) throw new Error("A guest's output is not qemu's.");
    times.push(performance.now() - began);
  }
  return median(times);
}

export async function computing(): Promise<void> {
  const bodies = Object.entries(GUESTS).flatMap(([name, body]) => [
    [name, body],
    [`${name}64`, body],
  ]);
  const shelf = buildShelf(Object.fromEntries(bodies), "-O1", "-static");
  const guests: Guest[] = [
    ...bodies.map(([name = ""]) => ({
      name,
      path: join(shelf, name, "game"),
      qemu: name.endsWith("64") ? "qemu-aarch64" : "qemu-arm",
    })),
    {
      name: "hint",
      path: "asm/bin/mastermind",
      qemu: "qemu-arm",
      args: ["--code", "GGGG"],
      input: "RRRR\n?\nGGGG\n",
    },
  ];
  const [now, released] = [
    await emulatorIn("src"),
    await emulatorIn("build/releases/3fcee94/dist"),
  ];
  const rows: Record<string, Record<string, number>> = {};
  for (const guest of guests) {
    const underQemu = (): string =>
      execFileSync(guest.qemu, [guest.path, ...(guest.args ?? [])], {
        input: guest.input,
        encoding: "utf8",
      });
    const expected = underQemu();
    rows[guest.name] = {
      "now, ms": Math.round(await medianMs(() => now(guest), expected)),
      "3fcee94, ms": Math.round(await medianMs(() => released(guest), expected)),
      "qemu, ms": Math.round(await medianMs(underQemu, expected)),
    };
  }
  console.table(rows);
}
