import { type APIEmbedField, ApplicationCommandOptionType as Type } from "discord.js";
import { readRecord } from "../../arcade/scores/record.js";
import type { Stats } from "../../arcade/scores/stats.js";
import { CATEGORY_TITLES } from "../leaderboard.js";
import { type Command, reply } from "../request.js";
import { asText, codeBlock, count, EMBED_COLORS } from "../text.js";

const BAR_MAX = 12;
const CHART_MAX = 800;
const CARTRIDGES_MAX = 8;

function chart(guesses: Stats["guesses"]): string {
  const most = Math.max(...Object.values(guesses));
  const bars = Object.entries(guesses).map(
    ([taken, games]) =>
      `${taken.padStart(2)} ${"█".repeat(Math.ceil((BAR_MAX * games) / most))} ${games}`,
  );
  return bars.length === 0 ? "" : `\nGuesses to solve:\n${codeBlock(bars.join("\n"), CHART_MAX)}`;
}

function describe(record: Stats): string {
  const { wins, played, solved, points, streak, bestStreak, guesses } = record;
  return [
    `${count(wins, "win")} · ${count(points, "point")}`,
    `${count(played, "game")}, ${solved} solved`,
    `Streak ${streak}, best ${bestStreak}${chart(guesses)}`,
  ].join("\n");
}

export const stats: Command = {
  name: "stats",
  definition: {
    description: "A player's record in this server",
    options: [{ type: Type.User, name: "player", description: "Whose; yours by default" }],
  },
  async run(request, options) {
    const { arcade, player } = request;
    const other = options.getUser("player");
    const record = await readRecord(request, other?.id ?? player.id);
    const fields = [...CATEGORY_TITLES].flatMap(([category, name]): APIEmbedField[] => {
      const stats = record.stats.get(category);
      return stats ? [{ name, value: describe(stats), inline: true }] : [];
    });
    const legend =
      fields.length > 0
        ? "A win is a winning move. A streak is solved games in a row, or days for a daily."
        : undefined;
    const scores = record.cartridges
      .slice(0, CARTRIDGES_MAX)
      .map(
        ({ cartridge, points, games }) =>
          `${asText(cartridge)}: best score ${points} · ${count(games, "game")}`,
      );
    if (scores.length > 0) fields.push({ name: "Cartridges", value: scores.join("\n") });
    const name = other && other.id !== player.id ? (record.name ?? other.displayName) : player.name;
    const caveat =
      arcade.catalog.cartridges.length > 0
        ? " A cartridge's game counts only if it reports a score."
        : "";
    const description = fields.length > 0 ? legend : `No finished games here yet.${caveat}`;
    return reply({
      embeds: [{ author: { name }, title: "Stats", color: EMBED_COLORS.info, description, fields }],
    });
  },
};
