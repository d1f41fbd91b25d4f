import { MINUTE } from "./calendar.js";
import { Refusal } from "./refusal.js";
import { relativeTime } from "./wording/escape.js";

/** Long enough to stop a flood, and short enough to try again if the post was lost. */
export const SHARE_EVERY = MINUTE;

export function checkNotJustShared({ sharedAt = 0 }: { readonly sharedAt?: number }): void {
  const againAt = sharedAt + SHARE_EVERY;
  if (Date.now() < againAt)
    throw new Refusal("refusal-just-shared", { againAt: relativeTime(againAt) });
}
