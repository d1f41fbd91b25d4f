import { readdirSync, readFileSync } from "node:fs";
import { FluentResource } from "@fluent/bundle";
import { describe, expect, test } from "vitest";
import { glyphOf } from "../../src/bot/pictures/font.js";
import { inEnglish, TRANSLATORS } from "../../src/core/wording/translate.js";
import { hangman } from "../../src/features/hangman/game.js";
import { mastermind } from "../../src/features/mastermind/game.js";
import { translateSayings } from "../../src/features/play/sayings.js";

const messagesOf = (language) =>
  new Map(
    new FluentResource(readFileSync(`languages/${language}.ftl`, "utf8")).body.map(
      ({ id, value }) => [id, value],
    ),
  );
const ENGLISH = messagesOf("en");
const found = (message, pattern) => [...new Set(JSON.stringify(message).match(pattern))].sort();
const variablesOf = (message) => [
  ...found(message, /(?<="type":"var","name":")\w+/g),
  ...found(message, /(?<="type":"mesg","name":")[\w-]+/g).flatMap((id) =>
    variablesOf(ENGLISH.get(id)),
  ),
];

/** Discord's limits, and for a picture what its layout holds. */
const LIMITS = [
  [/^picture-code/, 4],
  [/^(picture-|game-mastermind)/, 11],
  [/^modal-/, 45],
  [/^button-/, 80],
  [/^(command|menu|theme)-/, 100],
  [/^help-/, 1024],
  [/^(settings-title|stats-title|list-accepted|list-where|ranking-|board-)/, 256],
  [/./, 1000],
];
const LONGEST = {
  letters: "Ж ".repeat(22),
  colors: "R G B Y W P O C",
  game: "Mastermind",
  who: "W".repeat(64),
};

test("there are six languages, each of two files", () => {
  expect(readdirSync("languages").join(" ")).toBe(
    [...TRANSLATORS.keys()]
      .sort()
      .flatMap((each) => (each === "en" ? "en.ftl" : `${each}.ftl ${each}.txt`))
      .join(" "),
  );
  expect([...TRANSLATORS.keys()]).toEqual(expect.arrayContaining("en es pt de fr ru".split(" ")));
});

describe.each([...TRANSLATORS])("%s", (language, t) => {
  const messages = messagesOf(language);

  test("has every message, with the same variables and the same things to type", () => {
    const outline = (all) =>
      [...all].map(([id, message]) => [
        id,
        variablesOf(message),
        found(message, /`\/?[a-z][\w :/-]*`/gi),
      ]);
    expect(outline(messages)).toEqual(outline(ENGLISH));
  });

  test("keeps within Discord's limits", () => {
    const tooLong = [...messages].flatMap(([id, message]) =>
      [0, 1, 2, 5, 1000].flatMap((number) => {
        const text = t(
          id,
          Object.fromEntries(variablesOf(message).map((name) => [name, LONGEST[name] ?? number])),
        );
        return text.length > LIMITS.find(([kind]) => kind.test(id))[1] || !text.trim() ? id : [];
      }),
    );
    expect(tooLong).toEqual([]);
  });

  test("has each of its plural forms wherever it has one", () => {
    const rules = new Intl.PluralRules(language);
    const needed = [...new Set([1, 2, 5, 21].map((number) => rules.select(number)))];
    const lacking = [...messages].filter(([, message]) =>
      [message]
        .flat()
        .some(
          ({ variants }) =>
            variants && needed.some((form) => !variants.some(({ key }) => key.value === form)),
        ),
    );
    expect(lacking.map(([id]) => id)).toEqual([]);
  });

  test("has captions that the font can draw", () => {
    const captions = [...messages.keys()]
      .filter((id) => id.startsWith("picture-"))
      .map((id) => t(id));
    expect(
      [...captions.join("").toUpperCase()].filter((each) => glyphOf(each) === glyphOf("?")),
    ).toEqual([]);
  });
});

test("the source and the catalogs name the same messages", () => {
  const source = readdirSync("src", { recursive: true })
    .filter((file) => file.endsWith(".ts") && !file.startsWith("playground"))
    .map((file) => readFileSync(`src/${file}`, "utf8"))
    .join("");
  const sections = [...new Set([...ENGLISH.keys()].map((id) => id.split("-")[0]))].join("|");
  const named = source.match(new RegExp(`(?<=")(${sections})-[a-z\\d-]+(?=")`, "g"));
  const families = source.match(new RegExp(`(?<=\`)(${sections})-[a-z-]*(?=\\$\\{)`, "g"));
  const options = ["daily-channel", "daily-hour"];
  expect(named.filter((id) => !ENGLISH.has(id) && !options.includes(id))).toEqual([]);
  expect(
    [...ENGLISH.keys()].filter(
      (id) => !named.includes(id) && !families.some((start) => id.startsWith(start)),
    ),
  ).toEqual([]);
});

test.each([hangman, mastermind])(
  "all that $name says to a player is translated, and its English is its own",
  (game) => {
    const lines = readdirSync("tests/fixtures/dialogs")
      .filter((file) => file.startsWith(game.name))
      .flatMap((file) => readFileSync(`tests/fixtures/dialogs/${file}`, "utf8").split("\n"))
      .filter((line) => /^[A-Z].*[.!]$/.test(line));
    expect(lines.length).toBeGreaterThan(4);
    for (const line of lines) {
      expect(translateSayings(inEnglish, game, line)).toBe(line);
      expect(translateSayings(TRANSLATORS.get("ru"), game, line)).not.toMatch(
        /[A-Z][a-z]+ [a-z]+ /,
      );
    }
  },
);

test("Russian counts have their three forms", () => {
  const t = TRANSLATORS.get("ru");
  expect([1, 2, 5, 21].map((count) => t("count-points", { count }))).toEqual([
    "1 очко",
    "2 очка",
    "5 очков",
    "21 очко",
  ]);
});
