import { ApplicationCommandOptionType as Type } from "discord.js";
import { dailyForGivingUp, dailySlot } from "../../arcade/modes/daily.js";
import { giveUp } from "../../arcade/moves/giving-up.js";
import { setAsideIfDamaged } from "../../arcade/moves/set-aside.js";
import { isRefusal } from "../../arcade/refusal.js";
import { isRunning } from "../../arcade/sessions/session.js";
import { findSession, load, type Slot } from "../../arcade/sessions/slot.js";
import { UnreadableRecordError } from "../../store/errors.js";
import { button, customId, row } from "../discord/components.js";
import type { Board } from "../views/boards/board.js";
import { BOARDS, boardFor } from "../views/games.js";
import { described } from "../wording/described.js";
import { Objection } from "../wording/objection.js";
import { capitalize } from "../wording/text.js";
import { gameChoices } from "./common/game-options.js";
import { channelSlot, postBoard, showing, slotOf, updateBoard } from "./common/playing.js";
import { type Answer, type Command, type Request, update, whisper } from "./common/request.js";

async function end(request: Request, slot: Slot): Promise<Answer> {
  return postBoard(request, boardFor(slot.game.name), await giveUp(request, slot));
}

/** From a question that only the player sees. It may be tapped again, or after the game's end. */
async function confirm(request: Request, name = "", target = ""): Promise<Answer> {
  const board = boardFor(name);
  const slot = slotOf(request, board, target);
  try {
    const session = await giveUp(request, slot);
    return slot.daily ? updateBoard(request, board, session) : postBoard(request, board, session);
  } catch (error) {
    const isOver = isRefusal(error, "no game");
    const session = isOver ? await findSession(request.arcade.store, slot) : undefined;
    if (!session) throw error;
    const { toPlayer: t } = request;
    return update({ ...showing(request, board, session, t).message, content: t("play-over") });
  }
}

/** A game in its first turn counts as running, as does a newer release's. Neither has an id to read. */
async function runningGames(request: Request): Promise<{ board: Board; id: string }[]> {
  const running: { board: Board; id: string }[] = [];
  for (const board of BOARDS) {
    const slot = channelSlot(request, board);
    const starting = request.arcade.workerTurns.moverIn(slot) ? "" : undefined;
    const id = await load(request.arcade.store, slot).then(
      (session) => (isRunning(session) ? session.id : starting),
      (error) => (error instanceof UnreadableRecordError ? "" : Promise.reject(error)),
    );
    if (id !== undefined) running.push({ board, id });
  }
  return running;
}

/** A game that cannot be played has no starter to ask, so anyone may clear it away. */
async function setAsideDamaged(request: Request, boards: readonly Board[]): Promise<boolean> {
  for (const board of boards) {
    for (const slot of [channelSlot(request, board), dailySlot(request, board.game)]) {
      if (await setAsideIfDamaged(request.arcade, slot)) return true;
    }
  }
  return false;
}

export const giveup: Command = {
  name: "giveup",
  definition: {
    ...described("command-giveup"),
    options: [
      {
        type: Type.String,
        name: "game",
        ...described("command-giveup-game"),
        choices: gameChoices(BOARDS),
      },
    ],
  },
  whispers: true,
  makesMoves: true,
  async run(request, options) {
    const { toPlayer: t } = request;
    const named = options.getString("game");
    const boards = named ? [boardFor(named)] : BOARDS;
    if (await setAsideDamaged(request, boards)) {
      return whisper({ content: t("play-set-aside") });
    }
    const board = named ? boardFor(named) : undefined;
    const daily = await dailyForGivingUp(request, board?.game);
    if (daily?.repeated) return postBoard(request, boardFor(daily.slot.game.name), daily.repeated);
    if (daily) return end(request, daily.slot);
    if (board) return end(request, channelSlot(request, board));
    const running = await runningGames(request);
    const [first, second] = running;
    if (!first) throw new Objection("refusal-none-running");
    if (!second) return end(request, { ...channelSlot(request, first.board), id: first.id });
    const choices = running.map(({ board: { game }, id }) =>
      button(capitalize(t(`game-${game.name}`)), customId("giveup", game.name, id)),
    );
    return whisper({
      content: t("play-which-to-end"),
      components: [row(...choices)],
    });
  },
  controls: {
    giveup: confirm,
    keep: ({ toPlayer: t }) => update({ content: t("play-cancelled") }),
  },
};
