import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { expect, onTestFinished } from "vitest";
import { folderWith } from "./scratch.js";

const MAIN = resolve("dist/cli/main.js");

/** The built command line, or another `command`, as a real process with none of this machine's settings. */
export function launch(
  args,
  { env = {}, cwd = folderWith(), input, main = MAIN, command = [process.execPath, main] } = {},
) {
  const { PATH, NODE_PATH, CONDA_PREFIX, LD_LIBRARY_PATH } = process.env;
  const child = spawn(command[0], [...command.slice(1), ...args], {
    cwd,
    env: { PATH, NODE_PATH, CONDA_PREFIX, LD_LIBRARY_PATH, ...env },
  });
  const run = {
    child,
    stdout: "",
    stderr: "",
    ended: once(child, "close").then(([status]) => ({
      status,
      stdout: run.stdout,
      stderr: run.stderr,
    })),
    async printed(text, times = 1) {
      await expect
        .poll(() => (run.stdout.split(text).length > times ? text : run.stdout + run.stderr), {
          interval: 10,
        })
        .toBe(text);
      return run;
    },
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return run.ended;
    },
  };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      run[stream] += text;
    });
  }
  child.stdin.on("error", () => {}).end(input);
  onTestFinished(async () => void (await run.stop("SIGKILL")));
  return run;
}

export const armcade = (args, options?) => launch(args, options).ended;

export function launchBot(discord, { env, ...options } = {}) {
  return launch(["bot"], {
    ...options,
    env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...env },
  });
}

export const startBot = (discord, options?) =>
  launchBot(discord, options).printed("Armcade is ready");

/** A working folder whose .env makes fireball the only word. */
export const fireballFolder = (files = {}) =>
  folderWith({ "words.txt": "fireball\n", ".env": "ARMCADE_DICTIONARY=words.txt\n", ...files });
