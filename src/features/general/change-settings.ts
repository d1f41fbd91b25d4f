import { isEqual } from "es-toolkit/predicate";
import type { Caller } from "../../core/arcade.js";
import { keys } from "../../core/keys.js";
import type { Settings } from "../../core/settings.js";
import { reschedulePost } from "../play/posts/schedule.js";
import { rememberClockTimes } from "./clock-times.js";
import { takeSettings } from "./repair.js";
import { moveToZone } from "./time-zone.js";

export interface Choices
  extends Partial<
    Pick<Settings, "language" | "timezone" | "crowdLimit" | "wordFilter" | "dailyHour">
  > {
  /** Null for no role. */
  readonly uploaders?: string | null;
  /** Null for no daily post. */
  readonly dailyChannel?: string | null;
  /** Null once a manager has seen the report of a repair. */
  readonly lostInRepair?: null;
}

/** Changes what is given, and returns all. A damaged record is repaired first. */
export function changeSettings(caller: Caller, choices: Choices): Promise<Settings> {
  const { venue } = caller.place;
  return caller.arcade.store.transact(async (transaction) => {
    const key = keys.settings(venue);
    const before = await takeSettings(transaction, venue);
    const { timezone = before.timezone, dailyChannel } = choices;
    const after = {
      ...before,
      ...(timezone !== before.timezone &&
        (await moveToZone(caller, transaction, before, timezone))),
      language: choices.language ?? before.language,
      ...(choices.uploaders !== undefined && { uploaders: choices.uploaders ?? undefined }),
      crowdLimit: choices.crowdLimit ?? before.crowdLimit,
      wordFilter: choices.wordFilter ?? before.wordFilter,
      ...(dailyChannel !== undefined && { dailyChannel: dailyChannel ?? undefined }),
      dailyHour: choices.dailyHour ?? before.dailyHour,
      ...(choices.lostInRepair === null && { lostInRepair: undefined }),
    };
    if (timezone !== before.timezone) await rememberClockTimes(transaction, venue, before.timezone);
    const isChanged = !isEqual(before, after);
    if (isChanged) transaction.put(key, after);
    // A post is put off while its settings are damaged.
    if (dailyChannel || ((isChanged || before.lostInRepair) && before.dailyChannel))
      await reschedulePost(transaction, venue, after, dailyChannel ?? undefined);
    return after;
  });
}
