import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { emulator } from "../support/engines.js";
import { buildWithLibrary, runEmulated } from "../support/guests.js";
import { folderWith } from "../support/scratch.js";

const tutorial = readFileSync("docs/tutorial.md", "utf8");
const [greeting, game] = [...tutorial.matchAll(/```asm\n(.*?)```/gs)].map(([, source]) => source);

const run = (source, input?) =>
  runEmulated(emulator, buildWithLibrary(`${folderWith({ "sticks.s": source })}/sticks.s`), input);

test("the tutorial's programs do what it says", async () => {
  expect(await run(greeting)).toMatchObject({ stdout: "Take 1 to 3 sticks.\n", status: 0 });
  expect((await run(game, "1\n9\n3\n3\n3\n")).stdout).toMatch(/You win!\nScore: 13\n$/);
  const { status } = await run(game.replace("#13\n", "#13\nldr r0, [sticks]\n"));
  expect(tutorial).toContain(status.split("\n")[0]);
  expect(status).toContain("<main+0x8>");
});
