import { z } from "zod";

export type SkipReason =
  | ("duplicate" | "character" | "script" | "rare" | "short" | "long" | "comment")
  | ("phrase" | "accent" | "twenty");

/** Format 1 stored sentences, three of them for rules that only its lists were read by. */
const FORMAT_1_REASONS: Readonly<Record<string, SkipReason>> = {
  "a duplicate": "duplicate",
  "shorter than 2 letters": "short",
  "more than one word": "phrase",
  "a character that is no letter from A to Z": "accent",
  "longer than 20 letters": "twenty",
};

export const skippedSchema = z.object({
  reason: z.string().transform((reason) => FORMAT_1_REASONS[reason] ?? (reason as SkipReason)),
  count: z.int(),
  examples: z.array(z.object({ line: z.int(), text: z.string() })),
});
export type Skipped = z.infer<typeof skippedSchema>;

export type WordListFault =
  | { readonly kind: "not UTF-8" | "other JSON" }
  | { readonly kind: "no words"; readonly skipped: readonly Skipped[] }
  | { readonly kind: "scrap"; readonly count: number; readonly skipped: readonly Skipped[] };

export class WordListError extends Error {
  constructor(readonly fault: WordListFault) {
    super(fault.kind);
  }
}
