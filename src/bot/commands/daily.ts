import { ButtonStyle } from "discord.js";
import { dayEnd, today } from "../../arcade/calendar.js";
import { openDaily, shareDaily, unfinishedDaily } from "../../arcade/modes/daily.js";
import { dailyCategory } from "../../arcade/scores/categories.js";
import { readLeaderboard } from "../../arcade/scores/leaderboard.js";
import { readRecord } from "../../arcade/scores/player-record.js";
import { guessCount } from "../../arcade/sessions/session.js";
import { button, customId, row } from "../discord/components.js";
import { EMBED_COLORS } from "../views/colors.js";
import { builtInViewFor } from "../views/games.js";
import { described } from "../wording/described.js";
import { asName, relativeTime } from "../wording/text.js";
import { BUILT_IN_OPTION } from "./common/game-options.js";
import { postBoard } from "./common/playing.js";
import { type Answer, type Command, type Request, reply, whisper } from "./common/request.js";

async function show(request: Request, name = "", day = today(request.settings)): Promise<Answer> {
  const { toPlayer: t } = request;
  const view = builtInViewFor(name);
  const session = await openDaily(request, view.game, day);
  const nextAt = dayEnd(request.settings, today(request.settings));
  const played =
    day === today(request.settings) ? t("daily-played", { nextAt: relativeTime(nextAt) }) : "";
  const content = session.ending ? played : t("daily-private");
  return postBoard(request, view, session, content);
}

async function open(request: Request, name = ""): Promise<Answer> {
  const unfinished = await unfinishedDaily(request, builtInViewFor(name).game);
  if (!unfinished) return show(request, name);
  const { toPlayer: t } = request;
  const { day, closesAt } = unfinished;
  return whisper({
    content: t("daily-unfinished", { day, closesAt: relativeTime(closesAt) }),
    components: [
      row(
        button(t("button-finish-daily"), customId("day", name, day), {
          style: ButtonStyle.Primary,
        }),
        button(t("button-todays-daily"), customId("day", name)),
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
  return `🔥 ${request.toChannel("daily-standing", { streak, rank: own?.rank ?? "-", players })}`;
}

async function share(request: Request, name = "", day = ""): Promise<Answer> {
  const { game, grid } = builtInViewFor(name);
  const session = await shareDaily(request, game, day);
  const won = session.ending?.outcome === "won";
  const { toChannel: t } = request;
  const who = asName(request.player.name);
  const lines = [
    t(won ? "daily-solved" : "daily-unsolved", { who, count: guessCount(session) }),
    grid(session, t),
    day === today(request.settings) && (await standing(request, name, day)),
  ];
  return reply({
    embeds: [
      {
        title: `${t("daily-title", { game: t(`game-${name}`) })} · ${day}`,
        color: won ? EMBED_COLORS.won : EMBED_COLORS.lost,
        description: lines.filter(Boolean).join("\n\n"),
      },
    ],
    components: [
      row(
        button(t("button-todays-daily"), customId("daily", name)),
        button(t("button-todays-ranking"), customId("ranking", dailyCategory(name))),
      ),
    ],
  });
}

export const daily: Command = {
  name: "daily",
  definition: {
    ...described("command-daily"),
    options: [BUILT_IN_OPTION],
  },
  whispers: true,
  makesMoves: true,
  run: (request, options) => open(request, options.getString("game", true)),
  controls: { daily: open, day: show, share },
};
