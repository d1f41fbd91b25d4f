import { type Command, choicesOf, type Option, withOptions } from "../../../bot/command.js";
import type { Message } from "../../../bot/message.js";
import { type Request, reply, update, whisper } from "../../../bot/request.js";
import type { Arcade } from "../../../core/arcade.js";
import { addDays, PERIODS, today } from "../../../core/calendar.js";
import { Refusal } from "../../../core/refusal.js";
import { inEnglish } from "../../../core/wording/translate.js";
import { suggestCartridges } from "../../cartridges/discord/suggestions.js";
import { findCartridge, type Listing } from "../../cartridges/manifest.js";
import { listCartridges } from "../../cartridges/offer.js";
import { showLabLeaderboard } from "../../lab/discord/ranking.js";
import { suggestExercises } from "../../lab/discord/suggestions.js";
import { builtInGames } from "../../play/game.js";
import {
  dailyCategory,
  highScoreCategory,
  isDaily,
  OVERALL,
} from "../../play/scores/categories.js";
import { highScoreGames, type Query, readLeaderboard } from "../../play/scores/leaderboard.js";
import { categoryTitles, renderLeaderboard } from "./leaderboard-view.js";

const DAY = /^\d{4}-\d\d-\d\d$/;

/** @param when a period or a day. The default is today for a daily, and otherwise all time */
function periodOf({ settings }: Request, category: string, when = ""): Query["period"] {
  if (when === "last season") return when;
  if (DAY.test(when)) return { day: when };
  const period = PERIODS.find((known) => known === when);
  return period ?? (isDaily(category) ? { day: today(settings) } : "all");
}

async function show(
  request: Request,
  category = OVERALL,
  when?: string,
  scope = "channel",
  page = "1",
): Promise<Message> {
  const period = periodOf(request, category, when);
  const query = { category, period, wholeServer: scope === "server", page: Number(page) || 1 };
  return renderLeaderboard(request, query, await readLeaderboard(request, query));
}

/** Only dailies are ranked by day. With no game named, this picks the first daily with players. */
async function dailyFor(request: Request, category: string, day: string): Promise<string> {
  const dailies = builtInGames(request.arcade).map(({ name }) => dailyCategory(name));
  if (category !== OVERALL) {
    const named = dailies.find((daily) => daily === category || daily === dailyCategory(category));
    if (named) return named;
    throw new Refusal("refusal-ranked-by-day");
  }
  for (const daily of dailies) {
    const query = { category: daily, period: { day }, wholeServer: true, page: 1 };
    if ((await readLeaderboard(request, query)).players > 0) return daily;
  }
  return dailies[0] ?? category;
}

/** The cartridges on offer, and then the removed ones whose scores are still ranked. */
async function everRanked(arcade: Arcade, venue: string): Promise<Listing[]> {
  const offered = await listCartridges(arcade, venue);
  const ranked = await highScoreGames(arcade, venue);
  const removed = ranked.filter((name) => !offered.some((each) => each.name === name));
  return [
    ...offered,
    ...removed.map((name) => ({ name, title: name, description: "", scores: true, debug: false })),
  ];
}

async function categoryOfCartridge({ arcade, place }: Request, typed: string): Promise<string> {
  const cartridge = findCartridge(await everRanked(arcade, place.venue), typed);
  if (!cartridge) throw new Refusal("refusal-no-cartridge");
  return highScoreCategory(cartridge.name);
}

const OPTIONS = {
  game: {
    type: "string",
    choices: (arcade) =>
      [...categoryTitles(arcade, inEnglish)].map(([value, title]) => ({
        name: title.toLowerCase(),
        value,
      })),
  },
  period: {
    type: "string",
    choices: () => [
      { name: "all time", value: "all" },
      { name: "this week", value: "week" },
      { name: "this month", value: "month" },
      ...choicesOf(["yesterday", "last season"]),
    ],
  },
  scope: {
    type: "string",
    choices: () => [
      { name: "this channel", value: "channel" },
      { name: "whole server", value: "server" },
    ],
  },
  page: { type: "integer", bounds: { min_value: 1 } },
  cartridge: {
    type: "string",
    suggest: (typing) =>
      suggestCartridges(
        typing,
        everRanked(typing.arcade, typing.venue).then((all) => all.filter(({ scores }) => scores)),
      ),
  },
  exercise: { type: "string", suggest: suggestExercises },
} as const satisfies Record<string, Option>;

export const leaderboardCommand: Command = {
  name: "leaderboard",
  run: withOptions(
    OPTIONS,
    async (request, { game = OVERALL, period, scope, cartridge, exercise, ...given }) => {
      const page = String(given.page);
      if (exercise) return reply(await showLabLeaderboard(request, exercise, "instructions", page));
      const category = cartridge ? await categoryOfCartridge(request, cartridge) : game;
      if (period !== "yesterday") return reply(await show(request, category, period, scope, page));
      const day = addDays(today(request.settings), -1);
      return reply(await show(request, await dailyFor(request, category, day), day, scope, page));
    },
  ),
  controls: {
    ranks: async (request, ...query) => update(await show(request, ...query)),
    "lab ranking": async (request, exercise) =>
      whisper(await showLabLeaderboard(request, exercise)),
    "lab ranks": async (request, ...query) => update(await showLabLeaderboard(request, ...query)),
    ranking: async (request, category) => reply(await show(request, category)),
  },
};
