import { EXIT_SETUP, SetupError } from "../core/errors.js";

function flushed(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write("", resolve));
}

/** Runs a command and ends the process, with the cause on stderr if it fails. */
export async function exitAfter(command: () => Promise<unknown>): Promise<never> {
  // A reader such as `head` may leave early, which is no fault of the command's.
  for (const stream of [process.stdout, process.stderr])
    stream.on("error", (error) => {
      if (error.code !== "EPIPE") throw error;
    });
  try {
    await command();
  } catch (error) {
    process.stderr.write(`armcade: ${(error as Error).message}\n`);
    process.exitCode = error instanceof SetupError ? EXIT_SETUP : 1;
  }
  // discord.js can leave a reconnection under way, which would keep the process alive.
  await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
  process.exit();
}

/** Resolves at the first request to stop. A second Ctrl-C then ends the process at once. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    // SIGTERM may come twice: from a supervisor to every process, and from the shards' manager.
    process.on("SIGTERM", () => resolve());
    process.once("SIGINT", () => resolve());
  });
}
