/** Where a learner's program ends without an exit call: at a branch to itself, or after a snippet. */

import { uniq } from "es-toolkit/array";
import { range } from "es-toolkit/math";
import { CodeMap, type Stretch } from "../emulator/debug/code-map.js";
import { bytesAt, type Executable, loadExecutable } from "../emulator/elf/executable.js";
import { readElf } from "../emulator/elf/file.js";
import { sectionsOf } from "../emulator/elf/sections.js";
import { symbolsOf } from "../emulator/elf/symbols.js";
import { endOf } from "../emulator/layout.js";
import { DEFAULT_LIMITS } from "../emulator/limits.js";
import { type PackedProgram, packProgram } from "../emulator/program.js";
import type { Built } from "./build.js";
import { BuildError } from "./fault.js";

/** Each takes a hook. */
const STOPS_MAX = 32;
const ENTRY_FIELD = 24;

/** `b .` as its bytes, by the mapping symbol of its instruction set. */
const BRANCHES_TO_SELF: Readonly<Record<string, readonly string[]>> = {
  a: ["feffffea"],
  t: ["fee7", "fff7febf"],
  x: ["00000014"],
};

function branchesToSelf(executable: Executable, { kind, address, size }: Stretch): number[] {
  const code = bytesAt(executable, address, size);
  return range(0, size, kind === "t" ? 2 : 4)
    .filter((at) =>
      BRANCHES_TO_SELF[kind]?.some((branch) => code.toString("hex", at, at + 4).startsWith(branch)),
    )
    .map((at) => address + at);
}

/** A snippet runs from its first instruction to its last, and returning from it ends it too. */
export function withStops({ executable: bytes, entry, files, notes }: Built): PackedProgram {
  const file = readElf(bytes);
  const { name: architecture } = file.architecture;
  // A warning, such as that of a string with no closing quote, may say where the code has gone.
  const noCode = new BuildError(
    notes.length > 0
      ? { kind: "errors", architecture, diagnostics: notes, count: notes.length, namesFiles: false }
      : { kind: "no-code" },
  );
  const sizeOfCode = sectionsOf(file).find(({ name }) => name === ".text")?.size;
  if (!sizeOfCode) throw noCode;
  const executable = loadExecutable(bytes);
  const stretches = new CodeMap(executable).stretches();
  const at = stretches.flatMap((stretch) => branchesToSelf(executable, stretch));
  if (entry !== "snippet") {
    const stops = at.length > 0 ? { at: uniq(at).slice(0, STOPS_MAX) } : undefined;
    return packProgram(bytes, files, DEFAULT_LIMITS, stops);
  }
  const [first, last] = [stretches[0], stretches.at(-1)];
  if (!first || !last) throw noCode;
  const started = Buffer.from(bytes);
  started.writeUInt32LE(first.address + Number(first.kind === "t"), ENTRY_FIELD);
  const end = endOf(last);
  // A closing label may stand after data that follows the last instruction.
  const labels = symbolsOf(executable)
    .map(({ address }) => address)
    .filter((address) => address > end && address <= executable.entry + sizeOfCode);
  return packProgram(started, files, DEFAULT_LIMITS, {
    at: uniq([end, ...at, ...labels.toReversed()]).slice(0, STOPS_MAX),
    returnAddress: end + Number(last.kind === "t"),
  });
}
