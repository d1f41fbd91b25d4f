import { z } from "zod";
import { bytesSchema } from "../../core/schemas.js";
import { singleLine } from "../../core/text.js";

const SKIP_REASONS = [
  ...(["duplicate", "character", "script", "rare", "short", "long", "comment"] as const),
  ...(["header", "section", "title", "column"] as const),
  // No rule gives these, but a stored list's report may hold them.
  ...(["phrase", "accent", "twenty"] as const),
];
export type SkipReason = (typeof SKIP_REASONS)[number];

export const skippedSchema = z.object({
  reason: z.enum(SKIP_REASONS),
  count: z.int(),
  examples: z.array(z.object({ line: z.int(), text: z.string() })),
  /** Every skipped entry as a line of `skipped.txt`, for the reply to the upload. Not stored. */
  listing: bytesSchema.optional(),
});
export type Skipped = z.infer<typeof skippedSchema>;

export const faultSchema = z.union([
  z.object({ kind: z.enum(["not UTF-8", "other JSON"]) }),
  z.object({
    kind: z.enum(["no words", "scrap"]),
    count: z.int(),
    skipped: z.array(skippedSchema),
  }),
]);
export type WordListFault = z.infer<typeof faultSchema>;

export function listingOf({ examples }: Skipped): Buffer {
  return Buffer.from(examples.map(({ line, text }) => `${line}\t${singleLine(text)}\n`).join(""));
}

export class WordListError extends Error {
  constructor(readonly fault: WordListFault) {
    super(fault.kind);
  }
}
