import { addDays, dayOf } from "../../arcade/calendar.js";
import { finishedDaily, openDaily } from "../../arcade/modes/daily.js";
import { dailyCategory } from "../../arcade/scores/categories.js";
import { readLeaderboard } from "../../arcade/scores/leaderboard.js";
import { readProfile } from "../../arcade/scores/profiles.js";
import { streakOn } from "../../arcade/scores/stats.js";
import { guessCount } from "../../arcade/sessions/session.js";
import { button, customId, row } from "../components.js";
import { BUILT_IN_OPTION, builtInBoardFor } from "../games.js";
import { type Answer, type Command, type Request, reply, whisper } from "../request.js";
import { asText, count, EMBED_COLORS } from "../text.js";
import { sendProof } from "./proof.js";

async function open(request: Request, name = ""): Promise<Answer> {
  const board = builtInBoardFor(name);
  const session = await openDaily(request, board.game);
  const content = session.ending
    ? "You have played today's puzzle. A new one comes at midnight UTC."
    : "Only you see this board, and `/daily` brings it back. Play it with its controls: typed guesses go to the channel's game.";
  return whisper({ ...board.render(session, request.pictures), content });
}

async function standing(request: Request, name: string): Promise<string> {
  const { arcade, place, player } = request;
  const category = dailyCategory(name);
  const query = { category, period: "all", wholeServer: true, page: 1 } as const;
  const { own, players } = await readLeaderboard(request, query);
  const stats = (await readProfile(arcade.store, place.venue, player.id))?.stats[category];
  const streak = stats ? streakOn(stats, dayOf(Date.now())) : 0;
  return `🔥 Streak: ${count(streak, "day")} · Rank ${own?.rank ?? "-"} of ${players} so far`;
}

async function share(request: Request, name = "", day = ""): Promise<Answer> {
  const { game, grid } = builtInBoardFor(name);
  const session = await finishedDaily(request, game, day);
  const won = session.ending?.outcome === "won";
  const result = won
    ? `solved it in ${count(guessCount(session), "guess", "guesses")}`
    : "did not solve it";
  const lines = [
    `${asText(request.player.name)} ${result}.`,
    grid(session.state),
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
  controls: {
    daily: open,
    share,
    async yesterday(request, name = "", day = "") {
      const { id } = await finishedDaily(request, builtInBoardFor(name).game, addDays(day, -1));
      return sendProof(request, id);
    },
  },
};
