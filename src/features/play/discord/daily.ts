import { ButtonStyle } from "discord.js";
import { button, customId, row } from "../../../bot/components.js";
import { described } from "../../../bot/described.js";
import { type Answer, type Command, type Request, whisper } from "../../../bot/request.js";
import { dayEnd, today } from "../../../core/calendar.js";
import { relativeTime } from "../../../core/wording/escape.js";
import { openDaily, unfinishedDaily } from "../modes/daily.js";
import { BUILT_IN_OPTION } from "./game-options.js";
import { postBoard } from "./playing.js";
import { builtInViewFor } from "./views/games.js";

async function show(request: Request, name = "", day = today(request.settings)): Promise<Answer> {
  const { toPlayer: t } = request;
  const view = builtInViewFor(name);
  const session = await openDaily(request, view.game, day);
  const nextAt = dayEnd(request.settings, today(request.settings));
  const played =
    day === today(request.settings) ? t("daily-played", { nextAt: relativeTime(nextAt) }) : "";
  const content = session.ending ? played : t("play-private");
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

export const daily: Command = {
  name: "daily",
  definition: {
    ...described("command-daily"),
    options: [BUILT_IN_OPTION],
  },
  whispers: true,
  makesMoves: true,
  run: (request, options) => open(request, options.getString("game", true)),
  controls: { daily: open, day: show },
};
