import { type APIEmbedField, ButtonStyle } from "discord.js";
import { chunk } from "es-toolkit/array";
import { EMBED_COLORS } from "../../../bot/colors.js";
import { button, customId, type Prompt, row } from "../../../bot/components.js";
import type { Message, Row } from "../../../bot/message.js";
import { screenParts } from "../../../bot/screen.js";
import { asText } from "../../../core/wording/escape.js";
import type { Translate } from "../../../core/wording/translate.js";
import { withEffect } from "../../play/discord/views/effect.js";
import {
  type ActionId,
  accessOf,
  actionId,
  authorOf,
  type Display,
  type GameView,
  moodOf,
  playAgain,
  playOwnAgain,
  reportField,
  shareButton,
  targetOf,
} from "../../play/discord/views/game-view.js";
import { nameOfPlayer } from "../../play/sessions/people.js";
import { enderOf, scorersOf } from "../../play/sessions/session.js";
import { type CartridgeOptions, type CartridgeState, cartridge, KEYS } from "../game.js";
import type { CartridgeSession } from "../referee.js";

const KEY_LABELS: Readonly<Record<string, string>> = {
  left: "←",
  up: "↑",
  down: "↓",
  right: "→",
  space: "Space",
  escape: "Esc",
  backspace: "⌫",
};
export const LINE_MAX = 1000;
/** Leaves room in the message's 6,000 characters for a crash report. */
const SCREEN_MAX = 4000;

function endingFields(t: Translate, session: CartridgeSession): APIEmbedField[] {
  const [{ ending }, { status }] = [session, session.state];
  if (!ending) return [];
  const how =
    ending.outcome === "given up"
      ? `${t("board-gave-up", { who: nameOfPlayer(t, enderOf(session)) })}.`
      : [t("board-program-ended"), status !== undefined && t("source-exited", { status })]
          .filter(Boolean)
          .join(" ");
  return [
    ending.report ? reportField(t, ending.report) : { name: t("board-game-over"), value: how },
    ...scorersOf(session).map((scorer) => ({
      name: t("board-score"),
      value: withEffect(
        t,
        t("board-scored", { who: nameOfPlayer(t, scorer), score: String(scorer.points) }),
        session,
        scorer.effect,
      ),
    })),
  ];
}

/** Names only the latest player, since the screen already shows the effect of their input. */
function subtitle(t: Translate, session: CartridgeSession): string {
  const { players, solo, privateIn, latestInput, ending, state } = session;
  const last = privateIn || ending?.outcome === "given up" ? undefined : players.at(-1);
  return [
    solo && t("board-solo"),
    privateIn && t(session.exercise ? "board-own-code" : "board-private"),
    last && latestInput && t(`board-latest-${latestInput}`, { who: last.name }),
    state.isRaw && !ending && t("board-takes-keys"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The manifest's buttons, or else default keys such as arrows while the program waits for a key. */
export function keysOffered(
  buttons: CartridgeOptions["buttons"] = [],
  isRaw = false,
): { key: string; label: string }[] {
  if (buttons.length > 0) return buttons.map(({ label }, index) => ({ key: String(index), label }));
  return isRaw ? [...KEYS.keys()].map((key) => ({ key, label: KEY_LABELS[key] ?? key })) : [];
}

export function keyRows(
  buttons: CartridgeOptions["buttons"],
  isRaw: boolean | undefined,
  id: ActionId,
): Row[] {
  const keys = keysOffered(buttons, isRaw).map(({ key, label }) => button(label, id("key", key)));
  // Rows are as even as possible: six buttons make two rows of three.
  return chunk(keys, Math.ceil(keys.length / Math.ceil(keys.length / 5)) || 1).map((some) =>
    row(...some),
  );
}

function controls(t: Translate, session: CartridgeSession): Row[] {
  if (session.ending) {
    const { exercise } = session;
    const debug = button(t("button-debug"), customId("crashed", targetOf(session)));
    return [
      row(
        exercise
          ? playOwnAgain(t, exercise)
          : playAgain(t, cartridge, [session.options.name], accessOf(session)),
        ...(session.privateIn && !exercise ? [shareButton(t, cartridge, session)] : []),
        ...(session.history ? [debug] : []),
      ),
    ];
  }
  const id = actionId(cartridge, session);
  return [
    ...keyRows(session.options.buttons, session.state.isRaw, id),
    row(
      button(t("button-type"), id("ask"), { style: ButtonStyle.Primary, emoji: { name: "⌨️" } }),
      button(t("button-enter"), id("say", "")),
      button(t("button-give-up"), id("giveup"), { style: ButtonStyle.Danger }),
    ),
  ];
}

export const titleOf = ({ title, name }: CartridgeOptions): string =>
  asText(title ?? "").trim() || asText(name);

function render(session: CartridgeSession, { t, pictures }: Display): Message {
  const { block, image, files } = screenParts(
    session.state.screen,
    pictures,
    SCREEN_MAX,
    session.options.name,
  );
  return {
    embeds: [
      {
        title: titleOf(session.options),
        author: authorOf(subtitle(t, session)),
        color: EMBED_COLORS[moodOf(session)],
        description: block,
        fields: endingFields(t, session),
        image,
      },
    ],
    components: controls(t, session),
    files,
  };
}

export function linePrompt(t: Translate): Prompt {
  return {
    title: t("modal-line"),
    label: t("modal-line-label"),
    maxLength: LINE_MAX,
    optional: true,
  };
}

export const cartridgeView: GameView<CartridgeState, CartridgeOptions> = {
  game: cartridge,

  title: titleOf,
  prompt: linePrompt,
  optionsToParts: ({ name }) => [name],
  optionsFromParts: ([name = ""]) => ({ name }),
  render,
};
