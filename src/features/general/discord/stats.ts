import type { APIEmbedField } from "discord.js";
import { type Command, type OptionValues, withOptions } from "../../../bot/command.js";
import { EMBED_COLORS } from "../../../bot/embeds.js";
import { type Answer, type Request, reply } from "../../../bot/request.js";
import { checkNotBanned } from "../../../core/arcade.js";
import { Refusal } from "../../../core/refusal.js";
import { isBanned } from "../../../core/settings.js";
import { asText, codeBlock } from "../../../core/wording/escape.js";
import type { Translate } from "../../../core/wording/translate.js";
import { shelfOf } from "../../cartridges/shelf.js";
import { readRecord } from "../../play/scores/player-record.js";
import type { Stats } from "../../play/scores/stats.js";
import { categoryTitles } from "./leaderboard-view.js";

const BAR_MAX = 12;
const CHART_MAX = 800;
const CARTRIDGES_MAX = 8;

function chart(t: Translate, guesses: Stats["guesses"]): string {
  const most = Math.max(...Object.values(guesses));
  const bars = Object.entries(guesses).map(
    ([taken, games]) =>
      `${taken.padStart(2)} ${"█".repeat(Math.ceil((BAR_MAX * games) / most))} ${games}`,
  );
  return bars.length === 0 ? "" : `\n${t("stats-chart")}\n${codeBlock(bars.join("\n"), CHART_MAX)}`;
}

function describe(t: Translate, record: Stats): string {
  const { wins, played, solved, points, streak, bestStreak, guesses } = record;
  return [
    `${t("count-wins", { count: wins })} · ${t("count-points", { count: points })}`,
    t("stats-solved", { games: t("count-games", { count: played }), solved }),
    t("stats-streak", { streak, best: bestStreak }) + chart(t, guesses),
  ].join("\n");
}

async function show(request: Request, other?: OptionValues["user"]): Promise<Answer> {
  const { arcade, place, player, settings, toChannel: t } = request;
  checkNotBanned(request);
  if (other && isBanned(settings, place.venue, other.id)) throw new Refusal("refusal-stats-hidden");
  const record = await readRecord(request, other?.id ?? player.id);
  const fields = [...categoryTitles(arcade, t)].flatMap(([category, name]): APIEmbedField[] => {
    const stats = record.stats.get(category);
    return stats ? [{ name, value: describe(t, stats), inline: true }] : [];
  });
  const legend = fields.length > 0 ? t("stats-legend") : undefined;
  const scores = record.highScores
    .slice(0, CARTRIDGES_MAX)
    .map(
      ({ game, points, games }) =>
        `${asText(game)}: ${t("ranking-best-score", { score: String(points) })} · ${t("count-games", { count: games })}`,
    );
  if (scores.length > 0) fields.push({ name: t("stats-cartridges"), value: scores.join("\n") });
  const name = other && other.id !== player.id ? (record.name ?? other.name) : player.name;
  const caveat =
    arcade.installation.takesUploads || shelfOf(arcade).cartridges.length > 0
      ? ` ${t("stats-cartridges-count")}`
      : "";
  const description = fields.length > 0 ? legend : t("stats-none") + caveat;
  const title = t("stats-title");
  return reply({
    embeds: [{ author: { name }, title, color: EMBED_COLORS.info, description, fields }],
  });
}

export const statsCommand: Command = {
  name: "stats",
  run: withOptions({ player: { type: "user" } }, (request, { player }) => show(request, player)),
};
