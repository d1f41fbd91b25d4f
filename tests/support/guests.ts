import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { inEnglish } from "../../src/core/wording/translate.js";
import { crashSchema } from "../../src/emulator/crash-schema.js";
import { loadExecutable } from "../../src/emulator/elf/executable.js";
import { END_OF_INPUT } from "../../src/emulator/emulator.js";
import { DEFAULT_LIMITS } from "../../src/emulator/limits.js";
import { packProgram } from "../../src/emulator/program.js";
import { spawn } from "../../src/emulator/spawn.js";
import { withLibraries } from "../../src/features/cartridges/manifest.js";
import { describeCrash } from "../../src/programs/crash-wording.js";
import { folderWith } from "./scratch.js";

export const HANGMAN = readFileSync("asm/bin/hangman");
export const MASTERMIND = readFileSync("asm/bin/mastermind");

export const seedOf = (number) => createHash("sha256").update(String(number)).digest();

/** Builds with the cross compiler's driver, which also takes assembly. The same guest is built once a run. */
function compile(triplet, args, source?) {
  const texts = args.map((arg) => /\.[csS]$/.test(arg) && readFileSync(arg, "latin1"));
  const name = createHash("sha256").update(JSON.stringify([triplet, args, texts, source]));
  const kept = join(inject("scratch"), name.digest("hex"));
  if (!existsSync(kept)) {
    // Built elsewhere, so that another process never reads half of it.
    const folder = folderWith(source ? { "guest.s": source } : {});
    const [output, written] = [join(folder, "guest"), source ? [join(folder, "guest.s")] : []];
    execFileSync(`${triplet}-gcc`, ["-o", output, ...written, ...args], { stdio: "pipe" });
    renameSync(output, kept);
  }
  return readFileSync(kept);
}

const [ARM, AARCH64] = ["arm-linux-gnueabihf", "aarch64-linux-gnu"];
export const build = (...args) => compile(ARM, args);
export const build64 = (...args) => compile(AARCH64, args);

const assembler =
  (triplet, preamble) =>
  (source, ...more) =>
    compile(triplet, ["-static", "-nostdlib", ...more], `${preamble}\n.global _start\n${source}\n`);
export const assemble = assembler(ARM, ".syntax unified");
export const assemble64 = assembler(AARCH64, "");

export function buildWithLibrary(...sources) {
  const library = readdirSync("asm/lib").flatMap((file) =>
    file.endsWith(".s") ? `asm/lib/${file}` : [],
  );
  return build(
    "-static",
    "-nostdlib",
    "-Wa,-Iasm/lib,-Iasm/lib/extra,-Iasm/mastermind,-Iasm/wordmind",
    ...sources,
    ...library,
  );
}

export function makeGame(name, flags) {
  const folder = folderWith();
  execFileSync("make", [`${folder}/${name}`, `BUILD=${folder}`, `ASFLAGS=${flags}`], {
    stdio: "pipe",
  });
  return readFileSync(join(folder, name));
}

export function start(executable, { args = [], files = {}, seed = 0, limits = {} } = {}) {
  const contents = Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]);
  const program = packProgram(executable, new Map(contents), { ...DEFAULT_LIMITS, ...limits });
  return spawn(withLibraries(program), ["guest", ...args], seedOf(seed));
}

/** Sends a line, or with none just lets the guest run, and returns what it printed. */
export async function say(emulator, guest, line?) {
  const input = Buffer.from(line === undefined ? "" : `${line}\n`);
  return (await emulator.run(guest, input)).output.toString();
}

/** The crash is first checked, as one from a worker would be. */
export const reportOn = (crash, withRemedy = true) =>
  describeCrash(inEnglish, crashSchema.parse(crash), { withRemedy });

/** Runs to the end, as with its input piped in. */
export async function runEmulated(emulator, executable, input = "", options = {}) {
  const guest = start(executable, options);
  const streams = { 1: "", 2: "" };
  const onWrite = (descriptor, bytes) => {
    streams[descriptor] += bytes.toString("latin1");
  };
  const bytes = Buffer.from(input);
  const pieces = options.byteByByte ? [...bytes].map((byte) => Uint8Array.of(byte)) : [bytes];
  for (const piece of [...pieces, END_OF_INPUT, END_OF_INPUT]) {
    const { stop } = await emulator.run(guest, piece, { ...options.run, onWrite });
    if (stop.kind === "waiting") continue;
    return { stdout: streams[1], stderr: streams[2], status: stop.status ?? reportOn(stop.crash) };
  }
  throw new Error("The guest never ended.");
}

export function runQemu(executable, input = "", { args = [], files = {} } = {}) {
  const cwd = folderWith({ ...files, guest: executable });
  const options = { cwd, input: Buffer.from(input), encoding: "latin1" } as const;
  const { name, triplet } = loadExecutable(executable).file.architecture;
  const { stdout, stderr, status } = spawnSync(
    `qemu-${name}`,
    ["-L", `/usr/${triplet}`, "guest", ...args],
    options,
  );
  return { stdout, stderr, status };
}
