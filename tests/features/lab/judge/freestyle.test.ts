import { readFileSync } from "node:fs";
import { sumBy } from "es-toolkit/math";
import { describe, expect, test } from "vitest";
import { referenceOf } from "../../../../src/features/lab/judge/judge.js";
import { exerciseNamed, judgeTools, referenceSource, verdictOn } from "../../../support/judge.js";
import { handIn, labBot } from "../../../support/lab.js";
import { underQemu } from "../../../support/qemu-driver.js";

const GAMES = ["mastermind", "hangman"];
const STYLES = ["chatty", "bare", "thumb"];

/** @param program a fixture's style, or a reference's architecture */
const sourceOf = (game, program) =>
  STYLES.includes(program)
    ? readFileSync(`tests/fixtures/freestyle/${game}-${program}.s`, "utf8")
    : referenceSource(`${game}_freestyle`, program);

/** @param edits each old text, and then its replacement. One space stands for any number */
function edited(game, program, ...edits) {
  let source = sourceOf(game, program).replace(/(?<=^[^"\n]*) +/gm, " ");
  for (let at = 0; at < edits.length; at += 2) {
    expect(source).toContain(edits[at]);
    source = source.replace(edits[at], edits[at + 1]);
  }
  return source;
}

const CONFLICT =
  /cannot (all )?be true, since no code fits (them|it):\n(Guess \d+, [RGBYWP ]{7}: .*\n){1,4}/;
const COUNTED_TWICE = new RegExp(`${CONFLICT.source}Each peg .* at most once`);
const FIRST_ONLY =
  /shown as `\w+`. That cannot be true.* would be `\w+`: a letter is shown in every/;

// biome-ignore format: a row for each mistake
const MISTAKES = [
  ["mastermind", "a guess's peg is counted twice", COUNTED_TWICE, "arm", "strb tried, [pegs, other]", "nop"],
  ["mastermind", "a code's peg is counted twice", COUNTED_TWICE, "chatty", "strbge r3, [r0, r2]", "nop"],
  ["mastermind", "a peg is counted twice against a code with no repeats", COUNTED_TWICE, "bare", "w4, eq\n b.eq scored", "w4, eq"],
  ["mastermind", "the right places count as wrong ones too", COUNTED_TWICE, "thumb", "sub r2, r8, r7", "mov r2, r8"],
  ["mastermind", "the counts are swapped", /cannot .*be true.*are the counts swapped/s, "aarch64", "sub w2, w0, right", "sub w1, w0, right", "mov w1, right", "mov w2, right"],
  ["mastermind", "a guess too few", /Guess 9, .*: the program ended.*\nOnly the right guess or the tenth/, "arm", "GUESSES, 10", "GUESSES, 9"],
  ["mastermind", "it ends after one answer", /ended after guess 1, .* counted only \d/, "arm", "GUESSES, 10", "GUESSES, 1"],
  ["mastermind", "a guess too many", /waits for more input after the tenth guess/, "aarch64", "GUESSES, 10", "GUESSES, 11"],
  ["mastermind", "it goes on after the win", /is the code by your own answers.*must end/, "arm", "beq .Lwon", "nop"],
  ["mastermind", "it offers another game", /must end/, "aarch64", ".Lwon:", ".Lwon: bl read_guess"],
  ["mastermind", "three right places win", /the program ended, as if that were the code/, "arm", "cmp right, #PEGS\n beq", "cmp right, #3\n bge"],
  ["mastermind", "the code changes at each guess", CONFLICT, "arm", "bl srand", "nop", "bl count_right", "bl draw_code\n bl count_right"],
  ["mastermind", "both counts are on one line", /could not read .* two lines that begin with a number/, "arm", "place\\n%d", "place, %d"],
  ["mastermind", "a later line begins with a number", /is "50 points".*no count can be over 4/, "arm", "wrong place\\n", "wrong place\\n50 points\\n"],
  ["mastermind", "scanf waits past the line", /printed nothing.*scanf/, "chatty", '" %c"', '" %c "'],
  ["hangman", "only the first of a repeated letter is shown", FIRST_ONLY, "aarch64", "add found, found, #1", "mov w0, #1\n ret"],
  ["hangman", "only the first of a repeated letter is shown, with dashes", FIRST_ONLY, "bare", "sub x20, x20, #1", "sub x20, x20, #1\n mov w3, #0"],
  ["hangman", "a life too few", /ended, with letters still hidden and no more than 6 of 7/, "arm", "LIVES, 7", "LIVES, 6"],
  ["hangman", "a life too few, beside a gallows", /no more than 6 of 7/, "chatty", "cmpne r4, #7", "cmpne r4, #6"],
  ["hangman", "a life too many", /seven lives are lost, but the program waits/, "aarch64", "LIVES, 7", "LIVES, 8"],
  ["hangman", "a life too many, under a title", /seven lives are lost/, "chatty", "cmpne r4, #7", "cmpne r4, #8"],
  ["hangman", "a hit costs a life", /looked for the lives lost as `H\w*`|no more than/, "arm", "addeq lost", "add lost"],
  ["hangman", "the lives are a number", /looked for the lives lost as `HA?`/, "arm", "%.*s", "%d"],
  ["hangman", "it goes on after the win", /every letter of "\w+" is found, but the program waits/, "arm", "beq .Lwon", "nop"],
  ["hangman", "the word is not from the dictionary", /no word of dictionary.txt/, "arm", "bl fclose", "bl fclose\n ldr r0, =word\n mov r1, #'e'\n strb r1, [r0]"],
  ["hangman", "earlier letters are forgotten", /no word of dictionary.txt/, "arm", "strbeq letter, [place]", "movne ip, #'_'\n strb ip, [place]\n ldrb hidden, [next, #-1]\n cmp hidden, #0\n strbeq hidden, [place]\n cmp hidden, letter"],
  ["hangman", "the blanks are stars", /could not read the word.*`-` or `_`/, "aarch64", "#'_'", "#'*'"],
  ["hangman", "scanf waits past the line", /printed nothing.*scanf/, "chatty", '" %c"', '" %c "'],
] as const;

test("the dictionary is as the statement promises, and most of its words repeat a letter", () => {
  const text = readFileSync("exercises/hangman_freestyle/dictionary.txt", "utf8");
  const words = text.trim().split("\n");
  expect(text).toMatch(/^([a-z]{4,10}\n){64}$/);
  expect(text.length).toBeLessThan(600);
  expect(new Set(words).size).toBe(64);
  expect(new Set(words.join("")).size).toBe(26);
  expect(words.filter((word) => /(.).*\1/.test(word)).length).toBeGreaterThan(48);
});

test("a Mastermind that lets every first guess win does not pass", {
  tags: "exhaustive",
}, async () => {
  const source = edited("mastermind", "arm", "beq .Lwon", "b .Lwon");
  expect((await verdictOn("mastermind_freestyle", source)).verdict).toBe("wrong");
});

describe.each(GAMES)("%s_freestyle", { tags: "exhaustive" }, (game) => {
  const name = `${game}_freestyle`;

  test.each(STYLES)("a right game passes in the %s style", async (style) => {
    const { verdict, failure } = await verdictOn(name, sourceOf(game, style));
    expect(verdict, `${failure?.dialog}\n${failure?.message}`).toBe("passed");
  });

  test.each(MISTAKES.filter(([of]) => of === game).map(([, ...row]) => row))(
    "it fails, and says why, if %s",
    async (_, message, program, ...edits) => {
      const { verdict, failure } = await verdictOn(name, edited(game, program, ...edits));
      expect(verdict).toBe("wrong");
      expect(failure.message).toMatch(message);
    },
  );

  test.each(["arm", "aarch64"])("a secret that never changes fails on %s", async (architecture) => {
    const judgment = await verdictOn(name, edited(game, architecture, "bl srand", "nop"));
    expect(judgment).toMatchObject({ verdict: "wrong", distinct: 4 });
  });

  test("the judge wins early, wins at the last chance and loses, and names the secret", async () => {
    const { fixed } = await referenceOf(judgeTools, exerciseNamed(name), "arm");
    const ends = new Set();
    for (const { ruling } of fixed) {
      const [, end, secret] = /(Yes|Game over).* (\w+).$/.exec(ruling.dialog);
      ends.add(`${end}${/Guess 10|HANGMA\n/.test(ruling.dialog) ? " at last" : ""}`);
      expect(ruling.message.replace(/[ "]/g, "")).toMatch(
        new RegExp(`was${secret}|^Theanswersdonotpin`),
      );
    }
    expect([...ends].sort()).toEqual(["Game over at last", "Yes", "Yes at last"]);
  });
});

describe.each(["arm", "aarch64"])("under qemu, %s.s", { tags: "exhaustive" }, (architecture) => {
  const play = (name, lines, files = {}) => {
    const input = `${lines.join("\n")}\n`;
    const [{ output }] = underQemu(exerciseNamed(name), architecture, [{ input, ...files }]);
    return { output, secret: [.../(\w+).$/.exec(output)[1]] };
  };

  test("scores Mastermind by the code that it reveals", () => {
    const guesses = ["RRGG", "BYBY", "WPPW", "RGBY", "PWYB", "GGGR"];
    const { output, secret } = play("mastermind_freestyle", guesses);
    const counts = guesses.map((guess) => {
      const right = secret.filter((color, at) => color === guess[at]).length;
      const countIn = (code, color) => [...code].filter((each) => each === color).length;
      const shared = sumBy([..."RGBYWP"], (color) =>
        Math.min(countIn(secret, color), countIn(guess, color)),
      );
      return `${right} in the right place\n${shared - right} in the wrong place`;
    });
    const won = guesses.indexOf(secret.join(""));
    expect(output.match(/\d in.*\n.*/g) ?? []).toEqual(won < 0 ? counts : counts.slice(0, won));
  });

  test("plays Hangman to its end", () => {
    const files = { "dictionary.txt": "banana\n".repeat(64) };
    expect(play("hangman_freestyle", [..."eatnb"], files).output).toMatch(
      /_a_a_a\nLives lost: HA\n.*_anana\nLives lost: HA\n.*Yes, it is banana!$/s,
    );
    expect(play("hangman_freestyle", [..."cdefghib"], files).output).toMatch(
      /______\nLives lost: HANGMA\nYour letter: Game over/,
    );
  });
});

describe("through the bot", { tags: "exhaustive" }, () => {
  test.each([
    ["mastermind", "GUESSES, 10", "GUESSES, 9", /the program ended, as if that were the code/],
    ["hangman", "LIVES, 7", "LIVES, 6", /no more than 6 of 7 lives lost/],
  ])(
    "a wrong %s shows its dialog and why, and Debug replays it",
    async (game, old, changed, why) => {
      const { ann } = await labBot();
      const wrong = await handIn(ann, `${game}_freestyle`, edited(game, "arm", old, changed));
      expect(wrong.text).toMatch(why);
      const [ending] = /(.*\n){2}Game over. It was \w+/.exec(wrong.text);
      const replayed = await ann.tap(await ann.tap(wrong, "Debug"), "Continue");
      expect(replayed.text).toContain(ending);
    },
  );

  test.each([
    ["mastermind", "R R G G", /R R G G\n(\d in the right place\n\d in the wrong place|Yes)/],
    ["hangman", "e", /letter: e\nWord: [e_]{4,10}\nLives lost: ?H?\n/],
  ])("a passed %s can be played", async (game, line, answer) => {
    const { ann } = await labBot();
    await ann.tap(await handIn(ann, `${game}_freestyle`, sourceOf(game, "aarch64")), "Play");
    expect((await ann.type(`/type ${line}`)).text).toMatch(answer);
  });
});
