import type { Command } from "../../../bot/command.js";
import { button, customId, row } from "../../../bot/components.js";
import { EMBED_COLORS } from "../../../bot/embeds.js";
import { whisper } from "../../../bot/request.js";
import { builtInGames } from "../../play/game.js";
import { IDLE_MINUTES } from "../../play/moves/giving-up.js";
import { DAILY_POINTS_A_MARGIN, WIN_BONUS } from "../../play/scores/points.js";

export const helpCommand: Command = {
  name: "help",

  whispers: true,
  ignoresSettings: true,
  run: ({ arcade, toPlayer: t }) =>
    whisper({
      embeds: [
        {
          title: "Armcade",
          color: EMBED_COLORS.info,
          description: t("help-about"),
          fields: [
            ...builtInGames(arcade).map((game) => ({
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
          ...builtInGames(arcade).map((game) =>
            button(
              t("button-play", { game: t(`game-${game.name}`) }),
              customId("again", game.name),
            ),
          ),
        ),
      ],
    }),
};
