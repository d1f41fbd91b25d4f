import { chunk } from "es-toolkit/array";
import { range } from "es-toolkit/math";
import { type ActionId, button, DANGER, PRIMARY, row } from "../../../bot/components.js";
import { ALT_MAX } from "../../../bot/limits.js";
import type { Row } from "../../../bot/message.js";
import { Refusal } from "../../../core/refusal.js";
import { shortened, spaced } from "../../../core/text.js";
import type { Translate } from "../../../core/wording/translate.js";
import { startGame } from "../../play/discord/playing.js";
import { type BuiltInView, builtInView } from "../../play/discord/views/built-in.js";
import type { Display } from "../../play/discord/views/game-view.js";
import { gridOf, hintLines, latestGuessers } from "../../play/discord/views/guesses.js";
import { translateSayings } from "../../play/sayings.js";
import { nameOfPlayer } from "../../play/sessions/people.js";
import type { Session } from "../../play/sessions/session.js";
import {
  COLORS,
  type Color,
  type MastermindOptions,
  type MastermindState,
  mastermind,
  SIZES,
} from "../game.js";
import { mastermindPicture } from "./picture.js";

type MastermindSession = Session<MastermindState, MastermindOptions>;
type Guess = MastermindState["rows"][number];

const TYPED_MAX = 60;

function pegs(code: string): string {
  return [...code].map((letter) => `${COLORS[letter as Color]?.emoji}${letter}`).join(" ");
}

function keys({ code, correct, misplaced }: Guess, [right, wrong, none]: string[]): string {
  return range(code.length)
    .map((key) => (key < correct ? right : key < correct + misplaced ? wrong : none))
    .join("");
}

const numbered = (index: number): string => `\`${String(index + 1).padStart(2, "0")}\``;

const guessLines = ({ rows }: MastermindState): string[] =>
  rows.map(
    (guess, index) => `${numbered(index)} ${pegs(guess.code)} \`${keys(guess, ["●", "○", "·"])}\``,
  );

function text(session: MastermindSession, { t }: Display): string {
  const { state, drafts, ending } = session;
  const { size, rows, hint, closing, codesLeft } = state;
  const latest = rows.at(-1);
  const lines = [
    ...guessLines(state),
    codesLeft.length > 0 && t("board-codes-left", { counts: codesLeft.join(" → ") }),
    latestGuessers(t, session),
    !latest &&
      !ending &&
      [
        t("board-break-the-code", { pegs: size.pegs }),
        pegs(size.colors),
        ...(session.practice ? [] : [t("board-hint-halves")]),
      ].join("\n"),
    latest && t("mastermind-feedback", latest),
    ...hintLines(t, mastermind, session, hint),
    ...drafts.map((draft) =>
      t("board-picking", {
        who: nameOfPlayer(t, draft),
        pegs: pegs(draft.text) + " ?".repeat(size.pegs - draft.text.length),
      }),
    ),
    closing
      ? `**${translateSayings(t, mastermind, closing)}**`
      : `**${t("board-guesses-left", { count: size.guesses - rows.length })}** · ${t("board-keys")}`,
  ];
  return lines.filter(Boolean).join("\n");
}

/** A picture cannot say whose pegs these are, so it shows them only while nobody else is playing. */
function loneDraft({ drafts, players, starter }: Session): string {
  const [draft] = drafts;
  const people = [...drafts, ...players].map(({ id }) => id);
  return draft && [...people, starter].every((id) => id === draft.id) ? draft.text : "";
}

function controls({ state, race }: MastermindSession, id: ActionId, t: Translate): Row[] {
  const colors = [...state.size.colors].map((letter) =>
    button(letter, id("pick", letter), { emoji: { name: COLORS[letter as Color].emoji } }),
  );
  const [first = [], second = []] = chunk(colors, Math.ceil(colors.length / 2));
  const undo = button(t("button-undo"), id("undo"));
  const send = button(t("button-guess"), id("send"), PRIMARY);
  // A phone's width holds four of these buttons.
  const picking =
    first.length < 4
      ? [row(...first, undo), row(...second, send)]
      : [row(...first), row(...second), row(undo, send)];
  return [
    ...picking,
    row(
      button(t("button-type"), id("ask")),
      button(t("button-hint"), id("hint"), { disabled: state.hint !== null || !!race }),
      button(t("button-give-up"), id("giveup"), DANGER),
    ),
  ];
}

function describe({ rows, closing }: MastermindState, t: Translate): string {
  const guesses = rows.map((guess) => t("alt-guess", { ...guess, code: spaced(guess.code) }));
  const parts = [
    `${t("game-mastermind")}.`,
    closing && translateSayings(t, mastermind, closing),
    guesses.join(" ") || t("alt-no-guesses"),
  ];
  return shortened(parts.filter(Boolean).join(" "), ALT_MAX);
}

export const mastermindView: BuiltInView<MastermindState, MastermindOptions> = builtInView({
  game: mastermind,

  optionsForFirstMove: {},
  prompt: (t, { size }) => ({
    title: t("modal-code"),
    label: t("modal-code-label", { pegs: size.pegs, colors: spaced(size.colors) }),
    placeholder: spaced(size.colors.slice(0, size.pegs)),
    maxLength: TYPED_MAX,
  }),
  optionsToParts: ({ size }) => (size ? [size] : []),
  playAgain: (request, [part], access) =>
    startGame(request, mastermindView, { size: SIZES.find((size) => size === part) }, access),
  title: ({ size }, t) => t(size === "super" ? "board-super-mastermind" : "game-mastermind"),
  text,
  controls,
  pick(draft, color, { size }) {
    if (draft.length >= size.pegs) throw new Refusal("refusal-all-picked");
    return draft + color.charAt(0);
  },
  picture: (session, mood, { t }) => ({
    parts: mastermindPicture(session.state, mood, t, loneDraft(session)),
    alt: describe(session.state, t),
  }),
  secretPrompt: (t) => ({
    title: t("modal-set-code"),
    label: t("modal-set-code-label"),
    placeholder: "R Y W G",
    maxLength: TYPED_MAX,
  }),
  guessLines: ({ state }) => guessLines(state),
  grid: (session, t) =>
    gridOf(
      t,
      session,
      session.state.rows.map((guess) => keys(guess, ["✅", "🔸", "⬛"])),
    ),
});
