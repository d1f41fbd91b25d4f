import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { codeBlock } from "../../../src/core/wording/escape.js";
import { cartridge } from "../../../src/features/cartridges/game.js";
import { hangman } from "../../../src/features/hangman/game.js";
import { mastermind } from "../../../src/features/mastermind/game.js";
import { paint } from "../../../src/programs/paint.js";
import { BLANK_SCREEN } from "../../../src/programs/screen.js";
import { scoreIn } from "../../../src/programs/turn.js";
import { turnSchema } from "../../../src/programs/turn-result.js";

const screenAfter = (output) => paint(BLANK_SCREEN, Buffer.from(output));

test.each([hangman, mastermind])(
  "$name's parser gives a valid state, a refusal or its own error",
  (game) => {
    const lines = ["won", "lost", "given-up"].flatMap((name) =>
      readFileSync(`tests/fixtures/dialogs/${game.name}-${name}.txt`, "utf8").split("\n"),
    );
    const excerpt = fc
      .tuple(fc.nat(lines.length), fc.nat(6))
      .map(([at, length]) => `${lines.slice(at, at + length).join("\n")}\n`);
    const output = fc
      .tuple(excerpt, fc.nat(200), fc.nat(3), fc.string({ unit: "binary", maxLength: 3 }))
      .map(([text, at, cut, noise]) => text.slice(0, at) + noise + text.slice(at + cut));
    let states = 0;
    const property = fc.property(fc.array(output, { maxLength: 5 }), (outputs) => {
      let state = null;
      for (const text of outputs) {
        try {
          const reading = game.read(state, text);
          if ("refusal" in reading) expect(reading.refusal).not.toBe("");
          else state = game.stateSchema.parse(reading.state);
          states += Number("state" in reading);
        } catch (error) {
          expect(error.message).toMatch(/printed only a prompt|ended before its first board/);
        }
      }
    });
    fc.assert(property, { numRuns: 2000 });
    expect(states).toBeGreaterThan(200);
  },
);

test.each([
  [hangman, "É", "e"],
  [hangman, " e\u0301\u200b ", "e"],
  [hangman, "Ｅ", "e"],
  [hangman, "a\n!", "a !"],
  [mastermind, "Red, yellow WHITE green", "R, Y W G"],
  [mastermind, "🔴🟡⚪️🟢", "RYWG"],
  [mastermind, "🔴R 🟡Y ⚪W 🟢G", "rywg"],
  [hangman, "h o u s e s", "houses"],
  [hangman, "Houses.", "houses"],
  [hangman, "ice cream", "ice cream"],
  [mastermind, "R-Y-W-P", "r y w p"],
  [mastermind, "red/Y/W/P.", "R y w p"],
  [mastermind, "🔴r🟦p", "RrBp"],
])("typed text, case %#, becomes one plain line", (game, typed, line) => {
  expect(game.toLine(typed)).toBe(line);
});

test.each([
  ["old\n\x1b[2J\x1b[Hnew", ["new"]],
  ["old\n\x1b[H\x1b[Jnew", ["new"]],
  ["old\n\x1bcnew", ["new"]],
  ["loading 10%\rdone\x1b[K\n", ["done"]],
  ["12345\rab", ["ab345"]],
  ["\x1b[1;31mred\x1b[0m\0 \x1b]0;title\x07é\x07", ["red é"]],
  ["a\tb\bc", ["a       c"]],
  ["x\x1b[999999999b\x1b[999999999L", ["x"]],
])("the output %j shows as on a terminal", async (output, lines) => {
  expect((await screenAfter(output)).lines).toEqual(lines);
});

test("only a whole line reports a score, and the last one counts", () => {
  expect(scoreIn(Buffer.from("High Score: 9\nName? "))).toBe(null);
  expect(scoreIn(Buffer.from("Score: 3\n\x1b[1mScore: 12\x1b[0m\r\n"))).toBe(12);
  expect(scoreIn(Buffer.from("Score: 1\nOver\x1b[3;1HScore: 7\x1b[5;1HBye"))).toBe(7);
  expect(cartridge.toLine("Score: 999")).not.toContain("Score:");
});

test("any output makes one code block within the limit", async () => {
  const piece = fc.constantFrom(
    "`",
    "```",
    "\n",
    "\r",
    "\x1b[",
    "\x1b",
    "9",
    ";",
    "H",
    "😀",
    "\0",
    "x".repeat(700),
  );
  const output = fc.array(fc.oneof(piece, fc.string({ unit: "binary" })), {
    maxLength: 80,
    size: "max",
  });
  const property = fc.asyncProperty(output, async (pieces) => {
    const { state } = turnSchema.parse({
      output: "",
      warnings: [],
      state: { screen: await screenAfter(pieces.join("")), score: null },
    });
    const block = codeBlock(state.screen.lines.join("\n"), 4000);
    expect(block.length).toBeLessThanOrEqual(4000);
    expect(block.match(/```/g)).toHaveLength(2);
    expect(block.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  });
  await fc.assert(property, { numRuns: 150 });
});
