import type { Command } from "../../../bot/command.js";
import { button, customId, row } from "../../../bot/components.js";
import { EMBED_COLORS } from "../../../bot/embeds.js";
import { type Answer, type Request, whisper } from "../../../bot/request.js";
import { builtInGames } from "../../play/game.js";
import { IDLE_MINUTES } from "../../play/moves/giving-up.js";
import { DAILY_POINTS_A_MARGIN, WIN_BONUS } from "../../play/scores/points.js";

function help({ arcade, toPlayer: t }: Request): Answer {
  const games = builtInGames(arcade).map(({ name }) => ({ name, title: t(`game-${name}`) }));
  const points = t("help-points", { bonus: WIN_BONUS, daily: DAILY_POINTS_A_MARGIN });
  const fields = [
    ...games.map(({ name, title }) => ({ name: title, value: t(`help-${name}`) })),
    { name: t("board-points"), value: points },
    { name: t("help-more"), value: t("help-commands", { minutes: IDLE_MINUTES }) },
  ];
  const buttons = games.map(({ name, title }) =>
    button(t("button-play", { game: title }), customId("again", name)),
  );
  return whisper({
    embeds: [{ title: "Armcade", color: EMBED_COLORS.info, description: t("help-about"), fields }],
    components: [row(...buttons)],
  });
}

export const helpCommand: Command = {
  name: "help",
  whispers: true,
  ignoresSettings: true,
  run: help,
};
