import { ApplicationCommandOptionType as Type } from "discord.js";
import { PERIODS } from "../../arcade/calendar.js";
import { cartridgeCategory, OVERALL } from "../../arcade/scores/categories.js";
import { type Query, readLeaderboard } from "../../arcade/scores/leaderboard.js";
import { CATEGORY_TITLES, renderLeaderboard } from "../leaderboard.js";
import { type Command, type Message, Objection, type Request, reply, update } from "../request.js";
import { suggestCartridges } from "./play.js";

async function show(
  request: Request,
  category = OVERALL,
  period = "all",
  scope = "channel",
  page = "1",
): Promise<Message> {
  const query: Query = {
    category,
    period: PERIODS.find((known) => known === period) ?? "all",
    wholeServer: scope === "server",
    page: Number(page) || 1,
  };
  return renderLeaderboard(query, await readLeaderboard(request, query));
}

export const leaderboard: Command = {
  name: "leaderboard",
  definition: {
    description: "This channel's ranking",
    options: [
      {
        type: Type.String,
        name: "game",
        description: "One game, challenges, or today's daily puzzle",
        choices: [...CATEGORY_TITLES].map(([value, title]) => ({
          name: title.toLowerCase(),
          value,
        })),
      },
      {
        type: Type.String,
        name: "period",
        description: "Weeks begin on Monday, UTC",
        choices: [
          { name: "all time", value: "all" },
          { name: "this week", value: "week" },
          { name: "this month", value: "month" },
        ],
      },
      {
        type: Type.String,
        name: "scope",
        description: "This channel, or all of them together",
        choices: [
          { name: "this channel", value: "channel" },
          { name: "whole server", value: "server" },
        ],
      },
      { type: Type.Integer, name: "page", description: "Ten players a page", min_value: 1 },
      {
        type: Type.String,
        name: "cartridge",
        description: "A cartridge's high scores",
        autocomplete: true,
      },
    ],
  },
  async run(request, options) {
    const [game, period, scope, cartridge] = ["game", "period", "scope", "cartridge"].map(
      (name) => options.getString(name) ?? undefined,
    );
    if (cartridge && !request.arcade.catalog.cartridges.some(({ name }) => name === cartridge)) {
      throw new Objection("There is no such cartridge. Pick one of the suggestions.");
    }
    const category = cartridge ? cartridgeCategory(cartridge) : game;
    return reply(await show(request, category, period, scope, String(options.getInteger("page"))));
  },
  suggest: ({ cartridges }, typed) =>
    suggestCartridges(
      cartridges.filter(({ scores }) => scores),
      typed,
    ),
  controls: {
    page: async (request, ...query) => update(await show(request, ...query)),
    ranking: async (request, category) => reply(await show(request, category)),
  },
};
