/** How long a move in one channel takes while other channels keep the emulator busy. */
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, range } from "es-toolkit/math";
import { oneWordDictionary, TAPS } from "./moves.js";
import { figure } from "./report.js";
import { Subject, scratchFolder } from "./subject.js";

const SPINNERS: Record<string, string> = {
  branches: "b _start",
  stores: "stmdb sp, {r0-r12}; b _start",
  calls: "mov r0, sp; mov r7, #13; svc 0; b _start",
};
const SPINNING_CHANNELS = 8;
const GAMES = 20;

function buildSpinners(): string {
  const shelf = scratchFolder();
  for (const [name, loop] of Object.entries(SPINNERS)) {
    const cwd = join(shelf, name);
    mkdirSync(cwd);
    const manifest = { title: name, program: "game", limits: { instructions: 20e9 } };
    writeFileSync(join(cwd, "cartridge.json"), JSON.stringify(manifest));
    execFileSync("arm-linux-gnueabihf-as", ["-o", "game.o"], {
      cwd,
      input: `.global _start; _start: ${loop}\n`,
    });
    execFileSync("arm-linux-gnueabihf-ld", ["-o", "game", "game.o"], { cwd });
  }
  return shelf;
}

export async function neighbors(): Promise<void> {
  const shelf = buildSpinners();
  for (const spinner of [undefined, ...Object.keys(SPINNERS)]) {
    const subject = await Subject.start("armcade", {
      ARMCADE_CARTRIDGES: shelf,
      ARMCADE_DICTIONARY: oneWordDictionary(),
    });
    const client = subject.client(0);
    const play = async (): Promise<number[]> => {
      const waits: number[] = [];
      for (const _ of range(GAMES)) {
        const board = await subject.type(client, "/hangman");
        for (const letter of TAPS) waits.push(await subject.tap(client, board, letter));
      }
      return waits;
    };
    await play();
    for (const channel of range(spinner ? SPINNING_CHANNELS : 0))
      subject.client(channel + 1).command(`/play ${spinner}`);
    const waits = await play();
    const beside = spinner ? `beside ${SPINNING_CHANNELS} guests spinning on ${spinner}` : "alone";
    figure(`A move ${beside}: median`, median(waits), "ms");
    figure(`A move ${beside}: worst`, Math.max(...waits), "ms", spinner ? 50 : undefined);
    await subject.stop();
  }
}
