/** Warnings, with the places that their reader knows them by. */

import { posix } from "node:path";
import { z } from "zod";
import { WARNING_KINDS, WARNINGS_MAX, type Warning } from "../emulator/debug/checker.js";
import { CodeMap } from "../emulator/debug/code-map.js";
import { checkRun } from "../emulator/debug/warnings.js";
import type { Executable } from "../emulator/elf/executable.js";
import { hex } from "../emulator/layout.js";
import { clipped } from "../toolchain/lines.js";

const text = z.string().max(200);

export const warningSchema = z.object({
  /** Only the judge finds the last, since it knows a function's arguments. */
  kind: z.enum([...WARNING_KINDS, "upper-bits"]),
  detail: text,
  /** As in `main+0x1c`. */
  symbol: text,
  source: z.object({ file: text, line: z.int() }).optional(),
});
export const warningsSchema = z.array(warningSchema).max(WARNINGS_MAX);
export type PlacedWarning = z.infer<typeof warningSchema>;

export function placed(executable: Executable, warnings: readonly Warning[]): PlacedWarning[] {
  if (warnings.length === 0) return [];
  const code = new CodeMap(executable);
  return warnings.map(({ kind, address, detail }) => {
    const line = code.lineAt(address);
    const source = line && { file: clipped(posix.basename(line.path)), line: line.line };
    return { kind, detail, symbol: clipped(code.nameOf(address) ?? hex(address)), source };
  });
}

export async function placedWarnings(
  ...check: Parameters<typeof checkRun>
): Promise<PlacedWarning[]> {
  return placed(check[1].program.executable, (await checkRun(...check)).warnings);
}

const CAUSES: readonly PlacedWarning["kind"][] = [
  "sp-changed",
  "lost-lr",
  "wrong-set",
  "runs-off",
  "not-exit",
  "start-returns",
];

export const explainsCrash = (warnings: readonly PlacedWarning[]): boolean =>
  warnings.some(({ kind }) => CAUSES.includes(kind));
