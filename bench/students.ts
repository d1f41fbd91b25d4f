/** What the benchmarks of `/lab` share. */

import { readFileSync } from "node:fs";
import type { Client } from "../src/playground/discord/client.js";
import { untilJudged } from "../tests/support/verdicts.js";

let filesSent = 0;

export const solution = (exercise: string, architecture = "arm"): string =>
  readFileSync(`exercises/${exercise}/${architecture}.s`, "utf8");

/** For `find_correct_color`. A third are wrong, and the rest pass on one architecture or the other. */
export const MIX = [
  [solution("find_correct_color"), "Passed"],
  [solution("find_correct_color", "aarch64"), "Passed"],
  [solution("find_correct").replaceAll("find_correct", "find_correct_color"), "Wrong"],
] as const;

/** Returns the milliseconds until the verdict. No two files are the same, so each is judged. */
export async function timeVerdict(
  student: Client,
  exercise: string,
  source: string,
  verdict: string,
): Promise<number> {
  const file = { filename: "mine.s", bytes: Buffer.from(`${source}\n// ${filesSent++}`) };
  const began = performance.now();
  const { message } = await student.command(`/lab exercise:${exercise}`, file).outcome;
  await untilJudged(message);
  if (!message?.embeds[0]?.title?.includes(verdict))
    throw new Error(`A submission was lost: ${JSON.stringify(message)}`);
  return performance.now() - began;
}
