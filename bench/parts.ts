/** Single parts, measured in this process. */
import { createHash } from "node:crypto";
import { median, range } from "es-toolkit/math";
import { pino } from "pino";
import { type Arcade, openArcade } from "../src/arcade/arcade.js";
import { readLeaderboard } from "../src/arcade/leaderboard.js";
import { keyOf, type Player, type Session, type Slot } from "../src/arcade/session.js";
import { openStore } from "../src/arcade/store/open.js";
import { boardFor } from "../src/bot/boards/index.js";
import { encodePng } from "../src/bot/pictures/png.js";
import { Emulator } from "../src/emulator/emulator.js";
import { loadEngine } from "../src/emulator/engine.js";
import type { Process } from "../src/emulator/process.js";
import { spawn } from "../src/emulator/spawn.js";
import { loadCatalog } from "../src/games/catalog.js";
import type { Launch } from "../src/games/game.js";
import { hangman, launchHangmanWith } from "../src/games/hangman.js";
import { launchMastermind, mastermind } from "../src/games/mastermind.js";
import { readShipped } from "../src/games/shipped.js";
import { figure } from "./report.js";
import { ENGINE, longId, scratchFolder } from "./subject.js";

const player = (index: number): Player => ({ id: longId(index), name: `Player number ${index}` });
const seed = (index: number): Buffer => createHash("sha256").update(String(index)).digest();

async function time(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function medianTime(runs: number, work: (run: number) => unknown): Promise<number> {
  const times: number[] = [];
  for (const run of range(runs)) times.push(await time(() => work(run)));
  return median(times);
}

async function instructions({ emulator, catalog }: Arcade): Promise<void> {
  const start = (index: number): Process => spawn(catalog.hangman, ["hangman"], seed(index));
  const counts: number[] = [];
  for (const index of range(100)) {
    counts.push(
      (await emulator.run(start(index), Buffer.from("0\n"), { count: true })).instructions,
    );
  }
  figure("Starting Hangman, most of 100 seeds", Math.max(...counts), "instructions", 1e6);
  figure(
    "Starting Hangman",
    await medianTime(100, (run) => emulator.run(start(run), Buffer.from("0\n"))),
    "ms",
  );

  // One color that misses leaves the most codes.
  const hints: number[] = [];
  const missed = async (color: string): Promise<Process> => {
    const guest = spawn(
      catalog.mastermind,
      ["mastermind", "--code", color === "R" ? "GGGG" : "RRRR"],
      seed(0),
    );
    await emulator.run(guest, Buffer.from(`${color.repeat(4)}\n`));
    return guest;
  };
  for (const color of "RGBYWP") {
    hints.push(
      (await emulator.run(await missed(color), Buffer.from("?\n"), { count: true })).instructions,
    );
  }
  figure("The worst Mastermind hint", Math.max(...hints), "instructions", 25e6);
  figure(
    "The worst Mastermind hint",
    await medianTime(3, async () => emulator.run(await missed("R"), Buffer.from("?\n"))),
    "ms",
  );
}

async function lateGame(
  arcade: Arcade,
  slot: Slot,
  launch: Launch,
  moves: string[],
): Promise<void> {
  let { session }: { session: Session } = await arcade.play.start(slot, player(0), () => launch);
  for (const [index, move] of moves.entries())
    session = await arcade.play.guess(slot, player(index % 4), move);
  const stored = String(await arcade.scopes.store.backend.adapter.get(keyOf(slot)));
  const { title, name } = slot.game;
  figure(
    `${title}, stored after ${moves.length} moves by 4 players`,
    Buffer.byteLength(stored),
    "bytes",
    2048,
  );
  const picture = (): Buffer =>
    encodePng(boardFor(name).contest.picture(session, "playing").canvas);
  figure(`${title}: drawing and encoding that board`, await medianTime(2000, picture), "ms", 1);
  figure(`${title}: its PNG`, picture().length, "bytes", 30_000);
}

async function endings(arcade: Arcade): Promise<void> {
  const launch = launchHangmanWith(arcade.catalog.hangman, "fireball");
  const win = async (players: number, index: number): Promise<number> => {
    const slot = { scope: String(players), channel: "1", game: hangman };
    await arcade.play.start(slot, player(index), () => launch);
    return time(() => arcade.play.guess(slot, player(index), "fireball"));
  };
  const sizes = [100, 10_000];
  for (const players of sizes) for (const index of range(players)) await win(players, index);
  for (const [who, runs, pick] of [
    ["a regular", 300, (players: number, run: number) => (run * 37) % players],
    ["a newcomer", 30, (players: number, run: number) => players + run],
  ] as const) {
    const times: number[][] = [[], []];
    for (const run of range(runs)) {
      for (const [at, players] of sizes.entries())
        times[at].push(await win(players, pick(players, run)));
    }
    figure(`Ending a game, ${who} among 100 players`, median(times[0]), "ms");
    figure(
      `Ending a game, ${who} among 10,000 players`,
      median(times[1]) / median(times[0]),
      "x 100",
      2,
    );
  }
  const query = { board: "overall", period: "all", wholeServer: false, page: 1 } as const;
  const read = (): unknown =>
    readLeaderboard(arcade.scopes, { scope: "10000", channel: "1" }, "", query);
  figure("Reading a leaderboard of 10,000 players", await medianTime(9, read), "ms");
}

export async function parts(): Promise<void> {
  const store = await openStore(`sqlite://${scratchFolder()}/bench.sqlite`, console.error);
  const catalog = loadCatalog(readShipped("dictionary.txt").toString());
  const arcade = openArcade(store, new Emulator(await loadEngine(ENGINE)), catalog, pino());
  const place = { scope: longId(1), channel: longId(2) };
  await instructions(arcade);
  const word = launchHangmanWith(catalog.hangman, "championship");
  await lateGame(arcade, { ...place, game: hangman }, word, [..."eaiotrnslchmd", "relationship"]);
  const guesses = "RRGG BBYY WWPP RGBY GBYW BYWP YWPR WPRG PRGB".split(" ");
  await lateGame(
    arcade,
    { ...place, game: mastermind },
    launchMastermind(catalog.mastermind, "PPPP"),
    guesses,
  );
  await endings(arcade);
  await store.close();
}
