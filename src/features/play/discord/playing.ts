/** What every game's commands do: start it, or send it a move, and show its board. */

import type { Given } from "../../../bot/command.js";
import { button, customId, row } from "../../../bot/components.js";
import { withRevision } from "../../../bot/message.js";
import { type Answer, type Request, whisper } from "../../../bot/request.js";
import { checkNotBanned } from "../../../core/arcade.js";
import { isRefusal, Refusal } from "../../../core/refusal.js";
import { shortened } from "../../../core/text.js";
import { asText } from "../../../core/wording/escape.js";
import type { Translate } from "../../../core/wording/translate.js";
import { heldMoves } from "../modes/own-games.js";
import { boardForMove, isRepeat } from "../modes/routing.js";
import { keysForMove } from "../moves/change.js";
import { noteRefusedMove, say } from "../moves/moves.js";
import { start } from "../moves/start.js";
import { usingBoard } from "../sessions/focus.js";
import { isPrivate, type Session } from "../sessions/session.js";
import { dailySlot, load, privateSlot, type Slot } from "../sessions/slot.js";
import { awaitAddress, linkTo } from "./address.js";
import { viewFor } from "./games.js";
import { keepLive, type Showing } from "./live-boards.js";
import {
  type Access,
  DAY_MARK,
  type Display,
  type GameView,
  PRIVATE_MARK,
  playAgain,
  playInPrivate,
} from "./views/game-view.js";

/** A game this new was started by a double tap, or by another player at the same moment. */
const JUST_BEGUN_MS = 10_000;
const HELD_SHOWN = 100;

export const SOLO = { type: "boolean", about: "command-solo" } as const;
export const PRIVATE = { type: "boolean", about: "command-private" } as const;

export const isAskedPrivate = (given: Given): boolean => given.private === true;

export function accessChosen(given: { solo?: boolean; private?: boolean }): Access {
  return given.private ? "private" : given.solo ? "solo" : "open";
}

/** The channel's slot for this game, or the player's private one in this channel. */
export function slotHere(request: Request, { game }: GameView, access: Access = "open"): Slot {
  return access === "private" ? privateSlot(request, game) : { ...request.place, game };
}

/** @param target as `targetOf` gives it */
export function slotOf(request: Request, view: GameView, target: string): Slot {
  if (target.startsWith(DAY_MARK))
    return dailySlot(request, view.game, target.slice(DAY_MARK.length));
  const [id, channel] = target.split(PRIVATE_MARK);
  return { ...(channel ? privateSlot(request, view.game, channel) : slotHere(request, view)), id };
}

export function readersOf({ toChannel, toPlayer }: Request, isOwn: boolean): Translate {
  return isOwn ? toPlayer : toChannel;
}

/** The word filter shields others, so it is off where there are none. */
export function displayFor(
  { pictures, settings, isAlone }: Request,
  session: Session,
  t: Translate,
): Display {
  return { t, pictures, wordFilter: settings.wordFilter && !isAlone && !isPrivate(session) };
}

export function showing(
  request: Request,
  view: GameView,
  session: Session,
  t = readersOf(request, isPrivate(session)),
): Showing {
  const display = displayFor(request, session, t);
  return { session, message: withRevision(view.render(session, display), session.revision) };
}

/** The board as a new message: for the channel, or for its own player alone. */
export function postBoard(
  request: Request,
  view: GameView,
  session: Session,
  content?: string,
): Answer {
  const shown = showing(request, view, session);
  return {
    kind: isPrivate(session) ? "whisper" : "reply",
    message: { ...shown.message, content },
    afterwards: keepLive(request, shown),
  };
}

/** The board in place of the message that was tapped. */
export function updateBoard(request: Request, view: GameView, session: Session): Answer {
  const shown = showing(request, view, session);
  return { kind: "update", message: shown.message, afterwards: keepLive(request, shown) };
}

