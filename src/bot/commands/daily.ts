import { addDays, dayOf } from "../../arcade/calendar.js";
import { dailySlot, openDaily } from "../../arcade/daily.js";
import { type Query, readLeaderboard } from "../../arcade/leaderboard.js";
import { readProfile, streakOn } from "../../arcade/players.js";
import { Refusal } from "../../arcade/refusal.js";
import { guessCount, type Session } from "../../arcade/session.js";
import { dailyBoard } from "../../arcade/tables.js";
import { contestBoardFor } from "../boards/index.js";
import { renderBoard } from "../boards/render.js";
import { button, customId, row } from "../components.js";
import { type Answer, type Command, type Request, reply, whisper } from "../request.js";
import { asText, count, EMBED_COLORS } from "../text.js";
import { CONTEST_OPTION } from "./playing.js";
import { sendProof } from "./proof.js";

async function open(request: Request, name = ""): Promise<Answer> {
  const { arcade, place, player, pictures } = request;
  const board = contestBoardFor(name);
  const launch = board.contest.daily(arcade.catalog);
  const session = await openDaily(arcade, place, board.game, player, launch);
  const content = session.ending
    ? "You have played today's puzzle. A new one comes at midnight UTC."
    : "Only you see this board, and `/daily` brings it back. Play it with its controls: typed guesses go to the channel's game.";
  return whisper({ ...renderBoard(board, session, pictures), content });
}

async function finished(request: Request, name: string, day: string): Promise<Session> {
  const slot = dailySlot(request.place, contestBoardFor(name).game, request.player.id, day);
  const session = await request.arcade.slots.visit(slot, async (found) => found);
  if (!session?.ending) throw new Refusal(`You have no finished puzzle from ${day} on record.`);
  return session;
}

async function standing({ arcade, place, player }: Request, name: string): Promise<string> {
  const query: Query = { board: dailyBoard(name), period: "all", wholeServer: true, page: 1 };
  const { own, players } = await readLeaderboard(arcade.scopes, place, player.id, query);
  const record = (await readProfile(arcade.scopes, place.scope, player.id))?.records[query.board];
  const streak = record ? streakOn(record, dayOf(Date.now())) : 0;
  return `🔥 Streak: ${count(streak, "day")} · Rank ${own?.rank ?? "-"} of ${players} so far`;
}

async function share(request: Request, name = "", day = ""): Promise<Answer> {
  const { game, contest } = contestBoardFor(name);
  const session = await finished(request, name, day);
  const won = session.ending?.outcome === "won";
  const result = won
    ? `solved it in ${count(guessCount(session), "guess", "guesses")}`
    : "did not solve it";
  const lines = [
    `${asText(request.player.name)} ${result}.`,
    contest.grid(session.state),
    day === dayOf(Date.now()) && (await standing(request, name)),
  ];
  return reply({
    embeds: [
      {
        title: `Daily ${game.title} · ${day}`,
        color: won ? EMBED_COLORS.won : EMBED_COLORS.lost,
        description: lines.filter(Boolean).join("\n\n"),
      },
    ],
    components: [
      row(
        button("Play today's", customId("daily", name)),
        button("Today's ranking", customId("ranking", dailyBoard(name))),
      ),
    ],
  });
}

export const daily: Command = {
  name: "daily",
  definition: {
    description: "Play today's puzzle in private. Everyone here gets the same one",
    options: [CONTEST_OPTION],
  },
  whispers: true,
  run: (request, options) => open(request, options.getString("game", true)),
  controls: {
    daily: open,
    share,
    yesterday: async (request, name = "", day = "") =>
      sendProof(request, (await finished(request, name, addDays(day, -1))).id),
  },
};
