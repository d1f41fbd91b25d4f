import { type APIEmbedField, ButtonStyle } from "discord.js";
import { uniq } from "es-toolkit/array";
import { type ActionId, button, customId, type Prompt, row } from "../../../../bot/components.js";
import {
  authorOf,
  crashFields,
  EMBED_COLORS,
  fittingLines,
  PICTURE,
} from "../../../../bot/embeds.js";
import type { Message, Row } from "../../../../bot/message.js";
import type { Mood } from "../../../../bot/pictures/palette.js";
import { type Picture, pngOf } from "../../../../bot/pictures/picture.js";
import { asName, relativeTime } from "../../../../core/wording/escape.js";
import type { Translate } from "../../../../core/wording/translate.js";
import { commitmentOf, resultDigestOf } from "../../../../programs/deal.js";
import { type BuiltInGame, HINT } from "../../game.js";
import { nameOfPlayer } from "../../sessions/people.js";
import {
  guessCount,
  isHinted,
  moverOf,
  type Session,
  scorersOf,
  winnerOf,
} from "../../sessions/session.js";
import { withEffect } from "./effect.js";
import {
  accessOf,
  actionId,
  type Display,
  type GameView,
  moodOf,
  playAgain,
  playOwnAgain,
  shareButton,
  targetOf,
} from "./game-view.js";

/** What is particular to one built-in game's board. */
interface ViewParts<State = unknown, Options = unknown>
  extends Omit<GameView<State, Options>, "render" | "summary"> {
  readonly game: BuiltInGame<State, Options>;
  /** The modal for setting a challenge. */
  secretPrompt(t: Translate): Prompt;
  /** Enough to play by, with no picture. */
  text(session: Session<State, Options>, display: Display): string;
  controls(session: Session<State, Options>, id: ActionId, t: Translate): Row[];
  picture(
    session: Session<State, Options>,
    mood: Mood,
    display: Display,
  ): { parts: Picture; alt: string };
  /** For a review: a line for each guess. */
  guessLines?(session: Session<State, Options>, display: Display): string[];
  /** How the game went, with nothing in it of the secret or the guesses. */
  grid(session: Session<State, Options>, t: Translate): string;
}

export interface BuiltInView<State = unknown, Options = unknown>
  extends ViewParts<State, Options>,
    Pick<GameView<State, Options>, "render" | "summary"> {}

const trophyFor = (session: Session, id: string): string => (id === winnerOf(session) ? "🏆 " : "");

function pointsField(t: Translate, session: Session): APIEmbedField {
  const lines = scorersOf(session).map(({ id, name, points, effect }) => {
    const line = `${trophyFor(session, id)}${asName(name)} +${t("count-points", { count: points })}`;
    return withEffect(
      t,
      line,
      session,
      points > 0 || winnerOf(session) ? effect : { streak: effect?.streak },
    );
  });
  const points = t(session.setter ? "board-challenge-points" : "board-points");
  return {
    name: isHinted(session) ? t("board-halved", { points }) : points,
    value: fittingLines(t, lines),
  };
}

/** A practice game has no points to name its players by. */
function playersField(t: Translate, session: Session): APIEmbedField {
  const lines = session.players
    .toReversed()
    .map(({ id, name }) => trophyFor(session, id) + asName(name));
  return { name: t("board-players"), value: fittingLines(t, lines) };
}

function endingFields(t: Translate, session: Session): APIEmbedField[] {
  const { ending } = session;
  if (!ending) return [];
  return [
    ...(ending.crash ? crashFields(t, ending.crash) : []),
    ...(scorersOf(session).length > 0 ? [pointsField(t, session)] : []),
    ...(session.practice && session.players.length > 1 ? [playersField(t, session)] : []),
  ];
}

function endingControls(t: Translate, parts: ViewParts, session: Session): Row[] {
  const { id, day, options, privateIn, ending, ownCode } = session;
  if (ownCode) return [row(playOwnAgain(t, ownCode))];
  const { name } = parts.game;
  const proof = button(t("button-proof"), customId("proof", id));
  const debug = button(t("button-debug"), customId("ended", id, ending?.crash ? "crash" : ""));
  const share = shareButton(t, parts.game, session);
  const isReviewed = parts.game.launchReview && guessCount(session) > 0 && !ending?.crash;
  const review = isReviewed
    ? [button(t("button-review"), customId("review game", name, targetOf(session)))]
    : [];
  if (day) {
    const earlier = button(t("button-yesterdays-proof"), customId("yesterday", name, day));
    return [row({ ...share, style: ButtonStyle.Primary }, proof, earlier), row(...review, debug)];
  }
  const again = playAgain(t, parts.game, parts.optionsToParts(options), accessOf(session));
  return privateIn
    ? [row(again, share), row(...review, proof, debug)]
    : [row(again, ...review, proof, debug)];
}

function subtitle(t: Translate, session: Session): string | undefined {
  const { day, setter, practice, solo, privateIn, ownCode } = session;
  if (ownCode) return t("board-own-code");
  if (session.race) return t("board-race");
  if (practice) return t("board-practice");
  if (day) return t("board-daily", { day });
  if (privateIn) return t("board-private");
  if (solo) return t("board-solo");
  if (setter?.name) return t("board-challenge", { who: setter.name });
  return setter && t("board-challenge-by-nobody");
}

function deadlineOf(t: Translate, { race, ending }: Session): string {
  return race && !ending ? `\n🏁 ${t("race-ends", { endsAt: relativeTime(race.endsAt) })}` : "";
}

function footer({ deal, moves, ending }: Session): string {
  const commitment = `Commitment ${commitmentOf(deal)}`;
  return ending ? `${commitment}\nResult ${resultDigestOf(deal, moves)}` : commitment;
}

function render(parts: ViewParts, session: Session, display: Display): Message {
  const { t } = display;
  const mood = moodOf(session);
  const picture = display.pictures ? parts.picture(session, mood, display) : undefined;
  return {
    embeds: [
      {
        title: parts.title(session.options, t),
        author: authorOf(subtitle(t, session)),
        color: EMBED_COLORS[mood],
        description: parts.text(session, display) + deadlineOf(t, session),
        fields: endingFields(t, session),
        image: picture && { url: `attachment://${PICTURE}` },
        footer: session.ownCode ? undefined : { text: footer(session) },
      },
    ],
    components: session.ending
      ? endingControls(t, parts, session)
      : parts.controls(session, actionId(parts.game, session), t),
    files: picture && [{ name: PICTURE, description: picture.alt, bytes: pngOf(picture.parts) }],
  };
}

export function builtInView<State, Options>(
  parts: ViewParts<State, Options>,
): BuiltInView<State, Options> {
  return {
    ...parts,
    render: (session, display) => render(parts, session, display),
    summary(session, who, t) {
      const id = session.ending?.outcome === "won" ? "daily-solved" : "daily-unsolved";
      return [t(id, { who, count: guessCount(session) }), parts.grid(session, t)];
    },
  };
}

/** The players who took a hint before move `before`. A hint halves everyone's points. */
export function hintTakers(t: Translate, session: Session, before: number): string | undefined {
  const hints = [...session.moves.keys()].filter((at) => at < before && session.moves[at] === HINT);
  return uniq(hints.map((at) => nameOfPlayer(t, moverOf(session, at)))).join(", ") || undefined;
}
