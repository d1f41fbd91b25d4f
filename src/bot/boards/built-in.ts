import { type APIEmbedField, ButtonStyle } from "discord.js";
import { uniq } from "es-toolkit/array";
import { commitmentOf, resultDigestOf } from "../../arcade/sessions/deal.js";
import {
  isHinted,
  moverOf,
  type Session,
  scorersOf,
  winnerOf,
} from "../../arcade/sessions/session.js";
import { type BuiltInGame, HINT } from "../../games/game.js";
import { button, customId, type Prompt, row } from "../components.js";
import type { Canvas } from "../pictures/canvas.js";
import type { Mood } from "../pictures/mood.js";
import { encodePng } from "../pictures/png.js";
import type { Message, Row } from "../request.js";
import { asName, count, EMBED_COLORS } from "../text.js";
import {
  type ActionId,
  actionId,
  authorOf,
  type Board,
  FIELD_MAX,
  moodOf,
  nameOf,
  playAgain,
  reportField,
  type View,
} from "./board.js";

const PICTURE = "board.png";

/** What is particular to one built-in game's board. */
interface Look<State = unknown, Options = unknown> extends Omit<Board<State, Options>, "render"> {
  readonly game: BuiltInGame<State, Options>;
  /** For `/help`. */
  readonly rules: string;
  /** What a move can cost, as one and as many. */
  readonly spends: readonly [one: string, many: string];
  /** The modal for setting a challenge. */
  readonly secretPrompt: Prompt;
  title(options: Options): string;
  /** Enough to play by, with no picture. */
  text(session: Session<State, Options>, view: View): string;
  controls(state: State, id: ActionId): Row[];
  picture(session: Session<State, Options>, mood: Mood): { canvas: Canvas; alt: string };
  /** How the game went, with nothing in it of the secret or the guesses. */
  grid(session: Session<State, Options>): string;
}

export interface BuiltInBoard<State = unknown, Options = unknown>
  extends Look<State, Options>,
    Pick<Board<State, Options>, "render"> {}

function pointsField(session: Session): APIEmbedField {
  const lines = scorersOf(session).map(({ id, name, points }) => {
    const trophy = id === winnerOf(session) ? "🏆 " : "";
    return `${trophy}${asName(name)} +${count(points, "point")}`;
  });
  while (lines.join("\n").length > FIELD_MAX) lines.pop();
  const name = session.setter ? "Challenge points" : "Points";
  return { name: isHinted(session) ? `${name}, halved for a hint` : name, value: lines.join("\n") };
}

function endingFields(session: Session): APIEmbedField[] {
  const { ending } = session;
  if (!ending) return [];
  return [
    ...(ending.report ? [reportField(ending.report)] : []),
    ...(scorersOf(session).length > 0 ? [pointsField(session)] : []),
  ];
}

function endingControls(look: Look, { id, day, options, solo }: Session): Row {
  const { name } = look.game;
  const proof = button("Proof", customId("proof", id));
  if (!day) return row(playAgain(look.game, look.optionsToParts(options), solo), proof);
  return row(
    button("Share result", customId("share", name, day), { style: ButtonStyle.Primary }),
    proof,
    button("Yesterday's proof", customId("yesterday", name, day)),
  );
}

function subtitle({ day, setter, practice, solo }: Session): string | undefined {
  if (practice) return "Practice, for no points: very few words have that length";
  if (day) return `Daily puzzle · ${day}`;
  if (solo) return "Solo game";
  return setter && `Challenge set by ${setter.name ?? "a player"}`;
}

function footer({ deal, moves, ending }: Session): string {
  const commitment = `Commitment ${commitmentOf(deal)}`;
  return ending ? `${commitment}\nResult ${resultDigestOf(deal, moves)}` : commitment;
}

function render(look: Look, session: Session, view: View): Message {
  const mood = moodOf(session);
  const picture = view.pictures ? look.picture(session, mood) : undefined;
  return {
    embeds: [
      {
        title: look.title(session.options),
        author: authorOf(subtitle(session)),
        color: EMBED_COLORS[mood],
        description: look.text(session, view),
        fields: endingFields(session),
        image: picture && { url: `attachment://${PICTURE}` },
        footer: { text: footer(session) },
      },
    ],
    components: session.ending
      ? [endingControls(look, session)]
      : look.controls(session.state, actionId(look.game, session)),
    file: picture && { name: PICTURE, description: picture.alt, bytes: encodePng(picture.canvas) },
  };
}

export function builtInBoard<State, Options>(
  look: Look<State, Options>,
): BuiltInBoard<State, Options> {
  return { ...look, render: (session, view) => render(look, session, view) };
}

/** Everyone who took a hint before that move, since a hint costs everyone. */
export function hintTakers(session: Session, before: number): string | undefined {
  const hints = [...session.moves.keys()].filter((at) => at < before && session.moves[at] === HINT);
  return uniq(hints.map((at) => nameOf(moverOf(session, at)))).join(", ") || undefined;
}
