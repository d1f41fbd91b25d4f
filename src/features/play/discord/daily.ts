import { type Command, withOptions } from "../../../bot/command.js";
import { button, customId, PRIMARY, row } from "../../../bot/components.js";
import { type Answer, type Request, whisper } from "../../../bot/request.js";
import { dayEnd, today } from "../../../core/calendar.js";
import { relativeTime } from "../../../core/wording/escape.js";
import { openDaily, unfinishedDaily } from "../modes/daily.js";
import { BUILT_IN_OPTION, builtInViewFor } from "./games.js";
import { postBoard } from "./playing.js";

async function show(request: Request, name = "", day = today(request.settings)): Promise<Answer> {
  const { toPlayer: t } = request;
  const view = builtInViewFor(request, name);
  const session = await openDaily(request, view.game, day);
  const nextAt = dayEnd(request.settings, today(request.settings));
  const played =
    day === today(request.settings) ? t("daily-played", { nextAt: relativeTime(nextAt) }) : "";
  const content = session.ending ? played : t("play-private");
  return postBoard(request, view, session, content);
}

async function open(request: Request, name = ""): Promise<Answer> {
  const unfinished = await unfinishedDaily(request, builtInViewFor(request, name).game);
  if (!unfinished) return show(request, name);
  const { toPlayer: t } = request;
  const { day, closesAt } = unfinished;
  const finish = button(t("button-finish-daily"), customId("day", name, day), PRIMARY);
  return whisper({
    content: t("daily-unfinished", { day, closesAt: relativeTime(closesAt) }),
    components: [row(finish, button(t("button-todays-daily"), customId("day", name)))],
  });
}

export const dailyCommand: Command = {
  name: "daily",
  whispers: true,
  makesMoves: true,
  run: withOptions({ game: BUILT_IN_OPTION }, (request, { game }) => open(request, game)),
  controls: { daily: open, day: show },
};
