/** The controls of every game's board. Whatever is tapped, the player then sees the game as it is. */

import type { Control, Handling } from "../../../bot/command.js";
import { ask, button, customId, row } from "../../../bot/components.js";
import type { Message } from "../../../bot/message.js";
import { type Answer, type Request, update, whisper } from "../../../bot/request.js";
import { keys } from "../../../core/keys.js";
import { Refusal } from "../../../core/refusal.js";
import { END_KEY } from "../../../programs/keyboard.js";
import { keysForMove } from "../moves/change.js";
import { checkMayEnd, endInput } from "../moves/giving-up.js";
import {
  checkMayMove,
  editDraft,
  hint,
  noteRefusedMove,
  press,
  say,
  sayDraft,
  touchSession,
} from "../moves/moves.js";
import { EXPLAINED } from "../sayings.js";
import { usingBoard } from "../sessions/focus.js";
import type { Session } from "../sessions/session.js";
import { findSession, type Slot } from "../sessions/slot.js";
import { viewFor } from "./games.js";
import { confirmation } from "./giveup.js";
import { keepLive } from "./live-boards.js";
import {
  playHeldMove,
  postBoard,
  readersOf,
  showing,
  slotOf,
  updateBoard,
  withOffer,
} from "./playing.js";
import { type Access, actionId, type GameView, playAgain } from "./views/game-view.js";

const isBehind = ({ tapped }: Request, session: Session): boolean =>
  tapped?.revision !== session.revision;

const needsMending = (request: Request, session: Session): boolean =>
  !!request.tapped?.hasControls && isBehind(request, session);

/** A modal may be submitted after its board has shrunk. A new board is posted in that case. */
function showBoard(request: Request, view: GameView, session: Session): Answer {
  return request.tapped?.hasControls
    ? updateBoard(request, view, session)
    : postBoard(request, view, session);
}

/**
 * Only the tap's own response is sure to reach an outdated board. So that response updates the
 * board, and the ephemeral message is a follow-up.
 */
function whisperBeside(
  request: Request,
  view: GameView,
  session: Session,
  message: Message,
): Answer {
  return needsMending(request, session)
    ? { ...updateBoard(request, view, session), aside: message }
    : whisper(message);
}

async function act(
  request: Request,
  view: GameView,
  slot: Slot,
  action: string,
  value: string,
): Promise<Answer> {
  const show = (session: Session): Answer => showBoard(request, view, session);
  switch (action) {
    case "":
      return show(await touchSession(request, slot));
    case "say":
      return show(await say(request, slot, value));
    case "key":
      return show(
        await (value === END_KEY ? endInput(request, slot) : press(request, slot, value)),
      );
    case "hint":
      return show(await hint(request, slot, request.tapped?.revision));
    case "pick":
      return show(
        await editDraft(request, slot, (draft, state) => view.pick?.(draft, value, state) ?? draft),
      );
    case "undo":
      return show(await editDraft(request, slot, (draft) => draft.slice(0, -1)));
    case "send":
      return show(await sayDraft(request, slot));
    case "giveup": {
      const session = await touchSession(request, slot, checkMayEnd);
      const question = confirmation(request.toPlayer, { slot, session });
      return whisperBeside(request, view, session, question);
    }
    case "ask": {
      const session = await touchSession(request, slot, checkMayMove);
      const prompt = view.prompt(request.toPlayer, session.state);
      const modal = ask(actionId(view.game, session)("say"), prompt);
      return isBehind(request, session)
        ? { ...modal, afterwards: keepLive(request, showing(request, view, session)) }
        : modal;
    }
  }
  throw new Refusal("refusal-unknown-control");
}

/** For a board whose session has expired or was erased. */
function gone(request: Request, { game }: GameView, { owner, day, id = "" }: Slot): Answer {
  const t = readersOf(request, !!owner);
  const proof = button(t("button-proof"), customId("proof", id));
  return update({
    content: `${t("play-over")} ${t("play-start-one", { command: day ? "/daily" : game.command })}`,
    components: owner || game.kind === "terminal" ? [] : [row(playAgain(t, game, []), proof)],
  });
}

/** The channel gets one result. A result already shown is not redrawn, which could lose names. */
function showResult(request: Request, view: GameView, session: Session): Answer {
  if (needsMending(request, session)) return updateBoard(request, view, session);
  const { toPlayer: t } = request;
  return whisper({ ...showing(request, view, session, t).message, content: t("play-over-move") });
}

async function afterRefusal(
  request: Request,
  view: GameView,
  slot: Slot,
  error: Refusal,
  action: string,
): Promise<Answer> {
  const session = await findSession(request.arcade.store, slot);
  if (!session) return gone(request, view, slot);
  if (session.ending) return showResult(request, view, session);
  await noteRefusedMove(request, slot);
  const message = withOffer(error, view, session).wordFor(request.toPlayer);
  if (error.id === "refusal-daily-closed") return update(message);
  // The letter was guessed since this board was drawn, which the new board shows.
  const wasTaken =
    [EXPLAINED, "refusal-repeated"].includes(error.id) &&
    action === "say" &&
    !request.tapped?.byModal;
  if (wasTaken && isBehind(request, session)) return showBoard(request, view, session);
  return whisperBeside(request, view, session, message);
}

async function move(
  request: Request,
  name = "",
  target = "",
  action = "",
  value = "",
): Promise<Answer> {
  const view = viewFor(request, name);
  const slot = slotOf(request, view, target);
  try {
    return await usingBoard(request, slot, () => act(request, view, slot, action, value));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return afterRefusal(request, view, slot, error, action);
  }
}

/** All that a tap reads, so that it takes one round. */
function keysForTap(request: Request, name = "", target = ""): string[] {
  const slot = slotOf(request, viewFor(request, name), target);
  const wanted = keysForMove(request, slot);
  return slot.id && wanted.length > 0 ? [...wanted, keys.board(slot.venue, slot.id)] : wanted;
}

const again =
  (access: Access): Control =>
  (request, name = "", ...parts) =>
    viewFor(request, name).playAgain(request, parts, access);

export const BOARD_CONTROLS: readonly Handling[] = [
  { makesMoves: true, controls: { move }, willRead: keysForTap },
  {
    makesMoves: true,
    controls: {
      held: playHeldMove,
      again: again("open"),
      solo: again("solo"),
      private: again("private"),
    },
  },
];
