import { Refusal } from "../../arcade/refusal.js";
import type { Board, ContestBoard } from "./board.js";
import { cartridgeBoard } from "./cartridge.js";
import { hangmanBoard } from "./hangman.js";
import { mastermindBoard } from "./mastermind.js";

export const BOARDS: readonly Board[] = [hangmanBoard, mastermindBoard, cartridgeBoard];

type WithContest = Board & { contest: ContestBoard<unknown> };

export const CONTEST_BOARDS = BOARDS.filter((board): board is WithContest => "contest" in board);

function find<Found extends Board>(boards: readonly Found[], name: string): Found {
  const board = boards.find(({ game }) => game.name === name);
  if (!board) throw new Refusal("There is no such game. `/help` lists them.");
  return board;
}

export const boardFor = (name: string): Board => find(BOARDS, name);
export const contestBoardFor = (name: string): WithContest => find(CONTEST_BOARDS, name);

export function gameChoices(boards: readonly Board[]): { name: string; value: string }[] {
  return boards.map(({ game }) => ({ name: game.name, value: game.name }));
}
