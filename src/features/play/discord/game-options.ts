import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from "discord.js";
import { described } from "../../../bot/described.js";
import type { GameView } from "./views/game-view.js";
import { BUILT_IN_VIEWS } from "./views/games.js";

export function gameChoices(views: readonly GameView[]): { name: string; value: string }[] {
  return views.map(({ game }) => ({ name: game.name, value: game.name }));
}

export const BUILT_IN_OPTION: APIApplicationCommandBasicOption = {
  type: ApplicationCommandOptionType.String,
  name: "game",
  ...described("command-game"),
  required: true,
  choices: gameChoices(BUILT_IN_VIEWS),
};
