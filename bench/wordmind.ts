/** Wordmind beside Hangman, its hints, and the review of a finished game. */
import { setTimeout } from "node:timers/promises";
import { sampleSize, shuffle } from "es-toolkit/array";
import { mean, median, range } from "es-toolkit/math";
import { LANGUAGES } from "../src/core/languages.js";
import { translatorFor } from "../src/core/wording/translate.js";
import { Emulator } from "../src/emulator/emulator.js";
import { loadEngine } from "../src/emulator/engine.js";
import { spawn } from "../src/emulator/spawn.js";
import { vocabularyOf } from "../src/features/wordlists/vocabulary.js";
import { LENGTHS, wordsFor } from "../src/features/wordmind/launch.js";
import type { Client } from "../src/playground/discord/client.js";
import type { Message, Modal } from "../src/playground/discord/model.js";
import { followHints } from "../tests/support/wordmind.js";
import { figure } from "./report.js";
import { controlOf, ENGINE, Subject } from "./subject.js";

const CHANNELS = 20;
const [WARM_UP_ROUNDS, ROUNDS] = [15, 30];

/** Words that are never drawn as a secret. */
const rareWords = (language: string, length: number): string[] =>
  String(vocabularyOf(language, length))
    .trim()
    .split("\n")
    .filter((word) => !wordsFor(language, length).answers.has(word));
const RARE = rareWords("en", 5);
const misses = (count: number): string[] => sampleSize(RARE, count);

/** The common ones first, as people play. */
const letters = (): string[] =>
  ["eaiortnsl", "cudpmhgb", "fywkvxzjq"].flatMap((some) => shuffle([...some]));

/** The CPU for each typed move of one game in each channel. Starting is left out. */
async function cpuOfMoves(subject: Subject, start: string, moves: () => string[]): Promise<number> {
  const clients = range(CHANNELS).map((channel) => subject.client(channel));
  await Promise.all(clients.map((client) => subject.type(client, start)));
  await setTimeout(30);
  let made = 0;
  const before = await subject.usage();
  await Promise.all(
    clients.map(async (client) => {
      for (const move of moves()) {
        made++;
        if (controlOf(await subject.type(client, `/guess ${move}`), "Proof")) break;
      }
    }),
  );
  await setTimeout(30);
  return ((await subject.usage()).cpuMs - before.cpuMs) / made;
}

async function compareCpu(pictures: string): Promise<void> {
  const subject = await Subject.start("armcade", { ARMCADE_PICTURES: pictures });
  const costs: [number[], number[]] = [[], []];
  for (const round of range(-WARM_UP_ROUNDS, ROUNDS)) {
    const ofHangman = await cpuOfMoves(subject, "/hangman", letters);
    const ofWordmind = await cpuOfMoves(subject, "/wordmind start", () => misses(6));
    if (round < 0) continue;
    costs[0].push(ofHangman);
    costs[1].push(ofWordmind);
  }
  const [ofHangman, ofWordmind] = costs.map(median);
  figure(`Pictures ${pictures}: CPU a typed Hangman move`, ofHangman, "ms");
  figure(`Pictures ${pictures}: a Wordmind move`, ofWordmind / ofHangman, "x that", 1.2);
  await subject.stop();
}

/** Plays the lines, and times a tap on what the last one gave. */
async function timeTap(
  subject: Subject,
  client: Client,
  label: string,
  lines: string[],
): Promise<number> {
  let board: Message | undefined;
  let control: { custom_id: string } | undefined;
  for (const line of lines) {
    board = await subject.type(client, line);
    control = controlOf(board, label);
    // A lucky guess has ended the game.
    if (controlOf(board, "Review")) break;
  }
  if (!board || !control) throw new Error(`There is no ${label} after ${lines}.`);
  const began = performance.now();
  const { message } = await client.press(board, control.custom_id).outcome;
  if (!message?.embeds.length) throw new Error(`${label} gave: ${message?.content}`);
  return performance.now() - began;
}

async function hintsAndReviews(): Promise<void> {
  const subject = await Subject.start("armcade", {});
  let channel = 0;
  const time = async (
    what: string,
    label: string,
    games: string[][],
    most: number,
  ): Promise<void> => {
    const times: number[] = [];
    for (const lines of games)
      times.push(await timeTap(subject, subject.client(channel++), label, lines));
    figure(`${what}: the median of ${games.length}`, median(times), "ms");
    figure(`${what}: the slowest`, Math.max(...times), "ms", most);
  };
  const starts = LANGUAGES.flatMap((language) =>
    LENGTHS.map((length) => [`/wordmind start language:${language} length:${length}`]),
  );
  await time("A first hint, in each language and length", "Hint", starts, 1000);
  const wordGames = (count: number): string[][] =>
    range(11).map(() => ["/wordmind start", ...misses(count).map((word) => `/guess ${word}`)]);
  await time("A hint after one guess", "Hint", wordGames(1), 1000);
  await time("A review of Wordmind", "Review", wordGames(6), 2000);
  // Guesses that tell little leave the most codes to count.
  for (const [size, poor] of [
    ["classic", "RRRR GGGG RRRG RRGG RGGG GRRR GGRR GGGR RGRG GRGR"],
    ["super", "RRRRR GGGGG RRRRG RRRGG RRGGG RGGGG GRRRR GGRRR GGGRR GGGGR RGRGR GRGRG"],
  ]) {
    const lines = [
      `/mastermind start size:${size}`,
      ...poor.split(" ").map((code) => `/mastermind guess ${code}`),
    ];
    await time(
      `A review of Mastermind, ${size}`,
      "Review",
      range(11).map(() => lines),
      2000,
    );
  }
  // A challenge on a rare word makes every word of the vocabulary a possible secret.
  for (const [server, [language, length]] of (
    [
      ["en", 5],
      ["pt", 7],
    ] as const
  ).entries()) {
    const [setter, guesser] = [0, 1].map((player) => subject.manager(server, 0, player));
    await setter.command(`/settings language:${language}`).outcome;
    const [secret, ...guesses] = sampleSize(rareWords(language, length), 7);
    const { modal } = await setter.command("/challenge wordmind").outcome;
    await setter.submit(modal as Modal, [secret]).outcome;
    const t = translatorFor(language);
    const what = `A challenge on a rare word of ${length} letters, in ${language}`;
    figure(
      `${what}: a hint`,
      await timeTap(subject, guesser, t("button-hint"), ["/wordmind start"]),
      "ms",
      1000,
    );
    const lines = guesses.map((word) => `/guess ${word}`);
    figure(
      `${what}: its review`,
      await timeTap(subject, guesser, t("button-review"), lines),
      "ms",
      2000,
    );
  }
  await subject.stop();
}

async function followEnglishHints(): Promise<void> {
  const emulator = new Emulator(await loadEngine(ENGINE));
  const { program, args, answers } = wordsFor("en", 5);
  const taken = await followHints(answers, async (secret: string, guesses: string[]) => {
    const guest = spawn(program, ["wordmind", "--word", secret, ...args], Buffer.alloc(32));
    const { output } = await emulator.run(guest, Buffer.from(`${[...guesses, "?"].join("\n")}\n`));
    return /Try (\w+)/.exec(String(output))?.[1];
  });
  figure(`Following the hints, mean of ${answers.size} secrets`, mean(taken), "guesses", 3.8);
  figure("Following the hints, the worst", Math.max(...taken), "guesses", 6);
}

export async function wordmind(): Promise<void> {
  for (const pictures of ["off", "on"]) await compareCpu(pictures);
  await hintsAndReviews();
  await followEnglishHints();
}
