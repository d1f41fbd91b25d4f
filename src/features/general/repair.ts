/** Rebuilds a venue's damaged settings from what can still be read of them. */

import { isPlainObject } from "es-toolkit/predicate";
import { keys } from "../../core/keys.js";
import {
  PSEUDONYM_LENGTH,
  readSettings,
  type Settings,
  settingsSchema,
} from "../../core/settings.js";
import { isDamaged } from "../../store/errors.js";
import { deserialize } from "../../store/record.js";
import type { Transaction } from "../../store/transaction.js";
import { trueZoneName } from "./zone-names.js";

const FIELDS = settingsSchema.keyof().options;
const PSEUDONYM = new RegExp(`(?<=")[\\w-]{${PSEUDONYM_LENGTH}}(?=")`, "g");
/** A string, a flat list, or a number or boolean whose end is there: 1 may be what is left of 12. */
const VALUE = /"[^"]*"|\[[^\]]*\]|\w+(?=[,}])/;

/** Each field is looked for by itself, so damage to one costs no other. Null if it is unreadable. */
function fieldIn(text: string, field: string): unknown {
  try {
    return JSON.parse(new RegExp(`"${field}":(${VALUE.source})`).exec(text)?.[1] ?? "null");
  } catch {
    return null;
  }
}

function salvage(text: string): Settings {
  const { data } = deserialize(text);
  const kept: Record<string, unknown> = {};
  const lost: string[] = [];
  for (const field of FIELDS) {
    // Only in a record that is whole is an absent field known to have had its default.
    const value = isPlainObject(data) ? data[field] : fieldIn(text, field);
    if (settingsSchema.shape[field].safeParse(value).success) kept[field] = value;
    else lost.push(field);
  }
  // A list that is cut short, or has one bad entry, still holds the other bans.
  kept.banned ??= text.match(PSEUDONYM)?.filter((found) => !(found in settingsSchema.shape));
  const settings = settingsSchema.parse(kept);
  const lostInRepair = [...new Set([...(settings.lostInRepair ?? []), ...lost])];
  return { ...settings, timezone: trueZoneName(settings.timezone), lostInRepair };
}

/** Reads the settings in order to change them. A damaged record is set aside, and rebuilt. */
export async function takeSettings(transaction: Transaction, venue: string): Promise<Settings> {
  try {
    return await readSettings(transaction, venue);
  } catch (error) {
    if (!isDamaged(error)) throw error;
    const settings = salvage(error.text);
    transaction.setAside(error);
    transaction.put(keys.settings(venue), settings);
    return settings;
  }
}
