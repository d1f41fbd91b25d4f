/** Why a program was killed, as plain data. A worker sends it, so every part has a limit. */
import { z } from "zod";
import { architectureSchema } from "./arch/index.js";

export const CALLERS_MAX = 3;
export const FILE_NAME_MAX = 40;
export const PLACE_NAME_MAX = 255;

const count = z.int().min(0);
/** In hex, since a number cannot hold 64 bits. */
const word = z.string().regex(/^0x[\da-f]{8,16}$/);

const placeSchema = z.object({
  address: word,
  /** As in `main+0x1c`, or the name of a library. */
  name: z.string().max(PLACE_NAME_MAX).optional(),
  source: z.object({ file: z.string().max(FILE_NAME_MAX), line: count }).optional(),
});
export type Place = z.infer<typeof placeSchema>;
/** Each is a return address, with the line of its call. */
const callersSchema = z.array(placeSchema).max(CALLERS_MAX);

const faultSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("past-code"), at: placeSchema, architecture: architectureSchema }),
  z.object({
    kind: z.enum(["stack-jump", "data-jump", "unmapped-jump", "read-only"]),
    at: placeSchema,
  }),
  z.object({
    kind: z.enum(["unmapped", "null", "device", "overflow"]),
    at: placeSchema,
    isWrite: z.boolean(),
  }),
  z.object({ kind: z.literal("illegal"), isOldProcessor: z.boolean() }),
  z.object({ kind: z.enum(["breakpoint", "misaligned", "abort", "division"]) }),
  z.object({ kind: z.enum(["signal", "simulator-call"]), number: count }),
  z.object({ kind: z.enum(["instructions", "seconds", "output", "memory"]), limit: count }),
  /** The last two limits are the judge's and the bot's. */
  z.object({ kind: z.enum(["mappings", "case-instructions", "too-large-to-save"]), limit: count }),
  /** A whole report in English, as formats 1 to 3 stored it. */
  z.object({ kind: z.literal("text"), text: z.string().max(2000) }),
]);
/** What stopped a program. */
export type Fault = z.infer<typeof faultSchema>;

const causeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["endless-loop", "privileged", "data"]) }),
  /** The crash's callers are the innermost. `omitted` calls lie between those and `outer`. */
  z.object({ kind: z.literal("recursion"), omitted: count, outer: callersSchema }),
  z.object({ kind: z.literal("lost-lr"), start: placeSchema, call: placeSchema }),
]);

export const crashSchema = faultSchema.and(
  z
    .object({
      /** The mistake behind the fault, if one was found. */
      cause: causeSchema,
      pc: placeSchema,
      lr: placeSchema,
      /** The author's last instruction, if `pc` is elsewhere and a replay found it. */
      lastOwn: placeSchema,
      callers: callersSchema,
      /** All but pc and lr. */
      registers: z.array(z.tuple([z.string().regex(/^\w{1,4}$/), word])).max(40),
    })
    .partial(),
);
export type Crash = z.infer<typeof crashSchema>;
