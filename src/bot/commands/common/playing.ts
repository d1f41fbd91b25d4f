/** What every game's commands do: start it, or send it a move, and show its board. */

import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from "discord.js";
import { dailyForGuess, dailySlot } from "../../../arcade/modes/daily.js";
import { say } from "../../../arcade/moves/moves.js";
import { start } from "../../../arcade/moves/start.js";
import type { Session } from "../../../arcade/sessions/session.js";
import type { Slot } from "../../../arcade/sessions/slot.js";
import type { Showing } from "../../live/live-boards.js";
import type { GameView } from "../../views/boards/game-view.js";
import { DAY_MARK } from "../../views/boards/game-view.js";
import { withRevision } from "../../views/boards/revision.js";
import { described } from "../../wording/described.js";
import type { Translate } from "../../wording/translate.js";
import { type Answer, type Request, whisper } from "./request.js";

/** A game this new was started by a double tap, or by another player at the same moment. */
const JUST_BEGUN_MS = 10_000;

export const SOLO_OPTION: APIApplicationCommandBasicOption = {
  type: ApplicationCommandOptionType.Boolean,
  name: "solo",
  ...described("command-solo"),
};

export function channelSlot({ place }: Request, { game }: GameView): Slot {
  return { ...place, game };
}

/** @param target a session's id, or a daily's day, as a control holds it */
export function slotOf(request: Request, view: GameView, target: string): Slot {
  return target.startsWith(DAY_MARK)
    ? dailySlot(request, view.game, target.slice(DAY_MARK.length))
    : { ...channelSlot(request, view), id: target };
}

/** A daily's board is private. */
export function readersOf({ toChannel, toPlayer }: Request, isDaily: boolean): Translate {
  return isDaily ? toPlayer : toChannel;
}

export function showing(
  request: Request,
  view: GameView,
  session: Session,
  t = readersOf(request, !!session.day),
): Showing {
  const display = { t, pictures: request.pictures, wordFilter: request.settings.wordFilter };
  return { session, message: withRevision(view.render(session, display), session.revision) };
}

/** The board as a new message: for the channel, or for a daily's player alone. */
export function postBoard(
  request: Request,
  view: GameView,
  session: Session,
  content?: string,
): Answer {
  const shown = showing(request, view, session);
  return {
    kind: session.day ? "whisper" : "reply",
    message: { ...shown.message, content },
    showing: shown,
  };
}

/** The board in place of the message that was tapped. */
export function updateBoard(request: Request, view: GameView, session: Session): Answer {
  const shown = showing(request, view, session);
  return { kind: "update", message: shown.message, showing: shown };
}

export async function startGame<Options>(
  request: Request,
  view: GameView<unknown, Options>,
  options: NoInfer<Options>,
  solo: boolean,
): Promise<Answer> {
  const { session, isNew } = await start(request, channelSlot(request, view), options, solo);
  if (isNew) return postBoard(request, view, session);
  if (request.tapped && session.revision === 1 && Date.now() < session.movedAt + JUST_BEGUN_MS) {
    return whisper({
      content: request.toPlayer("play-just-begun", { command: view.command }),
    });
  }
  const { toChannel: t } = request;
  const invitation = session.solo ? "" : ` ${t("play-join-in")}`;
  return postBoard(request, view, session, t("play-running") + invitation);
}

/** @param orStart the options to start a game with, if the channel has none */
export async function typeMove(
  request: Request,
  view: GameView,
  text: string,
  orStart?: object,
): Promise<Answer> {
  const daily = await dailyForGuess(request, view.game, text);
  if (daily?.repeated) return postBoard(request, view, daily.repeated);
  const session = await (daily
    ? say(request, daily.slot, text)
    : say(request, channelSlot(request, view), text, orStart));
  return postBoard(request, view, session);
}
