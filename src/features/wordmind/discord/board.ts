import { compact, partition } from "es-toolkit/array";
import { memoize } from "es-toolkit/function";
import { button, DANGER, PRIMARY, row } from "../../../bot/components.js";
import { ALT_MAX } from "../../../bot/limits.js";
import { shortened, spaced } from "../../../core/text.js";
import { languageName } from "../../../core/wording/language-names.js";
import type { Translate } from "../../../core/wording/translate.js";
import { startGame } from "../../play/discord/playing.js";
import { type BuiltInView, builtInView } from "../../play/discord/views/built-in.js";
import type { Display } from "../../play/discord/views/game-view.js";
import { gridOf, hintLines, latestGuessers } from "../../play/discord/views/guesses.js";
import { translateSayings } from "../../play/sayings.js";
import type { Session } from "../../play/sessions/session.js";
import { collatorOf } from "../../wordlists/alphabet.js";
import { capitalOf, LATIN } from "../../wordlists/entry.js";
import { isOffensive } from "../../wordlists/filter.js";
import { vocabularyOf } from "../../wordlists/vocabulary.js";
import { knownLetters, type Mark, type WordmindState, wordmind } from "../game.js";
import { USUAL_LENGTH, type WordmindOptions } from "../launch.js";
import { wordmindPicture } from "./picture.js";

type WordmindSession = Session<WordmindState, WordmindOptions>;

const TYPED_MAX = 20;
/** They differ in shape too. */
const SIGNS: Record<Mark, string> = { G: "✅", Y: "🔸", "-": "⬛" };

const signsOf = (marks: string): string => [...marks].map((mark) => SIGNS[mark as Mark]).join("");

const alphabetOf = memoize(
  ({ letters = LATIN.basic, language }: WordmindOptions): string =>
    [...letters]
      .sort(collatorOf(language).compare)
      .map((letter) => capitalOf(letter, language))
      .join(""),
  { getCacheKey: ({ letters, language }) => language + letters },
);

/** A vocabulary has no insults, but a language without one takes any letters. */
function wordsShown(
  { state, options: { language } }: WordmindSession,
  { wordFilter }: Display,
): string[] {
  const isScreened = wordFilter && !vocabularyOf(language, state.length);
  return state.rows.map(({ word }) =>
    isScreened && isOffensive(word, language) ? "•".repeat(word.length) : word.toUpperCase(),
  );
}

function keyboardLines(t: Translate, { state, options }: WordmindSession): string[] {
  const known = knownLetters(state);
  const [untried, tried] = partition(
    [...alphabetOf(options)],
    (letter) => !known.has(letter.toLowerCase()),
  );
  const found = tried.filter((letter) => known.get(letter.toLowerCase()) !== "-");
  return compact([
    found.length > 0 && t("board-in-word", { letters: found.join(" ") }),
    t("board-untried", { letters: untried.join(" ") }),
  ]);
}

function guessLines(session: WordmindSession, display: Display): string[] {
  const words = wordsShown(session, display);
  return session.state.rows.map(
    ({ marks }, index) => `\`${spaced(words[index] ?? "")}\` ${signsOf(marks)}`,
  );
}

function text(session: WordmindSession, display: Display): string {
  const { t } = display;
  const { state, options, ending } = session;
  const { length, guesses, rows, hint, closing } = state;
  const lines = [
    ...guessLines(session, display),
    latestGuessers(t, session),
    ...(ending
      ? []
      : rows.length > 0
        ? keyboardLines(t, session)
        : [t("board-find-the-word", { length })]),
    !ending && options.hard && rows.length === 0 && t("board-hard-rule"),
    !ending && rows.length === 0 && !session.practice && t("board-hint-halves"),
    ...hintLines(t, wordmind, session, hint),
    closing
      ? `**${translateSayings(t, wordmind, closing)}**`
      : `**${t("board-guesses-left", { count: guesses - rows.length })}**\n${t("board-marks")}`,
  ];
  return lines.filter(Boolean).join("\n");
}

function describe(
  { rows, closing }: WordmindState,
  words: readonly string[],
  t: Translate,
): string {
  const named = { G: t("picture-correct"), Y: t("picture-misplaced"), "-": t("alt-absent") };
  const guesses = rows.map(({ marks }, index) =>
    [...marks]
      .map((mark, at) => `${words[index]?.[at]} ${named[mark as Mark].toLowerCase()}`)
      .join(", "),
  );
  const parts = [
    t("game-wordmind"),
    closing && translateSayings(t, wordmind, closing),
    ...guesses.reverse(),
  ];
  return shortened(compact(parts).join(". "), ALT_MAX);
}

export const wordmindView: BuiltInView<WordmindState, WordmindOptions> = builtInView({
  game: wordmind,

  takesGuesses: true,
  optionsForFirstMove: {},
  prompt: (t, { length }) => ({
    title: t("modal-word"),
    label: t("modal-guess-label", { length }),
    maxLength: TYPED_MAX,
  }),
  optionsToParts: ({ length, hard, language }) => [String(length), hard ? "hard" : "", language],
  playAgain(request, [length, hard, language], access) {
    const options = {
      length: Number(length) || USUAL_LENGTH,
      hard: hard ? true : undefined,
      language: language || request.settings.language,
    };
    return startGame(request, wordmindView, options, access);
  },
  title: ({ hard, language }, t) =>
    compact([
      t("game-wordmind"),
      hard && t("board-hard"),
      language !== t.language && languageName(language, t.language),
    ]).join(" · "),
  text,
  guessLines,
  controls: ({ state, race }, id, t) => [
    row(
      button(t("button-guess"), id("ask"), PRIMARY),
      button(t("button-hint"), id("hint"), { disabled: state.hint !== null || !!race }),
      button(t("button-give-up"), id("giveup"), DANGER),
    ),
  ],
  picture(session, mood, display) {
    const words = wordsShown(session, display);
    const alphabet = alphabetOf(session.options);
    return {
      parts: wordmindPicture(session.state, mood, display.t, { words, alphabet }),
      alt: describe(session.state, words, display.t),
    };
  },
  secretPrompt: (t) => ({
    title: t("modal-set-word"),
    label: t("modal-set-short-word"),
    maxLength: TYPED_MAX,
  }),
  grid: (session, t) =>
    gridOf(
      t,
      session,
      session.state.rows.map(({ marks }) => signsOf(marks)),
    ),
});
