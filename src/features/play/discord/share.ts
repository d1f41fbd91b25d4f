import { EMBED_COLORS } from "../../../bot/colors.js";
import { button, customId, row } from "../../../bot/components.js";
import type { Row } from "../../../bot/message.js";
import { type Answer, type Control, type Request, reply } from "../../../bot/request.js";
import { today } from "../../../core/calendar.js";
import { asName } from "../../../core/wording/escape.js";
import type { CartridgeSession } from "../../cartridges/referee.js";
import { shareResult } from "../modes/own-games.js";
import { dailyCategory } from "../scores/categories.js";
import { readLeaderboard } from "../scores/leaderboard.js";
import { readRecord } from "../scores/player-record.js";
import { guessCount, type Session } from "../sessions/session.js";
import { dailySlot } from "../sessions/slot.js";
import { slotOf } from "./playing.js";
import { type GameView, moodOf, playInPrivate } from "./views/game-view.js";
import { builtInViewFor, viewFor } from "./views/games.js";

/** Posts the result of a game that only its player has seen. Nothing of the secret is in it. */

function summary({ player, toChannel: t }: Request, view: GameView, session: Session): string[] {
  const who = asName(player.name);
  if (view.game.kind === "cartridge") {
    const { score } = (session as CartridgeSession).state;
    const isScored = score !== null && (session as CartridgeSession).options.scores;
    return [
      isScored ? t("board-scored", { who, score: String(score) }) : t("cartridge-played", { who }),
    ];
  }
  const id = session.ending?.outcome === "won" ? "daily-solved" : "daily-unsolved";
  return [
    t(id, { who, count: guessCount(session) }),
    builtInViewFor(view.game.name).grid(session, t),
  ];
}

function post(session: Session, title: string, lines: string[], controls: Row): Answer {
  const description = lines.filter(Boolean).join("\n\n");
  return reply({
    embeds: [{ title, color: EMBED_COLORS[moodOf(session)], description }],
    components: [controls],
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

async function shareDaily(request: Request, name = "", day = ""): Promise<Answer> {
  const [view, t] = [builtInViewFor(name), request.toChannel];
  const session = await shareResult(request, dailySlot(request, view.game, day));
  const isRanked = day === today(request.settings) && session.ending?.outcome === "won";
  const rank = isRanked ? await standing(request, name, day) : "";
  return post(
    session,
    `${t("daily-title", { game: t(`game-${name}`) })} · ${day}`,
    [...summary(request, view, session), rank],
    row(
      button(t("button-todays-daily"), customId("daily", name)),
      button(t("button-todays-ranking"), customId("ranking", dailyCategory(name))),
    ),
  );
}

async function sharePrivate(request: Request, name = "", target = ""): Promise<Answer> {
  const [view, t] = [viewFor(name), request.toChannel];
  const session = await shareResult(request, slotOf(request, view, target));
  return post(
    session,
    `${view.title(session.options, t)} · ${t("board-private")}`,
    summary(request, view, session),
    row(playInPrivate(t, view.game, view.optionsToParts(session.options))),
  );
}

export const SHARE_CONTROLS: Readonly<Record<string, Control>> = {
  share: shareDaily,
  tell: sharePrivate,
};
