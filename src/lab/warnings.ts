/** Warnings, with the places that their reader knows them by. */

import { posix } from "node:path";
import { z } from "zod";
import { CodeMap } from "../emulator/debug/code-map.js";
import { findWarnings, WARNING_KINDS, WARNINGS_MAX } from "../emulator/debug/warnings.js";
import { hex } from "../emulator/layout.js";
import { clipped } from "./diagnostics.js";

const text = z.string().max(200);

export const warningsSchema = z
  .array(
    z.object({
      kind: z.enum(WARNING_KINDS),
      detail: text,
      /** As in `main+0x1c`. */
      symbol: text,
      source: z.object({ file: text, line: z.int() }).optional(),
    }),
  )
  .max(WARNINGS_MAX);
export type PlacedWarning = z.infer<typeof warningsSchema>[number];

export async function placedWarnings(
  ...check: Parameters<typeof findWarnings>
): Promise<PlacedWarning[]> {
  const found = await findWarnings(...check);
  if (found.length === 0) return [];
  const code = new CodeMap(check[1].program.executable);
  return found.map(({ kind, address, detail }) => {
    const line = code.lineAt(address);
    const source = line && { file: clipped(posix.basename(line.path)), line: line.line };
    return { kind, detail, symbol: code.nameOf(address) ?? hex(address), source };
  });
}
