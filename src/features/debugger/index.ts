import type { Feature } from "../../bot/feature.js";
import { forgetRuns } from "../../programs/forget.js";
import { debugCommand } from "./discord/command.js";

export const debuggerFeature: Feature = {
  commands: [debugCommand],
  forget: ({ store }, venue, user) => forgetRuns(store, venue, user),
};
