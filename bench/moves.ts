/** Armcade beside discord-gamecord: the same word and the same taps, on the same stand-in. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { median, range } from "es-toolkit/math";
import { figure } from "./report.js";
import { Subject, scratchFolder } from "./subject.js";

/** All its letters are on gamecord's first page of buttons, which spares that bot a tap. */
const WORD = "backfield";
export const TAPS = [..."EGAHIBCKFLD"];
const CHANNELS = 20;
const GAMES_A_ROUND = 5;
const WARM_UP_ROUNDS = 4;
const ROUNDS = 9;
const REST_MS = 50;

/** Plays one game in each channel. Starting is left out, and the winning move is counted. */
async function playGames(
  subject: Subject,
  channels: number,
): Promise<{ cpuMs: number; waits: number[] }> {
  const clients = range(channels).map((channel) => subject.client(channel));
  const boards = await Promise.all(clients.map((client) => subject.type(client, "/hangman")));
  // gamecord listens for taps only once its first edit has been answered.
  await setTimeout(30);
  const before = await subject.usage();
  const waits: number[] = [];
  await Promise.all(
    clients.map(async (client, index) => {
      for (const letter of TAPS) waits.push(await subject.tap(client, boards[index], letter));
    }),
  );
  await setTimeout(10);
  if (!boards.every(({ embeds }) => /Congratulations|You won/.test(JSON.stringify(embeds)))) {
    throw new Error("A game was not won.");
  }
  return { cpuMs: ((await subject.usage()).cpuMs - before.cpuMs) / waits.length, waits };
}

export function oneWordDictionary(): string {
  const path = join(scratchFolder(), "word.txt");
  writeFileSync(path, WORD);
  return path;
}

export async function moves(): Promise<void> {
  const dictionary = oneWordDictionary();
  const subjects = {
    gamecord: await Subject.start("gamecord", { WORD }),
    text: await Subject.start("armcade", {
      ARMCADE_DICTIONARY: dictionary,
      ARMCADE_PICTURES: "off",
    }),
    pictures: await Subject.start("armcade", { ARMCADE_DICTIONARY: dictionary }),
  };
  const cpu: Record<string, number[]> = { gamecord: [], text: [], pictures: [] };
  // The bots take turns, so that a busy moment on the machine falls on them alike.
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [name, subject] of Object.entries(subjects)) {
      let sum = 0;
      for (const _ of range(GAMES_A_ROUND)) sum += (await playGames(subject, CHANNELS)).cpuMs;
      if (round >= 0) cpu[name].push(sum / GAMES_A_ROUND);
    }
  }
  const wait: Record<string, number> = {};
  for (const [name, subject] of Object.entries(subjects)) {
    subject.discord.intercept = (_, serve) => setTimeout(REST_MS).then(serve);
    const waits: number[] = [];
    for (const _ of range(GAMES_A_ROUND)) waits.push(...(await playGames(subject, 1)).waits);
    wait[name] = median(waits);
    await subject.stop();
    figure(`${name}: wait for the board, ${REST_MS} ms a REST call`, wait[name], "ms");
    figure(`${name}: CPU a move`, median(cpu[name]), "ms");
  }
  figure("Wait for the board, with pictures", wait.pictures / wait.gamecord, "x gamecord", 0.6);
  figure("CPU a move, text boards", median(cpu.text) / median(cpu.gamecord), "x gamecord", 0.75);
  figure(
    "CPU a move, with pictures",
    median(cpu.pictures) / median(cpu.gamecord),
    "x gamecord",
    1.5,
  );
}
