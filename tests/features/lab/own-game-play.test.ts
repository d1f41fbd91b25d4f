import { expect, test } from "vitest";
import { expectRefusal } from "../../support/discord.js";
import { handIn, labBot, solution } from "../../support/lab.js";

test("Play asks before it ends another private game, and a second tap ends nothing more", async () => {
  const { ann } = await labBot();
  await ann.tap(await handIn(ann, "hangman", solution("hangman")), "Play");
  const question = await ann.tap(await handIn(ann, "mastermind", solution("mastermind")), "Play");
  expectRefusal(question, /private game of \*\*hangman\*\*.*End it/);
  expect((await ann.type("/type q")).text).toContain("Letters guessed: q");
  expectRefusal(await ann.tap(question, "End it and swap"), "your own `mastermind`");
  await ann.type("/type RRGG");
  expectRefusal(await ann.tap(question, "End it and swap"), /already.*Guess 1: R R G G/s);
});

test("Play offers the latest pass, though the older game was moved since", async () => {
  const { ann } = await labBot();
  const first = await handIn(ann, "hangman", solution("hangman"));
  await ann.tap(first, "Play");
  await handIn(ann, "hangman", `${solution("hangman", "aarch64")}\n`);
  await ann.type("/type q");
  const board = await ann.tap(await ann.tap(first, "Play"), "End it and swap");
  expect(board.text).toMatch(/Letters guessed:\n/);
});

test("Play asks before a student's functions replace a private Mastermind", async () => {
  const { ann } = await labBot();
  await ann.type("/mastermind start private:true");
  const question = await ann.tap(
    await handIn(ann, "find_correct", solution("find_correct")),
    "Play",
  );
  expectRefusal(await ann.tap(question, "End it and swap"), "Your own code");
});

test("a line that is typed while the game is being built stays out of the channel", async () => {
  const { ann, bob } = await labBot();
  await bob.type("/mastermind start");
  const passed = await handIn(ann, "find_correct", solution("find_correct"));
  const answers = await Promise.all([ann.tap(passed, "Play"), ann.type("/mastermind guess RRGG")]);
  expect(answers.map(({ ephemeral }) => ephemeral)).toEqual([true, true]);
});

test("a student's Hangman, which reads one character a line, plays on after any line", async () => {
  const { ann } = await labBot();
  const board = await ann.tap(await handIn(ann, "hangman", solution("hangman")), "Play");
  expect((await ann.tap(board, "Enter")).text).toContain("A guess is one letter");
  await ann.type("/type 字");
  expect((await ann.type("/type Zoo!")).text).toMatch(/Letters guessed: z o\n[^`]*guess\?\n```/);
  expect((await ann.type("/type é")).text).toContain("Letters guessed: z o e\n");
  expect((await ann.type("/type abcdefghijklmnopqrstuvwxyz")).text).toContain("Exit status");
});

test("a student's Mastermind gets no line that its exercise rules out", async () => {
  const { ann } = await labBot();
  await ann.tap(await handIn(ann, "mastermind", solution("mastermind")), "Play");
  const board = await ann.type(`/type !?${"x".repeat(300)}`);
  expect(board.text).toMatch(/\bx{40}\n/);
  expect((await ann.type("/type RRGG")).text).toContain("Guess 1: R R G G");
});
