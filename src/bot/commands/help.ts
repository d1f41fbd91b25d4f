import { DAILY_POINTS_A_MARGIN, WIN_BONUS } from "../../arcade/scores/points.js";
import { IDLE_MINUTES } from "../../arcade/sessions/giving-up.js";
import { button, customId, row } from "../components.js";
import { BUILT_IN_BOARDS } from "../games.js";
import { type Command, whisper } from "../request.js";
import { EMBED_COLORS } from "../text.js";
import { described } from "../wording/described.js";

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
            ...BUILT_IN_BOARDS.map(({ game }) => ({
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
          ...BUILT_IN_BOARDS.map(({ game }) =>
            button(
              t("button-play", { game: t(`game-${game.name}`) }),
              customId("again", game.name),
            ),
          ),
        ),
      ],
    }),
};
