/** What the heaviest files, programs and players of some servers cost the others. */
import { randomBytes } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { chunk } from "es-toolkit/array";
import { median, range, sum } from "es-toolkit/math";
import { pino } from "pino";
import { ZipFile } from "yazl";
import type { Client } from "../src/playground/discord/client.js";
import type { Message } from "../src/playground/discord/model.js";
import { openStore } from "../src/store/open.js";
import { buildShelf } from "./guests.js";
import { figure } from "./report.js";
import { anagramsFile, playGames, someTaps } from "./rivals.js";
import { Subject } from "./subject.js";

const storing = (instruction: string): string =>
  `static char to[256]; for (;;) __asm__ volatile("${instruction}" : : "r"(to) : "memory");`;

const GUESTS = {
  stm: storing("stm %0, {r0-r12}"),
  vstm: storing("vstm %0, {d0-d15}"),
  "st4-64": storing("st4 {v0.16b-v3.16b}, [%0]"),
  stores: "for (volatile int x;;) x = 1;",
  echo: "for (int key; (key = getchar()) != EOF;) putchar(key);",
  once: "return getchar();",
};
const RUNAWAYS = ["stm", "vstm", "st4-64"];

function zip(files: Record<string, Buffer>): Promise<Buffer> {
  const archive = new ZipFile();
  for (const [path, bytes] of Object.entries(files)) archive.addBuffer(bytes, path);
  archive.end();
  return buffer(archive.outputStream);
}

async function send(client: Client, line: string, bytes?: Buffer): Promise<Message> {
  const { message } = await client.command(line, bytes && { filename: "big", bytes }).outcome;
  if (!message) throw new Error(`${line} was not answered.`);
  return message;
}

function expectText(message: Message, text: string): void {
  if (!JSON.stringify([message.content, message.embeds]).includes(text))
    throw new Error(`Expected "${text}", and got: ${message.content}`);
}

function startBot(shelf: string): Promise<Subject> {
  return Subject.start("armcade", {
    ARMCADE_CARTRIDGES: shelf,
    ARMCADE_DICTIONARY: anagramsFile(),
    ARMCADE_UPLOADS: "on",
    NODE_OPTIONS: "--max-old-space-size=256",
    METER_STALLS: "on",
  });
}

/** Plays Hangman in another server, a tap every few milliseconds, for as long as the work takes. */
async function beside(subject: Subject, name: string, work: () => Promise<unknown>): Promise<void> {
  const [client, waits] = [subject.client(0), [] as number[]];
  let isOver = false;
  await subject.usage();
  const working = work().finally(() => {
    isOver = true;
  });
  while (!isOver) {
    const board = await subject.type(client, "/hangman");
    for (const letter of someTaps()) {
      waits.push(await subject.tap(client, board, letter));
      await setTimeout(3);
    }
  }
  await working;
  figure(`Worst of ${waits.length} moves beside ${name}`, Math.max(...waits), "ms", 50);
  figure(
    "  the longest stall of the bot's event loop",
    (await subject.usage()).longestStallMs,
    "ms",
  );
}

async function wordLists(subject: Subject): Promise<void> {
  const word = (index: number): string =>
    (26 ** 3 + index).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)]);
  const lists = [
    ["a list of A,", Buffer.from("A,".repeat(524_288)), "Where are the words"],
    ["a list of {}", Buffer.from(`[${"{},".repeat(349_000)}{}]`), "is JSON"],
    ["200,000 words", Buffer.from(range(200_000).map(word).join("\n")), "200,000 words"],
  ] as const;
  const upload = async (at: number): Promise<void> =>
    expectText(await send(subject.manager(at), "/wordlist upload", lists[at][1]), lists[at][2]);
  for (const [at, [name]] of lists.entries()) await beside(subject, name, () => upload(at));
  await beside(subject, "those three at once", () => Promise.all(range(3).map(upload)));
  await beside(subject, "Hangman on those words, evil and not", async () => {
    expectText(await send(subject.manager(2), "/hangman evil:true"), "too many words");
    expectText(await send(subject.manager(2), "/hangman"), "4 letters");
  });
  const largest = Buffer.from(range(15_000).map(word).join("\n"));
  await send(subject.manager(3), "/wordlist upload", largest);
  await subject.type(subject.manager(3), "/hangman evil:true");
  const before = await subject.usage();
  await subject.type(subject.manager(3), "/guess q");
  figure(
    "CPU for an evil guess on the longest list allowed",
    (await subject.usage()).cpuMs - before.cpuMs,
    "ms",
    1000,
  );
}

