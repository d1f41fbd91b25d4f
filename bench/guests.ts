/** Programs for the benchmarks to run as cartridges. */
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./subject.js";

/** An operator's folder. Each guest is the body of a `main` in C, and one named `...64` is for AArch64. */
export function buildShelf(guests: Record<string, string>, ...flags: string[]): string {
  const shelf = scratchFolder();
  for (const [name, body] of Object.entries(guests)) {
    const cwd = join(shelf, name);
    mkdirSync(cwd);
    writeFileSync(
      join(cwd, "cartridge.json"),
      JSON.stringify({ title: name, program: "game", debug: true }),
    );
    const compiler = name.endsWith("64") ? "aarch64-linux-gnu-gcc" : "arm-linux-gnueabihf-gcc";
    const input = `#include <stdio.h>\n#include <stdlib.h>\nint main(void) { ${body} }\n`;
    execFileSync(compiler, [...flags, "-x", "c", "-o", "game", "-"], { cwd, input });
  }
  return shelf;
}
