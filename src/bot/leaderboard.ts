import type { APIEmbedField } from "discord.js";
import { addDays, DAILY_DAYS_KEPT, today } from "../arcade/calendar.js";
import {
  CHALLENGES,
  cartridgeOf,
  dailyCategory,
  isDaily,
  OVERALL,
} from "../arcade/scores/categories.js";
import type { Leaderboard, Query } from "../arcade/scores/leaderboard.js";
import type { Standing } from "../arcade/scores/standings.js";
import type { Settings } from "../arcade/settings/settings.js";
import { BUILT_IN_GAMES } from "../games/index.js";
import { button, customId, row } from "./components.js";
import type { Message, Row } from "./request.js";
import { asName, asText, count, EMBED_COLORS } from "./text.js";

export const CATEGORY_TITLES: ReadonlyMap<string, string> = new Map([
  [OVERALL, "Overall"],
  ...BUILT_IN_GAMES.map(({ name, title }) => [name, title] as const),
  [CHALLENGES, "Challenges"],
  ...BUILT_IN_GAMES.map(({ name, title }) => [dailyCategory(name), `Daily ${title}`] as const),
]);

const MEDALS = ["🥇", "🥈", "🥉"];

const dayIn = ({ period }: Query): string | undefined =>
  typeof period === "object" ? period.day : undefined;

function line(query: Query, { rank, name, points, wins, games }: Standing): string {
  const who = `${(points !== 0 && MEDALS[rank - 1]) || `\`#${rank}\``} ${asName(name)}`;
  if (cartridgeOf(query.category))
    return `${who} · best score **${points}** · ${count(games, "game")}`;
  const earned = `${who} · **${count(points, "point")}**`;
  return dayIn(query) ? earned : `${earned} · ${count(wins, "win")} · ${count(games, "game")}`;
}

function periodTitle({ period }: Query, settings: Settings): string {
  if (typeof period === "object") {
    const now = today(settings);
    return { [now]: "Today", [addDays(now, -1)]: "Yesterday" }[period.day] ?? period.day;
  }
  const { season } = settings;
  return {
    all: season === 0 ? "All time" : `Season ${season + 1}`,
    week: "This week",
    month: "This month",
    "last season": `Season ${season}, final`,
  }[period];
}

function whenEmpty(query: Query, { highScores }: Leaderboard, settings: Settings): string {
  if (highScores.length > 0)
    return "There are no overall points here. Dailies, challenges and cartridges rank apart.";
  const isPast =
    query.period === "last season" || (dayIn(query) ?? today(settings)) !== today(settings);
  const nobody = isPast ? "Nobody had points here." : "Nobody has points here yet.";
  return query.category === OVERALL
    ? `${nobody} That is from channel games: dailies and challenges have rankings of their own.`
    : nobody;
}

function linkTo(label: string, query: Query, disabled = false): ReturnType<typeof button> {
  const { category, period, wholeServer, page } = query;
  const when = typeof period === "object" ? period.day : period;
  return button(
    label,
    customId("ranks", category, when, wholeServer ? "server" : "channel", page),
    { disabled },
  );
}

/** One day's ranking leads to the days around it, to the other games' and to its proof. */
function dayControls(query: Query, day: string, now: string): Row[] {
  const first = { ...query, page: 1 };
  const step = (label: string, to: string): ReturnType<typeof button> =>
    linkTo(
      label,
      { ...first, period: { day: to } },
      to > now || to < addDays(now, -DAILY_DAYS_KEPT),
    );
  const byGame = BUILT_IN_GAMES.flatMap(({ name, title }) => {
    const category = dailyCategory(name);
    if (category !== query.category) return linkTo(`Daily ${title}`, { ...first, category });
    return day < now ? button("Proof", customId("yesterday", name, addDays(day, 1))) : [];
  });
  return [
    row(step("Day before", addDays(day, -1)), step("Day after", addDays(day, 1))),
    row(...byGame),
  ];
}

function fieldsOf(query: Query, { standings, own, highScores }: Leaderboard): APIEmbedField[] {
  const fields: APIEmbedField[] = [];
  // Everyone sees this message, so it cannot say "your".
  if (own && !standings.some(({ user }) => user === own.user)) {
    fields.push({ name: `${asName(own.name)}'s rank`, value: line(query, own) });
  }
  if (highScores.length > 0) {
    const lines = highScores.map(
      ({ cartridge, name, points }) => `${asText(cartridge)}: ${asName(name)} · **${points}**`,
    );
    fields.push({ name: "Cartridge high scores", value: lines.join("\n") });
  }
  return fields;
}

export function renderLeaderboard(
  query: Query,
  leaderboard: Leaderboard,
  settings: Settings,
): Message {
  const { category, wholeServer } = query;
  const { standings, players, page, pages, highScores, unreadable } = leaderboard;
  const footer = [
    wholeServer || isDaily(category) ? "Whole server" : "This channel",
    periodTitle(query, settings),
    (players > 0 || highScores.length === 0) && count(players, "player"),
    pages > 1 && `Page ${page} of ${pages}`,
    unreadable > 0 && `${count(unreadable, "damaged or newer record")} left out`,
  ];
  const toPage = (label: string, to: number): ReturnType<typeof button> =>
    linkTo(label, { ...query, page: to }, to < 1 || to > pages);
  const day = dayIn(query);
  return {
    embeds: [
      {
        title: `Leaderboard · ${CATEGORY_TITLES.get(category) ?? asText(cartridgeOf(category) ?? category)}`,
        color: EMBED_COLORS.info,
        description:
          standings.map((standing) => line(query, standing)).join("\n") ||
          whenEmpty(query, leaderboard, settings),
        fields: fieldsOf(query, leaderboard),
        footer: { text: footer.filter(Boolean).join(" · ") },
      },
    ],
    components: [
      ...(pages > 1 ? [row(toPage("Previous", page - 1), toPage("Next", page + 1))] : []),
      ...(day ? dayControls(query, day, today(settings)) : []),
    ],
  };
}
