import type { Feature } from "../../bot/feature.js";
import { challengeCommand } from "./discord/challenge.js";
import { BOARD_CONTROLS } from "./discord/controls.js";
import { dailyCommand } from "./discord/daily.js";
import { dailyPostsOf } from "./discord/daily-posts.js";
import { giveUpCommand } from "./discord/giveup.js";
import { guessCommand } from "./discord/guess.js";
import { PROOF_CONTROLS } from "./discord/proof.js";
import { raceCommand } from "./discord/race.js";
import { resumeRaces } from "./discord/race-posts.js";
import { REVIEW_CONTROL } from "./discord/review.js";
import { SHARE_CONTROLS } from "./discord/share.js";
import { forgetPlay } from "./forget.js";

export const play: Feature = {
  commands: [guessCommand, dailyCommand, challengeCommand, raceCommand, giveUpCommand],
  controls: [
    ...BOARD_CONTROLS,
    { controls: { ...PROOF_CONTROLS, ...SHARE_CONTROLS, ...REVIEW_CONTROL } },
  ],
  keepTime: (bot) => Promise.all([resumeRaces(bot), bot.shard.id === 0 && dailyPostsOf(bot).run()]),
  forget: forgetPlay,
};
