/**
 * A record's text is Keyv's envelope with a version in front:
 * `{"version":"3f2a91c0d8","value":{"format":4,"data":…},"expires":1800000000000}`.
 * The databases read the version from its start and the expiry from its end, so the order is fixed.
 */
import { randomInt } from "node:crypto";
import type { z } from "zod";
import { UnreadableRecordError } from "./errors.js";

/** Raise this when any record changes shape, and add an upgrade and a fixture store. */
export const FORMAT = 4;

/** The version of a record that does not exist. */
export const MISSING = "";
/** The version of a record of format 1, or of one whose start is damaged. */
export const UNVERSIONED = "?";
/** How much of a record's start is sure to hold its version. */
export const HEAD_BYTES = 48;

/** A record as it is stored. Its data has not been checked against a schema. */
export interface Stored {
  readonly text: string;
  readonly format?: unknown;
  readonly data?: unknown;
  readonly expiresAt?: number;
}

export function versionOf(text: string | undefined): string {
  if (text === undefined) return MISSING;
  return /^\{"version":"([\da-f]+)"/.exec(text.slice(0, HEAD_BYTES))?.[1] ?? UNVERSIONED;
}

/** Versions are random, so a record that is deleted and made again is not taken for the old one. */
export function serialize(data: unknown, expiresAt?: number, format = FORMAT): string {
  const version = randomInt(2 ** 40).toString(16);
  return JSON.stringify({ version, value: { format, data }, expires: expiresAt });
}

/** Keeps the text whatever it parses to, so that a damaged record is not taken for a missing one. */
export function deserialize(text: string): Stored {
  try {
    const { value, expires } = JSON.parse(text);
    const expiresAt = typeof expires === "number" ? expires : undefined;
    return { text, format: value?.format, data: value?.data, expiresAt };
  } catch {
    return { text };
  }
}

export function hasExpired({ expiresAt }: { readonly expiresAt?: number }): boolean {
  return expiresAt !== undefined && expiresAt < Date.now();
}

/** The data, if it fits the schema. An earlier format is no fault, since most shapes outlive one. */
export function unwrap<Data>(
  schema: z.ZodType<Data>,
  key: string,
  { text, format, data }: Stored,
): Data | UnreadableRecordError {
  if (typeof format !== "number") return new UnreadableRecordError(key, "damaged", text);
  if (format > FORMAT) return new UnreadableRecordError(key, "newer", text);
  const parsed = schema.safeParse(data);
  return parsed.success ? parsed.data : new UnreadableRecordError(key, "damaged", text);
}
