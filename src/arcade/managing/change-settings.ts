import { isEqual } from "es-toolkit/predicate";
import type { Caller } from "../arcade.js";
import { keys } from "../keys.js";
import { DEFAULT_SETTINGS, type Settings, settingsSchema } from "../settings.js";
import { moveToZone } from "./time-zone.js";

export interface Choices
  extends Partial<Pick<Settings, "language" | "timezone" | "crowdLimit" | "wordFilter">> {
  /** Null for no role. */
  readonly uploaders?: string | null;
}

/** Changes what is given, and returns all. A damaged record is set aside, and begun afresh. */
export function changeSettings(
  { arcade, place: { venue } }: Caller,
  choices: Choices,
): Promise<Settings> {
  return arcade.store.transact(async (transaction) => {
    const key = keys.settings(venue);
    const before = (await transaction.take(settingsSchema, key)) ?? DEFAULT_SETTINGS;
    const { timezone = before.timezone } = choices;
    const after = {
      ...before,
      ...(timezone !== before.timezone && (await moveToZone(transaction, venue, before, timezone))),
      language: choices.language ?? before.language,
      ...(choices.uploaders !== undefined && { uploaders: choices.uploaders ?? undefined }),
      crowdLimit: choices.crowdLimit ?? before.crowdLimit,
      wordFilter: choices.wordFilter ?? before.wordFilter,
    };
    if (!isEqual(before, after)) transaction.put(key, after);
    return after;
  });
}
