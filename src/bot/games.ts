import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from "discord.js";
import type { Board } from "./boards/board.js";
import type { BuiltInBoard } from "./boards/built-in.js";
import { cartridgeBoard } from "./boards/cartridge.js";
import { hangmanBoard } from "./boards/hangman.js";
import { mastermindBoard } from "./boards/mastermind.js";
import { guess } from "./commands/guess.js";
import { hangman } from "./commands/hangman.js";
import { mastermind } from "./commands/mastermind.js";
import { Objection } from "./objection.js";
import type { Command } from "./request.js";
import { described } from "./wording/described.js";

/** Each built-in game's board, and the commands that are its own. */
const BUILT_IN: readonly { board: BuiltInBoard; commands: readonly Command[] }[] = [
  { board: hangmanBoard, commands: [hangman, guess] },
  { board: mastermindBoard, commands: [mastermind] },
];

export const GAME_COMMANDS: readonly Command[] = BUILT_IN.flatMap(({ commands }) => commands);
export const BUILT_IN_BOARDS: readonly BuiltInBoard[] = BUILT_IN.map(({ board }) => board);
export const BOARDS: readonly Board[] = [...BUILT_IN_BOARDS, cartridgeBoard];

function find<Found extends Board>(boards: readonly Found[], name: string): Found {
  const board = boards.find(({ game }) => game.name === name);
  if (!board) throw new Objection("refusal-no-such-game");
  return board;
}

export const boardFor = (name: string): Board => find(BOARDS, name);
export const builtInBoardFor = (name: string): BuiltInBoard => find(BUILT_IN_BOARDS, name);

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
