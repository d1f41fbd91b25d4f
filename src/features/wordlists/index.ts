import type { Feature } from "../../bot/feature.js";
import { wordlistCommand } from "./discord/command.js";

export const wordlists: Feature = { commands: [wordlistCommand] };
