import { ButtonStyle } from "discord.js";
import { chunk } from "es-toolkit/array";
import type { Session } from "../../arcade/sessions/session.js";
import {
  COLORS,
  type Color,
  GUESSES,
  type MastermindState,
  mastermind,
  PEGS,
} from "../../games/mastermind.js";
import { button, row } from "../components.js";
import { drawMastermind } from "../pictures/mastermind.js";
import { Objection, type Row } from "../request.js";
import { asText, count } from "../text.js";
import type { ActionId } from "./board.js";
import { type BuiltInBoard, builtInBoard } from "./built-in.js";

const LETTERS = Object.keys(COLORS).join("");
const PROMPT = {
  label: `Four of ${[...LETTERS].join(" ")}`,
  placeholder: "R Y W G",
  maxLength: 60,
};

type Guess = MastermindState["rows"][number];

function pegs(code: string): string {
  return [...code].map((letter) => `${COLORS[letter as Color]?.emoji}${letter}`).join(" ");
}

function keys({ correct, misplaced }: Guess, [right, wrong, none]: readonly string[]): string {
  return [...Array(PEGS).keys()]
    .map((key) => (key < correct ? right : key < correct + misplaced ? wrong : none))
    .join("");
}

function text({ state, drafts }: Session<MastermindState>): string {
  const { rows, feedback, hint, codesLeft, closing, secret } = state;
  const history = rows.map((guess, index) => {
    const left = codesLeft[index];
    const after = left === undefined ? "" : ` ${count(left, "code")} left`;
    return `\`${String(index + 1).padStart(2, "0")}\` ${pegs(guess.code)} \`${keys(guess, ["●", "○", "·"])}\`${after}`;
  });
  const picking = drafts.map(({ name, text }) => {
    return `${asText(name)} is picking: ${pegs(text)}${" ?".repeat(PEGS - text.length)}`;
  });
  const paragraphs = [
    history.join("\n") ||
      `Break my code of four colors, which may repeat:\n${pegs(LETTERS)}\nA hint halves the points.`,
    feedback,
    hint && `💡 ${hint}`,
    picking.join("\n"),
    closing
      ? `**${closing}**${secret ? `\n${pegs(secret)}` : ""}`
      : `${count(GUESSES - rows.length, "guess", "guesses")} left\n● right place · ○ wrong place`,
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

function controls(state: MastermindState, id: ActionId): Row[] {
  const colors = Object.entries(COLORS).map(([letter, { emoji }]) =>
    button(letter, id("pick", letter), { emoji: { name: emoji } }),
  );
  const [first = [], second = []] = chunk(colors, 3);
  return [
    row(...first, button("Undo", id("undo"))),
    row(...second, button("Guess", id("send"), { style: ButtonStyle.Primary })),
    row(
      button("Type", id("ask")),
      button("Hint", id("hint"), { disabled: state.hint !== null }),
      button("Give up", id("giveup"), { style: ButtonStyle.Danger }),
    ),
  ];
}

function describe({ rows, closing }: MastermindState): string {
  const guesses = rows.map(
    ({ code, correct, misplaced }) =>
      `${[...code].join(" ")}: ${correct} in the right place, ${misplaced} in the wrong place.`,
  );
  return `Mastermind. ${guesses.join(" ") || "No guesses yet."} ${closing ?? ""}`.trim();
}

export const mastermindBoard: BuiltInBoard<MastermindState, object> = builtInBoard<
  MastermindState,
  object
>({
  game: mastermind,
  command: "/mastermind start",
  prompt: { ...PROMPT, title: "Guess the code" },
  optionsToParts: () => [],
  optionsFromParts: () => ({}),
  title: () => "Mastermind",
  text,
  controls,
  pick(draft, color) {
    if (draft.length >= PEGS) throw new Objection("You have four colors. Tap Guess, or Undo.");
    return draft + color.charAt(0);
  },
  picture: ({ state, drafts }, mood) => ({
    canvas: drawMastermind(state, mood, drafts.at(-1)?.text ?? ""),
    alt: describe(state),
  }),
  secretPrompt: { ...PROMPT, title: "Set a code. Only you see it" },
  grid: ({ rows }) => rows.map((guess) => keys(guess, ["✅", "🔸", "⬛"])).join("\n"),
  rules: `Break a code of four colors in ten guesses: ${pegs(LETTERS)}. \`/mastermind start\`, then tap colors, or \`/mastermind guess R Y W G\`. A guess is worth 2 for each right place and 1 for each wrong place, and you earn what it adds to the best so far.`,
});
