#!/usr/bin/env node
import { InvalidArgumentError, Option, program } from "commander";
import { readShipped } from "../shipped.js";
import { exitAfter } from "./exit.js";
import { loadSettings } from "./settings.js";

const PLAYGROUND_PORT = 4747;
const EXIT_CANNOT_JUDGE = 2;

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("Please use a port up to 65535, or 0 for any that is free.");
  return Number(text);
}

program
  .name("armcade")
  .description("Games in ARM assembly, for Discord")
  .version(JSON.parse(readShipped("package.json").toString()).version)
  .showHelpAfterError("Run armcade --help for the commands.")
  .addHelpText(
    "after",
    "\nSettings come from the environment or .env. The bot needs only DISCORD_TOKEN.",
  );

// Each command loads its own code, so that `play` does not wait for discord.js.
program
  .command("bot")
  .description("connect to Discord, register the commands, print the invite link and serve")
  .action(async () => (await import("./commands/bot.js")).runBot(loadSettings()));

program
  .command("playground")
  .description("play the same bot in a browser, with no Discord account")
  .option("--port <number>", "port on 127.0.0.1; 0 for any free one", parsePort, PLAYGROUND_PORT)
  .action(async ({ port }) =>
    (await import("./commands/playground.js")).runPlayground(loadSettings(), port),
  );

program
  .command("play")
  .description("play in the terminal, on the emulator")
  .argument("<game>", "a built-in game, a cartridge, an ARM executable or its source")
  .argument("[arguments...]", "passed to the program")
  .option("--trace", "list system calls on stderr, as strace would", false)
  .allowUnknownOption()
  .action(async (game, args, { trace }) => {
    const { playInTerminal } = await import("./commands/play.js");
    process.exitCode = await playInTerminal(loadSettings(), game, args, trace);
  });

program
  .command("judge")
  .description("mark solutions to an exercise; exits with 0 if all pass, 1 if any fails, or 2")
  .argument("<exercise>", "a name from the course, or an exercise's folder or zip")
  .argument("<source...>", ".s files, zips, or folders of them")
  .option("--json", "print a line of JSON for each submission")
  .addOption(
    new Option("--gradescope", "print Gradescope's results.json for one submission").conflicts([
      "json",
      "perFolder",
    ]),
  )
  .option("--per-folder", "take each subfolder of a folder as one submission")
  .option("--main <file>", "the file to take, where several have a main")
  // Status 1 means that a solution failed.
  .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT_CANNOT_JUDGE))
  .action(async (exercise, sources, options) => {
    const { judgeInTerminal } = await import("./commands/judge.js");
    process.exitCode = await judgeInTerminal(loadSettings, exercise, sources, options);
  });

program
  .command("doctor")
  .description(
    "check the engine, store, dictionary, cartridges, ARM libraries, jail, assembler and token",
  )
  .action(async () => {
    const { runDoctor } = await import("./commands/doctor.js");
    process.exitCode = (await runDoctor(loadSettings())) ? 0 : 1;
  });

program
  .command("replay")
  .description("run a finished game again and check it against its commitment")
  .argument("<proof>", "the file from a board's Proof button")
  .option("--commitment <digits>", "the commitment that the game's first board showed")
  .option("--result <digits>", "the Result that its finished board showed, to check the moves too")
  .action(async (proof, options) =>
    (await import("./commands/replay.js")).replayProof(loadSettings(), proof, options),
  );

program
  .command("forget")
  .description("erase a player everywhere, or all that a server stored")
  .argument("[user id]", "the player's Discord id")
  .option("--server <id>", "a server's id, or a DM's channel id")
  .action(async (user, { server }) =>
    (await import("./commands/forget.js")).forget(loadSettings(), user, server),
  );

program
  .command("migrate")
  .description("copy everything from one store to another, and verify it; stop the bot first")
  .argument("<from>", "sqlite://<path> or redis://...")
  .argument("<to>", "an empty store")
  .action(async (from, to) => (await import("./commands/migrate.js")).migrateStore(from, to));

await exitAfter(() => program.parseAsync());
