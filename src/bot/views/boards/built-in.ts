import { type APIEmbedField, ButtonStyle } from "discord.js";
import { uniq } from "es-toolkit/array";
import { commitmentOf, resultDigestOf } from "../../../arcade/sessions/deal.js";
import {
  isHinted,
  moverOf,
  type Session,
  scorersOf,
  winnerOf,
} from "../../../arcade/sessions/session.js";
import { type BuiltInGame, HINT } from "../../../games/game.js";
import { button, customId, type Prompt, row } from "../../discord/components.js";
import type { Message, Row } from "../../discord/message.js";
import { asName } from "../../wording/text.js";
import type { Translate } from "../../wording/translate.js";
import { EMBED_COLORS } from "../colors.js";
import type { Mood } from "../pictures/mood.js";
import { type Picture, pngOf } from "../pictures/picture.js";
import {
  type ActionId,
  actionId,
  authorOf,
  type Board,
  FIELD_MAX,
  moodOf,
  nameOf,
  PICTURE,
  playAgain,
  reportField,
  type View,
} from "./board.js";

/** What is particular to one built-in game's board. */
interface Look<State = unknown, Options = unknown> extends Omit<Board<State, Options>, "render"> {
  readonly game: BuiltInGame<State, Options>;
  /** The modal for setting a challenge. */
  secretPrompt(t: Translate): Prompt;
  title(options: Options, t: Translate): string;
  /** Enough to play by, with no picture. */
  text(session: Session<State, Options>, view: View): string;
  controls(session: Session<State, Options>, id: ActionId, t: Translate): Row[];
  picture(
    session: Session<State, Options>,
    mood: Mood,
    t: Translate,
  ): { parts: Picture; alt: string };
  /** How the game went, with nothing in it of the secret or the guesses. */
  grid(session: Session<State, Options>, t: Translate): string;
}

export interface BuiltInBoard<State = unknown, Options = unknown>
  extends Look<State, Options>,
    Pick<Board<State, Options>, "render"> {}

function pointsField(t: Translate, session: Session): APIEmbedField {
  const lines = scorersOf(session).map(({ id, name, points }) => {
    const trophy = id === winnerOf(session) ? "🏆 " : "";
    return `${trophy}${asName(name)} +${t("count-points", { count: points })}`;
  });
  while (lines.join("\n").length > FIELD_MAX) lines.pop();
  const points = t(session.setter ? "board-challenge-points" : "board-points");
  return {
    name: isHinted(session) ? t("board-halved", { points }) : points,
    value: lines.join("\n"),
  };
}

function endingFields(t: Translate, session: Session): APIEmbedField[] {
  const { ending } = session;
  if (!ending) return [];
  return [
    ...(ending.report ? [reportField(t, ending.report)] : []),
    ...(scorersOf(session).length > 0 ? [pointsField(t, session)] : []),
  ];
}

function endingControls(t: Translate, look: Look, session: Session): Row[] {
  const { id, day, options, solo, ending } = session;
  const { name } = look.game;
  const proof = button(t("button-proof"), customId("proof", id));
  const debug = button(t("button-debug"), customId("ended", id, ending?.report ? "crash" : ""));
  if (!day) return [row(playAgain(t, look.game, look.optionsToParts(options), solo), proof, debug)];
  return [
    row(
      button(t("button-share"), customId("share", name, day), { style: ButtonStyle.Primary }),
      proof,
      button(t("button-yesterdays-proof"), customId("yesterday", name, day)),
    ),
    row(debug),
  ];
}

function subtitle(t: Translate, { day, setter, practice, solo }: Session): string | undefined {
  if (practice) return t("board-practice");
  if (day) return t("board-daily", { day });
  if (solo) return t("board-solo");
  if (setter?.name) return t("board-challenge", { who: setter.name });
  return setter && t("board-challenge-by-nobody");
}

function footer({ deal, moves, ending }: Session): string {
  const commitment = `Commitment ${commitmentOf(deal)}`;
  return ending ? `${commitment}\nResult ${resultDigestOf(deal, moves)}` : commitment;
}

function render(look: Look, session: Session, view: View): Message {
  const { t } = view;
  const mood = moodOf(session);
  const picture = view.pictures ? look.picture(session, mood, t) : undefined;
  return {
    embeds: [
      {
        title: look.title(session.options, t),
        author: authorOf(subtitle(t, session)),
        color: EMBED_COLORS[mood],
        description: look.text(session, view),
        fields: endingFields(t, session),
        image: picture && { url: `attachment://${PICTURE}` },
        footer: { text: footer(session) },
      },
    ],
    components: session.ending
      ? endingControls(t, look, session)
      : look.controls(session, actionId(look.game, session), t),
    files: picture && [{ name: PICTURE, description: picture.alt, bytes: pngOf(picture.parts) }],
  };
}

export function builtInBoard<State, Options>(
  look: Look<State, Options>,
): BuiltInBoard<State, Options> {
  return { ...look, render: (session, view) => render(look, session, view) };
}

/** Everyone who took a hint before that move, since a hint costs everyone. */
export function hintTakers(t: Translate, session: Session, before: number): string | undefined {
  const hints = [...session.moves.keys()].filter((at) => at < before && session.moves[at] === HINT);
  return uniq(hints.map((at) => nameOf(t, moverOf(session, at)))).join(", ") || undefined;
}
