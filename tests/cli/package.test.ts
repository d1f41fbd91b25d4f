// @module-tag exhaustive
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { armcade, launch, startBot } from "../support/cli.js";
import { watchedDiscord } from "../support/discord.js";
import { folderWith } from "../support/scratch.js";

// `make test-all` installs it, since tests may not call a registry.
const INSTALLED = "build/installed/node_modules";

test.skipIf(!existsSync(INSTALLED))(
  "the installed tarball runs the bot, the playground and a game",
  async () => {
    // Away from this checkout, whose own packages it might otherwise find.
    const cwd = folderWith();
    execFileSync("cp", ["-RP", INSTALLED, cwd]);
    const installed = join(cwd, "node_modules/armcade");
    const main = join(cwd, "node_modules/.bin/armcade");
    // With no assembler, or anything else, on the path.
    const options = { cwd, main, env: { PATH: "" } };
    expect(readdirSync(join(installed, "words"))).toContain("SCOWL-COPYRIGHT");

    expect((await armcade(["play", "hangman"], { ...options, input: "5\n" })).stdout).toMatch(
      /My word was \w{5}\./,
    );
    const discord = await watchedDiscord();
    await startBot(discord, options);
    expect((await discord.person().type("/hangman theme:food")).files).toHaveLength(1);
    await discord.person().type("/wordmind start length:6");
    expect((await discord.person().type("/guess horses")).text).toContain("H O R S E S");
    expect((await discord.person().type("/guess qqqqqq")).text).toContain("not in my list");
    expect((await discord.person().type("/debug hangman")).text).toMatch(/\d bl read_options/);
    const playground = await launch(["playground", "--port", "0"], options).printed("Ctrl-C");
    for (const path of ["/", "/main.js", "/layout.css"]) {
      expect((await fetch(/http\S+/.exec(playground.stdout)[0] + path)).status).toBe(200);
    }
  },
);
