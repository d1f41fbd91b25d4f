/** Posts the result of a game that only its player has seen. Nothing of the secret is in it. */

import { button, customId, row } from "../../../bot/components.js";
import { EMBED_COLORS } from "../../../bot/embeds.js";
import type { Row } from "../../../bot/message.js";
import { type Answer, type Request, reply } from "../../../bot/request.js";
import { today } from "../../../core/calendar.js";
import { asName } from "../../../core/wording/escape.js";
import { shareResult } from "../modes/own-games.js";
import { dailyCategory } from "../scores/categories.js";
import { readLeaderboard } from "../scores/leaderboard.js";
import { readRecord } from "../scores/player-record.js";
import type { Session } from "../sessions/session.js";
import { dailySlot } from "../sessions/slot.js";
import { builtInViewFor, viewFor } from "./games.js";
import { slotOf } from "./playing.js";
import { moodOf, playInPrivate } from "./views/game-view.js";

function post(session: Session, title: string, lines: string[], controls: Row): Answer {
  const description = lines.filter(Boolean).join("\n\n");
  const embeds = [{ title, color: EMBED_COLORS[moodOf(session)], description }];
  return reply({ embeds, components: [controls] });
}

async function standing(request: Request, name: string, day: string): Promise<string> {
  const category = dailyCategory(name);
  const query = { category, period: { day }, wholeServer: true, page: 1 };
  const { own, players } = await readLeaderboard(request, query);
  const streak = (await readRecord(request, request.player.id)).stats.get(category)?.streak ?? 0;
  return `🔥 ${request.toChannel("daily-standing", { streak, rank: own?.rank ?? "-", players })}`;
}

async function shareDaily(request: Request, name = "", day = ""): Promise<Answer> {
  const [view, t] = [builtInViewFor(request, name), request.toChannel];
  const session = await shareResult(request, dailySlot(request, view.game, day));
  const isRanked = day === today(request.settings) && session.ending?.outcome === "won";
  const rank = isRanked ? await standing(request, name, day) : "";
  return post(
    session,
    `${t("daily-title", { game: t(`game-${name}`) })} · ${day}`,
    [...view.summary(session, asName(request.player.name), t), rank],
    row(
      button(t("button-todays-daily"), customId("daily", name)),
      button(t("button-todays-ranking"), customId("ranking", dailyCategory(name))),
    ),
  );
}

async function sharePrivate(request: Request, name = "", target = ""): Promise<Answer> {
  const [view, t] = [viewFor(request, name), request.toChannel];
  const session = await shareResult(request, slotOf(request, view, target));
  return post(
    session,
    `${view.title(session.options, t)} · ${t(session.race ? "board-race" : "board-private")}`,
    view.summary(session, asName(request.player.name), t),
    row(playInPrivate(t, view.game, view.optionsToParts(session.options))),
  );
}

export const SHARE_CONTROLS = { share: shareDaily, tell: sharePrivate };
