import { type Action, type Command, withOptions } from "../../../bot/command.js";
import { button, customId, DANGER, row } from "../../../bot/components.js";
import type { Message } from "../../../bot/message.js";
import {
  type Answer,
  type Request,
  reply,
  requireServerManager,
  update,
  whisper,
} from "../../../bot/request.js";
import { asName } from "../../../core/wording/escape.js";
import { CHALLENGES, isDaily, OVERALL } from "../../play/scores/categories.js";
import { readLeaderboard } from "../../play/scores/leaderboard.js";
import { endSeason, setBan } from "../moderation.js";
import { categoryTitles, renderLeaderboard } from "./leaderboard-view.js";

const PODIUM = 3;

function askToEndSeason({ settings: { season }, toPlayer: t }: Request): Answer {
  const content = t("moderate-end-season", { season: season + 1 });
  const end = button(t("button-new-season"), customId("season", season), DANGER);
  return whisper({
    content,
    components: [row(end, button(t("button-cancel"), customId("season")))],
  });
}

/** The overall ranking, and then the leaders of the categories that are ranked separately. */
async function finalStandings(request: Request): Promise<Message> {
  const render = async (category: string): Promise<Message | undefined> => {
    const query = { category, period: "last season", wholeServer: true, page: 1 } as const;
    const all = { ...(await readLeaderboard(request, query)), own: undefined };
    if (category === OVERALL) return renderLeaderboard(request, query, all);
    const leaders = { ...all, standings: all.standings.slice(0, PODIUM), pages: 1 };
    return all.players > 0 ? renderLeaderboard(request, query, leaders) : undefined;
  };
  const apart = [...categoryTitles(request.arcade, request.toChannel).keys()].filter(
    (each) => each === CHALLENGES || isDaily(each),
  );
  const parts = await Promise.all([OVERALL, ...apart].map(render));
  return { embeds: parts.flatMap((part) => part?.embeds ?? []) };
}

async function startSeason(request: Request, season?: string): Promise<Answer> {
  if (season === undefined) return update({ content: request.toPlayer("play-cancelled") });
  requireServerManager(request);
  const after = { ...request, settings: await endSeason(request, Number(season)) };
  return reply({
    ...(await finalStandings(after)),
    content: request.toChannel("moderate-season-over", { season: after.settings.season }),
  });
}

const banning = (ban: boolean, done: string, already: string): Action =>
  withOptions({ player: { type: "user", required: true } }, async (request, { player }) => {
    const id = (await setBan(request, player.id, ban)) ? done : already;
    return whisper({ content: request.toPlayer(id, { who: asName(player.name) }) });
  });

export const moderateCommand: Command = {
  name: "moderate",
  whispers: true,
  isForServers: true,
  isForManagers: true,
  run: {
    ban: banning(true, "moderate-banned", "moderate-banned-already"),
    unban: banning(false, "moderate-unbanned", "moderate-not-banned"),
    "new-season": askToEndSeason,
  },
  controls: { season: startSeason },
};
