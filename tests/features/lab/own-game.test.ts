import { expect, test, vi } from "vitest";
import { dump, standings } from "../../support/arcade.js";
import { answer } from "../../support/debugger.js";
import { controlsOf, expectRefusal } from "../../support/discord.js";
import { handIn, labBot, solution } from "../../support/lab.js";

const labelsOf = (message) => controlsOf(message).map(({ label }) => label);

/** It passes, since the judge has no `secret`. In the game it does this first. */
const inGameOnly = (exercise, instructions) =>
  solution(exercise).replace(
    new RegExp(`^${exercise}:`, "m"),
    `${exercise}: ldr r3, =secret; cmp r3, #0; beq 9f; ${instructions}\n9:\n.weak secret\n`,
  );

test("a passed generate_key deals a private, unscored Mastermind on its own board, in a worker", async () => {
  const { ann, bob, arcade } = await labBot();
  const main = "\n.global main, find_correct\nmain: bl puts\nfind_correct: b .\n";
  const passed = await handIn(
    ann,
    "generate_key",
    inGameOnly("generate_key", "ldr r1, =0x05000102; str r1, [r0]; bx lr") + main,
  );
  const channels = await bob.type("/mastermind start");
  const run = vi.spyOn(arcade.emulator, "run");
  const board = await ann.tap(passed, "Play");
  expectRefusal(board, /your own `generate_key`.*Your own code/s);
  expectRefusal(await ann.tap(passed, "Play"), /private game running here already/);
  expect((await ann.tap(board, "Hint")).text).toContain("1296 codes");
  const won = await ann.type("/mastermind guess code:B G R P");
  expectRefusal(won, /You broke the code in 1 guess/);
  expect(run).not.toHaveBeenCalled();
  expect(labelsOf(won)).toEqual(["Play again"]);
  expect(await standings(arcade, { venue: "1", channel: "10" })).toEqual([]);
  expect(
    Object.keys(await dump(arcade.store)).filter((key) => /^(proof|chunk):/.test(key)),
  ).toEqual([]);
  expect(channels.live.revision).toBe(channels.revision);
  expectRefusal(await bob.tapAsItWas(won, "Play again"), /no longer kept/);
  expectRefusal(await ann.tap(won, "Play again"), /Your own code/);
  expect((await ann.type("/giveup")).text).toContain("The code was B, G, R, P.");
});

test("every function that has passed is linked, in place of an older game, and a crash in one ends only that game", async () => {
  const { ann } = await labBot();
  const helper = "\n.global helper\nhelper: bx lr\n";
  await ann.tap(
    await handIn(
      ann,
      "find_correct",
      inGameOnly("find_correct", "mov r0, #0; ldr r0, [r0]") + helper,
    ),
    "Play",
  );
  const passed = await handIn(ann, "find_correct_color", solution("find_correct_color") + helper);
  const board = await ann.tap(await ann.tap(passed, "Play"), "End it and swap");
  expect(board.text).toContain("`find_correct`, `find_correct_color`");
  expectRefusal(
    await ann.type("/mastermind guess code:RRRR"),
    /Segmentation fault.*find_correct.s:\d+/s,
  );
});

test("only a 32-bit function can be played", async () => {
  const { ann } = await labBot();
  expect(labelsOf(await handIn(ann, "find_correct", solution("find_correct", "aarch64")))).toEqual([
    "Next",
    "Edit",
    "Ranking",
  ]);
});

test.each([
  [
    "mastermind",
    "arm",
    /^```text\nYour guess\?\n```$/m,
    "RGBY",
    /Guess 1: R G B Y/,
    /The code was [RGBYWP, ]{10}\./,
  ],
  ["hangman", "aarch64", /Word:( _){3,}\n/, "q", /Letters guessed: q/, /My word was [a-z]{3,}\./],
])(
  "a passed %s is played in a private terminal, with a secret that is not shown",
  async (exercise, architecture, first, line, reply, last) => {
    const { ann } = await labBot();
    const board = await ann.tap(
      await handIn(ann, exercise, solution(exercise, architecture)),
      "Play",
    );
    expectRefusal(board, first);
    expect(labelsOf(board)).not.toContain("Debug");
    expect((await answer(ann, board, "Type", line)).text).toMatch(reply);
    const over = await ann.type("/type text:!");
    expectRefusal(over, last);
    expectRefusal(await ann.tap(over, "Play again"), first);
  },
);

test("a whole game has what its exercise supplies, and can be debugged if it crashes", async () => {
  const { ann } = await labBot();
  const source = solution("mastermind").replace(
    /^main:/m,
    'main: push {r4, lr}; adr r0, 8f; mov r1, #0; bl open; pop {r4, lr}; cmp r0, #0; blt 9f; mov r0, #0; ldr r0, [r0]\nbl random_below\n8: .asciz "mastermind.s"\n.align 2\n9:',
  );
  const crashed = await ann.tap(await handIn(ann, "mastermind", source), "Play");
  expect((await ann.tap(crashed, "Debug")).text).toContain("💥 Segmentation fault");
});
