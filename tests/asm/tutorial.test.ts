import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { answer, placeOf } from "../support/debugger.js";
import { testBot } from "../support/discord.js";
import { folderWith } from "../support/scratch.js";

const tutorial = readFileSync("docs/tutorial.md", "utf8");
const blocks = (kind) =>
  [...tutorial.matchAll(new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, "gs"))].map(([, text]) => text);

test("the tutorial works word for word, beside a bot that keeps running", async () => {
  const [greeting, game, mistake] = blocks("asm");
  const [first, second, install, rebuild] = blocks("sh");
  const cwd = folderWith();
  for (const path of ["asm", "cartridges", "scripts", "makefile"])
    cpSync(path, join(cwd, path), { recursive: true });
  symlinkSync(resolve("dist"), join(cwd, "dist"));
  mkdirSync(join(cwd, "asm/sticks"));
  const write = (source) => writeFileSync(join(cwd, "asm/sticks/sticks.s"), source);
  const run = (commands, input = "") =>
    String(execFileSync("sh", ["-ec", commands], { cwd, input, stdio: "pipe" }));
  const { ann, arcade } = await testBot({ shelf: join(cwd, "cartridges") });
  // As in the playground.
  arcade.installation.debugsAll = true;

  write(greeting);
  expect(run(first)).toContain("Take 1 to 3 sticks.\n");
  write(game);
  expect(run(second, "1\n9\n3\n3\n3\n")).toMatch(/You win!\nScore: 13\n$/);
  run(install);
  await ann.type("/play sticks");
  expect((await ann.type("/type 1")).text).toContain("I take 1.");

  write(game.replace(/ +print +"\.\\n"\n/, () => mistake));
  run(rebuild);
  await ann.tap(await ann.type("/play sticks"), "End it and swap");
  const crashed = await ann.type("/type 1");
  const [fault, address] = /Segmentation.* 0x(\w+)\./.exec(crashed.text);
  expect(tutorial).toContain(fault);
  let seen = await ann.tap(crashed, "Debug");
  expect(placeOf(seen)).toMatch(/^print_string/);
  expect(seen.text).toMatch(new RegExp(`Called from main.*sticks.*>\\w+ ldrb.*r0=${address}`, "s"));
  for (let taps = 0; taps < 6 && !/>\d+ ldr r0, \[r0\]/.test(seen.text); taps++)
    seen = await ann.tap(seen, "Back");
  expect((await answer(ann, seen, "Look at memory", "r0")).text).toContain("\n2e 0a 00 ");

  write(game.replace(/ +print +"\.\\n"\n/, () => mistake.replace(/ +ldr.*\n/, "")));
  run(rebuild);
  expect(placeOf(await ann.type("/debug sticks"))).toBe("main");
});
