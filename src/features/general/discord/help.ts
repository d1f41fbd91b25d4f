import { EMBED_COLORS } from "../../../bot/colors.js";
import { button, customId, row } from "../../../bot/components.js";
import { described } from "../../../bot/described.js";
import { type Command, whisper } from "../../../bot/request.js";
import { BUILT_IN_VIEWS } from "../../play/discord/views/games.js";
import { IDLE_MINUTES } from "../../play/moves/giving-up.js";
import { DAILY_POINTS_A_MARGIN, WIN_BONUS } from "../../play/scores/points.js";

export const help: Command = {
  name: "help",
  definition: { ...described("command-help") },
  whispers: true,
  ignoresSettings: true,
  run: ({ toPlayer: t }) =>
    whisper({
      embeds: [
        {
          title: "Armcade",
          color: EMBED_COLORS.info,
          description: t("help-about"),
          fields: [
            ...BUILT_IN_VIEWS.map(({ game }) => ({
              name: t(`game-${game.name}`),
              value: t(`help-${game.name}`),
            })),
            {
              name: t("board-points"),
              value: t("help-points", { bonus: WIN_BONUS, daily: DAILY_POINTS_A_MARGIN }),
            },
            { name: t("help-more"), value: t("help-commands", { minutes: IDLE_MINUTES }) },
          ],
        },
      ],
      components: [
        row(
          ...BUILT_IN_VIEWS.map(({ game }) =>
            button(
              t("button-play", { game: t(`game-${game.name}`) }),
              customId("again", game.name),
            ),
          ),
        ),
      ],
    }),
};
