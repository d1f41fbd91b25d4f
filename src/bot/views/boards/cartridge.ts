import { type APIEmbedField, ButtonStyle } from "discord.js";
import { chunk } from "es-toolkit/array";
import type { CartridgeSession } from "../../../arcade/referees/cartridge.js";
import { enderOf, type Session, scorersOf } from "../../../arcade/sessions/session.js";
import {
  type CartridgeOptions,
  type CartridgeState,
  cartridge,
  KEYS,
} from "../../../games/cartridges/cartridge.js";
import { shortened } from "../../../games/text.js";
import { button, customId, type Prompt, row } from "../../discord/components.js";
import type { Message, Row } from "../../discord/message.js";
import { asText, codeBlock } from "../../wording/text.js";
import type { Translate } from "../../wording/translate.js";
import { EMBED_COLORS } from "../colors.js";
import { needsPicture, terminalPng } from "../pictures/terminal.js";
import { withEffect } from "./effect.js";
import {
  type ActionId,
  ALT_MAX,
  accessOf,
  actionId,
  authorOf,
  type Display,
  type GameView,
  moodOf,
  nameOf,
  PICTURE,
  playAgain,
  reportField,
  shareButton,
  targetOf,
} from "./game-view.js";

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

function endingFields(t: Translate, session: Session): APIEmbedField[] {
  const { ending } = session;
  if (!ending) return [];
  const how =
    ending.outcome === "given up"
      ? `${t("board-gave-up", { who: nameOf(t, enderOf(session)) })}.`
      : t("board-program-ended");
  return [
    ending.report ? reportField(t, ending.report) : { name: t("board-game-over"), value: how },
    ...scorersOf(session).map((scorer) => ({
      name: t("board-score"),
      value: withEffect(
        t,
        t("board-scored", { who: nameOf(t, scorer), score: String(scorer.points) }),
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
    privateIn && t("board-private"),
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

function keyRows({ options, state }: CartridgeSession, id: ActionId): Row[] {
  const keys = keysOffered(options.buttons, state.isRaw).map(({ key, label }) =>
    button(label, id("key", key)),
  );
  // Rows are as even as possible: six buttons make two rows of three.
  return chunk(keys, Math.ceil(keys.length / Math.ceil(keys.length / 5)) || 1).map((some) =>
    row(...some),
  );
}

function controls(t: Translate, session: CartridgeSession): Row[] {
  if (session.ending) {
    const debug = button(t("button-debug"), customId("crashed", targetOf(session)));
    return [
      row(
        playAgain(t, cartridge, [session.options.name], accessOf(session)),
        ...(session.privateIn ? [shareButton(t, cartridge, session)] : []),
        ...(session.history ? [debug] : []),
      ),
    ];
  }
  const id = actionId(cartridge, session);
  return [
    ...keyRows(session, id),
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
  const { screen } = session.state;
  const text = screen.lines.join("\n");
  const hasPicture = pictures && needsPicture(screen);
  const description = shortened(text.replace(/ +/g, " ").trim(), ALT_MAX) || session.options.name;
  return {
    embeds: [
      {
        title: titleOf(session.options),
        author: authorOf(subtitle(t, session)),
        color: EMBED_COLORS[moodOf(session)],
        description: codeBlock(text, SCREEN_MAX),
        fields: endingFields(t, session),
        image: hasPicture ? { url: `attachment://${PICTURE}` } : undefined,
      },
    ],
    components: controls(t, session),
    files: hasPicture ? [{ name: PICTURE, description, bytes: () => terminalPng(screen) }] : [],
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
  command: "/play",
  title: titleOf,
  prompt: linePrompt,
  optionsToParts: ({ name }) => [name],
  optionsFromParts: ([name = ""]) => ({ name }),
  render,
};