async function uploads(subject: Subject, shelf: string): Promise<void> {
  const game = readFileSync(`${shelf}/once/game`);
  const manifest = Buffer.from(`{"args":[${"{},".repeat(2_700_000)}{}]}`);
  const bomb = await zip({ game, "cartridge.json": manifest });
  await beside(subject, "a manifest of 8 MB", async () =>
    expectText(await send(subject.manager(4), "/cartridge upload", bomb), "for a manifest"),
  );
  const editions = await Promise.all(range(5).map(() => zip({ game, noise: randomBytes(8e6) })));
  await beside(subject, "five rounds of 8 MB uploads", async () => {
    for (const edition of editions) await playRound(subject, edition);
  });
}

async function playRound(subject: Subject, edition: Buffer): Promise<void> {
  const client = subject.manager(4);
  expectText(await send(client, "/cartridge upload", edition), "/play big");
  await subject.type(client, "/play big");
  expectText(await subject.type(client, "/type x"), "has ended");
}

async function regular(subject: Subject): Promise<void> {
  const channels = range(2000).map((channel) => subject.manager(5, channel));
  const readyToWin = async (client: Client): Promise<() => Promise<unknown>> => {
    const [board, taps] = [await subject.type(client, "/hangman"), someTaps()];
    for (const letter of taps.slice(0, -1)) await subject.tap(client, board, letter);
    return () => subject.tap(client, board, taps.at(-1) as string);
  };
  for (const some of chunk(channels, 20))
    await Promise.all(some.map(async (client) => (await readyToWin(client))()));
  const wins = await Promise.all(channels.slice(0, 20).map(readyToWin));
  await beside(subject, "one player's 20 wins at once", async () => {
    const began = performance.now();
    await Promise.all(wins.map((win) => win()));
    figure("The last of one player's 20 wins at once", performance.now() - began, "ms");
  });
  const [client] = channels;
  await beside(subject, "a ban across 2,000 channels", async () =>
    expectText(await send(client, `/moderate ban player:${client.actor.user.name}`), "is banned"),
  );
  const question = await send(client, "/forget");
  await beside(subject, "/forget across 2,000 channels", async () =>
    expectText((await client.press(question, "forget:yes").outcome).message as Message, "erased"),
  );
}

async function runaways(subject: Subject): Promise<void> {
  for (const guest of [...RUNAWAYS, "stores"]) {
    await beside(subject, `${guest} in two servers`, async () => {
      const before = subject.workersCpuMs();
      const reports = await Promise.all(
        [6, 7].map((server) => send(subject.manager(server), `/play ${guest}`)),
      );
      for (const report of reports) expectText(report, "at its limit");
      const limit = JSON.stringify(reports[0].embeds).includes("processor time")
        ? "time"
        : "instructions";
      const seconds = (subject.workersCpuMs() - before) / 1000 / reports.length;
      figure(`CPU until each meets its limit of ${limit}`, seconds, "s", 30);
    });
  }
}

/** The runaways come all at once, just ahead of the first short turn. */
async function shortTurns(subject: Subject): Promise<void> {
  const clients = {
    "a fifth server": subject.manager(20),
    "one of those servers": subject.manager(10, 9),
  };
  for (const client of Object.values(clients)) await subject.type(client, "/play echo");
  for (const at of range(8))
    subject.manager(10 + (at % 4), at).command(`/play ${RUNAWAYS[at % RUNAWAYS.length]}`);
  await Promise.all(
    Object.entries(clients).map(async ([where, client]) => {
      const waits: number[] = [];
      for (const _ of range(60)) {
        const began = performance.now();
        await subject.type(client, "/type x");
        waits.push(performance.now() - began);
        await setTimeout(700);
      }
      figure(`A short turn in ${where} beside 8 runaways, median`, median(waits), "ms");
      figure(`A short turn in ${where} beside 8 runaways, worst`, Math.max(...waits), "ms", 2000);
    }),
  );
}

async function rounds(subject: Subject, shelf: string): Promise<void> {
  const [game, path] = [readFileSync(`${shelf}/once/game`), `${subject.folder}/armcade.sqlite`];
  for (const round of range(1, 51)) {
    await playRound(subject, await zip({ game, noise: randomBytes(8e6) }));
    if (round !== 5 && round !== 50) continue;
    const [store, sizes] = [await openStore(`sqlite://${path}`, pino()), [] as number[]];
    for await (const keys of store.keys())
      sizes.push(...(await store.fetch(keys)).map((stored) => stored?.text.length ?? 0));
    await store.close();
    figure(`The records after ${round} rounds of 8 MB`, sum(sizes) / 1000, "KB");
    figure(`The SQLite file after ${round} rounds`, statSync(path).size / 1000, "KB");
  }
}

export async function heavy(): Promise<void> {
  const shelf = buildShelf(GUESTS);
  for (const measure of [wordLists, uploads, regular, runaways, shortTurns, rounds]) {
    const subject = await startBot(shelf);
    await playGames(subject, 20);
    if (measure === wordLists) await beside(subject, "nothing", () => setTimeout(5000));
    await measure(subject, shelf);
    await subject.stop();
  }
}
