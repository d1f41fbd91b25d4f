import { ApplicationCommandOptionType as Type } from "discord.js";
import { difference } from "es-toolkit/array";
import { described } from "../../../bot/described.js";
import type { Message } from "../../../bot/message.js";
import { type Command, type Request, reply, update, whisper } from "../../../bot/request.js";
import { suggestCartridges, suggestExercises } from "../../../bot/suggestions.js";
import type { Arcade } from "../../../core/arcade.js";
import { addDays, PERIODS, today } from "../../../core/calendar.js";
import { Refusal } from "../../../core/refusal.js";
import { inEnglish } from "../../../core/wording/translate.js";
import { findCartridge, type Listing } from "../../cartridges/manifest.js";
import { listCartridges } from "../../cartridges/offer.js";
import { renderLabLeaderboard } from "../../lab/discord/views/ranking.js";
import { readLabLeaderboard } from "../../lab/gradebook/rankings.js";
import { MEASURES } from "../../lab/gradebook/work.js";
import { categoryTitles, renderLeaderboard } from "../../play/discord/views/leaderboard.js";
import { BUILT_IN_GAMES } from "../../play/games.js";
import {
  cartridgeCategory,
  dailyCategory,
  isDaily,
  OVERALL,
} from "../../play/scores/categories.js";
import { type Query, rankedCartridges, readLeaderboard } from "../../play/scores/leaderboard.js";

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
  return renderLeaderboard(
    request.toChannel,
    query,
    await readLeaderboard(request, query),
    request,
  );
}

/** Only dailies are ranked by day. With no game named, this picks the first daily with players. */
async function dailyFor(request: Request, category: string, day: string): Promise<string> {
  const dailies = BUILT_IN_GAMES.map(({ name }) => dailyCategory(name));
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
  const removed = difference(
    await rankedCartridges(arcade, venue),
    offered.map(({ name }) => name),
  );
  return [
    ...offered,
    ...removed.map((name) => ({ name, title: name, description: "", scores: true, debug: false })),
  ];
}

async function categoryOfCartridge({ arcade, place }: Request, typed: string): Promise<string> {
  const cartridge = findCartridge(await everRanked(arcade, place.venue), typed);
  if (!cartridge) throw new Refusal("refusal-no-cartridge");
  return cartridgeCategory(cartridge.name);
}

async function showExercise(
  request: Request,
  exercise = "",
  by = "",
  page = "1",
): Promise<Message> {
  const measure = MEASURES.find((each) => each === by) ?? "instructions";
  return renderLabLeaderboard(
    request.toChannel,
    await readLabLeaderboard(request, exercise, measure, Number(page) || 1),
  );
}

export const leaderboard: Command = {
  name: "leaderboard",
  definition: {
    ...described("command-leaderboard"),
    options: [
      {
        type: Type.String,
        name: "game",
        ...described("command-leaderboard-game"),
        choices: [...categoryTitles(inEnglish)].map(([value, title]) => ({
          name: title.toLowerCase(),
          value,
        })),
      },
      {
        type: Type.String,
        name: "period",
        ...described("command-leaderboard-period"),
        choices: [
          { name: "all time", value: "all" },
          { name: "this week", value: "week" },
          { name: "this month", value: "month" },
          { name: "yesterday", value: "yesterday" },
          { name: "last season", value: "last season" },
        ],
      },
      {
        type: Type.String,
        name: "scope",
        ...described("command-leaderboard-scope"),
        choices: [
          { name: "this channel", value: "channel" },
          { name: "whole server", value: "server" },
        ],
      },
      { type: Type.Integer, name: "page", ...described("command-leaderboard-page"), min_value: 1 },
      {
        type: Type.String,
        name: "cartridge",
        ...described("command-leaderboard-cartridge"),
        autocomplete: true,
      },
      {
        type: Type.String,
        name: "exercise",
        ...described("command-leaderboard-exercise"),
        autocomplete: true,
      },
    ],
  },
  async run(request, options) {
    const [game, period, scope, cartridge] = ["game", "period", "scope", "cartridge"].map(
      (name) => options.getString(name) ?? undefined,
    );
    const [page, exercise] = [String(options.getInteger("page")), options.getString("exercise")];
    if (exercise) return reply(await showExercise(request, exercise, "instructions", page));
    const category = cartridge ? await categoryOfCartridge(request, cartridge) : (game ?? OVERALL);
    if (period !== "yesterday") return reply(await show(request, category, period, scope, page));
    const day = addDays(today(request.settings), -1);
    return reply(await show(request, await dailyFor(request, category, day), day, scope, page));
  },
  suggest: (typing) =>
    typing.option === "exercise"
      ? suggestExercises(typing)
      : suggestCartridges(
          typing,
          everRanked(typing.arcade, typing.venue).then((all) => all.filter(({ scores }) => scores)),
        ),
  controls: {
    ranks: async (request, ...query) => update(await show(request, ...query)),
    // For buttons from the first release, where a daily's ranking was always today's.
    page: async (request, category = OVERALL, period, ...rest) =>
      update(await show(request, category, isDaily(category) ? undefined : period, ...rest)),
    "lab ranking": async (request, exercise) => whisper(await showExercise(request, exercise)),
    "lab ranks": async (request, exercise, by, page) =>
      update(await showExercise(request, exercise, by, page)),
    ranking: async (request, category) => reply(await show(request, category)),
  },
};
