import type { Feature } from "../../bot/feature.js";
import { assignmentCommand } from "./discord/assignment.js";
import { exerciseCommand } from "./discord/exercise.js";
import { judgesOf } from "./discord/judges.js";
import { labCommand } from "./discord/lab.js";
import { playOwn } from "./discord/own-game.js";
import { forgetStudent } from "./gradebook/withdrawal.js";

export const lab: Feature = {
  commands: [labCommand, assignmentCommand, exerciseCommand],
  controls: [{ makesMoves: true, controls: { own: playOwn } }],
  keepTime(bot) {
    const { judging, rejudging } = judgesOf(bot);
    return Promise.all([judging.run(bot.isOwn), rejudging.resume(bot.isOwn)]);
  },
  forget: ({ store }, venue, user) => forgetStudent(store, venue, user),
};