/** @param note says why a new game is not quite the one that was asked for */
export function postNewBoard(
  request: Request,
  view: GameView,
  session: Session,
  note?: string,
): Answer {
  const t = readersOf(request, isPrivate(session));
  const lines = [note && t(note), isPrivate(session) && t("play-private")];
  return postBoard(request, view, session, lines.filter(Boolean).join("\n"));
}

export async function startGame<Chosen>(
  request: Request,
  view: GameView<unknown, Chosen>,
  options: NoInfer<Chosen>,
  access: Access,
  note?: string,
): Promise<Answer> {
  const slot = slotHere(request, view, access);
  const { session, isNew } = await start(request, slot, options, access === "solo");
  if (isNew) return postNewBoard(request, view, session, note);
  if (slot.owner)
    return postBoard(request, view, session, request.toPlayer("play-private-running"));
  if (request.tapped && session.revision === 1 && Date.now() < session.movedAt + JUST_BEGUN_MS) {
    const live = await awaitAddress(request, session);
    const link = live && linkTo(request, live);
    if (link) return whisper({ content: request.toPlayer("play-just-begun", { link }) });
  }
  const { toChannel: t } = request;
  const invitation = t(session.solo ? "play-own-one" : "play-join-in");
  return postBoard(request, view, session, `${t("play-running")} ${invitation}`);
}

const SHUT_OUT = ["refusal-solo", "refusal-just-ended"];

/** A player who cannot join the channel's game is offered another like it. */
export function withOffer(refusal: Refusal, view: GameView, { options }: Session): Refusal {
  if (!SHUT_OUT.includes(refusal.id)) return refusal;
  const parts = view.optionsToParts(options);
  return new Refusal(refusal.id, (t) => {
    const offer =
      refusal.id === "refusal-solo"
        ? playInPrivate(t, view.game, parts)
        : { ...playAgain(t, view.game, parts), label: t("button-new-game") };
    return { ...refusal.wordFor(t), components: [row(offer)] };
  });
}

async function typeInChannel(request: Request, view: GameView, text: string): Promise<Answer> {
  const slot = slotHere(request, view);
  try {
    const move = (): Promise<Session> => say(request, slot, text, view.optionsForFirstMove);
    return postBoard(request, view, await usingBoard(request, slot, move));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (view.game.kind === "built-in") await noteRefusedMove(request, slot);
    const session = isRefusal(error, ...SHUT_OUT) && (await load(request.arcade.store, slot));
    throw session ? withOffer(error, view, session) : error;
  }
}

async function offerToChannel(request: Request, view: GameView, text: string): Promise<Answer> {
  const { toPlayer: t } = request;
  const id = customId("held", view.game.name, await heldMoves.hold(request, { text }));
  return whisper({
    content: t("play-own-over", { text: asText(shortened(text, HELD_SHOWN)) }),
    components: [row(button(t("button-play-in-channel"), id))],
  });
}

export async function playHeldMove(request: Request, name = "", id = ""): Promise<Answer> {
  const { text } = await request.arcade.store.transact((transaction) =>
    heldMoves.take(request, transaction, id),
  );
  return typeInChannel(request, viewFor(request, name), text);
}

export async function typeMove(request: Request, view: GameView, text: string): Promise<Answer> {
  checkNotBanned(request);
  const board = await boardForMove(request, view.game, text);
  const { slot, session } = board;
  if (!slot.owner) return typeInChannel(request, view, text);
  if (session && isRepeat(board, text)) return postBoard(request, view, session);
  try {
    const moved = await usingBoard(request, slot, () => say(request, slot, text));
    return postBoard(request, view, moved);
  } catch (error) {
    if (!isRefusal(error, "refusal-not-running", "refusal-daily-closed", "refusal-race-over"))
      throw error;
    return offerToChannel(request, view, text);
  }
}

/** For a command's `willRead`, if it makes a typed move in this game. */
export const keysForTyping =
  ({ game }: GameView) =>
  (request: Request): string[] =>
    keysForMove(request, { ...request.place, game });
