import { z } from "zod";
import { shortened } from "./text.js";

/** The first few things that are wrong with someone's JSON. */
export function describeIssues({ issues }: z.ZodError): string {
  return shortened(z.prettifyError(new z.ZodError(issues.slice(0, 3))), 300);
}

/** Unlike `z.array`, it does not report each of a million wrong items. */
export const stringsSchema = z.custom<string[]>(
  (value) => Array.isArray(value) && value.every((each) => typeof each === "string"),
  "Invalid input: expected a list of strings",
);

export const bytesSchema = z.instanceof(Uint8Array<ArrayBufferLike>);

/** The same bytes, not copied. */
export const bufferOf = ({ buffer, byteOffset, length }: Uint8Array = new Uint8Array()): Buffer =>
  Buffer.from(buffer, byteOffset, length);
