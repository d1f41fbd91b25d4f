/** How long a move in one channel takes while eight other channels keep cartridges busy. */

import { median, range } from "es-toolkit/math";
import type { Client } from "../src/playground/discord/client.js";
import { buildShelf } from "./guests.js";
import { figure } from "./report.js";
import { anagramsFile, someTaps } from "./rivals.js";
import { Subject } from "./subject.js";

const flood = (start: string, repeated: string): string =>
  `for (;;) { fputs("${start}", stdout); for (int i = 0; i < 32000; i++) fputs("${repeated}", stdout); getchar(); }`;

/** The body of each guest's main. */
const GUESTS: Record<string, string> = {
  spin: "for (;;);",
  store: "for (volatile int x;;) x = 1;",
  calloc: "for (;;) free(calloc(1, 8 << 20));",
  escapes: flood("\\033", ";#"),
  resets: flood("", "\\033c"),
  colors: `for (;;) { for (int i = 0; i < 4800; i++) printf("\\033[3%d;4%dm%c", rand() % 8, rand() % 8, 33 + rand() % 90); getchar(); }`,
};
const BUSY_CHANNELS = 8;
const GAMES = 50;

/** Returns whether the game goes on. */
async function turn(subject: Subject, client: Client, line: string): Promise<boolean> {
  const board = await subject.type(client, line);
  return board.embeds[0]?.fields?.length === 0;
}

async function beside(shelf: string, guest: string | undefined): Promise<void> {
  const subject = await Subject.start("armcade", {
    ARMCADE_CARTRIDGES: shelf,
    ARMCADE_DICTIONARY: anagramsFile(),
  });
  const client = subject.client(0);
  const play = async (): Promise<number[]> => {
    const waits: number[] = [];
    for (const _ of range(GAMES)) {
      const board = await subject.type(client, "/hangman");
      for (const letter of someTaps()) waits.push(await subject.tap(client, board, letter));
    }
    return waits;
  };
  await play();
  if (guest === "calloc") {
    const began = performance.now();
    await turn(subject, subject.client(1), "/play calloc");
    figure(
      "The calloc loop is stopped, its worker's start included",
      performance.now() - began,
      "ms",
      5000,
    );
  }
  let isOver = false;
  const keepBusy = async (channel: number): Promise<void> => {
    // Each in a server of its own, so that they fill every worker.
    const busy = subject.manager(channel);
    for (let goesOn = false; !isOver; )
      goesOn = await turn(subject, busy, goesOn ? "/type x" : `/play ${guest}`);
  };
  for (const channel of range(guest ? BUSY_CHANNELS : 0))
    keepBusy(channel + 1).catch((error) => isOver || console.error(error));
  const waits = await play();
  isOver = true;
  const company = guest ? `beside ${BUSY_CHANNELS} guests: ${guest}` : "alone";
  figure(`A move ${company}, median`, median(waits), "ms");
  figure(`A move ${company}, worst`, Math.max(...waits), "ms", guest ? 50 : undefined);
  await subject.stop();
}

export async function neighbors(): Promise<void> {
  const shelf = buildShelf(GUESTS);
  for (const guest of [undefined, ...Object.keys(GUESTS)]) await beside(shelf, guest);
}
