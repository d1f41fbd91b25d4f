/** `/lab`: one verdict at a time, and a class of 500 beside another server's game. */

import { setTimeout } from "node:timers/promises";
import { median, range } from "es-toolkit/math";
import { tapsDuring } from "./lab.js";
import { figure } from "./report.js";
import { MIX, solution, timeVerdict } from "./students.js";
import { Subject } from "./subject.js";

const CLASS = 500;
const MINUTE_MS = 60_000;

export async function judge(): Promise<void> {
  const subject = await Subject.start("armcade", { ARMCADE_LAB: "on" });
  let students = 0;
  /** Each is a new student, and all are in one channel. */
  const submit = (exercise: string, source: string, verdict: string): Promise<number> =>
    timeVerdict(subject.client(1, students++), exercise, source, verdict);
  const endless = (name: string): string =>
    `.global ${name}\n${name}: str r0, [sp, #-8]\nb ${name}`;

  figure(
    "The first verdict, with no worker started",
    await submit("find_correct_color", solution("find_correct_color", "arm"), "Passed"),
    "ms",
  );
  for (const [what, exercise, source, verdict, target] of [
    [
      "A function that passes",
      "find_correct_color",
      solution("find_correct_color", "arm"),
      "Passed",
      1000,
    ],
    [
      "A function that is wrong",
      "find_correct_color",
      solution("find_correct", "arm").replaceAll("find_correct", "find_correct_color"),
      "Wrong",
      1000,
    ],
    [
      "A function that never ends",
      "find_correct_color",
      endless("find_correct_color"),
      "slow",
      1000,
    ],
    ["A function that uses libc", "get_guess", solution("get_guess", "aarch64"), "Passed", 1000],
    ["Mastermind", "mastermind", solution("mastermind", "arm"), "Passed", 5000],
    ["Hangman", "hangman", solution("hangman", "aarch64"), "Passed", 5000],
    [
      "A game that is wrong",
      "hangman",
      solution("hangman", "arm").replace("You spelled", "You spelt"),
      "Wrong",
      5000,
    ],
    [
      "Freestyle Mastermind",
      "mastermind_freestyle",
      solution("mastermind_freestyle", "arm"),
      "Passed",
      3000,
    ],
    [
      "Freestyle Hangman",
      "hangman_freestyle",
      solution("hangman_freestyle", "aarch64"),
      "Passed",
      3000,
    ],
    ["A game that never ends", "hangman", endless("main"), "slow", 5000],
  ] as const) {
    const times: number[] = [];
    for (const _ of range(12)) times.push(await submit(exercise, source, verdict));
    figure(`${what}, the median of 11`, median(times.slice(1)), "ms", target);
    figure("The slowest of them", Math.max(...times.slice(1)), "ms", target);
  }

  await subject
    .client(1, 0, 32n)
    .command("/assignment create name:Lab exercises:find_correct_color due:2099-01-01").outcome;
  const { result: seconds, taps } = await tapsDuring(subject, async () => {
    const began = performance.now();
    await Promise.all(
      range(CLASS).map(async (index) => {
        await setTimeout((index * MINUTE_MS) / CLASS);
        const [source, verdict] = MIX[index % MIX.length] as (typeof MIX)[number];
        await submit("find_correct_color", source, verdict);
      }),
    );
    return (performance.now() - began) / 1000;
  });
  figure(
    `The last verdict of ${CLASS} sent within a minute, from the first one's sending`,
    seconds,
    "s",
    180,
  );
  figure(`The median of ${taps.length} taps in another server meanwhile`, median(taps), "ms");
  figure("The worst of them", Math.max(...taps), "ms", 50);
  await subject.stop();
}
