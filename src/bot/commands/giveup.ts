import { ApplicationCommandOptionType as Type } from "discord.js";
import { checkNotBanned } from "../../arcade/arcade.js";
import { ownGameForGivingUp } from "../../arcade/modes/own-games.js";
import { giveUp } from "../../arcade/moves/giving-up.js";
import { setAsideIfDamaged } from "../../arcade/moves/set-aside.js";
import { isRefusal } from "../../arcade/refusal.js";
import { isRunning } from "../../arcade/sessions/session.js";
import { dailySlot, findSession, keyOf, load, type Slot } from "../../arcade/sessions/slot.js";
import { UnreadableRecordError } from "../../store/errors.js";
import { button, customId, row } from "../discord/components.js";
import type { GameView } from "../views/boards/game-view.js";
import { GAME_VIEWS, viewFor } from "../views/games.js";
import { described } from "../wording/described.js";
import { refusal } from "../wording/refusal.js";
import { capitalize } from "../wording/text.js";
import { gameChoices } from "./common/game-options.js";
import { postBoard, showing, slotHere, slotOf, updateBoard } from "./common/playing.js";
import { type Answer, type Command, type Request, update, whisper } from "./common/request.js";

async function end(request: Request, slot: Slot): Promise<Answer> {
  return postBoard(request, viewFor(slot.game.name), await giveUp(request, slot));
}

/** Handles the ephemeral confirmation, which may be tapped twice or after the game has ended. */
async function confirm(request: Request, name = "", target = ""): Promise<Answer> {
  const view = viewFor(name);
  const slot = slotOf(request, view, target);
  try {
    const session = await giveUp(request, slot);
    return slot.owner ? updateBoard(request, view, session) : postBoard(request, view, session);
  } catch (error) {
    const isOver = isRefusal(error, "no game");
    const session = isOver ? await findSession(request.arcade.store, slot) : undefined;
    if (!session) throw error;
    const { toPlayer: t } = request;
    return update({ ...showing(request, view, session, t).message, content: t("play-over") });
  }
}

/** A game counts as running in its first turn, or if its record is unreadable. Its id is then "". */
async function runningGames(request: Request): Promise<{ view: GameView; id: string }[]> {
  const running: { view: GameView; id: string }[] = [];
  for (const view of GAME_VIEWS) {
    const slot = slotHere(request, view);
    const starting =
      request.arcade.queues.playerIn(keyOf(slot)) && view.game.kind === "cartridge"
        ? ""
        : undefined;
    const id = await load(request.arcade.store, slot).then(
      (session) => (isRunning(session) ? session.id : starting),
      (error) => (error instanceof UnreadableRecordError ? "" : Promise.reject(error)),
    );
    if (id !== undefined) running.push({ view, id });
  }
  return running;
}

/** A game that cannot be played has no starter to ask, so anyone may clear it away. */
async function setAsideDamaged(request: Request, views: readonly GameView[]): Promise<boolean> {
  for (const view of views) {
    for (const slot of [
      slotHere(request, view),
      slotHere(request, view, "private"),
      dailySlot(request, view.game),
    ]) {
      if (await setAsideIfDamaged(request, slot)) return true;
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
        choices: gameChoices(GAME_VIEWS),
      },
    ],
  },
  whispers: true,
  makesMoves: true,
  async run(request, options) {
    const { toPlayer: t } = request;
    const named = options.getString("game");
    checkNotBanned(request);
    await request.ticket?.earlier;
    const view = named ? viewFor(named) : undefined;
    if (await setAsideDamaged(request, view ? [view] : GAME_VIEWS)) {
      return whisper({ content: t("play-set-aside") });
    }
    const own = await ownGameForGivingUp(request, view?.game);
    if (own?.repeated) return postBoard(request, viewFor(own.slot.game.name), own.repeated);
    if (own) return end(request, own.slot);
    if (view) return end(request, slotHere(request, view));
    const running = await runningGames(request);
    const [first, second] = running;
    if (!first) throw refusal("refusal-none-running");
    if (!second) return end(request, { ...slotHere(request, first.view), id: first.id });
    const choices = running.map(({ view: { game }, id }) =>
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
