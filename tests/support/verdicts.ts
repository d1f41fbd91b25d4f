import { setTimeout } from "node:timers/promises";
import { TRANSLATORS } from "../../src/core/wording/translate.js";

const ON_ITS_WAY = [...TRANSLATORS.values()].map((t) => `⏳ ${t("lab-judging")}`);

export const isBeingJudged = (message) => ON_ITS_WAY.includes(message?.embeds[0]?.description);

/** Waits for as long as the message says that its verdict will appear there. */
export async function untilJudged(message) {
  while (isBeingJudged(message)) await setTimeout(5, undefined, { ref: false });
  return message;
}
