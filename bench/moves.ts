/** Armcade beside discord-gamecord: the same words and the same taps, on the same stand-in. */
import { setTimeout } from "node:timers/promises";
import { mean, median, range } from "es-toolkit/math";
import { mapValues } from "es-toolkit/object";
import { figure } from "./report.js";
import { playGames, startRivals } from "./rivals.js";
import type { Subject } from "./subject.js";

const CHANNELS = 20;
const LEFT_OPEN = 1000;
const GAMES_A_ROUND = 5;
const WARM_UP_ROUNDS = 4;
const ROUNDS = 9;

/** The bots take turns, so that a busy moment on the machine falls on them alike. */
async function compareCpu(
  rivals: Record<string, Subject>,
  when: string,
  targets: { text?: number; pictures?: number },
): Promise<void> {
  const rounds = mapValues(rivals, (): number[] => []);
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [name, subject] of Object.entries(rivals)) {
      const costs: number[] = [];
      for (const _ of range(GAMES_A_ROUND)) costs.push((await playGames(subject, CHANNELS)).cpuMs);
      if (round >= 0) rounds[name].push(mean(costs));
    }
  }
  const cpu = mapValues(rounds, median);
  for (const [name, ms] of Object.entries(cpu)) figure(`${name}: CPU a move${when}`, ms, "ms");
  for (const name of ["text", "pictures"] as const)
    figure(`${name}: CPU a move${when}`, cpu[name] / cpu.gamecord, "x gamecord", targets[name]);
}

export async function moves(): Promise<void> {
  const rivals = await startRivals();
  await compareCpu(rivals, "", { text: 1, pictures: 1.4 });
  for (const subject of Object.values(rivals)) {
    for (const channel of range(CHANNELS, CHANNELS + LEFT_OPEN))
      await subject.type(subject.client(channel), "/hangman");
  }
  await setTimeout(1000);
  await compareCpu(rivals, `, ${LEFT_OPEN} games left open`, {});
  for (const subject of Object.values(rivals)) await subject.stop();
}
