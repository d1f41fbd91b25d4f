/** `make arm-host`. Debian's arm64 Node, Unicorn and binutils run under qemu-aarch64. */

import { readFileSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { Interaction } from "../../src/playground/discord/interaction.js";
import { launch } from "../support/cli.js";
import { watchedDiscord } from "../support/discord.js";
import { settingsFor, winBothGames } from "./play.js";

const inside = (...args) =>
  launch(args, { command: ["sh", "scripts/on-arm.sh"], cwd: process.cwd() });
const EXERCISE = "/usr/local/lib/node_modules/armcade/exercises/print_game";

/** It links libc. All its cases would exceed the judge's time limit with one emulator inside another. */
function keepOnlyExample() {
  const path = `build/debian-arm64${EXERCISE}/exercise.json`;
  const manifest = JSON.parse(readFileSync(path, "utf8"));
  writeFileSync(path, JSON.stringify({ ...manifest, hidden: [], random: [] }));
}

test("on an arm64 host both games are won, and both architectures get verdicts", async () => {
  // Under qemu the bot is some 15 times slower, and may miss Discord's 3 seconds.
  vi.spyOn(Interaction.prototype, "expire").mockImplementation(() => {});
  const discord = await watchedDiscord();
  expect((await inside("node", "--print", "process.arch").ended).stdout).toBe("arm64\n");
  const settings = [
    ...settingsFor(discord).slice(0, 2),
    `ARMCADE_STORE=sqlite:///tmp/${Date.now()}.sqlite`,
  ];
  const armcade = (...args) => inside("env", ...settings, "armcade", ...args);
  expect(await armcade("doctor").ended).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("native Unicorn played"),
  });
  const bot = await armcade("bot").printed("Armcade is ready");
  await winBothGames(discord);
  await bot.stop();
  keepOnlyExample();
  const sources = ["arm", "aarch64"].map((name) => `${EXERCISE}/${name}.s`);
  expect(await armcade("judge", "print_game", ...sources).ended).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Passed \(arm\).*Passed \(aarch64\)/s),
  });
});
