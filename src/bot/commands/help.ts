import { IDLE_MINUTES } from "../../arcade/moves/giving-up.js";
import { DAILY_POINTS_A_MARGIN, WIN_BONUS } from "../../arcade/scores/points.js";
import { button, customId, row } from "../discord/components.js";
import { EMBED_COLORS } from "../views/colors.js";
import { BUILT_IN_VIEWS } from "../views/games.js";
import { described } from "../wording/described.js";
import { type Command, whisper } from "./common/request.js";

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
