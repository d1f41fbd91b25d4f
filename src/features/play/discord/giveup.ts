import { chunk } from "es-toolkit/array";
import { type Command, choicesOf, withOptions } from "../../../bot/command.js";
import { type Button, button, customId, DANGER, row } from "../../../bot/components.js";
import type { Message } from "../../../bot/message.js";
import { type Answer, type Request, update, whisper } from "../../../bot/request.js";
import { checkNotBanned } from "../../../core/arcade.js";
import { isRefusal, Refusal } from "../../../core/refusal.js";
import { capitalize } from "../../../core/wording/escape.js";
import type { Translate } from "../../../core/wording/translate.js";
import { gamesIn } from "../game.js";
import { type Board, gamesToEnd } from "../modes/routing.js";
import { giveUp } from "../moves/giving-up.js";
import { notRunning } from "../moves/moves.js";
import { setAsideIfDamaged } from "../moves/set-aside.js";
import { findSession, type Slot } from "../sessions/slot.js";
import { viewFor } from "./games.js";
import { postBoard, showing, slotOf, updateBoard } from "./playing.js";
import { targetOf } from "./views/game-view.js";

/** These names are long, and a phone cuts off the labels of a crowded row. */
const CHOICES_A_ROW = 2;
const ROWS_MAX = 5;

/** A game that is still starting has no id, and the control then names only its slot. */
function endingId({ slot: { game, day, owner, channel }, session }: Board): string {
  const target = targetOf({ id: session?.id ?? "", day, privateIn: owner && channel });
  return customId("giveup", game.name, target);
}

/** Says as much as tells the game apart from those that it is listed among. */
function nameOf(t: Translate, slot: Slot, among: readonly Slot[] = []): string {
  const game = capitalize(t(`game-${slot.game.name}`));
  if (slot.day) {
    const hasTwin = among.some((each) => each.game === slot.game && each.day && each !== slot);
    return t("daily-title", { game }) + (hasTwin ? ` · ${slot.day}` : "");
  }
  if (slot.owner) return `${game} · ${t("board-private")}`;
  return among.some(({ owner }) => owner) ? `${game} · ${t("ranking-channel")}` : game;
}

const keepPlaying = (t: Translate): Button => button(t("button-keep-playing"), "keep");

export function confirmation(t: Translate, board: Board): Message {
  const { slot } = board;
  return {
    content: slot.day
      ? `**${nameOf(t, slot)} · ${slot.day}**\n${t("play-give-up-daily")}`
      : t(slot.owner ? "play-give-up-private" : "play-give-up"),
    components: [row(button(t("button-give-up"), endingId(board), DANGER), keepPlaying(t))],
  };
}

function whichToEnd(t: Translate, boards: readonly Board[]): Message {
  const slots = boards.map(({ slot }) => slot);
  const choices = boards.map((board) =>
    button(nameOf(t, board.slot, slots), endingId(board), DANGER),
  );
  const buttons = [...choices, keepPlaying(t)];
  const warning = slots.some(({ day }) => day) ? ` ${t("play-daily-once")}` : "";
  const inRow = Math.max(CHOICES_A_ROW, Math.ceil(buttons.length / ROWS_MAX));
  return {
    content: t("play-which-to-end") + warning,
    components: chunk(buttons, inRow).map((some) => row(...some)),
  };
}

/** Handles the ephemeral confirmation, which may be tapped twice or after the game has ended. */
async function confirm(request: Request, name = "", target = ""): Promise<Answer> {
  const view = viewFor(request, name);
  const slot = slotOf(request, view, target);
  try {
    const session = await giveUp(request, slot);
    if (slot.owner) return updateBoard(request, view, session);
    const done = update({ content: request.toPlayer("play-given-up") });
    return { ...done, next: postBoard(request, view, session) };
  } catch (error) {
    const isOver = isRefusal(error, "refusal-not-running");
    const session = isOver ? await findSession(request.arcade.store, slot) : undefined;
    if (!session) throw error;
    const { toPlayer: t } = request;
    return update({ ...showing(request, view, session, t).message, content: t("play-over") });
  }
}

async function giveUpNamed(request: Request, named?: string): Promise<Answer> {
  const { toPlayer: t } = request;
  checkNotBanned(request);
  const games = named ? [viewFor(request, named).game] : gamesIn(request.arcade);
  const { boards, isClear, repeated } = await gamesToEnd(request, games);
  // A game that cannot be played has no starter to ask, so anyone may clear it away.
  for (const { slot } of boards)
    if (await setAsideIfDamaged(request, slot)) return whisper({ content: t("play-set-aside") });
  const [first] = boards;
  if (!first) {
    if (repeated?.session)
      return postBoard(request, viewFor(request, repeated.slot.game.name), repeated.session);
    if (!named) throw new Refusal("refusal-none-running");
    throw notRunning(viewFor(request, named));
  }
  const { slot, session } = first;
  if (!isClear)
    return whisper(
      slot.day && boards.length === 1 ? confirmation(t, first) : whichToEnd(t, boards),
    );
  const ended = await giveUp(request, { ...slot, id: session?.id });
  return postBoard(request, viewFor(request, slot.game.name), ended);
}

export const giveUpCommand: Command = {
  name: "giveup",
  whispers: true,
  makesMoves: true,
  run: withOptions(
    { game: { type: "string", choices: ({ games }) => choicesOf(games.map(({ name }) => name)) } },
    (request, { game }) => giveUpNamed(request, game),
  ),
  controls: {
    giveup: confirm,
    keep: ({ toPlayer: t }) => update({ content: t("play-cancelled") }),
  },
};
