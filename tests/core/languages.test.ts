import { PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/core/settings.js";
import { TRANSLATORS } from "../../src/core/wording/translate.js";
import { hangman } from "../../src/features/hangman/game.js";
import { checkProof } from "../../src/features/play/proofs/check.js";
import { dailySlot } from "../../src/features/play/sessions/slot.js";
import { shippedWords } from "../../src/features/wordlists/shipped.js";
import { ANN, BOB, MAX, peek, slotAt } from "../support/arcade.js";
import { controlsOf, expectRefusal, lettersOn, testBot } from "../support/discord.js";
import { emulator } from "../support/engines.js";

const [es, ru] = ["es", "ru"].map((language) => TRANSLATORS.get(language));
const wordsOf = (language) => shippedWords(language).split("\n");

test("public messages are in the server's language, and private ones in the player's", async () => {
  const { discord, manager, tidied } = await testBot();
  const [ivan, yuki] = [
    discord.person(ANN, { locale: "ru" }),
    discord.person(BOB, { locale: "ja" }),
  ];
  const english = await ivan.type("/hangman");
  expect(english.text).toContain("Letters guessed: none yet");
  expectRefusal(await ivan.type("/guess cat"), ru("hangman-wrong-length", { count: 8 }));
  expect((await ivan.tap(english, "Guess the word")).modal.title).toBe(ru("modal-word"));
  expect((await manager.type("/settings language:es")).text).toContain("language: **Español**");

  const board = await ivan.type("/guess z");
  await tidied();
  expect(board.text).toContain(`${es("game-hangman")} · Inglés`);
  expect(board.text).toContain(es("board-missed", { who: "Ann", guess: "z" }));
  expect(english.live.content).toContain(es("board-moved", { link: "|" }).split("|")[0]);
  expectRefusal(await yuki.type("/guess z"), es("refusal-repeated", { guess: "z" }));
  expectRefusal(await ivan.tap(board, es("button-give-up")), ru("play-give-up"));
  expect((await ivan.type("/guess fireball")).text).toContain(
    es("hangman-won", { guesses: 2, lives: 6 }),
  );
  expect((await ivan.type("/leaderboard")).text).toContain(es("ranking-channel"));
  expect((await ivan.type("/stats")).text).toContain(es("stats-title"));
  expect((await ivan.type("/help")).text).toContain(ru("help-about"));
  expect((await manager.type("/settings")).text).toContain("Settings");
});

test.each([...TRANSLATORS])("in %s, Discord takes every kind of message", async (language, t) => {
  const { discord, arcade } = await testBot();
  const locale = { en: "en-GB", es: "es-419", pt: "pt-BR" }[language] ?? language;
  const max = discord.person(MAX, { locale, permissions: PermissionFlagsBits.ManageGuild });
  const say = async (line, file?) => {
    const seen = await max.type(line, file);
    expect(seen.text || seen.modal.title).not.toContain(t("failure-other"));
    return seen;
  };
  expect((await say(`/settings language:${language}`)).text).toContain(t("settings-title"));
  const board = await say("/hangman");
  const secret = await peek(arcade, slotAt());
  expect(language === "en" ? ["fireball"] : wordsOf(language)).toContain(secret);
  await max.tap(board, t("button-hint"));
  const won = await say(`/guess ${secret.toUpperCase()}`);
  expect(won.embeds[0].description).toContain(t("hangman-won", { guesses: 1, lives: 6 }));
  const proof = await max.tap(won, t("button-proof"));
  expect((await checkProof(emulator, String(proof.files[0].bytes))).proof.moves).toHaveLength(2);

  const codes = await say("/mastermind start size:super");
  expect((await max.tap(codes, t("button-type"))).modal.title).toBe(t("modal-code"));
  for (const code of "RRRRG RRRGG RRGGG RGGGG BBBBY BBBYY BBYYY BYYYY WWWWP WWWPP WWPPP WPPPP".split(
    " ",
  ))
    await say(`/mastermind guess ${code}`);
  await say("/daily hangman");
  await max.tap(await max.tap(await say("/giveup"), t("button-give-up")), t("button-share"));
  expect((await say("/guess e")).text).toContain(t("play-own-over", { text: "e" }));
  for (const line of "help stats leaderboard forget".split(" ")) await say(`/${line}`);
  for (const game of ["hangman", "mastermind"]) await say(`/challenge ${game}`);
  await max.tap(await say("/moderate new-season"), t("button-new-season"));
  const bytes = Buffer.from("otter,furry\nox,strong\n1,2");
  const saved = await max.tap(
    await say("/wordlist upload", { filename: "a.csv", bytes }),
    t("button-save-list"),
  );
  expect(saved.text).toContain(t("list-accepted", { count: 2 }));
});

test("command descriptions are localized, and names are not", async () => {
  const { discord } = await testBot();
  const parts = (definition) => [definition, ...(definition.options ?? []).flatMap(parts)];
  for (const part of discord.application
    .commandsOf()
    .filter(({ type }) => type !== 3)
    .flatMap(parts)) {
    expect(Object.keys(part.description_localizations)).toEqual(
      expect.arrayContaining(["de", "es-ES", "es-419", "fr", "pt-BR", "ru"]),
    );
    expect(part.name_localizations).toBeUndefined();
  }
  expect(discord.application.commandsOf()[0].description_localizations.ru).toBe(
    ru("command-hangman"),
  );
});

test("a game in another language has all its letters, is won by taps, and is played again in it", async () => {
  const { arcade, ann } = await testBot();
  const board = await ann.type("/hangman language:ru");
  expect(board.text).toContain("Hangman · Russian");
  expect(lettersOn(board).sort().join("")).toBe("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ");
  const secret = await peek(arcade, slotAt());
  const won = await ann.tapAll(board, [...new Set(secret.replace("ё", "е").toUpperCase())]);
  expect(won.text).toContain(`\`${[...secret].join(" ")}\``);
  expect(won.text).toContain(`Ann +${secret.length + 5} points`);
  expect((await ann.tap(won, "Play again")).text).toContain("Hangman · Russian");
});

test("a language chooses between the server's list and the standard words, and a theme has only its own", async () => {
  const { discord, manager } = await testBot();
  let channel = 20;
  const start = (options) =>
    discord.person(ANN, { channel: String(channel++) }).type(`/hangman ${options}`);
  await manager.type("/settings language:es");
  await manager.type("/wordlist upload", { filename: "a.txt", bytes: Buffer.from("año") });
  for (const options of ["", "language:es"])
    expect((await start(options)).text).toContain(es("theme-server"));
  const english = await start("language:en");
  expect(english.text).toMatch(/^Ahorcado · Inglés\n.*8 letras/);
  expect((await start("theme:standard")).text).toMatch(/^Ahorcado\n/);
  expect((await start("theme:films")).text).toContain(`${es("theme-films")} · Inglés`);
  expectRefusal(await start("theme:films language:es"), "in another language");
  const ended = await discord.person(ANN, { channel: english.channel }).type("/giveup");
  expect(controlsOf(ended)[0].custom_id).toBe("again:hangman:0:::en");
});

test("a daily has the server's words and the player's language, and a change of language spares it", async () => {
  const { discord, arcade, manager, bob } = await testBot();
  const ivan = discord.person(ANN, { locale: "ru" });
  await manager.type("/settings language:es");
  const first = await ivan.type("/daily hangman");
  expect(first.text).toContain(ru("board-no-letters-guessed"));
  await manager.type("/settings language:ru");
  const second = await bob.type("/daily hangman");
  expect(second.text).toContain("Hangman · Spanish");
  expect(lettersOn(second)).toContain("Ñ");
  const secret = await peek(
    arcade,
    dailySlot({ place: slotAt(), player: BOB, settings: DEFAULT_SETTINGS }, hangman),
  );
  expect(wordsOf("es")).toContain(secret);
  const won = await bob.type(`/guess ${secret}`);
  expect((await bob.type(`/guess ${secret.toUpperCase()}`)).ephemeral).toBe(true);
  expect((await bob.tap(won, "Share result")).text).toContain(
    ru("daily-solved", { who: "Bob", count: 1 }),
  );
});

test("a challenge may be a phrase in any alphabet, and its buttons do not hint at it", async () => {
  const { discord, manager, ann, bob } = await testBot();
  const set = async (secret, who = ann) => (await who.type("/challenge hangman")).submit(secret);
  expectRefusal(await set("щука fish"), "letters of the alphabet");
  expectRefusal(await set("f-u-c-k"), "word filter");
  expectRefusal(await set("f u c k!"), "word filter");
  expect(lettersOn(await set("straße", discord.person(ANN, { channel: "12" })))).toHaveLength(26);
  const board = await set("Ёжик в *тумане*!");
  expect(board.text).toContain("`_ _ _ _ / _ / * _ _ _ _ _ _ * !`** (11 letters)");
  expect((await bob.tap(board, "Е")).text).toContain("ё _ _ _ / _ / * _ _ _ _ _ е");
  expect((await ann.type("/giveup")).text).toContain("**My word was ёжик в \\*тумане\\*!.**");

  await manager.type("/settings language:de");
  const [plain, sharp] = [
    await set("Haus"),
    await set("Straße", discord.person(ANN, { channel: "11" })),
  ];
  expect(lettersOn(plain)).toEqual(lettersOn(sharp));
  expect(lettersOn(plain)).toContain("ß");
});
