import {
  ButtonStyle,
  InteractionContextType,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import { CHALLENGES, isDaily, OVERALL } from "../../arcade/scores/categories.js";
import { readLeaderboard } from "../../arcade/scores/leaderboard.js";
import { endSeason, setBan } from "../../arcade/settings/moderation.js";
import { button, customId, row } from "../components.js";
import { CATEGORY_TITLES, renderLeaderboard } from "../leaderboard.js";
import { FOR_MANAGERS, requireManager } from "../managers.js";
import {
  type Answer,
  type Command,
  type Message,
  Objection,
  type Request,
  reply,
  update,
  whisper,
} from "../request.js";
import { asName } from "../text.js";

const PODIUM = 3;
const PLAYER = { type: Type.User, name: "player", description: "Who", required: true } as const;

function checkMayModerate(request: Request): void {
  if (!request.inServer)
    throw new Objection("Moderation belongs to servers. Use this in one that you manage.");
  requireManager(request, "Moderation needs");
}

function askToEndSeason({ settings: { season } }: Request): Answer {
  return whisper({
    content: `End season ${season + 1}? Its final standings are posted here, and the rankings start afresh. It stays viewable as the last season until the next one ends. \`/stats\` keeps its wins and streaks.`,
    components: [
      row(
        button("Start a new season", customId("season", season), { style: ButtonStyle.Danger }),
        button("Cancel", customId("season")),
      ),
    ],
  });
}

/** The overall ranking, and then the leaders of those that rank apart. */
async function finalStandings(request: Request): Promise<Message> {
  const render = async (category: string): Promise<Message | undefined> => {
    const query = { category, period: "last season", wholeServer: true, page: 1 } as const;
    const all = { ...(await readLeaderboard(request, query)), own: undefined };
    if (category === OVERALL) return renderLeaderboard(query, all, request.settings);
    const leaders = { ...all, standings: all.standings.slice(0, PODIUM), pages: 1 };
    return all.players > 0 ? renderLeaderboard(query, leaders, request.settings) : undefined;
  };
  const apart = [...CATEGORY_TITLES.keys()].filter((each) => each === CHALLENGES || isDaily(each));
  const parts = await Promise.all([OVERALL, ...apart].map(render));
  return { embeds: parts.flatMap((part) => part?.embeds ?? []) };
}

async function startSeason(request: Request, season?: string): Promise<Answer> {
  if (season === undefined) return update({ content: "Cancelled." });
  checkMayModerate(request);
  const after = { ...request, settings: await endSeason(request, Number(season)) };
  return reply({
    ...(await finalStandings(after)),
    content: `Season ${after.settings.season} is over, and these are its final standings. A new season begins now.`,
  });
}

export const moderate: Command = {
  name: "moderate",
  definition: {
    description: "Ban players from games, or start a new season",
    ...FOR_MANAGERS,
    contexts: [InteractionContextType.Guild],
    options: [
      {
        type: Type.Subcommand,
        name: "ban",
        description: "Stop a player's games in this server, and hide their rows",
        options: [PLAYER],
      },
      {
        type: Type.Subcommand,
        name: "unban",
        description: "Let a player back in, with their rows",
        options: [PLAYER],
      },
      {
        type: Type.Subcommand,
        name: "new-season",
        description: "Post the final standings, and start the rankings afresh",
      },
    ],
  },
  whispers: true,
  async run(request, options) {
    checkMayModerate(request);
    if (options.getSubcommand() === "new-season") return askToEndSeason(request);
    const user = options.getUser("player", true);
    const ban = options.getSubcommand() === "ban";
    const changed = await setBan(request, user.id, ban);
    const [done, already] = ban
      ? ["is banned from games here, and their rows are hidden", "is banned already"]
      : ["may play again, and their rows are back", "is not banned"];
    return whisper({ content: `${asName(user.displayName)} ${changed ? done : already}.` });
  },
  controls: { season: startSeason },
};
