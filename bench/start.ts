/** How long the bot and the command line take to start, beside release 1d444d7. */

import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { median } from "es-toolkit/math";
import { StandIn } from "../src/playground/discord/stand-in.js";
import { ENGINE, scratchFolder } from "./subject.js";

const RELEASED = "build/releases/1d444d7";
const ROUNDS = 9;
const RATIO_MAX = 0.6;

const GREETING = `.global main
main: push {r4, lr}
  ldr r0, =greeting
  bl puts
  mov r0, #0
  pop {r4, pc}
.data
greeting: .asciz "Hello"
`;

interface Launch {
  readonly args: readonly string[];
  readonly env?: Record<string, string>;
  /** The output that ends the wait. */
  readonly awaited: string;
}

const LAUNCHES: Record<string, Launch> = {
  bot: { args: ["bot"], awaited: "is ready" },
  "bot, with the lab": { args: ["bot"], env: { ARMCADE_LAB: "on" }, awaited: "is ready" },
  "play hangman": { args: ["play", "hangman"], awaited: "" },
  "play mastermind": { args: ["play", "mastermind"], awaited: "" },
  "play greeting.s": { args: ["play", "greeting.s"], awaited: "Hello" },
  judge: {
    args: ["judge", "find_correct", resolve("exercises/find_correct/arm.s")],
    awaited: "Passed",
  },
};

/** From the start of the process, in a new folder and on a new stand-in. */
async function msUntilOutput(root: string, { args, env, awaited }: Launch): Promise<number> {
  const discord = await StandIn.start();
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "greeting.s"), GREETING);
  const began = performance.now();
  const child = spawn(process.execPath, [resolve(root, "dist/cli/main.js"), ...args], {
    cwd,
    stdio: ["pipe", "pipe", "inherit"],
    env: {
      ...env,
      PATH: process.env.PATH,
      NODE_PATH: process.env.NODE_PATH,
      ARMCADE_ENGINE: ENGINE,
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
    },
  });
  const closed = once(child, "close");
  try {
    for await (const [text] of on(child.stdout, "data", { close: ["end"] }))
      if (String(text).includes(awaited)) return performance.now() - began;
    throw new Error(`In ${root}, armcade ${args.join(" ")} did not print "${awaited}".`);
  } finally {
    child.kill("SIGKILL");
    await closed;
    discord.close();
  }
}

export async function start(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [name, launch] of Object.entries(LAUNCHES)) {
    const released: number[] = [];
    const now: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      released.push(await msUntilOutput(RELEASED, launch));
      now.push(await msUntilOutput(".", launch));
    }
    const ratio = median(now) / median(released);
    rows[name] = {
      "now, ms": Math.round(median(now)),
      "1d444d7, ms": Math.round(median(released)),
      ratio: Number(ratio.toFixed(2)),
      [`at most ${RATIO_MAX}`]: ratio <= RATIO_MAX ? "met" : "MISSED",
    };
  }
  console.table(rows);
}
