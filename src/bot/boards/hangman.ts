import { type APISelectMenuOption, ButtonStyle, ComponentType } from "discord.js";
import { chunk } from "es-toolkit/array";
import { RANKED_WORDS_MIN } from "../../arcade/points.js";
import { Refusal } from "../../arcade/refusal.js";
import { readServerWords } from "../../arcade/server-words.js";
import type { Session } from "../../arcade/session.js";
import type { PackedProgram } from "../../emulator/program.js";
import type { Launch } from "../../games/game.js";
import {
  countWords,
  type HangmanOptions,
  type HangmanState,
  HIDDEN,
  hangman,
  hangmanProgram,
  LIVES,
  launchHangman,
  launchHangmanWith,
} from "../../games/hangman.js";
import { button, customId, row } from "../components.js";
import { drawHangman } from "../pictures/hangman.js";
import type { Request, Row } from "../request.js";
import { capitalize, count } from "../text.js";
import type { ActionId, Board } from "./board.js";

export const STANDARD_THEME = "standard";
export const SERVER_THEME = "server";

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
const SQUARES = { hit: "🟩", miss: "🟥", hint: "💡" };

const spaced = (letters: string): string => [...letters].join(" ");

/** A length can narrow a short list to a word or two, which could then be won by heart for ever. */
function launchThemed(program: PackedProgram, options: HangmanOptions): Launch {
  const launched = launchHangman(program, options);
  if (!options.length) return launched;
  const { fitting, all } = countWords(program, options.length);
  if (fitting >= Math.min(RANKED_WORDS_MIN, all)) return launched;
  return { ...launched, options: { ...launched.options, practice: "practice" } };
}

async function launch(request: Request, length = "0", theme = "", evil = ""): Promise<Launch> {
  const { catalog, scopes } = request.arcade;
  const options = { length: Number(length), theme, evil: evil !== "" };
  if (theme === "" || theme === SERVER_THEME) {
    const list = await readServerWords(scopes, request.place.scope);
    if (list) return launchThemed(hangmanProgram(list.words), { ...options, theme: SERVER_THEME });
    if (theme === SERVER_THEME) {
      throw new Refusal(
        "There is no word list here. A server's manager can `/wordlist upload` one.",
      );
    }
  }
  const themed = catalog.themes.get(theme);
  return themed ? launchThemed(themed, options) : launchHangman(catalog.hangman, options);
}

function title({ options: { theme, evil } }: Session): string {
  const name = evil ? "Evil Hangman" : "Hangman";
  if (!theme || theme === STANDARD_THEME) return name;
  return `${name} · ${theme === SERVER_THEME ? "This server's words" : capitalize(theme)}`;
}

function controls({ state }: Session<HangmanState>, id: ActionId): Row[] {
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

export const hangmanBoard: Board<HangmanState> = {
  game: hangman,
  command: "/hangman",
  prompt: { title: "Guess the word", label: "A wrong word costs a life", maxLength: 40 },
  again: ["length", "theme", "evil"],
  launch,
  title,
  text({ state }) {
    const { word, letters, wrongWords, livesLost, closing } = state;
    const hearts = "❤️".repeat(LIVES.length - livesLost) + "🖤".repeat(livesLost);
    const lines = [
      `**\`${spaced(word)}\`** (${word.length} letters)`,
      `Letters guessed: ${spaced(letters) || "none yet"}`,
      wrongWords.length > 0 && `Wrong words: ${wrongWords.join(", ")}`,
      state.results.at(-1) === "hint" && `💡 The hint was ${letters.slice(-1)}.`,
      `${hearts} Lives lost: ${LIVES.slice(0, livesLost) || "none"}`,
      closing && `\n**${closing}**`,
    ];
    return lines.filter(Boolean).join("\n");
  },
  controls,
  contest: {
    picture: ({ state }, mood) => ({
      canvas: drawHangman(state, mood),
      alt: `Hangman: ${spaced(state.word).replaceAll(HIDDEN, "blank")}. ${
        state.closing ?? `${count(LIVES.length - state.livesLost, "life", "lives")} left.`
      }`,
    }),
    daily: (catalog) => launchHangman(catalog.hangman),
    secretPrompt: { title: "Set a word", label: "2 to 20 letters. Only you see it", maxLength: 40 },
    challenge: (catalog, word) => launchHangmanWith(catalog.hangman, word),
    grid: ({ results }) =>
      chunk(results, 8)
        .map((line) => line.map((result) => SQUARES[result]).join(""))
        .join("\n"),
    rules:
      "Find the word before seven misses spell HANGMAN. `/hangman` starts, with a `length`, a `theme` or `evil:true`, where the word keeps dodging. Tap letters, or `/guess` a letter or the word. Each letter that you uncover is 1 point.",
  },
};
