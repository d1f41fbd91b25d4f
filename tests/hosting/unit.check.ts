/** `make unit`. systemd boots in a container, on this machine's network. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { watchedDiscord } from "../support/discord.js";
import { run, settingsFor, useWorkers, winBothGames } from "./play.js";

const TREE = "build/debian-unit";

async function boot() {
  const nspawn = spawn(
    "systemd-nspawn",
    ["--quiet", "--register=no", "--keep-unit", "--boot", "--console=passive", "-D", TREE],
    { stdio: "ignore" },
  );
  const ended = once(nspawn, "exit");
  const halt = () => nspawn.kill() && ended;
  onTestFinished(halt);
  const inside = (line) => {
    const [init] = readFileSync(`/proc/${nspawn.pid}/task/${nspawn.pid}/children`, "utf8").split(
      " ",
    );
    return run("nsenter", "--all", "--target", init, "sh", "-c", `exec 2>&1; ${line}`);
  };
  await expect.poll(() => inside("systemctl is-system-running")).toBe("running\n");
  return { inside, halt };
}

test("the unit serves with its jail, outlives a worker and a kill, and comes back after a reboot", async () => {
  const discord = await watchedDiscord();
  for (const path of [
    "var/lib/armcade",
    "etc/systemd/system/multi-user.target.wants/armcade.service",
  ])
    rmSync(`${TREE}/${path}`, { recursive: true, force: true });
  writeFileSync(`${TREE}/etc/armcade.env`, settingsFor(discord).join("\n"), { mode: 0o600 });
  writeFileSync(
    `${TREE}/etc/systemd/system/armcade.service`,
    readFileSync("deploy/armcade.service"),
  );
  let { inside, halt } = await boot();
  const log = () => inside("journalctl --boot --unit armcade --output cat");
  const starts = (count) =>
    expect.poll(() => log().split("Armcade is ready").length - 1, { interval: 500 }).toBe(count);

  inside("id armcade || useradd --system armcade");
  expect(inside("systemd-analyze verify armcade.service")).toBe("");
  console.log(inside("systemd-analyze security armcade.service | tail -n 1"));
  inside("systemctl enable --now armcade");
  await starts(1);
  expect(log()).not.toMatch(/no jail|ARMCADE_LAB/);
  await winBothGames(discord);
  await useWorkers(discord);
  expect(inside("systemctl status --lines 0 armcade")).toContain("bwrap");

  // The container has no memory controller, so the kernel's own killing cannot be brought about.
  expect(inside("systemctl show --value --property OOMPolicy armcade")).toBe("continue\n");
  inside("pkill -KILL -f 'cli/worker[.]js'");
  await useWorkers(discord);
  const ann = discord.person();
  await ann.type("/mastermind guess code:RRGG");
  inside("systemctl kill --signal KILL armcade");
  await starts(2);
  await halt();
  ({ inside, halt } = await boot());
  await starts(1);
  expect((await ann.type("/mastermind start")).text).toContain("9 guesses left");
});
