import { button, customId, PRIMARY, row } from "../../../../bot/components.js";
import { EMBED_COLORS, fittingLines } from "../../../../bot/embeds.js";
import type { Message } from "../../../../bot/message.js";
import type { Translate } from "../../../../core/wording/translate.js";
import type { Digest } from "../../posts/digest.js";
import { pointsLine } from "./standings.js";

export function renderDailyPost(t: Translate, { day, yesterday, streak }: Digest): Message {
  const fields = yesterday
    .filter(({ count }) => count > 0)
    .map(({ game, named, count }) => ({
      name: t("post-solvers", { game: t(`game-${game}`) }),
      value: fittingLines(
        t,
        named.map((solver) => pointsLine(t, solver)),
        count,
      ),
    }));
  const lines = [
    fields.length === 0 && streak === 0 && t("post-nobody"),
    streak > 0 ? `🔥 ${t("post-streak", { count: streak })}` : t("post-no-streak"),
  ];
  const buttons = yesterday.map(({ game }) =>
    button(t("button-play", { game: t(`game-${game}`) }), customId("daily", game), PRIMARY),
  );
  return {
    embeds: [
      {
        title: t("post-title", { day }),
        color: EMBED_COLORS.info,
        description: lines.filter(Boolean).join("\n"),
        fields,
      },
    ],
    components: [row(...buttons)],
  };
}
