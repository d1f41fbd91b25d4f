import { DAILY_POINTS_A_MARGIN, WIN_BONUS } from "../../arcade/scores/points.js";
import { IDLE_MINUTES } from "../../arcade/sessions/moves.js";
import { button, customId, row } from "../components.js";
import { BUILT_IN_BOARDS } from "../games.js";
import { type Command, whisper } from "../request.js";
import { EMBED_COLORS } from "../text.js";

const POINTS = `The winning move adds ${WIN_BONUS}. A hint halves everyone's points for that game, and speed never counts. Challenges have a leaderboard of their own. A solved daily earns ${DAILY_POINTS_A_MARGIN} for each life left, or for each spare guess and the last.`;

const COMMANDS = [
  "`/daily` today's puzzle, played in private",
  "`/challenge` set a word or code for the others",
  "`/play` and `/type` a cartridge: someone else's ARM game",
  `\`/giveup\` for the starter or a moderator, or anyone after ${IDLE_MINUTES} idle minutes`,
  "`/leaderboard` and `/stats` rankings and records",
  "`/wordlist`, `/settings` and `/moderate` for this server's managers",
  "`/forget` erase your name and scores here",
];

export const help: Command = {
  name: "help",
  definition: { description: "Rules, commands and how points are earned" },
  whispers: true,
  ignoresSettings: true,
  run: () =>
    whisper({
      embeds: [
        {
          title: "Armcade",
          color: EMBED_COLORS.info,
          description:
            "Each game is an ARM assembly program on its own emulated processor. Everyone in a channel plays the same game, which waits 30 days for the next move. Start with `solo:true` to keep one to yourself.",
          fields: [
            ...BUILT_IN_BOARDS.map(({ game, rules }) => ({
              name: game.title,
              value: rules,
            })),
            { name: "Points", value: POINTS },
            { name: "More", value: COMMANDS.join("\n") },
          ],
        },
      ],
      components: [
        row(
          ...BUILT_IN_BOARDS.map(({ game }) =>
            button(`Play ${game.title}`, customId("again", game.name)),
          ),
        ),
      ],
    }),
};
