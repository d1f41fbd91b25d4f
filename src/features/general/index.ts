import type { Feature } from "../../bot/feature.js";
import { forgetCommand } from "./discord/forget.js";
import { helpCommand } from "./discord/help.js";
import { leaderboardCommand } from "./discord/leaderboard.js";
import { moderateCommand } from "./discord/moderate.js";
import { settingsCommand } from "./discord/settings.js";
import { statsCommand } from "./discord/stats.js";

export const general: Feature = {
  commands: [
    leaderboardCommand,
    statsCommand,
    settingsCommand,
    moderateCommand,
    forgetCommand,
    helpCommand,
  ],
};
