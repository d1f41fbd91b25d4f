/** The controls of every game's board. */
import { dailySlot } from "../../arcade/modes/daily.js";
import { editDraft, giveUp, hint, look, say, sayDraft } from "../../arcade/sessions/moves.js";
import type { Session } from "../../arcade/sessions/session.js";
import type { Slot } from "../../arcade/sessions/slot.js";
import { DAY_MARK } from "../boards/board.js";
import { ask, customId } from "../components.js";
import { boardFor } from "../games.js";
import { channelSlot, startGame } from "../playing.js";
import { type Control, Objection, type Request, update } from "../request.js";

function act(request: Request, slot: Slot, action: string, value: string): Promise<Session> {
  switch (action) {
    case "":
      return look(request, slot);
    case "say":
      return say(request, slot, value);
    case "hint":
      return hint(request, slot);
    case "giveup":
      return giveUp(request, slot);
    case "pick":
      return editDraft(
        request,
        slot,
        (draft) => boardFor(slot.game.name).pick?.(draft, value) ?? draft,
      );
    case "undo":
      return editDraft(request, slot, (draft) => draft.slice(0, -1));
    case "send":
      return sayDraft(request, slot);
  }
  throw new Objection("This version of Armcade does not know that control.");
}

export const BOARD_CONTROLS: Readonly<Record<string, Control>> = {
  async move(request, name = "", game = "", action = "", value = "") {
    const board = boardFor(name);
    if (action === "ask") return ask(customId("move", name, game, "say"), board.prompt);
    const slot = game.startsWith(DAY_MARK)
      ? dailySlot(request, board.game, game.slice(DAY_MARK.length))
      : { ...channelSlot(request, board), id: game };
    return update(board.render(await act(request, slot, action, value), request.pictures));
  },
  again(request, name = "", ...parts) {
    const board = boardFor(name);
    return startGame(request, board, board.optionsFromParts(parts));
  },
};
