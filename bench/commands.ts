/** Each thing that a user does through Discord: the first time after a start, and from then on. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { median, range } from "es-toolkit/math";
import type { Client } from "../src/playground/discord/client.js";
import type { Message } from "../src/playground/discord/model.js";
import { figure } from "./report.js";
import { controlOf, Subject } from "./subject.js";

const RUNS = 9;

/** It gives what is to be timed, after whatever must come first. */
type Use = (client: Client) => Promise<() => Promise<unknown>>;

async function answerTo({
  outcome,
}: {
  outcome: Promise<{ message?: Message }>;
}): Promise<Message> {
  const { message } = await outcome;
  if (!message) throw new Error("There was no answer.");
  return message;
}

const typing =
  (line: string, file?: { filename: string; bytes: Buffer }): Use =>
  async (client) =>
  () =>
    answerTo(client.command(line, file));

/** Times a tap on what the last of the lines gave. */
const tapping =
  (label: string, ...lines: string[]): Use =>
  async (client) => {
    let message: Message | undefined;
    for (const line of lines) message = await answerTo(client.command(line));
    const control = message && controlOf(message, label);
    if (!control) throw new Error(`There is no ${label} after ${lines}.`);
    return () => answerTo(client.press(message, control.custom_id));
  };

const after =
  (first: string, use: Use): Use =>
  async (client) => {
    await answerTo(client.command(first));
    return use(client);
  };

const wordsOf = (count: number): string[] =>
  range(count).map((index) =>
    (1e6 + 7 * index).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[+digit]),
  );
const fileOf = (filename: string, lines: string[]) => ({
  filename,
  bytes: Buffer.from(lines.join("\n")),
});

const USES: Record<string, Use> = {
  "/help": typing("/help"),
  "/hangman": typing("/hangman"),
  "/hangman in Russian": typing("/hangman language:ru"),
  "/hangman on a theme": typing("/hangman theme:films"),
  "A wrong word": after("/hangman length:6", typing("/guess guitar")),
  "/mastermind start": typing("/mastermind start"),
  "Its hint": tapping("Hint", "/mastermind guess RRGG"),
  "/wordmind start": typing("/wordmind start"),
  "/wordmind start in Russian": typing("/wordmind start language:ru"),
  "/race": typing("/race wordmind"),
  "Its Join": tapping("Join", "/race wordmind"),
  "/daily": typing("/daily hangman"),
  "/giveup": after("/hangman", typing("/giveup")),
  Proof: tapping("Proof", "/hangman", "/giveup"),
  "/leaderboard": typing("/leaderboard"),
  "/stats": typing("/stats"),
  "/settings": typing("/settings timezone:Paris"),
  "/forget": tapping("Erase", "/hangman", "/forget"),
  "/play": typing("/play nim"),
  "/type": after("/play nim", typing("/type 1")),
  "/debug": typing("/debug hangman"),
  "Its Step": tapping("Step", "/debug hangman"),
  "/lab": typing("/lab"),
  "An exercise's statement": typing("/lab exercise:gcd"),
  "/assignment create": typing("/assignment create name:One exercises:gcd due:2099-01-01"),
  "A list of 30 words": typing("/wordlist upload", fileOf("a.txt", wordsOf(30))),
  "A list of 100,000": typing("/wordlist upload", fileOf("a.txt", wordsOf(100_000))),
  "A sheet of 20,000 with clues": typing(
    "/wordlist upload",
    fileOf(
      "a.csv",
      wordsOf(20_000).map((word) => `${word},"It is ${word}, of course"`),
    ),
  ),
  "A cartridge's upload": typing("/cartridge upload name:mine", {
    filename: "game",
    bytes: readFileSync("cartridges/nim/game"),
  }),
};

export async function commands(): Promise<void> {
  const env = {
    ARMCADE_LAB: "on",
    ARMCADE_UPLOADS: "on",
    ARMCADE_CARTRIDGES: resolve("cartridges"),
  };
  const subject = await Subject.start("armcade", env);
  let servers = 0;
  for (const [name, use] of Object.entries(USES)) {
    const times: number[] = [];
    for (const _ of range(1 + RUNS)) {
      const act = await use(subject.manager(servers++));
      const began = performance.now();
      await act();
      times.push(performance.now() - began);
    }
    figure(`${name}: the first time`, times[0], "ms");
    figure(`${name}: the median of the next ${RUNS}`, median(times.slice(1)), "ms");
  }
  await subject.stop();
}
