import type { APIEmbedField } from "discord.js";
import {
  CHALLENGES,
  cartridgeOf,
  dailyCategory,
  isDaily,
  OVERALL,
} from "../arcade/scores/categories.js";
import type { Leaderboard, Query } from "../arcade/scores/leaderboard.js";
import type { Standing } from "../arcade/scores/standings.js";
import { BUILT_IN_GAMES } from "../games/index.js";
import { button, customId, row } from "./components.js";
import type { Message } from "./request.js";
import { asText, count, EMBED_COLORS } from "./text.js";

export const CATEGORY_TITLES: ReadonlyMap<string, string> = new Map([
  [OVERALL, "Overall"],
  ...BUILT_IN_GAMES.map(({ name, title }) => [name, title] as const),
  [CHALLENGES, "Challenges"],
  ...BUILT_IN_GAMES.map(({ name, title }) => [dailyCategory(name), `Daily ${title}`] as const),
]);

const MEDALS = ["🥇", "🥈", "🥉"];
const PERIOD_TITLES = { all: "All time", week: "This week", month: "This month" };

function line(category: string, { rank, name, points, wins, games }: Standing): string {
  const who = `${(points !== 0 && MEDALS[rank - 1]) || `\`#${rank}\``} ${asText(name)}`;
  if (cartridgeOf(category)) return `${who} · best score **${points}** · ${count(games, "game")}`;
  const earned = `${who} · **${count(points, "point")}**`;
  return isDaily(category) ? earned : `${earned} · ${count(wins, "win")} · ${count(games, "game")}`;
}

export function renderLeaderboard(query: Query, leaderboard: Leaderboard): Message {
  const { category, period, wholeServer } = query;
  const { standings, own, players, page, pages, highScores, unreadable } = leaderboard;
  const fields: APIEmbedField[] = [];
  if (own && !standings.includes(own))
    fields.push({ name: "Your rank", value: line(category, own) });
  if (highScores.length > 0) {
    const lines = highScores.map(
      ({ cartridge, name, points }) => `${asText(cartridge)}: ${asText(name)} · **${points}**`,
    );
    fields.push({ name: "Cartridge high scores", value: lines.join("\n") });
  }
  const footer = [
    wholeServer || isDaily(category) ? "Whole server" : "This channel",
    isDaily(category) ? "Today" : PERIOD_TITLES[period],
    count(players, "player"),
    pages > 1 && `Page ${page} of ${pages}`,
    unreadable > 0 && `${count(unreadable, "damaged or newer record")} left out`,
  ];
  const toPage = (label: string, to: number): ReturnType<typeof button> =>
    button(label, customId("page", category, period, wholeServer ? "server" : "channel", to), {
      disabled: to < 1 || to > pages,
    });
  return {
    embeds: [
      {
        title: `Leaderboard · ${CATEGORY_TITLES.get(category) ?? asText(cartridgeOf(category) ?? category)}`,
        color: EMBED_COLORS.info,
        description:
          standings.map((standing) => line(category, standing)).join("\n") ||
          `Nobody has points here yet.${highScores.length > 0 ? "" : " Finish a game to be the first."}`,
        fields,
        footer: { text: footer.filter(Boolean).join(" · ") },
      },
    ],
    components: pages > 1 ? [row(toPage("Previous", page - 1), toPage("Next", page + 1))] : [],
  };
}
