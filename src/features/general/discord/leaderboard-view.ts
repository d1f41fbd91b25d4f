import type { APIEmbedField } from "discord.js";
import { button, customId, pageRows, row } from "../../../bot/components.js";
import { EMBED_COLORS } from "../../../bot/embeds.js";
import type { Message, Row } from "../../../bot/message.js";
import type { Request } from "../../../bot/request.js";
import type { Arcade } from "../../../core/arcade.js";
import { addDays, DAILY_DAYS_KEPT, today } from "../../../core/calendar.js";
import type { Settings } from "../../../core/settings.js";
import { unbroken } from "../../../core/text.js";
import { asName, asText } from "../../../core/wording/escape.js";
import type { Translate } from "../../../core/wording/translate.js";
import { pointsLine, rankedName } from "../../play/discord/views/standings.js";
import { builtInGames } from "../../play/game.js";
import {
  CHALLENGES,
  dailyCategory,
  highScoreGameOf,
  isDaily,
  OVERALL,
} from "../../play/scores/categories.js";
import type { Leaderboard, Query } from "../../play/scores/leaderboard.js";
import type { Standing } from "../../play/scores/standings.js";

/** Every category but the cartridges', in the order that they are shown. */
export function categoryTitles(arcade: Arcade, t: Translate): ReadonlyMap<string, string> {
  const games = builtInGames(arcade).map(({ name }) => [name, t(`game-${name}`)] as const);
  return new Map([
    [OVERALL, t("ranking-overall")],
    ...games,
    [CHALLENGES, t("ranking-challenges")],
    ...games.map(([name, game]) => [dailyCategory(name), t("daily-title", { game })] as const),
  ]);
}

const dayIn = ({ period }: Query): string | undefined =>
  typeof period === "object" ? period.day : undefined;

function line(t: Translate, query: Query, standing: Standing): string {
  const { points, wins, games } = standing;
  const played = t("count-games", { count: games });
  if (highScoreGameOf(query.category))
    return `${rankedName(standing)} · ${t("ranking-best-score", { score: `**${points}**` })} · ${unbroken(played)}`;
  const earned = pointsLine(t, standing);
  return dayIn(query)
    ? earned
    : `${earned} · ${unbroken(`${t("count-wins", { count: wins })} · ${played}`)}`;
}

function periodTitle(t: Translate, { period }: Query, settings: Settings): string {
  if (typeof period === "object") {
    const now = today(settings);
    if (period.day === now) return t("ranking-today");
    return period.day === addDays(now, -1) ? t("ranking-yesterday") : period.day;
  }
  const { season } = settings;
  return {
    all: season === 0 ? t("ranking-all-time") : t("ranking-season", { season: season + 1 }),
    week: t("ranking-week"),
    month: t("ranking-month"),
    "last season": t("ranking-last-season", { season }),
  }[period];
}

function whenEmpty(
  t: Translate,
  query: Query,
  { highScores, hasPlayersElsewhere }: Leaderboard,
  settings: Settings,
): string {
  if (hasPlayersElsewhere) return t("ranking-elsewhere");
  if (highScores.length > 0) return t("ranking-no-overall");
  const isPast =
    query.period === "last season" || (dayIn(query) ?? today(settings)) !== today(settings);
  const nobody = t(isPast ? "ranking-nobody-then" : "ranking-nobody");
  return query.category === OVERALL ? `${nobody} ${t("ranking-channel-games-only")}` : nobody;
}

function idOf({ category, period, wholeServer, page }: Query): string {
  const when = typeof period === "object" ? period.day : period;
  return customId("ranks", category, when, wholeServer ? "server" : "channel", page);
}

function linkTo(label: string, query: Query, disabled = false): ReturnType<typeof button> {
  return button(label, idOf(query), { disabled });
}

/** One day's ranking leads to the days around it, to the other games' and to its proof. */
function dayControls(arcade: Arcade, t: Translate, query: Query, day: string, now: string): Row[] {
  const first = { ...query, page: 1 };
  const oldest = addDays(now, -DAILY_DAYS_KEPT);
  const step = (label: string, days: number): ReturnType<typeof button> => {
    const to = addDays(day, days);
    return linkTo(t(label), { ...first, period: { day: to } }, to > now || to < oldest);
  };
  const byGame = builtInGames(arcade).flatMap(({ name }) => {
    const category = dailyCategory(name);
    if (category !== query.category)
      return linkTo(t("daily-title", { game: t(`game-${name}`) }), { ...first, category });
    return day < now ? button(t("button-proof"), customId("yesterday", name, addDays(day, 1))) : [];
  });
  return [row(step("button-day-before", -1), step("button-day-after", 1)), row(...byGame)];
}

function fieldsOf(
  t: Translate,
  query: Query,
  { standings, own, highScores }: Leaderboard,
): APIEmbedField[] {
  const fields: APIEmbedField[] = [];
  // Everyone sees this message, so it cannot say "your".
  if (own && !standings.some(({ user }) => user === own.user)) {
    fields.push({ name: t("ranking-own", { who: asName(own.name) }), value: line(t, query, own) });
  }
  if (highScores.length > 0) {
    const lines = highScores.map(
      ({ game, name, points }) => `${asText(game)}: ${asName(name)} · **${points}**`,
    );
    fields.push({ name: t("ranking-high-scores"), value: lines.join("\n") });
  }
  return fields;
}

export function renderLeaderboard(
  { arcade, settings, inServer, toChannel: t }: Request,
  query: Query,
  leaderboard: Leaderboard,
): Message {
  const { category, wholeServer } = query;
  const { standings, players, page, pages, highScores, unreadable } = leaderboard;
  const footer = [
    t(inServer && (wholeServer || isDaily(category)) ? "ranking-server" : "ranking-channel"),
    periodTitle(t, query, settings),
    (players > 0 || highScores.length === 0) && t("count-players", { count: players }),
    pages > 1 && t("ranking-page", { page: String(page), pages: String(pages) }),
    unreadable > 0 && t("ranking-left-out", { count: unreadable }),
  ];
  const title = categoryTitles(arcade, t).get(category);
  const day = dayIn(query);
  return {
    embeds: [
      {
        title: t("ranking-title", {
          category: title ?? asText(highScoreGameOf(category) ?? category),
        }),
        color: EMBED_COLORS.info,
        description:
          standings.map((standing) => line(t, query, standing)).join("\n") ||
          whenEmpty(t, query, leaderboard, settings),
        fields: fieldsOf(t, query, leaderboard),
        footer: { text: footer.filter(Boolean).join(" · ") },
      },
    ],
    components: [
      ...pageRows(t, leaderboard, (to) => idOf({ ...query, page: to })),
      ...(day ? dayControls(arcade, t, query, day, today(settings)) : []),
      ...(leaderboard.hasPlayersElsewhere
        ? [row(linkTo(t("ranking-server"), { ...query, wholeServer: true }))]
        : []),
    ],
  };
}
