import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { answer } from "../support/debugger.js";
import { asm, labBot, warningsIn } from "../support/lab.js";

const tutorial = readFileSync("docs/tutorial.md", "utf8");

test("the tutorial works word for word", { tags: "exhaustive" }, async () => {
  const [snippet, greeting, game, mistake] = [...tutorial.matchAll(/```asm\n(.*?)```/gs)].map(
    ([, text]) => text,
  );
  const { ann, manager } = await labBot({ takesUploads: true });
  const first = await asm(ann, snippet);
  expect(first.text).toMatch(/r2 +0x0000000a 10\n.*Z=0/);
  expect((await answer(ann, first, "Edit", snippet.replace("#3", "#13"))).text).toContain("Z=1");
  expect((await asm(ann, greeting)).text).toContain("Take 1 to 3 sticks.\n");

  let seen = await asm(ann, game);
  for (const line of "1x9333") seen = await answer(ann, seen, "Type", line);
  expect([seen.text, warningsIn(seen)]).toEqual([expect.stringContaining("You win!"), []]);

  await answer(ann, seen, "Edit", game.replace("=i_take\n", `$&${mistake}`));
  const crashed = await answer(ann, seen, "Type", "1");
  expect(tutorial).toContain(/Segmentation.* 0x\w+\./.exec(crashed.text)[0]);
  const run = await ann.tap(await ann.tap(crashed, "Debug"), "Continue");
  expect(run.text).toMatch(/Called from turn.*main\\\.s:31/);
  expect((await answer(ann, run, "Run back to the last write", "r0")).text).toContain(
    ">31 bl printf",
  );
  expect((await answer(ann, run, "Run back to the last write", "r0")).text).toContain(
    ">29 ldr r0, [r0]",
  );
  expect((await answer(ann, run, "Look at memory", "r0")).text).toContain("I take");

  await manager.type("/cartridge upload", { filename: "sticks.s", bytes: Buffer.from(game) });
  await ann.type("/play sticks");
  for (const line of "1333") await ann.type(`/type ${line}`);
  expect((await ann.type("/leaderboard cartridge:sticks")).text).toMatch(/Ann.*13/);
});
