import { button, customId, PRIMARY, row } from "../../../../bot/components.js";
import { EMBED_COLORS, fittingLines } from "../../../../bot/embeds.js";
import type { Message } from "../../../../bot/message.js";
import type { Translate } from "../../../../core/wording/translate.js";
import type { Digest } from "../../posts/digest.js";
import { pointsLine } from "./standings.js";

export function renderDailyPost(t: Translate, { day, yesterday, streak }: Digest): Message {
  const fields = yesterday.flatMap(({ game, named, count }) => {
    const lines = named.map((solver) => pointsLine(t, solver));
    const name = t("post-solvers", { game: t(`game-${game}`) });
    return count > 0 ? { name, value: fittingLines(t, lines, count) } : [];
  });
  const lines = [
    fields.length === 0 && streak === 0 && t("post-nobody"),
    streak > 0 ? `🔥 ${t("post-streak", { count: streak })}` : t("post-no-streak"),
  ];
  const buttons = yesterday.map(({ game }) =>
    button(t("button-play", { game: t(`game-${game}`) }), customId("daily", game), PRIMARY),
  );
  const description = lines.filter(Boolean).join("\n");
  return {
    embeds: [{ title: t("post-title", { day }), color: EMBED_COLORS.info, description, fields }],
    components: [row(...buttons)],
  };
}
