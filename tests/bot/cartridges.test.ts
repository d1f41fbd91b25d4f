import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { suggest } from "../../src/playground/suggestions.js";
import { dump } from "../support/arcade.js";
import { cartridgeFiles, shelfOf } from "../support/cartridges.js";
import { expectRefusal, testBot } from "../support/discord.js";
import { assemble, build } from "../support/guests.js";

const READ = "mov r0, #0; sub r1, sp, #512; mov r2, #99; mov r7, #3; svc 0";
const cartridges = shelfOf(
  cartridgeFiles("nim", readFileSync("cartridges/nim/game"), { scores: true }),
  cartridgeFiles("number", build("-static", "tests/fixtures/guests/guessing.c")),
  cartridgeFiles(
    "echo",
    assemble(`_start: ${READ}; mov r2, r0; mov r0, #1; mov r7, #4; svc 0; b _start`),
    { scores: true },
  ),
  cartridgeFiles("spin", assemble(`_start: ${READ}; b .`), {
    limits: { instructions: 50_000_000 },
  }),
  cartridgeFiles("crash", assemble("_start: mov r0, #0; oops: str r0, [r0]; b .")),
);

test("Nim is suggested, played by /type and by the modal, and scored", async () => {
  const { discord, ann, bob } = await testBot({ cartridges });
  expect(
    (await suggest(discord.commands, ann.client, "/play n")).map(({ label }) => label),
  ).toEqual(["NIM", "NUMBER", "SPIN"]);
  expectRefusal(await ann.type("/play chess"), "no such cartridge");
  expectRefusal(await ann.type("/type 1"), "Start one with `/play`");
  let board = await ann.type("/play nim");
  const sticks = () => Number(/(\d+) sticks?\nHow many\?\n```$/.exec(board.text)?.[1]);
  const dealt = sticks();
  board = await ann.type(`/type ${dealt % 4}`);
  while (sticks()) board = await (await bob.tap(board, "Type")).submit(String(sticks() % 4));
  expect(board.text).toMatch(new RegExp(`You win!.*Bob scored ${dealt}`, "s"));
  expect((await ann.type("/leaderboard cartridge:nim")).text).toContain(
    `Bob · best score **${dealt}**`,
  );
  expect((await ann.type("/leaderboard")).text).toContain(`nim: Bob · **${dealt}**`);
  expect(board.text).toContain("Latest line by Bob");
  expect((await ann.type("/leaderboard")).text).not.toMatch(/Nobody|0 players/);
  expect((await ann.type("/leaderboard cartridge:Nim")).text).toContain("Bob · best score");
  expect((await bob.type("/stats")).text).toBe(
    `Bob\nStats\nCartridges\nnim: best score ${dealt} · 1 game`,
  );
});

test("a glibc game is stored in under 16 KB, outlives its cartridge, and scores only if it opts in", async () => {
  const first = await testBot({ cartridges });
  expect((await first.ann.type("/play number")).text).toContain(
    "```text\nI am thinking of 1 to 100.\nGuess:\n```",
  );
  await first.ann.type("/type 0");
  expect((await dump(first.arcade.store))["game:1:10:cartridge"].length).toBeLessThan(16 * 1024);
  await first.bot.stop();
  const { ann } = await testBot({ url: first.arcade.url, discord: first.discord });
  const won = await ann.type(
    `/type ${Array.from({ length: 100 }, (_, index) => index + 1).join(" ")}`,
  );
  expect(won.text).toMatch(/Right!\nScore: -?\d+\n```\nGame over/);
  expect((await ann.type("/leaderboard")).text).not.toContain("Ann");
});

test("typed text can neither leave the code block nor report a score", async () => {
  const { ann } = await testBot({ cartridges });
  await ann.type("/play echo");
  expect((await ann.type("/type ``` @everyone \x1b[2J````")).text.match(/```/g)).toHaveLength(2);
  await ann.type("/type Score: 999");
  expect((await ann.type("/giveup")).text).toMatch(/Ann gave up\.$/);
});

test("a spinning or crashing cartridge ends its own game with the cause", async () => {
  const { ann, bob } = await testBot({ cartridges });
  await ann.type("/play spin");
  const spinning = ann.type("/type go");
  expect(await Promise.race([spinning, bob.type("/mastermind start")])).toMatchObject({
    command: "mastermind start",
  });
  expect((await spinning).text).toContain("limit of 50,000,000 instructions a turn");
  expect((await ann.type("/play crash")).text).toMatch(
    /Segmentation fault: write to unmapped address 0x00000000.*<oops>.*r12/s,
  );
  expect((await ann.type("/play nim")).text).toContain("How many?");
});
