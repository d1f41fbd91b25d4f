import { chunk } from "es-toolkit/array";
import { ALT_MAX } from "../../../bot/limits.js";
import type { Answer, Request } from "../../../bot/request.js";
import { ENGLISH } from "../../../core/languages.js";
import { isRefusal } from "../../../core/refusal.js";
import { shortened, spaced, unbroken } from "../../../core/text.js";
import { asText } from "../../../core/wording/escape.js";
import { languageName } from "../../../core/wording/language-names.js";
import type { Translate } from "../../../core/wording/translate.js";
import { startGame } from "../../play/discord/playing.js";
import { type BuiltInView, builtInView, hintTakers } from "../../play/discord/views/built-in.js";
import type { Access, Display } from "../../play/discord/views/game-view.js";
import { GIVE_UP, HINT } from "../../play/game.js";
import { translateSayings } from "../../play/sayings.js";
import { nameOfPlayer } from "../../play/sessions/people.js";
import { moverOf, type Session } from "../../play/sessions/session.js";
import { ENTRY_MAX, lettersOf } from "../../wordlists/entry.js";
import { mayOffend, offensiveWordIn } from "../../wordlists/filter.js";
import { knownSpelling } from "../../wordlists/known-words.js";
import { SERVER_THEME, STANDARD_THEME, THEMES } from "../../wordlists/shipped.js";
import { type HangmanState, HIDDEN, hangman, LIVES, SPACE } from "../game.js";
import type { HangmanOptions } from "../launch.js";
import { alphabetically, hangmanControls } from "./controls.js";
import { hangmanPicture } from "./picture.js";

type HangmanSession = Session<HangmanState, HangmanOptions>;

/** More would push the board off a phone's screen. */
const NAMED_MOVES = 3;
const MASK = "•••••";
const SQUARES = { hit: "🟩", miss: "🟥", hint: "💡" };
/** Room to type the longest phrase as the board shows it, with a space after each character. */
const TYPED_MAX = 2 * ENTRY_MAX;

export function themeName(t: Translate, theme: string): string {
  const isOurs = [STANDARD_THEME, SERVER_THEME, ...THEMES].includes(theme);
  return isOurs ? t(`theme-${theme}`) : asText(theme);
}

