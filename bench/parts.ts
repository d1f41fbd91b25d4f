/** Single parts, measured in this process. */

import { createHash } from "node:crypto";
import { mean, median, range } from "es-toolkit/math";
import { pino } from "pino";
import { pngOf } from "../src/bot/pictures/picture.js";
import type { Arcade, Caller, Place } from "../src/core/arcade.js";
import { Queues } from "../src/core/queues.js";
import { DEFAULT_SETTINGS } from "../src/core/settings.js";
import { inEnglish } from "../src/core/wording/translate.js";
import { Emulator } from "../src/emulator/emulator.js";
import { loadEngine } from "../src/emulator/engine.js";
import type { Process } from "../src/emulator/process.js";
import { spawn } from "../src/emulator/spawn.js";
import { hangmanView } from "../src/features/hangman/discord/board.js";
import { hangman } from "../src/features/hangman/game.js";
import { standardPrograms } from "../src/features/hangman/launch.js";
import { mastermindView } from "../src/features/mastermind/discord/board.js";
import { mastermind, mastermindProgram } from "../src/features/mastermind/game.js";
import type { BuiltInView } from "../src/features/play/discord/views/built-in.js";
import type { Launch } from "../src/features/play/game.js";
import { change } from "../src/features/play/moves/change.js";
import { say } from "../src/features/play/moves/moves.js";
import { begin } from "../src/features/play/moves/start.js";
import { dealLaunch } from "../src/features/play/referees/built-in.js";
import type { Session } from "../src/features/play/sessions/session.js";
import { keyOf, type Slot } from "../src/features/play/sessions/slot.js";
import { wordmindView } from "../src/features/wordmind/discord/board.js";
import { launchWith } from "../src/features/wordmind/launch.js";
import { QUOTA } from "../src/programs/quota.js";
import { readShipped } from "../src/shipped.js";
import { openStore } from "../src/store/open.js";
import { Workers } from "../src/workers/pool.js";
import { followSuperHints } from "../tests/support/super-mastermind.js";
import { figure } from "./report.js";
import { ENGINE, longId, scratchFolder } from "./subject.js";

const seed = (index: number): Buffer => createHash("sha256").update(String(index)).digest();

function caller(arcade: Arcade, place: Place, index: number): Caller {
  return {
    arcade,
    place,
    settings: DEFAULT_SETTINGS,
    player: { id: longId(index), name: `Player number ${index}` },
  };
}

/** An ordinary game, on a secret of our choice. */
function startOn(starter: Caller, slot: Slot, launch: Launch): Promise<Session> {
  return change(starter, slot, async (request) =>
    begin(request, await dealLaunch(starter, launch)),
  );
}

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

async function instructions({ emulator, installation }: Arcade): Promise<void> {
  const start = (index: number): Process =>
    spawn(standardPrograms(installation).byDefault, ["hangman"], seed(index));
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
  const { program, argv } = launchWith({});
  const startWordmind = (run: number): Promise<unknown> =>
    emulator.run(spawn(program, argv, seed(run)), Buffer.alloc(0));
  figure("Starting Wordmind", await medianTime(21, startWordmind), "ms");
  figure(
    "Starting eight at once, which take turns on one engine",
    await medianTime(5, () => Promise.all(range(8).map(startWordmind))),
    "ms",
  );

  // One color that misses leaves the most codes.
  const hints: number[] = [];
  const missed = async (color: string): Promise<Process> => {
    const guest = spawn(
      mastermindProgram("classic"),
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

async function superHints({ emulator }: Arcade): Promise<void> {
  // Guesses that all miss leave many codes, each of which is checked against every guess.
  const asked = async (): Promise<Process> => {
    const guest = spawn(mastermindProgram("super"), ["mastermind", "--code", "CCCCC"], seed(0));
    const misses = "RRRRR GGGGG RRRRG RRRGG RRGGG RGGGG GRRRR GGRRR GGGRR GGGGR RGRGR ";
    await emulator.run(guest, Buffer.from(misses.replaceAll(" ", "\n")));
    return guest;
  };
  const hint = Buffer.from("?\n");
  const { instructions } = await emulator.run(await asked(), hint, { count: true });
  figure("The worst Super Mastermind hint", instructions, "instructions", 25e6);
  figure(
    "The worst Super Mastermind hint",
    await medianTime(3, async () => emulator.run(await asked(), hint)),
    "ms",
  );
  const taken = await followSuperHints(500);
  figure("Following Super hints, mean of 500 codes", mean(taken), "guesses");
  figure("Following Super hints, worst of 500 codes", Math.max(...taken), "guesses", 12);
}

async function lateGame(
  arcade: Arcade,
  place: Place,
  view: BuiltInView,
  secret: string,
  moves: string[],
  bytesMax = 2048,
): Promise<void> {
  const [slot, launch] = [{ ...place, game: view.game }, view.game.launchChallenge(secret, "en")];
  let session = await startOn(caller(arcade, slot, 0), slot, launch);
  for (const [index, move] of moves.entries())
    session = await say(caller(arcade, slot, index % 4), slot, move);
  const stored = String(await arcade.store.backend.adapter.get(keyOf(slot)));
  const { name } = slot.game;
  const title = inEnglish(`game-${name}`);
  figure(
    `${title}, stored after ${moves.length} moves by 4 players`,
    Buffer.byteLength(stored),
    "bytes",
    bytesMax,
  );
  let drawings = 0;
  const picture = (): Buffer => {
    const display = { t: inEnglish, pictures: true, wordFilter: true };
    const [back, ...rest] = view.picture(session, "playing", display).parts;
    // Every band has the first part in it, so with a new key none is remembered.
    return pngOf([{ ...back, key: String(drawings++) }, ...rest]);
  };
  figure(`${title}: drawing that board from nothing`, await medianTime(2000, picture), "ms", 1);
  figure(`${title}: its PNG`, picture().length, "bytes", 30_000);
}

async function endings(arcade: Arcade): Promise<void> {
  const launch = hangman.launchChallenge("fireball", "en");
  const win = async (players: number, index: number): Promise<number> => {
    const slot = { venue: String(players), channel: "1", game: hangman };
    await startOn(caller(arcade, slot, index), slot, launch);
    return time(() => say(caller(arcade, slot, index), slot, "fireball"));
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
}

export async function parts(): Promise<void> {
  const store = await openStore(`sqlite://${scratchFolder()}/bench.sqlite`, pino());
  const installation = {
    dictionary: readShipped("dictionary.txt").toString(),
    hasShippedDictionary: true,

    takesUploads: false,
    quota: QUOTA,
  };
  const emulator = new Emulator(await loadEngine(ENGINE));
  const [workers, queues] = [new Workers(emulator.engine), new Queues()];
  const arcade = {
    store,
    emulator,
    workers,
    installation,
    games: [hangman, mastermind, wordmindView.game],
    queues,
    log: store.log,
  };
  const place = { venue: longId(1), channel: longId(2) };
  await instructions(arcade);
  await superHints(arcade);
  await lateGame(arcade, place, hangmanView, "championship", [..."eaiotrnslchmd", "relationship"]);
  const codes = "RRGG BBYY WWPP RGBY GBYW BYWP YWPR WPRG PRGB".split(" ");
  await lateGame(arcade, place, mastermindView, "PPPP", codes);
  await lateGame(
    arcade,
    place,
    wordmindView,
    "abbey",
    "crane moist kebab lumpy babes".split(" "),
    4096,
  );
  await endings(arcade);
  await store.close();
}
