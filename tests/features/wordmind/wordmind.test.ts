import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../../src/core/languages.js";
import { checkProof } from "../../../src/features/play/proofs/check.js";
import { wordmind } from "../../../src/features/wordmind/game.js";
import { LENGTHS, wordsFor } from "../../../src/features/wordmind/launch.js";
import { ANN, dump, peek, slotAt, travelTo } from "../../support/arcade.js";
import { controlsOf, expectRefusal, testBot } from "../../support/discord.js";

const SLOT = slotAt("10", wordmind);
const guessOn = async (person, board, word) => (await person.tap(board, "Guess")).submit(word);
const challenge = async (person, secret) =>
  (await person.type("/challenge wordmind")).submit(secret);

test("two players solve a word by the form and by both commands, and are paid for what each found", async () => {
  const { ann, bob, manager, arcade } = await testBot();
  const board = await challenge(manager, "Abbey");
  expect(board.text).toContain("Find my word of 5 letters");
  expectRefusal(await guessOn(ann, board, "zzzzz"), /not in my list/);
  expectRefusal(await ann.type("/guess horses"), /a word of 5 letters/);
  const first = await guessOn(ann, board, "K E B A B.");
  expect(first.text).toMatch(
    /`K E B A B` ⬛🔸✅🔸🔸\n.*\nIn the word: A B E\nUntried: C D F G H I J L M.*5 guesses left/s,
  );
  expect(first.files[0].description).toContain("K absent, E wrong place, B right place");
  expectRefusal(await bob.type("/wordmind guess kebab"), /kebab.*already|already.*kebab/);
  const hinted = await bob.tap(await bob.type("/guess books"), "Hint");
  expect(hinted.text).toContain("1 word still fits. Try abbey.");
  const won = await bob.type("/wordmind guess abbey");
  expect(won.text).toMatch(/found the word in 3 guesses!.*🏆 Bob \+5 points.*Ann \+2 points/s);
  const { proof } = await checkProof(
    arcade.emulator,
    String((await ann.tap(won, "Proof")).files[0].bytes),
  );
  expect(proof.transcript).toContain("Marks: - Y G Y Y");
  expect((await ann.tap(won, "Debug")).text).toContain('reads "abbey" here');
  expect((await ann.type("/debug game:wordmind")).text).toContain("push {row, guesses, marks, lr}");
});

test("a game is ranked, stays small in the store, and Play again keeps its options", async () => {
  const { ann, arcade } = await testBot();
  const board = await ann.type("/wordmind start hard:true length:7 language:es");
  expect(board.text).toContain("Wordmind · hard · Spanish");
  expect((await dump(arcade.store))["game:1:10:wordmind"].length).toBeLessThan(4096);
  const won = await guessOn(ann, board, await peek(arcade, SLOT));
  expect((await ann.type("/leaderboard game:wordmind")).text).toContain("Ann · **19 points**");
  expect((await ann.tap(won, "Play again")).text).toMatch(/hard · Spanish.*7 letters/s);
  expect((await ann.type("/giveup game:wordmind")).text).toMatch(/The word was [a-zñ]{7}\./);
});

describe.each(LANGUAGES)("in %s", (language) => {
  test.each(LENGTHS)("a word of %d letters can be won", async (length) => {
    const { ann, arcade } = await testBot();
    expect(wordsFor(language, length).answers.size).toBeGreaterThan(100);
    const board = await ann.type(`/wordmind start length:${length} language:${language}`);
    const secret = await peek(arcade, SLOT);
    const other = [...wordsFor(language, length).answers].findLast((word) => word !== secret);
    expect((await guessOn(ann, board, other)).text).toContain("5 guesses left");
    expect((await guessOn(ann, board, secret.toUpperCase())).text).toContain("found the word");
  });
});

test.each([
  ["en", "books", "bitch"],
  ["es", "Volví", "zzzzz"],
  ["fr", "aérés", "zzzzz"],
  ["pt", "falou", "zzzzz"],
  ["ru", "Книги", "ъъъъъ"],
])("in %s, %s is a word, and %s is none", async (language, word, none) => {
  const { ann } = await testBot();
  const board = await ann.type(`/wordmind start language:${language}`);
  expectRefusal(await guessOn(ann, board, none), /not in my list/);
  expect((await guessOn(ann, board, word)).text).toContain("5 guesses left");
});

test("German takes any letters, and the channel is not shown an insult", async () => {
  const { ann } = await testBot();
  const board = await ann.type("/wordmind start language:de");
  expect((await guessOn(ann, board, "kanal")).text).toContain("`K A N A L`");
  const masked = await guessOn(ann, board, "fotze");
  expect(`${masked.text} ${masked.files[0].description}`).not.toMatch(
    /F O T Z E|F \w+( place)?, O/,
  );
  expect(masked.text).toContain("`• • • • •`");
});

test("a space does not get an insult through as a challenge's secret", async () => {
  const { ann, manager } = await testBot();
  await manager.type("/settings language:de");
  expectRefusal(await challenge(ann, "fot ze"), /takes "fotze" for an offensive word/);
});

