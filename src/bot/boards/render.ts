import { type APIEmbed, type APIEmbedField, ButtonStyle } from "discord.js";
import { commitmentOf, isHinted, type Session } from "../../arcade/session.js";
import { button, customId, row } from "../components.js";
import type { Mood } from "../pictures/mood.js";
import { encodePng } from "../pictures/png.js";
import type { Message, Row } from "../request.js";
import { asText, codeBlock, count, EMBED_COLORS } from "../text.js";
import type { Board } from "./board.js";

const FIELD_MAX = 1024;
const PICTURE = "board.png";
/** In a control, in place of a game's id. A daily is the tapping player's own, whoever's board it is. */
export const DAY_MARK = "@";

function moodOf({ ending }: Session): Mood {
  if (!ending) return "playing";
  return ending.outcome === "won" || ending.outcome === "finished" ? "won" : "lost";
}

function pointsField(board: Board, session: Session): APIEmbedField {
  const lines = session.players.map(({ id, name, points }) => {
    const earned = board.contest ? `+${count(points, "point")}` : `scored ${points}`;
    return `${id === session.ending?.winner ? "🏆 " : ""}${asText(name)} ${earned}`;
  });
  while (lines.join("\n").length > FIELD_MAX) lines.pop();
  const name = session.setter ? "Challenge points" : board.contest ? "Points" : "Score";
  return { name: isHinted(session) ? `${name}, halved for a hint` : name, value: lines.join("\n") };
}

function endingFields(board: Board, session: Session): APIEmbedField[] {
  const { ending, players } = session;
  if (!ending) return [];
  const fields = players.length > 0 ? [pointsField(board, session)] : [];
  if (ending.report) {
    return [
      { name: "The program was stopped", value: codeBlock(ending.report, FIELD_MAX) },
      ...fields,
    ];
  }
  const how = ending.outcome === "given up" ? "A player gave up." : "The program has ended.";
  return board.contest ? fields : [{ name: "Game over", value: how }, ...fields];
}

function endingControls(board: Board, { id, day, options }: Session): Row[] {
  const { name } = board.game;
  const primary = { style: ButtonStyle.Primary } as const;
  const proof = button("Proof", customId("proof", id));
  if (day) {
    const share = button("Share result", customId("share", name, day), primary);
    return [row(share, proof, button("Yesterday's proof", customId("yesterday", name, day)))];
  }
  const kept = board.again.map((option) => options[option] ?? "");
  const again = button("Play again", customId("again", name, ...kept), primary);
  return [board.contest ? row(again, proof) : row(again)];
}

function subtitle({ day, setter, options }: Session): string | undefined {
  if (options.practice) return "Practice, for no points: very few words have that length";
  if (day) return `Daily puzzle · ${day}`;
  return setter ? `Challenge set by ${setter.name ?? "a player"}` : undefined;
}

/** A game as a message. */
export function renderBoard(board: Board, session: Session, pictures: boolean): Message {
  const mood = moodOf(session);
  const picture = pictures ? board.contest?.picture(session, mood) : undefined;
  // The author line is not Markdown, so a name in it needs no escaping.
  const author = subtitle(session);
  const embed: APIEmbed = {
    title: board.title(session),
    author: author ? { name: author } : undefined,
    color: EMBED_COLORS[mood],
    description: board.text(session),
    fields: endingFields(board, session),
    image: picture && { url: `attachment://${PICTURE}` },
    footer: board.contest && { text: `Commitment ${commitmentOf(session.deal)}` },
  };
  const game = session.day ? DAY_MARK + session.day : session.id;
  return {
    embeds: [embed],
    components: session.ending
      ? endingControls(board, session)
      : board.controls(session, (...action) => customId("move", board.game.name, game, ...action)),
    file: picture && { name: PICTURE, description: picture.alt, bytes: encodePng(picture.canvas) },
  };
}
