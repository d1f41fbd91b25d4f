/**
 * Formats 2 and 3 ran a program that lacked the sandbox's marker with no environment, locale, shell
 * or clock of CPU time. It has those now, so it may not pass through the same instructions.
 */

import { z } from "zod";
import { debugRunSchema } from "../features/debugger/runs.js";
import { decompress } from "../programs/compression.js";
import type { Deal } from "../programs/deal.js";
import type { Transaction } from "../store/transaction.js";
import { step } from "./step.js";

/** These use none of what has changed. */
const BUILT_IN_GAMES: readonly string[] = ["hangman", "mastermind"];
/** How MessagePack begins a list of five. The marker is a packed program's fifth item. */
const MARKED = 0x95;
const START = [0, 0];

/** The program, or an upload's first chunk, compressed. */
async function storedProgram(
  transaction: Transaction,
  venue: string,
  { program, upload, source }: Deal,
): Promise<string | undefined> {
  if (source) {
    const schema = z.object({ built: z.object({ packed: z.string() }).optional() });
    return (await transaction.getIfReadable(schema, `source:${venue}:${source.id}`))?.built?.packed;
  }
  if (!upload) return transaction.getIfReadable(z.string(), `program:${program}`);
  const schema = z.object({ text: z.string() });
  return (await transaction.getIfReadable(schema, `chunk:${venue}:${program}:0`))?.text;
}

/** Such a program's run keeps its inputs and breakpoints, and opens at its start. */
export const debuggingRuns = step({
  prefix: "debug:",
  schema: debugRunSchema,
  atOnce: 1,
  async convert(transaction, key, run, expiresAt) {
    const text = await storedProgram(transaction, key.split(":")[1] ?? "", run.deal);
    const packed = await decompress(text ?? "").catch(() => undefined);
    const isSame = BUILT_IN_GAMES.includes(run.game) || packed?.[0] === MARKED;
    const { unfinished, ...kept } = run.state;
    const reset = { ...kept, position: START, earliest: START, changed: [], isPositionLost: true };
    // Format 2 had only a cartridge's title, by which the cartridge is found too.
    const access =
      run.access ?? (run.game === "cartridge" ? { name: run.title, debug: true } : undefined);
    transaction.put(key, { ...run, access, state: isSame ? run.state : reset }, expiresAt);
  },
});
