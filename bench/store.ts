/** A real bot on a large store of each kind: its upgrade, its leaderboard, and a long word list. */
import { PermissionFlagsBits } from "discord.js";
import { chunk } from "es-toolkit/array";
import { median, range } from "es-toolkit/math";
import { pino } from "pino";
import { PERIODS, periodName, utcDayOf } from "../src/core/calendar.js";
import { openStore } from "../src/store/open.js";
import { figure } from "./report.js";
import { anagramsFile, someTaps } from "./rivals.js";
import { type BenchStore, STORES } from "./stores.js";
import { GUILD, longId, Subject } from "./subject.js";

const PLAYERS = 100_000;
const READERS = 100;
const LIST_GAMES = 500;

/** As the first release stored them. Each has played both games this week, and player 0 is last. */
function formatOneRecords(index: number): [string, unknown][] {
  const [user, name] = [longId(1e6 + index), `Player number ${index}`];
  const points = index && 1 + ((index * 7919) % 5000);
  const tally = { points, wins: index % 40, games: 40 };
  const tallies = Object.fromEntries(
    PERIODS.map((period) => [
      periodName(period, utcDayOf(Date.now())),
      { hangman: tally, mastermind: tally },
    ]),
  );
  const counts = { played: 40, solved: 40, wins: tally.wins, points, streak: 1, bestStreak: 9 };
  const stats = { ...counts, guesses: { 7: 40 }, lastDay: null, streakBeforeGap: 0 };
  const tables = [longId(0), "server", ...(index < PLAYERS / 10 ? [longId(1)] : [])];
  const seats = Object.fromEntries(tables.map((table) => [table, index]));
  const rows = tables.map((table): [string, unknown] => [
    `row:${GUILD}:${table}:${index}`,
    { user, name, tallies },
  ]);
  return [
    [`player:${GUILD}:${user}`, { name, seats, records: { hangman: stats, mastermind: stats } }],
    ...rows,
  ];
}

async function seed(url: string): Promise<void> {
  const store = await openStore(url, pino());
  for (const players of chunk(range(PLAYERS), 500)) {
    const writes = players
      .flatMap(formatOneRecords)
      .map(([key, data]) => ({ key, text: JSON.stringify({ value: { format: 1, data } }) }));
    await store.commit({ expected: [], writes, placings: [] });
  }
  await store.close();
}

async function leaderboard(kind: string, store: BenchStore, subject: Subject): Promise<void> {
  const cpuMs = async (): Promise<number> => (await subject.usage()).cpuMs + store.cpuMs();
  // The dearest: the middle page, and a caller who is on the last.
  const line = `/leaderboard scope:server page:${PLAYERS / 20}`;
  const costs: number[] = [];
  for (const _ of range(21)) {
    const before = await cpuMs();
    await subject.type(subject.client(0), line);
    costs.push((await cpuMs()) - before);
  }
  figure(`${kind}: CPU for a page and a rank among 100,000`, median(costs), "ms", 30);

  const mover = subject.client(999, PLAYERS);
  const [waits, slowest]: number[][] = [[], []];
  for (const _ of range(5)) {
    let reading = true;
    let board = await subject.type(mover, "/hangman");
    const began = performance.now();
    const readers = range(READERS).map((index) => subject.type(subject.client(2 + index, 0), line));
    Promise.all(readers).then(() => {
      slowest.push(performance.now() - began);
      reading = false;
    });
    for (; reading; board = await subject.type(mover, "/hangman")) {
      for (const letter of someTaps()) {
        const counts = reading;
        const wait = await subject.tap(mover, board, letter);
        if (counts) waits.push(wait);
      }
    }
  }
  figure(`${kind}: the last of ${READERS} such readers at once`, Math.max(...slowest), "ms");
  figure(`${kind}: another channel's median move meanwhile`, median(waits), "ms", 50);

  const began = performance.now();
  await Promise.all(
    range(READERS).map((index) =>
      subject.type(subject.client(1, 7 * index), "/leaderboard page:500"),
    ),
  );
  figure(
    `${kind}: the last of ${READERS} readers among 10,000`,
    performance.now() - began,
    "ms",
    3000,
  );
}

async function longList(kind: string, url: string): Promise<void> {
  const subject = await Subject.start("armcade", { ARMCADE_STORE: url });
  const word = (index: number): string =>
    (1e6 + index).toString().replace(/\d/g, (digit) => "etaoinshrd"[Number(digit)]);
  const bytes = Buffer.from(range(130_000).map(word).join("\n"));
  const manager = subject.client(0, 0, PermissionFlagsBits.ManageGuild);
  await manager.command("/wordlist upload", { filename: "words.txt", bytes }).outcome;
  const rss = async (): Promise<number> => (await subject.usage()).rss / 2 ** 20;
  const before = await rss();
  let most = before;
  for (const channel of range(LIST_GAMES)) {
    const board = await subject.type(subject.client(channel), "/hangman length:7");
    if (!board.embeds[0]?.title?.includes("server")) throw new Error("The list was not used.");
    most = Math.max(most, await rss());
  }
  figure(`${kind}: most growth over ${LIST_GAMES} games on a 1 MB list`, most - before, "MiB", 60);
  await subject.stop();
}

export async function store(): Promise<void> {
  for (const [kind, create] of Object.entries(STORES)) {
    const large = await create();
    await seed(large.url);
    const began = performance.now();
    const env = { ARMCADE_STORE: large.url, ARMCADE_DICTIONARY: anagramsFile() };
    const subject = await Subject.start("armcade", env);
    figure(
      `${kind}: start and upgrade, 100,000 players`,
      (performance.now() - began) / 1000,
      "s",
      60,
    );
    figure(`${kind}: most RSS meanwhile`, (await subject.usage()).peakRss / 2 ** 20, "MiB");
    await leaderboard(kind, large, subject);
    await subject.stop();
    large.stop();

    const empty = await create();
    await longList(kind, empty.url);
    empty.stop();
  }
}
