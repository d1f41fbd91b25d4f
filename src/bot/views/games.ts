import { Objection } from "../wording/objection.js";
import type { Board } from "./boards/board.js";
import type { BuiltInBoard } from "./boards/built-in.js";
import { cartridgeBoard } from "./boards/cartridge.js";
import { hangmanBoard } from "./boards/hangman.js";
import { mastermindBoard } from "./boards/mastermind.js";

export const BUILT_IN_BOARDS: readonly BuiltInBoard[] = [hangmanBoard, mastermindBoard];
export const BOARDS: readonly Board[] = [...BUILT_IN_BOARDS, cartridgeBoard];

function find<Found extends Board>(boards: readonly Found[], name: string): Found {
  const board = boards.find(({ game }) => game.name === name);
  if (!board) throw new Objection("refusal-no-such-game");
  return board;
}

export const boardFor = (name: string): Board => find(BOARDS, name);
export const builtInBoardFor = (name: string): BuiltInBoard => find(BUILT_IN_BOARDS, name);
