import type { APIEmbedField } from "discord.js";
import { type Leaderboard, OVERALL, type Query, type Standing } from "../../arcade/leaderboard.js";
import { CHALLENGE_BOARD, cartridgeOf, dailyBoard, isDaily } from "../../arcade/tables.js";
import { CONTESTS } from "../../games/catalog.js";
import { button, customId, row } from "../components.js";
import type { Message } from "../request.js";
import { asText, count, EMBED_COLORS } from "../text.js";

export const BOARD_TITLES: ReadonlyMap<string, string> = new Map([
  [OVERALL, "Overall"],
  ...CONTESTS.map(({ name, title }) => [name, title] as const),
  [CHALLENGE_BOARD, "Challenges"],
  ...CONTESTS.map(({ name, title }) => [dailyBoard(name), `Daily ${title}`] as const),
]);

const MEDALS = ["🥇", "🥈", "🥉"];
const PERIOD_TITLES = { all: "All time", week: "This week", month: "This month" };
const HIGH_SCORES_MAX = 6;

function line(board: string, { rank, name, points, wins, games }: Standing): string {
  const who = `${(points !== 0 && MEDALS[rank - 1]) || `\`#${rank}\``} ${asText(name)}`;
  if (cartridgeOf(board)) return `${who} · best score **${points}** · ${count(games, "game")}`;
  const earned = `${who} · **${count(points, "point")}**`;
  return isDaily(board) ? earned : `${earned} · ${count(wins, "win")} · ${count(games, "game")}`;
}

export function renderLeaderboard(query: Query, leaderboard: Leaderboard): Message {
  const { board, period, wholeServer } = query;
  const { standings, own, players, page, pages, highScores, unreadable } = leaderboard;
  const fields: APIEmbedField[] = [];
  if (own && !standings.includes(own)) fields.push({ name: "Your rank", value: line(board, own) });
  if (highScores.length > 0) {
    const lines = highScores
      .slice(0, HIGH_SCORES_MAX)
      .map(
        ({ cartridge, name, points }) => `${asText(cartridge)}: ${asText(name)} · **${points}**`,
      );
    fields.push({ name: "Cartridge high scores", value: lines.join("\n") });
  }
  const footer = [
    wholeServer || isDaily(board) ? "Whole server" : "This channel",
    isDaily(board) ? "Today" : PERIOD_TITLES[period],
    count(players, "player"),
    pages > 1 && `Page ${page} of ${pages}`,
    unreadable > 0 && `${count(unreadable, "damaged or newer record")} left out`,
  ];
  const turn = (label: string, to: number): ReturnType<typeof button> =>
    button(label, customId("page", board, period, wholeServer ? "server" : "channel", to), {
      disabled: to < 1 || to > pages,
    });
  return {
    embeds: [
      {
        title: `Leaderboard · ${BOARD_TITLES.get(board) ?? asText(cartridgeOf(board) ?? board)}`,
        color: EMBED_COLORS.info,
        description:
          standings.map((standing) => line(board, standing)).join("\n") ||
          `Nobody has points here yet.${highScores.length > 0 ? "" : " Finish a game to be the first."}`,
        fields,
        footer: { text: footer.filter(Boolean).join(" · ") },
      },
    ],
    components: pages > 1 ? [row(turn("Previous", page - 1), turn("Next", page + 1))] : [],
  };
}
