import { randomBytes } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readNamedFile } from "../../core/files.js";
import { inEnglish } from "../../core/wording/translate.js";
import { loadExecutable } from "../../emulator/elf/executable.js";
import { END_OF_INPUT, type RunOptions } from "../../emulator/emulator.js";
import { END_INPUT, type Input } from "../../emulator/keyboard.js";
import { librariesOf } from "../../emulator/libraries.js";
import { DEFAULT_LIMITS, MEMORY_MAX } from "../../emulator/limits.js";
import { modeOf } from "../../emulator/linux/terminal.js";
import type { Process } from "../../emulator/process.js";
import type { Program } from "../../emulator/program.js";
import { spawn } from "../../emulator/spawn.js";
import type { Stop } from "../../emulator/turn.js";
import { loadCartridge } from "../../features/cartridges/folder.js";
import { MANIFEST } from "../../features/cartridges/manifest.js";
import { changedPanel } from "../../features/debugger/panels.js";
import type { Playable } from "../../features/play/game.js";
import { describeCrash } from "../../programs/crash-wording.js";
import { readInside } from "../../programs/folder.js";
import type { Review } from "../../programs/review.js";
import { explainsCrash } from "../../programs/warnings.js";
import { describeWarnings, IN_TERMINAL } from "../../programs/wording.js";
import { shippedPath } from "../../shipped.js";
import { isSourceName } from "../../toolchain/source.js";
import { openEmulator } from "../emulator.js";
import { GAMES } from "../features.js";
import type { Settings } from "../settings.js";

const EXIT_CANNOT_START = 2;
const EXIT_STOPPED = 3;
/** Room for the most that can be loaded, and as much again for symbols. */
const EXECUTABLE_MAX = 2 * MEMORY_MAX;
const STDERR = 2;
const CTRL_C = 3;
/** The first ends an unfinished line, and the second the input. A program that reads again is stopped. */
const ENDS_OF_INPUT = 2;

/** The folder could be a whole home directory, so its files are read only when the program opens them. */
function besideIt(path: string, known: ReadonlyMap<string, Uint8Array>): Program["files"] {
  const read = new Map<string, Uint8Array | undefined>(known);
  return {
    get(file) {
      if (!read.has(file)) read.set(file, readInside(dirname(path), file));
      return read.get(file);
    },
  };
}

function executable(path: string): Playable {
  const folder = dirname(path);
  const parsed = loadExecutable(readNamedFile(path, EXECUTABLE_MAX));
  const cartridge = existsSync(join(folder, MANIFEST)) ? loadCartridge(folder) : undefined;
  if (cartridge?.program.executable.hash === parsed.hash) return cartridge;
  const files = besideIt(path, librariesOf(parsed));
  return { program: { executable: parsed, files, limits: DEFAULT_LIMITS }, argv: [basename(path)] };
}

async function source(path: string): Promise<Playable> {
  const program = await (await import("../source.js")).buildSource(path);
  const files = isSourceName(path) ? besideIt(path, program.files) : program.files;
  return { program: { ...program, files }, argv: ["a.out"] };
}

const isBuilt = (path: string): boolean => isSourceName(path) || /\.zip$/i.test(path);

function onDisk(settings: Settings, name: string): Playable | Promise<Playable> {
  const shelf = settings.ARMCADE_CARTRIDGES ?? shippedPath("cartridges");
  const path = [name, join(shelf, name)].find(existsSync);
  if (!path)
    throw new Error(
      `There is no such file. Name ${GAMES.map(({ game }) => game.name).join(", ")}, a cartridge, an ARM executable or a .s file.`,
    );
  if (statSync(path).isDirectory()) return loadCartridge(path);
  return isBuilt(path) ? source(path) : executable(path);
}

async function find(settings: Settings, name: string, args: readonly string[]): Promise<Playable> {
  const builtIn = new Map(GAMES.flatMap(({ game }) => Object.entries(game.inTerminal))).get(name);
  if (builtIn) return builtIn(args, settings.ARMCADE_DICTIONARY);
  const { program, argv } = await onDisk(settings, name);
  return { program, argv: [...argv, ...args] };
}

async function* keyboard(): AsyncGenerator<Buffer | typeof END_OF_INPUT> {
  yield Buffer.alloc(0);
  yield* process.stdin;
  for (let count = 0; count < ENDS_OF_INPUT; count++) yield END_OF_INPUT;
}

/** Returns the exit status. Only a source has a review. */
function reportEnd(
  stop: Exclude<Stop, { kind: "waiting" }>,
  review: Review | undefined,
  trace: boolean,
): number {
  const { warnings = [], changed } = review ?? {};
  if (changed) console.log(changedPanel(changed).join("\n"));
  if (stop.kind === "killed") {
    const options = { withRemedy: !review, isExplained: explainsCrash(warnings) };
    console.error(`\narmcade: ${describeCrash(inEnglish, review?.crash ?? stop.crash, options)}`);
  } else if (trace) console.error(`+++ exited with ${stop.status} +++`);
  for (const warning of describeWarnings(inEnglish, warnings, true, IN_TERMINAL))
    console.error(warning);
  return stop.kind === "killed" ? EXIT_STOPPED : stop.status;
}

/** Returns the exit status: the program's own, unless it could not start or was stopped. */
export async function playInTerminal(
  settings: Settings,
  name: string,
  args: readonly string[],
  trace: boolean,
): Promise<number> {
  const emulator = await openEmulator(settings);
  let playable: Playable;
  try {
    playable = await find(settings, name, args);
  } catch (error) {
    console.error(`armcade: cannot play ${name}. ${(error as Error).message}`);
    return EXIT_CANNOT_START;
  }
  const isOwnSource = isBuilt(name);
  const seed = randomBytes(32);
  const start = (): Process => spawn(playable.program, playable.argv, seed);
  const guest = start();
  const options: RunOptions = {
    onWrite: (descriptor, bytes) =>
      (descriptor === STDERR ? process.stderr : process.stdout).write(bytes),
    onTrace: trace ? console.error : undefined,
  };
  const inputs: Input[] = [];
  process.stdout.on("error", () => process.exit(EXIT_STOPPED));
  for await (const input of keyboard()) {
    // A raw terminal hands over Ctrl-C as a key, and Enter as a return.
    if (process.stdin.isRaw && input?.includes(CTRL_C)) return EXIT_STOPPED;
    const { enter } = modeOf(guest.kernel);
    const keys =
      input && process.stdin.isRaw ? Buffer.from(input.toString().replaceAll("\r", enter)) : input;
    const { stop } = await emulator.run(guest, keys, options);
    if (isOwnSource) inputs.push(keys ? { text: String(keys), isTyped: false } : END_INPUT);
    if (process.stdin.isTTY)
      process.stdin.setRawMode(stop.kind === "waiting" && modeOf(guest.kernel).isRaw);
    if (stop.kind === "waiting") continue;
    const ends = { first: start(), last: guest };
    const review = isOwnSource
      ? await (await import("../../programs/review.js")).reviewRun(emulator, ends, inputs, stop)
      : undefined;
    return reportEnd(stop, review, trace);
  }
  console.error("\narmcade: The input ended, and the program kept asking for more.");
  return EXIT_STOPPED;
}
