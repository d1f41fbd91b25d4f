import { ButtonStyle, ApplicationCommandOptionType as Type } from "discord.js";
import { button, customId, row } from "../../../bot/components.js";
import { described } from "../../../bot/described.js";
import { FOR_MANAGERS, requireServerManager } from "../../../bot/managers.js";
import type { Message } from "../../../bot/message.js";
import {
  type Answer,
  type Command,
  type Request,
  reply,
  update,
  whisper,
} from "../../../bot/request.js";
import { asName } from "../../../core/wording/escape.js";
import { categoryTitles, renderLeaderboard } from "../../play/discord/views/leaderboard.js";
import { CHALLENGES, isDaily, OVERALL } from "../../play/scores/categories.js";
import { readLeaderboard } from "../../play/scores/leaderboard.js";
import { endSeason, setBan } from "../moderation.js";

const PODIUM = 3;
const PLAYER = {
  type: Type.User,
  name: "player",
  ...described("command-moderate-player"),
  required: true,
} as const;

function askToEndSeason({ settings: { season }, toPlayer: t }: Request): Answer {
  return whisper({
    content: t("moderate-end-season", { season: season + 1 }),
    components: [
      row(
        button(t("button-new-season"), customId("season", season), { style: ButtonStyle.Danger }),
        button(t("button-cancel"), customId("season")),
      ),
    ],
  });
}

/** The overall ranking, and then the leaders of the categories that are ranked separately. */
async function finalStandings(request: Request): Promise<Message> {
  const { toChannel: t } = request;
  const render = async (category: string): Promise<Message | undefined> => {
    const query = { category, period: "last season", wholeServer: true, page: 1 } as const;
    const all = { ...(await readLeaderboard(request, query)), own: undefined };
    if (category === OVERALL) return renderLeaderboard(t, query, all, request);
    const leaders = { ...all, standings: all.standings.slice(0, PODIUM), pages: 1 };
    return all.players > 0 ? renderLeaderboard(t, query, leaders, request) : undefined;
  };
  const apart = [...categoryTitles(t).keys()].filter(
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

export const moderate: Command = {
  name: "moderate",
  definition: {
    ...described("command-moderate"),
    ...FOR_MANAGERS,
    options: [
      {
        type: Type.Subcommand,
        name: "ban",
        ...described("command-moderate-ban"),
        options: [PLAYER],
      },
      {
        type: Type.Subcommand,
        name: "unban",
        ...described("command-moderate-unban"),
        options: [PLAYER],
      },
      {
        type: Type.Subcommand,
        name: "new-season",
        ...described("command-moderate-new-season"),
      },
    ],
  },
  whispers: true,
  isForServers: true,
  async run(request, options) {
    requireServerManager(request);
    if (options.getSubcommand() === "new-season") return askToEndSeason(request);
    const user = options.getUser("player", true);
    const ban = options.getSubcommand() === "ban";
    const changed = await setBan(request, user.id, ban);
    const [done, already] = ban
      ? ["moderate-banned", "moderate-banned-already"]
      : ["moderate-unbanned", "moderate-not-banned"];
    return whisper({
      content: request.toPlayer(changed ? done : already, { who: asName(user.displayName) }),
    });
  },
  controls: { season: startSeason },
};
