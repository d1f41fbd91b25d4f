import { ButtonStyle } from "discord.js";
import { dayEnd, today } from "../../arcade/calendar.js";
import { openDaily, shareDaily, unfinishedDaily } from "../../arcade/modes/daily.js";
import { dailyCategory } from "../../arcade/scores/categories.js";
import { readLeaderboard } from "../../arcade/scores/leaderboard.js";
import { readRecord } from "../../arcade/scores/record.js";
import { guessCount } from "../../arcade/sessions/session.js";
import { button, customId, row } from "../components.js";
import { BUILT_IN_OPTION, builtInBoardFor } from "../games.js";
import { postBoard } from "../playing.js";
import { type Answer, type Command, type Request, reply, whisper } from "../request.js";
import { asName, count, EMBED_COLORS, relativeTime } from "../text.js";

async function show(request: Request, name = "", day = today(request.settings)): Promise<Answer> {
  const board = builtInBoardFor(name);
  const session = await openDaily(request, board.game, day);
  const nextAt = dayEnd(request.settings, today(request.settings));
  const played =
    day === today(request.settings)
      ? `You have played today's puzzle. A new one comes ${relativeTime(nextAt)}.`
      : "";
  const content = session.ending
    ? played
    : "Only you see this. Typed guesses come here, until you use the channel's board.";
  return postBoard(request, board, session, content);
}

async function open(request: Request, name = ""): Promise<Answer> {
  const unfinished = await unfinishedDaily(request, builtInBoardFor(name).game);
  if (!unfinished) return show(request, name);
  const { day, closesAt } = unfinished;
  return whisper({
    content: `You have not finished the puzzle of ${day}. It closes ${relativeTime(closesAt)}.`,
    components: [
      row(
        button("Finish it", customId("day", name, day), { style: ButtonStyle.Primary }),
        button("Play today's", customId("day", name)),
      ),
    ],
  });
}

async function standing(request: Request, name: string, day: string): Promise<string> {
  const category = dailyCategory(name);
  const { own, players } = await readLeaderboard(request, {
    category,
    period: { day },
    wholeServer: true,
    page: 1,
  });
  const streak = (await readRecord(request, request.player.id)).stats.get(category)?.streak ?? 0;
  return `🔥 Streak: ${count(streak, "day")} · Rank ${own?.rank ?? "-"} of ${players} so far`;
}

async function share(request: Request, name = "", day = ""): Promise<Answer> {
  const { game, grid } = builtInBoardFor(name);
  const session = await shareDaily(request, game, day);
  const won = session.ending?.outcome === "won";
  const result = won
    ? `solved it in ${count(guessCount(session), "guess", "guesses")}`
    : "did not solve it";
  const lines = [
    `${asName(request.player.name)} ${result}.`,
    grid(session),
    day === today(request.settings) && (await standing(request, name, day)),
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
        button("Today's ranking", customId("ranking", dailyCategory(name))),
      ),
    ],
  });
}

export const daily: Command = {
  name: "daily",
  definition: {
    description: "Play today's puzzle in private. Everyone here gets the same one",
    options: [BUILT_IN_OPTION],
  },
  whispers: true,
  run: (request, options) => open(request, options.getString("game", true)),
  controls: { daily: open, day: show, share },
};
