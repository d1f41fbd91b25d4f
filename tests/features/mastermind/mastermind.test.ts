import { expect, test } from "vitest";
import { mastermind } from "../../../src/features/mastermind/game.js";
import { peek, slotAt } from "../../support/arcade.js";
import { expectRefusal, testBot } from "../../support/discord.js";
import { CODES, score } from "../../support/scoring.js";

async function started() {
  const scene = await testBot();
  const board = await scene.ann.type("/mastermind start");
  const secret = await peek(scene.arcade, slotAt("10", mastermind));
  return { ...scene, board, secret, misses: CODES.filter((code) => code !== secret) };
}

test("a guess starts a game, unless it is no guess", async () => {
  const { ann } = await testBot();
  expectRefusal(await ann.type("/mastermind guess R Y orange G"), "A code is 4 colors");
  expectRefusal(await ann.type("/giveup"), "No game is running");
  expect((await ann.type("/mastermind guess R Y W G")).text).toMatch(
    /🔴R 🟡Y ⚪W 🟢G.*\d correct color\(s\) in the correct location\n\d correct color\(s\) in the wrong location/s,
  );
});

test("names and emoji are the same guess as letters", async () => {
  const { ann, secret } = await started();
  const [first, ...repeats] =
    secret === "RYWG"
      ? ["BBPP", "blue blue purple purple", "🔵🔵🟣🟣"]
      : ["rywg", "Red, yellow, white, green", "🔴 🟡 ⚪ 🟢"];
  await ann.type(`/mastermind guess ${first}`);
  for (const repeat of repeats)
    expectRefusal(await ann.type(`/mastermind guess ${repeat}`), "already guessed");
});

test("a game is lost after ten guesses, and tells how many codes were left after each", async () => {
  const { ann, secret, misses } = await started();
  const guesses = misses.filter((_, index) => index % 130 === 7);
  let board = null;
  for (const guess of guesses) board = await ann.type(`/mastermind guess ${guess}`);
  expect(board.text).toContain(`Out of guesses. The code was ${[...secret].join(", ")}.`);
  let fitting = CODES;
  const left = guesses.map((guess) => {
    fitting = fitting.filter((code) => `${score(code, guess)}` === `${score(secret, guess)}`);
    return fitting.length;
  });
  expect(board.text).toContain(`Codes left after each guess: ${left.join(" → ")}\n`);
});

test("a game is won by taps alone, and players tapping at once do not mix their picks", async () => {
  const { ann, bob, board, secret, misses } = await started();
  expectRefusal(await ann.tap(board, "Guess"), "picked nothing");
  for (const peg of [0, 1, 2, 3])
    await Promise.all([ann.tap(board, misses[0][peg]), bob.tap(board, secret[peg])]);
  expectRefusal(await bob.tap(board, "R"), "You have all your colors");
  await bob.tap(board, "Undo");
  expectRefusal(await bob.tap(board, "Guess"), "That is 3 colors");
  await ann.tap(board, "Guess");
  expect((await ann.tap(board, "Guess")).text).toContain("9 guesses left");
  const won = await bob.tapAll(board, [secret[3], "Guess"]);
  expect(won.text).toContain("You broke the code in 2 guesses!");
  const [correct, misplaced] = score(secret, misses[0]);
  const found = 2 * correct + misplaced;
  expect((await ann.type("/leaderboard game:mastermind")).text).toMatch(
    new RegExp(`Bob · \\*\\*${8 - found + 5} points\\*\\* · 1 win`),
  );
  expect((await ann.type("/leaderboard game:hangman")).text).toContain(
    "Nobody has points here yet",
  );
});

test("the Hint control shows the program's hint, and halves the points", async () => {
  const { ann, board, secret } = await started();
  expect((await ann.tap(board, "Hint")).text).toContain("Hint: 1296 codes still fit. Try R R G G.");
  const won = await (await ann.tap(board, "Type")).submit(secret);
  expect(won.text).toMatch(/You broke the code in 1 guess!.*Ann \+6 points/s);
});

test("Super Mastermind takes its size from its program, and is played by taps to a win", async () => {
  const { arcade, ann, bob } = await testBot();
  const board = await ann.type("/mastermind start size:super");
  expect(board.text).toMatch(
    /^Super Mastermind\nBreak my code of 5 colors.*🟠O 💎C.*12 guesses left/s,
  );
  const secret = await peek(arcade, slotAt("10", mastermind));
  expect((await bob.tap(board, "Type")).modal.components[0].label).toBe("5 of R G B Y W P O C");
  expectRefusal(await bob.type("/mastermind guess RGBY"), "A code is 5 colors");
  expect((await ann.tap(board, "Hint")).text).toContain(
    "Hint: 32768 codes still fit. Try R R G G B.",
  );
  await ann.tapAll(board, [...secret]);
  expectRefusal(await ann.tap(board, "C"), "all your colors");
  const won = await ann.tap(board, "Guess");
  expect(won.text).toMatch(/5 correct color.*You broke the code in 1 guess!.*Ann \+7 points/s);
  expect((await bob.tap(won, "Play again")).text).toContain("Super Mastermind");
});

test("a guest's share of Super Mastermind is half of its twelve guesses", async () => {
  const { arcade, ann, bob } = await testBot();
  await ann.type("/mastermind start size:super");
  const secret = await peek(arcade, slotAt("10", mastermind));
  const colors = ["orange", "cyan", "🟠", "7", "R", "G", "B", "Y", "W", "P"].filter(
    (color) => color !== secret[0],
  );
  for (const color of [colors[0], colors[1], ...colors.slice(4, 8)])
    expect(
      (await bob.type(`/mastermind guess ${color} ${secret[1] === "R" ? "G" : "R"} R R R`))
        .ephemeral,
    ).toBe(false);
  expectRefusal(await bob.type(`/mastermind guess ${secret}`), "You have spent 6 guesses");
});
