/** `make arm-host`. Debian's arm64 Node, Unicorn and binutils run under qemu-aarch64. */

import { expect, test } from "vitest";
import { launch } from "../support/cli.js";
import { watchedDiscord } from "../support/discord.js";
import { settingsFor, winBothGames } from "./play.js";

const inside = (...args) =>
  launch(args, { command: ["sh", "scripts/on-arm.sh"], cwd: process.cwd() });
const EXERCISES = "/usr/local/lib/node_modules/armcade/exercises";

test("on an arm64 host both games are won, and both architectures get verdicts", async () => {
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
  const sources = ["arm", "aarch64"].map((name) => `${EXERCISES}/print_game/${name}.s`);
  expect(await armcade("judge", "print_game", ...sources).ended).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Passed \(arm\).*Passed \(aarch64\)/s),
  });
});
