import { type APIEmbedField, ButtonStyle } from "discord.js";
import { enderOf, type Session, scorersOf } from "../../arcade/sessions/session.js";
import { type CartridgeOptions, type CartridgeState, cartridge } from "../../games/cartridge.js";
import { button, row } from "../components.js";
import type { Row } from "../request.js";
import { asText, codeBlock, EMBED_COLORS } from "../text.js";
import type { Translate } from "../wording/translate.js";
import {
  type ActionId,
  actionId,
  authorOf,
  type Board,
  moodOf,
  nameOf,
  playAgain,
  reportField,
} from "./board.js";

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
      value: t("board-scored", { who: nameOf(t, scorer), score: String(scorer.points) }),
    })),
  ];
}

/** The screen shows what came of a line. */
function subtitle(t: Translate, { players, solo, ending }: Session): string {
  const last = ending?.outcome === "given up" ? undefined : players.at(-1);
  return [solo && t("board-solo"), last && t("board-latest-line", { who: last.name })]
    .filter(Boolean)
    .join(" · ");
}

function controls(t: Translate, id: ActionId): Row {
  return row(
    button(t("button-type"), id("ask"), { style: ButtonStyle.Primary, emoji: { name: "⌨️" } }),
    button(t("button-enter"), id("say", "")),
    button(t("button-give-up"), id("giveup"), { style: ButtonStyle.Danger }),
  );
}

export const cartridgeBoard: Board<CartridgeState, CartridgeOptions> = {
  game: cartridge,
  command: "/play",
  prompt: (t) => ({
    title: t("modal-line"),
    label: t("modal-line-label"),
    maxLength: LINE_MAX,
    optional: true,
  }),
  optionsToParts: ({ name }) => [name],
  optionsFromParts: ([name = ""]) => ({ name }),
  render: (session, { t }) => ({
    embeds: [
      {
        title: asText(session.options.title ?? session.options.name),
        author: authorOf(subtitle(t, session)),
        color: EMBED_COLORS[moodOf(session)],
        description: codeBlock(session.state.screen.lines.join("\n"), SCREEN_MAX),
        fields: endingFields(t, session),
      },
    ],
    components: [
      session.ending
        ? row(playAgain(t, cartridge, cartridgeBoard.optionsToParts(session.options), session.solo))
        : controls(t, actionId(cartridge, session)),
    ],
  }),
};
