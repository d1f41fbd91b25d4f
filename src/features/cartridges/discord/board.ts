import { type APIEmbedField, ButtonStyle } from "discord.js";
import { button, customId, DANGER, row } from "../../../bot/components.js";
import { authorOf, crashFields, EMBED_COLORS } from "../../../bot/embeds.js";
import type { Message, Row } from "../../../bot/message.js";
import { endInputButton, keyRows, screenParts } from "../../../bot/screen.js";
import { asText } from "../../../core/wording/escape.js";
import type { Translate } from "../../../core/wording/translate.js";
import { withEffect } from "../../play/discord/views/effect.js";
import {
  accessOf,
  actionId,
  type Display,
  moodOf,
  playAgain,
  playOwnAgain,
  shareButton,
  targetOf,
} from "../../play/discord/views/game-view.js";
import { nameOfPlayer } from "../../play/sessions/people.js";
import { enderOf, scorersOf } from "../../play/sessions/session.js";
import { cartridge } from "../game.js";
import type { CartridgeOptions } from "../options.js";
import type { CartridgeSession } from "../referee.js";

/** Leaves room in the message's 6,000 characters for a crash report. */
const SCREEN_MAX = { running: 4000, crashed: 3400 };

function endingFields(t: Translate, session: CartridgeSession): APIEmbedField[] {
  const [{ ending }, { status }] = [session, session.state];
  if (!ending) return [];
  const exit = status === undefined ? "" : ` ${t("source-exited", { status })}`;
  const how =
    ending.outcome === "given up"
      ? `${t("board-gave-up", { who: nameOfPlayer(t, enderOf(session)) })}.`
      : t("board-program-ended") + exit;
  return [
    ...(ending.crash ? crashFields(t, ending.crash) : [{ name: t("board-game-over"), value: how }]),
    ...scorersOf(session).map((scorer) => {
      const scored = t("board-scored", {
        who: nameOfPlayer(t, scorer),
        score: String(scorer.points),
      });
      return { name: t("board-score"), value: withEffect(t, scored, session, scorer.effect) };
    }),
  ];
}

/** Names only the latest player, since the screen already shows the effect of their input. */
function subtitle(t: Translate, session: CartridgeSession): string {
  const { players, solo, privateIn, latestInput, ending, state } = session;
  const last = privateIn || ending?.outcome === "given up" ? undefined : players.at(-1);
  return [
    solo && t("board-solo"),
    privateIn && t(session.ownCode ? "board-own-code" : "board-private"),
    last && latestInput && t(`board-latest-${latestInput}`, { who: last.name }),
    state.isRaw && !ending && t("board-takes-keys"),
  ]
    .filter(Boolean)
    .join(" · ");
}

function controls(t: Translate, session: CartridgeSession): Row[] {
  if (session.ending) {
    const { ownCode } = session;
    const debug = button(t("button-debug"), customId("crashed", targetOf(session)));
    return [
      row(
        ownCode
          ? playOwnAgain(t, ownCode)
          : playAgain(t, cartridge, [session.options.name], accessOf(session)),
        ...(session.privateIn && !ownCode ? [shareButton(t, cartridge, session)] : []),
        ...(session.history ? [debug] : []),
      ),
    ];
  }
  const id = actionId(cartridge, session);
  return [
    ...keyRows(session.options.buttons, session.state.isRaw, id),
    row(
      button(t("button-type"), id("ask"), { style: ButtonStyle.Primary, emoji: { name: "⌨️" } }),
      endInputButton(t, id),
      button(t("button-enter"), id("say", "")),
      button(t("button-give-up"), id("giveup"), DANGER),
    ),
  ];
}

export const titleOf = ({ title, name }: CartridgeOptions): string =>
  asText(title ?? "").trim() || asText(name);

export function renderCartridge(session: CartridgeSession, { t, pictures }: Display): Message {
  const { state, options } = session;
  const most = SCREEN_MAX[session.ending?.crash ? "crashed" : "running"];
  const { block, image, files } = screenParts(state.screen, pictures, most, options.name);
  return {
    embeds: [
      {
        title: titleOf(options),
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

export function summaryOf(
  { state, options }: CartridgeSession,
  who: string,
  t: Translate,
): string[] {
  if (state.score === null || !options.scores) return [t("cartridge-played", { who })];
  return [t("board-scored", { who, score: String(state.score) })];
}