test("a challenge's secret must be a word that the others can guess", async () => {
  const { ann } = await testBot();
  expectRefusal(await challenge(ann, "qwxyz"), /not in my list/);
  for (const secret of ["cat", "strawberry", ""])
    expectRefusal(await challenge(ann, secret), /4 to 7/);
  expect((await challenge(ann, "horses")).text).toContain("6 letters");
});

test("the daily is one word for all, its grid has no letter, and its review is each player's own", async () => {
  travelTo("2031-02-15T12:00Z");
  const { ann, bob, arcade } = await testBot();
  await ann.type("/daily wordmind");
  const secret = await peek(arcade, { ...SLOT, owner: ANN.id, day: "2031-02-15" });
  expect((await ann.type("/guess kebab")).ephemeral).toBe(true);
  const won = await ann.type(`/guess ${secret}`);
  const shared = await ann.tap(won, "Share result");
  expect(shared.text).toMatch(/Ann solved it in 2 guesses.\n\n[✅🔸⬛]{5}\n✅{5}\n/u);
  expect(controlsOf(shared).map(({ label }) => label)).not.toContain("Review");
  const review = await ann.tap(won, "Review");
  expectRefusal(
    review,
    /K E B A B.*\nPossible secrets: 976 → \d+\nSkill \*\*\d+\*\* · Luck \*\*\d+\*\*\nThe hint would have played `[A-Z]{5}`.*found/s,
  );
  expectRefusal(await bob.tapAsItWas(won, "Review"), /finish your own first/);
  const bobs = await bob.type("/daily wordmind");
  expectRefusal(await bob.tapAsItWas(won, "Review"), /finish your own first/);
  expect((await guessOn(bob, bobs, secret)).text).toContain("+60 points");
});

test.each([
  ["classic", "R R G G", "1,296"],
  ["super", "R R G G B", "32,768"],
])("anyone may review a %s Mastermind that was given up, in private", async (size, code, all) => {
  const { ann, bob } = await testBot();
  await ann.type(`/mastermind start size:${size}`);
  const board = await ann.type(`/mastermind guess ${code}`);
  const ended = board.text.includes("broke") ? board : await ann.type("/giveup");
  expectRefusal(
    await bob.tap(ended, "Review"),
    new RegExp(`secrets: ${all} → .*\nSkill \\*\\*100\\*\\*.*\n.*\`${code}\``),
  );
});

describe("/guess", () => {
  const titleOf = ({ embeds, ephemeral }) => `${embeds[0]?.title}${ephemeral ? ", private" : ""}`;

  test("goes to the channel's game that its player used last, whatever others do", async () => {
    const { ann, bob } = await testBot();
    travelTo("2031-02-15T12:00Z");
    const hangman = await ann.type("/hangman");
    travelTo("2031-02-15T12:01Z");
    await bob.type("/wordmind start length:7");
    expect(titleOf(await ann.type("/guess e"))).toBe("Hangman");
    travelTo("2031-02-15T12:02Z");
    expectRefusal(await bob.type("/guess kebabs"), /a word of 7 letters/);
    expect(titleOf(await bob.type("/guess marched"))).toBe("Wordmind");
    travelTo("2031-02-15T12:03Z");
    await bob.tapAsItWas(hangman, "A");
    expect(titleOf(await bob.type("/guess l"))).toBe("Hangman");
  });

  test("follows a player who asks for a board, opens its form or is refused there", async () => {
    const { ann, bob } = await testBot();
    const later = () => travelTo(Date.now() + 1000);
    await ann.type("/hangman");
    await ann.type("/wordmind start length:7");
    const switches = {
      e: () => bob.type("/wordmind start"),
      l: async () => bob.tap(await ann.type("/wordmind start"), "Guess"),
      a: () => bob.type("/wordmind guess zzzzzzz"),
    };
    for (const [letter, useWordmind] of Object.entries(switches)) {
      await bob.type("/hangman");
      later();
      expect(titleOf(await bob.type(`/guess ${letter}`))).toBe("Hangman");
      later();
      await useWordmind();
      expectRefusal(await bob.type("/guess crane"), /a word of 7 letters/);
      later();
    }
  });

  test("keeps a daily's guess from a game that began after its player left the channel's", async () => {
    const { ann, bob } = await testBot();
    await ann.type("/daily wordmind");
    await ann.type("/hangman");
    await ann.type("/guess fireball");
    travelTo(Date.now() + 600_000);
    await bob.type("/hangman");
    expect(titleOf(await ann.type("/guess kebab"))).toBe("Wordmind, private");
  });

  test("goes to a daily until its player uses the other game's board, and again once they reopen it", async () => {
    const { ann } = await testBot();
    const hangman = await ann.type("/hangman");
    await ann.type("/daily wordmind");
    await ann.type("/mastermind guess R R G G");
    expect(titleOf(await ann.type("/guess kebab"))).toBe("Wordmind, private");
    await ann.tap(hangman, "A");
    expect(titleOf(await ann.type("/guess l"))).toBe("Hangman");
    await ann.type("/daily wordmind");
    expect(titleOf(await ann.type("/guess books"))).toBe("Wordmind, private");
  });
});
