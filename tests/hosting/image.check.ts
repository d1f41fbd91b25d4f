/** `make image`. buildah runs the image in a chroot, on this machine's network. */

import { chmodSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { launch } from "../support/cli.js";
import { watchedDiscord } from "../support/discord.js";
import { freePort } from "../support/redis.js";
import { folderWith } from "../support/scratch.js";
import { run, settingsFor, useWorkers, winBothGames } from "./play.js";

/** What docs/hosting.md has Docker run in the container. */
const recipe = (verb) =>
  new RegExp(`^docker compose ${verb} armcade (.*)`, "m").exec(
    readFileSync("docs/hosting.md", "utf8"),
  )[1];

/** As `docker stop` does. buildah would kill the bot, so the signal goes to the pid in its log. */
function stop(bot) {
  process.kill(JSON.parse(bot.stdout.split("\n")[0]).pid, "SIGTERM");
  return bot.ended;
}

test("the image plays everything as its own user, and is backed up and restored as the docs say", async () => {
  const discord = await watchedDiscord();
  const container = run("buildah", "from", "--pull-never", "localhost/armcade").trim();
  onTestFinished(() => void run("buildah", "rm", container));
  const { Cmd, Healthcheck } = JSON.parse(run("buildah", "inspect", container)).Docker.config;
  const data = folderWith();
  chmodSync(data, 0o777);
  const env = [...settingsFor(discord), `ARMCADE_METRICS_PORT=${await freePort()}`].flatMap(
    (each) => ["--env", each],
  );
  const command = [
    "buildah",
    "run",
    "--isolation",
    "chroot",
    "--cap-drop",
    "ALL",
    "--volume",
    `${data}:/data`,
    ...env,
    container,
    "--",
  ];
  const inside = (...args) => launch(args, { command });
  const statusOf = async (...args) => (await inside(...args).ended).status;
  const health = () => statusOf(...Healthcheck.Test.slice(1));

  expect((await inside("id", "-un").ended).stdout).toBe("node\n");
  expect((await inside("unshare", "--user", "true").ended).stderr).toContain("not permitted");
  expect(await inside("armcade", "doctor").ended).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Landlock kept"),
  });
  expect(await health()).not.toBe(0);
  const bot = await inside(...Cmd).printed("Armcade is ready");
  expect(await health()).toBe(0);
  await winBothGames(discord);
  await useWorkers(discord);

  const ann = discord.person();
  await ann.type("/mastermind guess code:RRGG");
  expect(await statusOf("sh", "-c", recipe("exec"))).toBe(0);
  await ann.type("/mastermind guess code:BBYY");
  expect((await stop(bot)).stdout).toContain("Armcade has stopped");
  expect(await statusOf("sh", "-c", recipe("run --rm"))).toBe(0);
  const restored = await inside(...Cmd).printed("Armcade is ready");
  expect((await ann.type("/mastermind start")).text).toContain("9 guesses left");
  await stop(restored);
});
