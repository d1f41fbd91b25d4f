import { type APISelectMenuOption, ButtonStyle, ComponentType } from "discord.js";
import { chunk } from "es-toolkit/array";
import { moverOf, type Session } from "../../arcade/sessions/session.js";
import { isOffensive } from "../../arcade/word-filter.js";
import { GIVE_UP, HINT } from "../../games/game.js";
import { type HangmanState, HIDDEN, hangman, LIVES } from "../../games/hangman.js";
import { type HangmanOptions, SERVER_THEME, STANDARD_THEME } from "../../games/hangman-launch.js";
import { button, customId, row } from "../components.js";
import { drawHangman } from "../pictures/hangman.js";
import type { Row } from "../request.js";
import { capitalize, count } from "../text.js";
import { type ActionId, nameOf, type View } from "./board.js";
import { type BuiltInBoard, builtInBoard, hintTakers } from "./built-in.js";

/** A message holds 25 buttons or fewer, so the six rarest letters share a menu with the actions. */
const BUTTON_LETTERS = [..."abcdefghiklmnoprstuy"];
const MENU_LETTERS = [..."jqvwxz"];
const ACTIONS: readonly APISelectMenuOption[] = [
  { label: "Guess the word", value: "ask", emoji: { name: "✍️" } },
  {
    label: "Hint",
    value: "hint",
    emoji: { name: "💡" },
    description: "A letter, for a life and half the points",
  },
  { label: "Give up", value: "giveup", emoji: { name: "🏳️" } },
];
/** More would push the board off a phone's screen. */
const NAMED_MOVES = 3;
const SQUARES = { hit: "🟩", miss: "🟥", hint: "💡" };

const spaced = (letters: string): string => [...letters].join(" ");

function title({ theme, evil }: HangmanOptions): string {
  const name = evil ? "Evil Hangman" : "Hangman";
  if (!theme || theme === STANDARD_THEME) return name;
  return `${name} · ${theme === SERVER_THEME ? "This server's words" : capitalize(theme)}`;
}

function controls(state: HangmanState, id: ActionId): Row[] {
  const buttons = BUTTON_LETTERS.map((letter) => {
    const style = state.word.includes(letter) ? ButtonStyle.Success : ButtonStyle.Danger;
    const guessed = state.letters.includes(letter) ? ({ style, disabled: true } as const) : {};
    return button(letter.toUpperCase(), id("say", letter), guessed);
  });
  const rare = MENU_LETTERS.map((letter) => ({
    label: letter.toUpperCase(),
    value: customId("say", letter),
    description: state.letters.includes(letter) ? "Already guessed" : undefined,
  }));
  const menu = row({
    type: ComponentType.StringSelect,
    custom_id: id(),
    // Discord keeps a refused choice selected, and will not send it again unless it can be cleared.
    min_values: 0,
    placeholder: "J Q V W X Z · Word · Hint · Give up",
    options: [...rare, ...ACTIONS],
  });
  return [...chunk(buttons, 5).map((five) => row(...five)), menu];
}

/** As in `f\*\*\*`. */
function masked(word: string, { wordFilter }: View): string {
  return wordFilter && isOffensive(word) ? word.charAt(0) + "\\*".repeat(word.length - 1) : word;
}

/** In the order that they were guessed, unless they were guessed to spell something. */
function guessedLetters(letters: string, { wordFilter }: View): string {
  return spaced(wordFilter && isOffensive(letters) ? [...letters].sort().join("") : letters);
}

function describeMove(session: Session<HangmanState>, at: number, view: View): string {
  const { moves, state } = session;
  const [move = "", who] = [moves[at], nameOf(moverOf(session, at))];
  if (move === GIVE_UP) return `🏳️ ${who} gave up`;
  if (move === HINT) {
    // Each letter and each hint added one to the letters guessed.
    const earlier = moves.slice(0, at).filter(({ length }) => length === 1);
    return `💡 ${who} took a hint: ${state.letters.charAt(earlier.length)}`;
  }
  if (state.results[at] !== "hit")
    return `❌ ${who} missed with ${move.length > 1 ? masked(move, view) : move}`;
  return `✅ ${who} found ${move.length > 1 ? "the word" : move}`;
}

function text(session: Session<HangmanState>, view: View): string {
  const { word, letters, wrongWords, livesLost, closing } = session.state;
  const hearts = "❤️".repeat(LIVES.length - livesLost) + "🖤".repeat(livesLost);
  const latest = [...session.moves.keys()].slice(-NAMED_MOVES);
  const hinters = hintTakers(session, latest[0] ?? 0);
  const lines = [
    `**\`${spaced(word)}\`** (${word.length} letters)`,
    `Letters guessed: ${guessedLetters(letters, view) || "none yet"}`,
    wrongWords.length > 0 &&
      `Wrong words: ${wrongWords.map((wrong) => masked(wrong, view)).join(", ")}`,
    `${hearts} Lives lost: ${LIVES.slice(0, livesLost) || "none"}`,
    hinters && `💡 ${hinters} took a hint earlier`,
    ...latest.map((at) => describeMove(session, at, view)),
    closing && `**${closing}**`,
  ];
  return lines.filter(Boolean).join("\n");
}

export const hangmanBoard: BuiltInBoard<HangmanState, HangmanOptions> = builtInBoard<
  HangmanState,
  HangmanOptions
>({
  game: hangman,
  command: "/hangman",
  prompt: { title: "Guess the word", label: "A wrong word costs a life", maxLength: 40 },
  optionsToParts: ({ length = 0, theme = "", evil }) => [String(length), theme, evil ? "evil" : ""],
  optionsFromParts: ([length, theme, evil]) => ({
    length: Number(length) || undefined,
    theme: theme || undefined,
    evil: evil ? true : undefined,
  }),
  title,
  text,
  controls,
  picture: ({ state }, mood) => ({
    canvas: drawHangman(state, mood),
    alt: `Hangman: ${spaced(state.word).replaceAll(HIDDEN, "blank")}. ${
      state.closing ?? `${count(LIVES.length - state.livesLost, "life", "lives")} left.`
    }`,
  }),
  spends: ["life", "lives"],
  secretPrompt: { title: "Set a word", label: "2 to 20 letters. Only you see it", maxLength: 40 },
  grid: ({ state: { results } }) =>
    chunk(results, 8)
      .map((line) => line.map((result) => SQUARES[result]).join(""))
      .join("\n"),
  rules:
    "Find the word before seven misses spell HANGMAN. `/hangman` starts, with a `length`, a `theme` or `evil:true`, where the word keeps dodging. Tap letters, or `/guess` a letter or the word. Each letter that you uncover is 1 point.",
});
