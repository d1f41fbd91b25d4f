/** What every game's commands and controls do: start it, send it a move, show its board. */
import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from "discord.js";
import { dailySlot } from "../../arcade/daily.js";
import { Refusal } from "../../arcade/refusal.js";
import type { Session, Slot } from "../../arcade/session.js";
import type { Launch } from "../../games/game.js";
import type { Board } from "../boards/board.js";
import { boardFor, CONTEST_BOARDS, gameChoices } from "../boards/index.js";
import { DAY_MARK, renderBoard } from "../boards/render.js";
import { ask, customId } from "../components.js";
import { type Answer, type Control, type Request, reply, update } from "../request.js";

export const CONTEST_OPTION: APIApplicationCommandBasicOption = {
  type: ApplicationCommandOptionType.String,
  name: "game",
  description: "Which game",
  required: true,
  choices: gameChoices(CONTEST_BOARDS),
};

export function channelSlot({ place }: Request, { game }: Board): Slot {
  return { ...place, game };
}

export async function start(request: Request, board: Board, ...options: string[]): Promise<Answer> {
  const { arcade, player, pictures } = request;
  const launch = async (): Promise<Launch> => board.launch(request, ...options);
  const { session, isNew } = await arcade.play.start(channelSlot(request, board), player, launch);
  const content = isNew ? "" : "A game is already running here. Join in, or end it with `/giveup`.";
  return reply({ ...renderBoard(board, session, pictures), content });
}

export async function say(
  request: Request,
  board: Board,
  text: string,
  orStart?: Launch,
): Promise<Answer> {
  const { arcade, player, pictures } = request;
  const session = await arcade.play.guess(channelSlot(request, board), player, text, orStart);
  return reply(renderBoard(board, session, pictures));
}

function act(request: Request, slot: Slot, action: string, value: string): Promise<Session> {
  const { player, arcade } = request;
  switch (action) {
    case "":
      return arcade.play.look(slot);
    case "say":
      return arcade.play.guess(slot, player, value);
    case "hint":
      return arcade.play.hint(slot, player);
    case "giveup":
      return arcade.play.giveUp(slot, player);
    case "pick":
      return arcade.play.draft(
        slot,
        player,
        (draft) => boardFor(slot.game.name).pick?.(draft, value) ?? draft,
      );
    case "undo":
      return arcade.play.draft(slot, player, (draft) => draft.slice(0, -1));
    case "send":
      return arcade.play.guessDraft(slot, player);
  }
  throw new Refusal("This version of Armcade does not know that control.");
}

export const PLAYING_CONTROLS: Readonly<Record<string, Control>> = {
  async move(request, name = "", game = "", action = "", value = "") {
    const board = boardFor(name);
    if (action === "ask") return ask(customId("move", name, game, "say"), board.prompt);
    const slot = game.startsWith(DAY_MARK)
      ? dailySlot(request.place, board.game, request.player.id, game.slice(DAY_MARK.length))
      : { ...channelSlot(request, board), id: game };
    return update(renderBoard(board, await act(request, slot, action, value), request.pictures));
  },
  again: (request, name = "", ...options) => start(request, boardFor(name), ...options),
};
