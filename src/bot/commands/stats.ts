import { type APIEmbedField, ApplicationCommandOptionType as Type } from "discord.js";
import { dayOf } from "../../arcade/calendar.js";
import { readProfile } from "../../arcade/scores/profiles.js";
import { type Stats, streakOn } from "../../arcade/scores/stats.js";
import { CATEGORY_TITLES } from "../leaderboard.js";
import { type Command, reply } from "../request.js";
import { codeBlock, count, EMBED_COLORS } from "../text.js";

const BAR_MAX = 12;
const CHART_MAX = 800;

function chart(guesses: Stats["guesses"]): string {
  const most = Math.max(...Object.values(guesses));
  const bars = Object.entries(guesses).map(
    ([taken, games]) =>
      `${taken.padStart(2)} ${"█".repeat(Math.ceil((BAR_MAX * games) / most))} ${games}`,
  );
  return bars.length === 0 ? "" : `\nGuesses to solve:\n${codeBlock(bars.join("\n"), CHART_MAX)}`;
}

function describe(record: Stats): string {
  const { wins, played, solved, points, bestStreak, guesses } = record;
  return [
    `${count(wins, "win")} · ${count(points, "point")}`,
    `${count(played, "game")}, ${solved} solved`,
    `Streak ${streakOn(record, dayOf(Date.now()))}, best ${bestStreak}${chart(guesses)}`,
  ].join("\n");
}

export const stats: Command = {
  name: "stats",
  definition: {
    description: "A player's record in this server",
    options: [{ type: Type.User, name: "player", description: "Whose; yours by default" }],
  },
  async run({ arcade, place, player }, options) {
    const other = options.getUser("player");
    const profile = await readProfile(arcade.store, place.venue, other?.id ?? player.id);
    const fields = [...CATEGORY_TITLES].flatMap(([category, name]): APIEmbedField[] => {
      const record = profile?.stats[category];
      return record ? [{ name, value: describe(record), inline: true }] : [];
    });
    const name = other ? (profile?.name ?? other.displayName) : player.name;
    const description =
      fields.length > 0
        ? "A win is a winning move. A streak is solved games in a row, or days for a daily."
        : "No finished games here yet.";
    return reply({
      embeds: [{ author: { name }, title: "Stats", color: EMBED_COLORS.info, description, fields }],
    });
  },
};
