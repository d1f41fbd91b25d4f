/** One real bot, given more and more running games. */
import { statSync } from "node:fs";
import { join } from "node:path";
import { median, range } from "es-toolkit/math";
import { figure } from "./report.js";
import { Subject } from "./subject.js";

const AT_ONCE = 20;
const SAMPLE_EVERY = 200;
const SAMPLES = 10;

export async function memory(): Promise<void> {
  const subject = await Subject.start("armcade", { ARMCADE_PICTURES: "off" });
  const rss: number[] = [];
  let games = 0;
  for (const goal of [10_000, 100_000]) {
    const samples: number[] = [];
    while (games < goal) {
      // A theme, because the full dictionary would add minutes and no memory.
      await Promise.all(
        range(AT_ONCE).map(() => subject.type(subject.client(games++), "/hangman theme:animals")),
      );
      if (games % SAMPLE_EVERY === 0) samples.push((await subject.usage()).rss / 2 ** 20);
    }
    rss.push(median(samples.slice(-SAMPLES)));
    figure(`RSS with ${goal.toLocaleString("en-US")} running games`, rss.at(-1), "MiB");
  }
  figure("RSS with 100,000 games", rss[1] / rss[0], "x 10,000", 1.25);
  figure(
    "SQLite file, with one player's profile a game",
    statSync(join(subject.folder, "armcade.sqlite")).size / 2 ** 20,
    "MiB",
  );
  await subject.stop();
}
