import { createHmac } from "node:crypto";
import { tzOffset } from "@date-fns/tz";
import { z } from "zod";
import type { Reader } from "../store/reader.js";
import { keys } from "./keys.js";
import { ENGLISH } from "./languages.js";

export const PSEUDONYM_LENGTH = 12;

const isZone = (name: string): boolean => !Number.isNaN(tzOffset(name, new Date()));

export const settingsSchema = z.object({
  /** Of public messages and standard words. */
  language: z.string().default(ENGLISH),
  timezone: z.string().refine(isZone).default("UTC"),
  earliestDay: z.iso.date().optional(),
  shortDays: z.array(z.string()).default([]),
  crowdLimit: z.boolean().default(true),
  wordFilter: z.boolean().default(true),
  /** The role that may upload cartridges, beside the managers. */
  uploaders: z.string().optional(),
  /** The role that may review, mark, extend and get results, beside the managers. */
  assistants: z.string().optional(),
  /** Where the daily post goes. With none, there is no post. */
  dailyChannel: z.string().optional(),
  dailyHour: z.int().min(0).max(23).default(9),
  /** How many seasons are over. */
  season: z.int().min(0).default(0),
  /** Pseudonyms and not ids, since a ban outlasts being forgotten. */
  banned: z.array(z.string()).default([]),
  /** Set by a repair, until a manager has seen it: the fields that could not be read. */
  lostInRepair: z.array(z.string()).optional(),
});
/** All that a venue's managers have decided. */
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});

export async function readSettings(reader: Reader, venue: string): Promise<Settings> {
  return (await reader.get(settingsSchema, keys.settings(venue))) ?? DEFAULT_SETTINGS;
}

/** A keyed hash of the user's id, which recognizes them in one venue without naming them. */
export function pseudonymIn(venue: string, user: string): string {
  return createHmac("sha256", venue).update(user).digest("base64url").slice(0, PSEUDONYM_LENGTH);
}

export function isBanned({ banned }: Settings, venue: string, user: string): boolean {
  return banned.length > 0 && banned.includes(pseudonymIn(venue, user));
}
