/** The file that Proof hands over. */
import { z } from "zod";
import { stringsSchema } from "../../../core/schemas.js";
import { dealSchema } from "../../../programs/deal.js";

export const movesSchema = stringsSchema.refine(({ length }) => length <= 100, "Too many moves");

const inEveryVersion = {
  game: z.string(),
  commitment: z.string(),
  ...dealSchema.omit({ upload: true, source: true }).shape,
  moves: movesSchema,
  instructions: z.int(),
  transcript: stringsSchema,
  /** The executable and its word list, so that the proof stands alone. */
  packedProgram: z.string(),
};

/** Strict, so that nothing in a file that passes has gone unchecked. */
export const proofSchema = z.discriminatedUnion("armcadeProof", [
  z.strictObject({ armcadeProof: z.literal(1), ...inEveryVersion }),
  z.strictObject({ armcadeProof: z.literal(2), ...inEveryVersion, result: z.string() }),
]);
export type Proof = z.infer<typeof proofSchema>;
