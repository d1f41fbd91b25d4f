/**
 * Formats 2 and 3 ran a program that lacked the sandbox's marker with no environment, locale, shell
 * or clock of CPU time. It has those now, so it may not pass through the same instructions.
 */

import { z } from "zod";
import { keys } from "../core/keys.js";
import { debugRunSchema } from "../features/debugger/runs.js";
import { chunkSchema } from "../programs/chunks.js";
import { decompress } from "../programs/compression.js";
import { dealSchema } from "../programs/deal.js";
import type { Transaction } from "../store/transaction.js";
import { step } from "./step.js";

/** These use none of what has changed. */
const BUILT_IN_GAMES: readonly string[] = ["hangman", "mastermind"];
/** How MessagePack begins a list of five. The marker is a packed program's fifth item. */
const MARKED = 0x95;
const START = [0, 0];

const builtRunSchema = z.object({ built: z.object({ packed: z.string() }) });
/** A program that was built from a source lay only in that source's record. */
const oldDealSchema = dealSchema.extend({
  source: z.object({ id: z.string(), libraries: z.string().optional() }).optional(),
});

/** The program, or an upload's first chunk, compressed. */
async function storedProgram(
  transaction: Transaction,
  venue: string,
  { program, upload, source }: z.infer<typeof oldDealSchema>,
): Promise<string | undefined> {
  if (source)
    return (await transaction.getIfReadable(builtRunSchema, keys.source(venue, source.id)))?.built
      .packed;
  if (!upload) return transaction.getIfReadable(z.string(), keys.program(program));
  return (await transaction.getIfReadable(chunkSchema, keys.chunk(venue, program, 0)))?.text;
}

/** Such a program's run keeps its inputs and breakpoints, and opens at its start. */
export const debuggingRuns = step({
  prefix: "debug:",
  schema: debugRunSchema.extend({ deal: oldDealSchema }),
  atOnce: 1,
  async convert(run, { transaction, venue }) {
    const text = await storedProgram(transaction, venue, run.deal);
    const packed = await decompress(text ?? "").catch(() => undefined);
    const isSame = BUILT_IN_GAMES.includes(run.game) || packed?.[0] === MARKED;
    const { unfinished, ...kept } = run.state;
    const reset = { ...kept, position: START, earliest: START, changed: [], isPositionLost: true };
    // Format 2 had only a cartridge's title, by which the cartridge is found too.
    const access =
      run.access ?? (run.game === "cartridge" ? { name: run.title, debug: true } : undefined);
    const built = run.deal.source && text ? { packed: text } : undefined;
    return { ...run, built, access, state: isSame ? run.state : reset };
  },
});
