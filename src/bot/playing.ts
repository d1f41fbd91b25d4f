/** What every game's commands do: start it, or send it a move, and show its board. */
import { say } from "../arcade/sessions/moves.js";
import type { Slot } from "../arcade/sessions/slot.js";
import { start } from "../arcade/sessions/start.js";
import type { Board } from "./boards/board.js";
import { type Answer, type Request, reply } from "./request.js";

export function channelSlot({ place }: Request, { game }: Board): Slot {
  return { ...place, game };
}

export async function startGame<Options>(
  request: Request,
  board: Board<unknown, Options>,
  options: NoInfer<Options>,
): Promise<Answer> {
  const { session, isNew } = await start(request, channelSlot(request, board), options);
  const content = isNew ? "" : "A game is already running here. Join in, or end it with `/giveup`.";
  const shown: Board = board;
  return reply({ ...shown.render(session, request.pictures), content });
}

export async function typeMove(
  request: Request,
  board: Board,
  text: string,
  orStart?: object,
): Promise<Answer> {
  const session = await say(request, channelSlot(request, board), text, orStart);
  return reply(board.render(session, request.pictures));
}
