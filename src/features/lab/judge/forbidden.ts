/** Finds the instructions and library functions that an exercise forbids. */

import { posix } from "node:path";
import { escapeRegExp } from "es-toolkit/string";
import { CodeMap } from "../../../emulator/debug/code-map.js";
import { type Instruction, loadDisassembler } from "../../../emulator/debug/disassembler.js";
import { instructionsOf } from "../../../emulator/debug/static-code.js";
import { contains } from "../../../emulator/layout.js";
import type { Assembled } from "../../../toolchain/assemble.js";
import { asPlace, firstLine, linesOf } from "../../../toolchain/lines.js";
import { namesIn } from "../../../toolchain/objects.js";
import type { Manifest } from "../exercise/manifest.js";
import type { Solution } from "./link.js";
import type { Judgment } from "./verdict.js";

const CONDITION = "(eq|ne|[ch]s|cc|lo|mi|pl|v[sc]|hi|l[ste]|g[et]|al)?";
/** The disassembler's name for what a source may call otherwise. */
const OTHER_NAMES: Readonly<Record<string, string>> = { swi: "svc", ldmia: "ldm", stmia: "stm" };

/** With a condition, a width or the `s` that sets flags. `bls` is no `bl`, though. */
function formsOf(typed: string): RegExp {
  const name = escapeRegExp(OTHER_NAMES[typed.toLowerCase()] ?? typed);
  return new RegExp(`^${name}${/^bl?$/i.test(typed) ? "" : "s?"}${CONDITION}(\\.\\S+)?( |$)`, "i");
}

/** @param seen instructions that ran, which may have been written as data */
export async function findForbidden(
  { forbid }: Manifest,
  submitted: Assembled,
  { program, code }: Solution,
  seen: readonly Instruction[] = [],
): Promise<Judgment["forbidden"]> {
  if (forbid.length === 0) return undefined;
  const lines = linesOf(submitted.sources);
  const called = forbid.find((name) => namesIn(submitted.objects).needed.includes(name));
  if (called)
    return {
      name: called,
      place: firstLine(
        lines,
        new RegExp(`^(?!\\s*\\.(extern|globa?l)).*\\b${escapeRegExp(called)}\\b`),
      ),
    };
  const map = new CodeMap(program.executable);
  const own = [
    ...instructionsOf(program.executable, map, await loadDisassembler()),
    ...seen,
  ].filter(({ address }) => code.own.some((range) => contains(range, address)));
  for (const name of forbid) {
    const forms = formsOf(name);
    const found = own.find(({ text }) => forms.test(text));
    const at = found && map.lineAt(found.address);
    const line = at
      ? lines.find(
          ({ file, line }) => line === at.line && posix.basename(file) === posix.basename(at.path),
        )
      : undefined;
    if (found) return { name, place: asPlace(line) };
  }
  return undefined;
}
