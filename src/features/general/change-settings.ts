import { isEqual } from "es-toolkit/predicate";
import type { Caller } from "../../core/arcade.js";
import { keys } from "../../core/keys.js";
import type { Settings } from "../../core/settings.js";
import { reschedulePost } from "../play/posts/schedule.js";
import { rememberClockTimes } from "./clock-times.js";
import { takeSettings } from "./repair.js";
import { moveToZone } from "./time-zone.js";

/** Undefined leaves a setting as it is. Null clears one that is optional. */
type Choices = {
  readonly [Field in keyof Settings]?: undefined extends Settings[Field]
    ? Settings[Field] | null
    : Settings[Field];
};

/** Changes what is given, and returns all. A damaged record is repaired first. */
export function changeSettings(caller: Caller, choices: Choices): Promise<Settings> {
  const { venue } = caller.place;
  return caller.arcade.store.transact(async (transaction) => {
    const before = await takeSettings(transaction, venue);
    const { timezone = before.timezone, dailyChannel } = choices;
    let after = before;
    if (timezone !== before.timezone) {
      after = { ...before, ...(await moveToZone(caller, transaction, before, timezone)) };
      await rememberClockTimes(transaction, venue, before.timezone);
    }
    for (const [field, value] of Object.entries(choices))
      if (value !== undefined) after = { ...after, [field]: value ?? undefined };
    const isChanged = !isEqual(before, after);
    if (isChanged) transaction.put(keys.settings(venue), after);
    // A post is put off while its settings are damaged.
    if (dailyChannel || ((isChanged || before.lostInRepair) && before.dailyChannel))
      await reschedulePost(transaction, venue, after, dailyChannel ?? undefined);
    return after;
  });
}
