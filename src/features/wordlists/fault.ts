import { z } from "zod";
import { bytesSchema } from "../../core/schemas.js";
import { singleLine } from "../../core/text.js";

export type SkipReason =
  | ("duplicate" | "character" | "script" | "rare" | "short" | "long" | "comment")
  | ("header" | "section" | "title" | "column")
  | ("phrase" | "accent" | "twenty");

/** Format 1 stored reasons as sentences. The last three are rules that applied only to its lists. */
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