function title({ theme, evil, language = ENGLISH }: HangmanOptions, t: Translate): string {
  const parts = [
    t(evil ? "board-evil-hangman" : "game-hangman"),
    theme && theme !== STANDARD_THEME && themeName(t, theme),
    language !== t.language && languageName(language, t.language),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Undefined for a word that the bot does not know. No list of bad words could keep up with a troll. */
function repeatable(
  { moves, listed, options }: HangmanSession,
  at: number,
  { wordFilter }: Display,
): string | undefined {
  const [guess = "", language] = [moves[at], options.language ?? ENGLISH];
  if (!wordFilter) return asText(guess);
  const known = listed?.includes(at) ? guess : knownSpelling(guess, language);
  return known && !offensiveWordIn(known, language) ? asText(known) : undefined;
}

/** A masked word keeps its guesser's name, however long ago it was guessed. */
function wrongWords(session: HangmanSession, display: Display): string[] {
  const { moves, state } = session;
  return [...moves.keys()]
    .filter((at) => moves[at]?.length !== 1 && state.results[at] === "miss")
    .map(
      (at) =>
        repeatable(session, at, display) ??
        `${MASK} (${nameOfPlayer(display.t, moverOf(session, at))})`,
    );
}

/** In the order guessed, or sorted if that order spells something offensive. */
function guessedLetters(
  { state: { letters }, options }: HangmanSession,
  { wordFilter }: Display,
): string {
  const isSorted = wordFilter && mayOffend(letters, options.language ?? ENGLISH);
  return spaced(isSorted ? [...letters].sort().join("") : letters);
}

function describeMove(session: HangmanSession, at: number, display: Display): string {
  const { moves, state } = session;
  const { t } = display;
  const [move = "", who] = [moves[at], nameOfPlayer(t, moverOf(session, at))];
  if (move === GIVE_UP) return `🏳️ ${t("board-gave-up", { who })}`;
  // Each letter and each hint added one to the letters guessed. The program has é there as e.
  const letter = state.letters.charAt(
    moves.slice(0, at).filter(({ length }) => length === 1).length,
  );
  if (move === HINT) return `💡 ${t("board-took-letter-hint", { who, letter })}`;
  const isWord = move.length > 1;
  if (state.results[at] === "hit")
    return `✅ ${t(isWord ? "board-found-word" : "board-found-letter", { who, letter })}`;
  const guess = isWord ? (repeatable(session, at, display) ?? MASK) : letter;
  return `❌ ${t("board-missed", { who, guess })}`;
}

/** Only the last, if the letters of their lines would spell something offensive. */
function latestMoves({ moves, state, options }: HangmanSession, { wordFilter }: Display): number[] {
  const spelled = state.letters.slice(-NAMED_MOVES - 2);
  const isCut = wordFilter && mayOffend(spelled, options.language ?? ENGLISH);
  return [...moves.keys()].slice(isCut ? -1 : -NAMED_MOVES);
}

/** A phrase may break only between its words. */
function spacedWord(word: string): string {
  if (!word.includes(SPACE)) return spaced(word);
  return word
    .split(SPACE)
    .map((part) => unbroken(spaced(part)))
    .join(` ${SPACE} `);
}

function text(session: HangmanSession, display: Display): string {
  const { t } = display;
  const { word, letters, clue, livesLost, closing } = session.state;
  const hearts = "❤️".repeat(LIVES.length - livesLost) + "🖤".repeat(livesLost);
  const latest = latestMoves(session, display);
  const hinters = hintTakers(t, session, latest[0] ?? 0);
  const wrong = wrongWords(session, display);
  const lines = [
    `**\`${spacedWord(word)}\`** (${t("board-length", { count: lettersOf(word).length })})`,
    clue && t("board-clue", { clue: asText(clue) }),
    letters
      ? t("board-letters-guessed", { letters: guessedLetters(session, display) })
      : t("board-no-letters-guessed"),
    wrong.length > 0 && t("board-wrong-words", { words: wrong.join(", ") }),
    `${hearts} ${t(livesLost ? "board-lives-lost" : "board-no-lives-lost", { lives: LIVES.slice(0, livesLost) })}`,
    hinters && `💡 ${t("board-took-earlier-hint", { who: hinters })}`,
    ...latest.map((at) => describeMove(session, at, display)),
    closing && `**${translateSayings(t, hangman, closing)}**`,
  ];
  return lines.filter(Boolean).join("\n");
}

function describe({ word, livesLost, closing }: HangmanState, t: Translate): string {
  const status = closing
    ? translateSayings(t, hangman, closing, String)
    : t("alt-lives-left", { count: LIVES.length - livesLost });
  const shown = spaced(word).replaceAll(HIDDEN, t("alt-blank"));
  return shortened(`${t("game-hangman")}: ${shown}. ${status}`, ALT_MAX);
}

/** A list that has gone since gives way to the standard words. */
function playHangmanAgain(
  request: Request,
  [length, theme, evil, language]: readonly string[],
  access: Access,
): Promise<Answer> {
  const options = {
    length: length === "any" ? 0 : Number(length) || undefined,
    theme: theme || undefined,
    evil: evil ? true : undefined,
    language,
  };
  return startGame(request, hangmanView, options, access).catch((error) => {
    if (!isRefusal(error, "refusal-no-theme", "refusal-no-server-list")) throw error;
    const standard = { ...options, theme: STANDARD_THEME };
    return startGame(request, hangmanView, standard, access, "play-list-gone");
  });
}

export const hangmanView: BuiltInView<HangmanState, HangmanOptions> = builtInView({
  game: hangman,

  prompt: (t) => ({ title: t("modal-word"), label: t("modal-word-label"), maxLength: TYPED_MAX }),
  optionsToParts({ length, theme = "", evil, language }) {
    // A list has its own language, which may change if the list is replaced.
    const isChosen = language && (!theme || theme === STANDARD_THEME);
    // In a button, 0 means that no length was chosen.
    const parts = [length === 0 ? "any" : String(length ?? 0), theme, evil ? "evil" : ""];
    return isChosen ? [...parts, language] : parts;
  },
  playAgain: playHangmanAgain,
  takesGuesses: true,
  title,
  text,
  controls: hangmanControls,
  picture: ({ state, options }, mood, { t }) => ({
    parts: hangmanPicture(state, mood, t, {
      letters: alphabetically(options),
      language: options.language ?? ENGLISH,
    }),
    alt: describe(state, t),
  }),
  secretPrompt: (t) => ({
    title: t("modal-set-word"),
    label: t("modal-set-word-label"),
    maxLength: TYPED_MAX,
  }),
  grid: ({ state: { results } }) =>
    chunk(results, 8)
      .map((line) => line.map((result) => SQUARES[result]).join(""))
      .join("\n"),
});
