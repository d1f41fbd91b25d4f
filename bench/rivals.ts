/** The bots that are compared, and the games that they play. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { shuffle, uniq } from "es-toolkit/array";
import { range } from "es-toolkit/math";
import { type Route, Subject, scratchFolder } from "./subject.js";

/** All are on gamecord's first page of buttons, which spares that bot a tap. */
const LETTERS = [..."backfield"];
const MISSES = [..."gh"];
const WORDS = 1200;

/** Two misses and nine hits in any order, so that boards repeat no more than in real play. */
export function someTaps(): string[] {
  const [last, ...hits] = shuffle(LETTERS);
  return [...shuffle([...hits, ...MISSES]), last].map((letter) => letter.toUpperCase());
}

/** Its words differ, and the same taps win them all. */
export function anagramsFile(): string {
  const path = join(scratchFolder(), "words.txt");
  writeFileSync(path, uniq(range(WORDS).map(() => shuffle(LETTERS).join(""))).join("\n"));
  return path;
}

export async function startRivals(route?: Route): Promise<Record<string, Subject>> {
  const env = { ARMCADE_DICTIONARY: anagramsFile() };
  return {
    gamecord: await Subject.start("gamecord", env, route),
    text: await Subject.start("armcade", { ...env, ARMCADE_PICTURES: "off" }, route),
    pictures: await Subject.start("armcade", env, route),
  };
}

/** Plays one game in each channel. Starting is left out, and the winning move is counted. */
export async function playGames(
  subject: Subject,
  channels: number,
  pauseMs = 0,
): Promise<{ cpuMs: number; waits: number[] }> {
  const clients = range(channels).map((channel) => subject.client(channel));
  const boards = await Promise.all(clients.map((client) => subject.type(client, "/hangman")));
  // gamecord listens for taps only once its first edit has been answered.
  await setTimeout(30);
  const before = await subject.usage();
  const waits: number[] = [];
  await Promise.all(
    clients.map(async (client, index) => {
      for (const letter of someTaps()) {
        if (pauseMs) await setTimeout(pauseMs);
        waits.push(await subject.tap(client, boards[index], letter));
      }
    }),
  );
  await setTimeout(10);
  if (!boards.every(({ embeds }) => /Congratulations|You won/.test(JSON.stringify(embeds)))) {
    throw new Error("A game was not won.");
  }
  return { cpuMs: ((await subject.usage()).cpuMs - before.cpuMs) / waits.length, waits };
}
