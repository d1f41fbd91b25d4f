/** What every game's commands do: start it, or send it a move, and show its board. */

import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from "discord.js";
import { dailyForGuess, dailySlot } from "../../../arcade/modes/daily.js";
import { say } from "../../../arcade/moves/moves.js";
import { start } from "../../../arcade/moves/start.js";
import type { Session } from "../../../arcade/sessions/session.js";
import type { Slot } from "../../../arcade/sessions/slot.js";
import type { Showing } from "../../live/live-boards.js";
import type { Board } from "../../views/boards/board.js";
import { DAY_MARK } from "../../views/boards/board.js";
import { withRevision } from "../../views/boards/revision.js";
import { described } from "../../wording/described.js";
import type { Translate } from "../../wording/translate.js";
import { type Answer, type Request, whisper } from "./request.js";

/** A game this young was started by the tap before, or by another player's at the same moment. */
const JUST_BEGUN_MS = 10_000;

export const SOLO_OPTION: APIApplicationCommandBasicOption = {
  type: ApplicationCommandOptionType.Boolean,
  name: "solo",
  ...described("command-solo"),
};

export function channelSlot({ place }: Request, { game }: Board): Slot {
  return { ...place, game };
}

/** @param target a session's id, or a daily's day, as a control holds it */
export function slotOf(request: Request, board: Board, target: string): Slot {
  return target.startsWith(DAY_MARK)
    ? dailySlot(request, board.game, target.slice(DAY_MARK.length))
    : { ...channelSlot(request, board), id: target };
}

/** A daily's board is private. */
export function readersOf({ toChannel, toPlayer }: Request, isDaily: boolean): Translate {
  return isDaily ? toPlayer : toChannel;
}

export function showing(
  request: Request,
  board: Board,
  session: Session,
  t = readersOf(request, !!session.day),
): Showing {
  const view = { t, pictures: request.pictures, wordFilter: request.settings.wordFilter };
  return { session, message: withRevision(board.render(session, view), session.revision) };
}

/** The board as a new message: for the channel, or for a daily's player alone. */
export function postBoard(
  request: Request,
  board: Board,
  session: Session,
  content?: string,
): Answer {
  const shown = showing(request, board, session);
  return {
    kind: session.day ? "whisper" : "reply",
    message: { ...shown.message, content },
    showing: shown,
  };
}

/** The board in place of the message that was tapped. */
export function updateBoard(request: Request, board: Board, session: Session): Answer {
  const shown = showing(request, board, session);
  return { kind: "update", message: shown.message, showing: shown };
}

export async function startGame<Options>(
  request: Request,
  board: Board<unknown, Options>,
  options: NoInfer<Options>,
  solo: boolean,
): Promise<Answer> {
  const { session, isNew } = await start(request, channelSlot(request, board), options, solo);
  if (isNew) return postBoard(request, board, session);
  if (request.tapped && session.revision === 1 && Date.now() < session.movedAt + JUST_BEGUN_MS) {
    return whisper({
      content: request.toPlayer("play-just-begun", { command: board.command }),
    });
  }
  const { toChannel: t } = request;
  const invitation = session.solo ? "" : ` ${t("play-join-in")}`;
  return postBoard(request, board, session, t("play-running") + invitation);
}

/** @param orStart the options to start a game with, if the channel has none */
export async function typeMove(
  request: Request,
  board: Board,
  text: string,
  orStart?: object,
): Promise<Answer> {
  const daily = await dailyForGuess(request, board.game, text);
  if (daily?.repeated) return postBoard(request, board, daily.repeated);
  const session = await (daily
    ? say(request, daily.slot, text)
    : say(request, channelSlot(request, board), text, orStart));
  return postBoard(request, board, session);
}
