import { ButtonStyle } from "discord.js";
import { chunk } from "es-toolkit/array";
import { enderOf, moverOf, type Session } from "../../arcade/sessions/session.js";
import { HINT, isGuess } from "../../games/game.js";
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
import { count } from "../text.js";
import { type ActionId, nameOf } from "./board.js";
import { type BuiltInBoard, builtInBoard, hintTakers } from "./built-in.js";

const NAMED_GUESSES = 2;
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

const numbered = (index: number): string => `\`${String(index + 1).padStart(2, "0")}\``;

function history({ rows, codesLeft }: MastermindState): string[] {
  return rows.map((guess, index) => {
    const left = codesLeft[index];
    const after = left === undefined ? "" : ` ${count(left, "code")} left`;
    return `${numbered(index)} ${pegs(guess.code)} \`${keys(guess, ["●", "○", "·"])}\`${after}`;
  });
}

/** On a line of their own, since a name after a row would wrap it on a phone. */
function latestGuessers(session: Session): string {
  const guesses = [...session.moves.keys()].filter((at) => isGuess(session.moves[at] ?? ""));
  const named = guesses.map((at, index) => `${index + 1} by ${nameOf(moverOf(session, at))}`);
  return named.length > 0 ? `Guess ${named.slice(-NAMED_GUESSES).join(", ")}` : "";
}

function text(session: Session<MastermindState>): string {
  const { state, drafts, moves, ending } = session;
  const { rows, feedback, hint, closing } = state;
  const hinters = hintTakers(session, moves.length);
  const lines = [
    ...history(state),
    latestGuessers(session),
    rows.length === 0 &&
      !ending &&
      `Break my code of four colors, which may repeat:\n${pegs(LETTERS)}\nA hint halves the points.`,
    feedback,
    hinters && `💡 ${hinters} took a hint.${hint ? `\n${hint}` : ""}`,
    ...drafts.map(
      (draft) =>
        `${nameOf(draft)} is picking: ${pegs(draft.text)}${" ?".repeat(PEGS - draft.text.length)}`,
    ),
    ending?.outcome === "given up" && `🏳️ ${nameOf(enderOf(session))} gave up`,
    closing
      ? `**${closing}**`
      : `**${count(GUESSES - rows.length, "guess", "guesses")} left** · ● right ○ misplaced`,
  ];
  return lines.filter(Boolean).join("\n");
}

/** A picture cannot say whose pegs these are, so it shows them only while nobody else is playing. */
function loneDraft({ drafts, players, starter }: Session): string {
  const [draft] = drafts;
  const people = [...drafts, ...players].map(({ id }) => id);
  return draft && [...people, starter].every((id) => id === draft.id) ? draft.text : "";
}

function grid({ moves, state }: Session<MastermindState>): string {
  const rows = state.rows.map((guess) => keys(guess, ["✅", "🔸", "⬛"]));
  return moves
    .flatMap((move) => (move === HINT ? "💡 Hint" : isGuess(move) ? (rows.shift() ?? []) : []))
    .join("\n");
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
  picture: (session, mood) => ({
    canvas: drawMastermind(session.state, mood, loneDraft(session)),
    alt: describe(session.state),
  }),
  spends: ["guess", "guesses"],
  secretPrompt: { ...PROMPT, title: "Set a code. Only you see it" },
  grid,
  rules: `Break a code of four colors in ten guesses: ${pegs(LETTERS)}. \`/mastermind start\`, then tap colors, or \`/mastermind guess R Y W G\`. A guess is worth 2 for each right place and 1 for each wrong place, and you earn what it adds to the best so far.`,
});
