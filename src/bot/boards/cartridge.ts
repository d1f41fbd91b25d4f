import { type APIEmbedField, ButtonStyle } from "discord.js";
import { enderOf, type Session, scorersOf } from "../../arcade/sessions/session.js";
import { type CartridgeOptions, type CartridgeState, cartridge } from "../../games/cartridge.js";
import { button, row } from "../components.js";
import type { Row } from "../request.js";
import { asText, codeBlock, EMBED_COLORS } from "../text.js";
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

function endingFields(session: Session): APIEmbedField[] {
  const { ending } = session;
  if (!ending) return [];
  const how =
    ending.outcome === "given up"
      ? `${nameOf(enderOf(session))} gave up.`
      : "The program has ended.";
  return [
    ending.report ? reportField(ending.report) : { name: "Game over", value: how },
    ...scorersOf(session).map((scorer) => ({
      name: "Score",
      value: `${nameOf(scorer)} scored ${scorer.points}`,
    })),
  ];
}

/** The screen shows what came of a line. */
function subtitle({ players, solo, ending }: Session): string {
  const last = ending?.outcome === "given up" ? undefined : players.at(-1);
  return [solo && "Solo game", last && `Latest line by ${last.name}`].filter(Boolean).join(" · ");
}

function controls(id: ActionId): Row {
  return row(
    button("Type", id("ask"), { style: ButtonStyle.Primary, emoji: { name: "⌨️" } }),
    button("Enter", id("say", "")),
    button("Give up", id("giveup"), { style: ButtonStyle.Danger }),
  );
}

export const cartridgeBoard: Board<CartridgeState, CartridgeOptions> = {
  game: cartridge,
  command: "/play",
  prompt: { title: "Type a line", label: "Your input", maxLength: LINE_MAX, optional: true },
  optionsToParts: ({ name }) => [name],
  optionsFromParts: ([name = ""]) => ({ name }),
  render: (session) => ({
    embeds: [
      {
        title: asText(session.options.title ?? session.options.name),
        author: authorOf(subtitle(session)),
        color: EMBED_COLORS[moodOf(session)],
        description: codeBlock(session.state.screen.lines.join("\n"), SCREEN_MAX),
        fields: endingFields(session),
      },
    ],
    components: [
      session.ending
        ? row(playAgain(cartridge, cartridgeBoard.optionsToParts(session.options), session.solo))
        : controls(actionId(cartridge, session)),
    ],
  }),
};
