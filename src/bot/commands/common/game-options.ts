import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from "discord.js";
import type { Board } from "../../views/boards/board.js";
import { BUILT_IN_BOARDS } from "../../views/games.js";
import { described } from "../../wording/described.js";

export function gameChoices(boards: readonly Board[]): { name: string; value: string }[] {
  return boards.map(({ game }) => ({ name: game.name, value: game.name }));
}

export const BUILT_IN_OPTION: APIApplicationCommandBasicOption = {
  type: ApplicationCommandOptionType.String,
  name: "game",
  ...described("command-game"),
  required: true,
  choices: gameChoices(BUILT_IN_BOARDS),
};
