/** A driver's verdict, and `armcade judge` on a class's zips. */

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PermissionFlagsBits } from "discord.js";
import { median, range } from "es-toolkit/math";
import { documented } from "../tests/support/documented.js";
import { zip } from "../tests/support/zip.js";
import { figure } from "./report.js";
import { solution, timeVerdict } from "./students.js";
import { Subject, scratchFolder } from "./subject.js";

const ZIPS = 200;
const FUNCTIONS = ["find_correct", "find_correct_color", "generate_key", "get_guess", "print_game"];

/** The docs' example, with its 200 random cases. */
async function driver(): Promise<void> {
  const subject = await Subject.start("armcade", { ARMCADE_LAB: "on" });
  const files = documented("scale");
  const upload = { filename: "scale.zip", bytes: await zip(files) };
  await subject.client(1, 0, PermissionFlagsBits.ManageGuild).command("/exercise upload", upload)
    .outcome;
  const times: number[] = [];
  for (const student of range(12))
    times.push(
      await timeVerdict(subject.client(1, student), "scale", files["aarch64.s"], "Passed"),
    );
  figure("A verdict under a driver, the median of 11", median(times.slice(1)), "ms", 1000);
  figure("The slowest of them", Math.max(...times.slice(1)), "ms", 1000);
  await subject.stop();
}

export async function zips(): Promise<void> {
  await driver();
  const folder = scratchFolder();
  const leftover = readFileSync("asm/bin/mastermind");
  for (const index of range(ZIPS)) {
    const files = Object.fromEntries(
      FUNCTIONS.map((name) => [`${name}.s`, `@ ${index}\n${solution(name, "arm")}`]),
    );
    const all = {
      ...files,
      "main.s": solution("mastermind", "arm"),
      makefile: "all:",
      game: leftover,
    };
    writeFileSync(join(folder, `${index}.zip`), await zip(all));
  }
  for (const exercise of ["find_correct_color", "mastermind"]) {
    const began = performance.now();
    execFileSync("node", ["dist/cli/main.js", "judge", exercise, folder], { stdio: "ignore" });
    figure(
      `${ZIPS} zips of six sources, as ${exercise}`,
      (performance.now() - began) / 1000,
      "s",
      60,
    );
  }
}
