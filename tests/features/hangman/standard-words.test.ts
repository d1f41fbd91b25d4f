import { expect, test } from "vitest";
import { DAY } from "../../../src/core/calendar.js";
import { LANGUAGES } from "../../../src/core/languages.js";
import { hangman } from "../../../src/features/hangman/game.js";
import { standardPrograms } from "../../../src/features/hangman/launch.js";
import { aboutOf } from "../../../src/features/hangman/program.js";
import { checkProof } from "../../../src/features/play/proofs/check.js";
import { readShipped } from "../../../src/shipped.js";
import { ANN, dump, peek, slotAt, testArcade, travelTo } from "../../support/arcade.js";
import { testBot } from "../../support/discord.js";

const NOON = Date.parse("2027-01-04T12:00Z");
const SHORT_AND_LONG = "ox\nuse\nowls\nzebra\n";

test.each(LANGUAGES)(
  "in %s, the default words are all those of five letters or more",
  async (language) => {
    const words = readShipped("dictionary.txt").toString();
    const { installation } = await testArcade({ words, hasShippedDictionary: true });
    const { whole, byDefault } = standardPrograms(installation, language);
    const { lengths, letters } = aboutOf(whole);
    expect(lengths[4]).toBeGreaterThan(0);
    expect(aboutOf(byDefault).lengths).toEqual(
      Object.fromEntries(Object.entries(lengths).filter(([length]) => length >= 5)),
    );
    expect(aboutOf(byDefault).letters).toBe(letters);
  },
);

test("short words are dealt only when a length asks for them, also by Play again", async () => {
  const { ann } = await testBot({ words: SHORT_AND_LONG, hasShippedDictionary: true });
  const lengthsOver = async (line, games) => {
    const seen = new Set();
    for (let board = await ann.type(line); games-- > 0; ) {
      seen.add(/\((\d+) letters/.exec(board.text)[1]);
      const finished = await ann.type("/giveup");
      if (games > 0) board = await ann.tap(finished, "Play again");
    }
    return [...seen].sort();
  };
  expect(await lengthsOver("/hangman", 12)).toEqual(["5"]);
  expect(await lengthsOver("/hangman length:3", 2)).toEqual(["3"]);
  expect((await lengthsOver("/hangman length:0", 20)).length).toBeGreaterThan(2);
  expect((await ann.type("/daily hangman")).text).toContain("5 letters");
});

test("the operator's dictionary keeps its short words", async () => {
  const { ann } = await testBot({ words: "ox\n" });
  for (const line of ["/hangman", "/daily hangman"])
    expect((await ann.type(line)).text).toContain("2 letters");
});

test("a daily repeats only once its list is used up, and its proof replays", async () => {
  const words = [..."abcdefghij"].map((letter) => `zebr${letter}`);
  travelTo(NOON);
  const { ann, arcade } = await testBot({ words: words.join("\n") });
  const secrets = [];
  for (let day = 0; day < 15; day++) {
    travelTo(NOON + day * DAY);
    const board = await ann.type("/daily hangman");
    const slot = {
      ...slotAt("10", hangman),
      owner: ANN.id,
      day: /\d{4}-\d\d-\d\d/.exec(board.text)[0],
    };
    secrets.push(await peek(arcade, slot));
    expect(JSON.stringify(await dump(arcade.store))).not.toContain("zebr");
  }
  expect(secrets.slice(0, 10).sort()).toEqual(words);
  expect(secrets.slice(5).sort()).toEqual(words);
  const ended = await ann.tap(await ann.type("/giveup"), "Give up");
  const proof = await ann.tap(ended, "Yesterday's proof");
  const { transcript } = (await checkProof(arcade.emulator, String(proof.files[0].bytes))).proof;
  expect(transcript.at(-1)).toBe(`My word was ${secrets.at(-2)}.`);
});
