/** What players may do to a running game, and who may do it. */

import { type Caller, checkNotBanned } from "../../../core/arcade.js";
import { SECOND } from "../../../core/calendar.js";
import { Refusal } from "../../../core/refusal.js";
import type { Reader } from "../../../store/reader.js";
import type { Game } from "../game.js";
import { refereeOf } from "../referees/built-in.js";
import type { Move } from "../referees/referee.js";
import { nameOfPlayer } from "../sessions/people.js";
import { checkOpen } from "../sessions/puzzle.js";
import {
  type Ending,
  enderOf,
  isRunning,
  isSetter,
  isTooLate,
  moverOf,
  type Session,
  wasLastMove,
} from "../sessions/session.js";
import { load, type Slot } from "../sessions/slot.js";
import { type Act, change } from "./change.js";
import { begin, deal } from "./start.js";

export const DRAFTS_MAX = 10;
/** A guess this soon after a game's end was meant for that game, so it must not start another. */
const JUST_ENDED = 30 * SECOND;
const DOUBLE_TAP = 5 * SECOND;

const JUST_ENDED_MESSAGES: Partial<Record<Ending["outcome"], string>> = {
  won: "refusal-just-won",
  "given up": "refusal-just-given-up",
};

/** Throws a refusal unless the caller may. */
type Check = (caller: Caller, session: Session) => void;

export function notRunning({ game, day, id }: Pick<Slot, "game" | "day" | "id">): Refusal {
  return new Refusal("refusal-not-running", (t) => {
    const cause = id ? t("play-over") : t("refusal-not-running", { game: t(`game-${game.name}`) });
    return `${cause} ${t("play-start-one", { command: day ? "/daily" : game.command })}`;
  });
}

async function running(reader: Reader, slot: Slot, found: Session | undefined): Promise<Session> {
  const { venue, day, game, id } = slot;
  if (found && (!id || id === found.id) && !found.ending && isTooLate(found))
    throw new Refusal("refusal-race-over");
  if (!isRunning(found) || (id && id !== found.id)) throw notRunning(slot);
  if (day) await checkOpen(reader, { venue, day, game: game.name });
  return found;
}

export function checkMayMove({ player }: Caller, session: Session): void {
  if (isSetter(session, player.id)) throw new Refusal("refusal-own-challenge");
  if (session.solo && session.starter !== player.id) throw new Refusal("refusal-solo");
}

/** Whether the text was typed for the channel's game, before its player could see that it had ended. */
export function isLateFor({ player }: Caller, game: Game, ended: Session, text: string): boolean {
  const isUnseen = ended.ending?.by !== player.id || wasLastMove(game, ended, text);
  return isUnseen && Date.now() < ended.movedAt + JUST_ENDED;
}

function checkNotJustEnded(caller: Caller, slot: Slot, found: Session, text: string): void {
  const { game, id, owner } = slot;
  if (!found.ending || id || owner || !isLateFor(caller, game, found, text)) return;
  const message = JUST_ENDED_MESSAGES[found.ending.outcome] ?? "refusal-just-ended";
  throw new Refusal("refusal-just-ended", (t) =>
    t(message, { who: nameOfPlayer(t, enderOf(found)), game: t(`game-${game.name}`) }),
  );
}

export function makeMove(
  caller: Caller,
  slot: Slot,
  check: Check,
  make: (move: Move) => Session | Promise<Session>,
  cancelsWith?: Error,
): Promise<Session> {
  const act: Act = async (request, found, transaction) => {
    const session = await running(transaction, slot, found);
    check(caller, session);
    return make({ ...request, session });
  };
  return change(caller, slot, act, cancelsWith);
}

/** Refuses now what would be refused later. It does not wait in the slot's queue, and writes nothing. */
export async function checkRunning(caller: Caller, slot: Slot, check: Check): Promise<Session> {
  const { store } = caller.arcade;
  checkNotBanned(caller);
  const session = await running(store, slot, await load(store, slot));
  check(caller, session);
  return session;
}

/** Returns the running session unchanged, but for noting that the caller has looked at it. */
export function touchSession(caller: Caller, slot: Slot, check?: Check): Promise<Session> {
  // A terminal game's turn may be running, and a modal or a question cannot wait for it.
  if (check && slot.game.kind === "terminal") return checkRunning(caller, slot, check);
  return change(caller, slot, async (_, found, transaction) => {
    const session = await running(transaction, slot, found);
    check?.(caller, session);
    return session;
  });
}

/** For a move that was refused. It still counts as a use of the board. */
export async function noteRefusedMove(caller: Caller, slot: Slot): Promise<void> {
  await touchSession(caller, slot).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
}

/** @param orStart the options to start a game with, if none runs. A refused guess starts none */
export function say(caller: Caller, slot: Slot, text: string, orStart?: object): Promise<Session> {
  return change(caller, slot, async (request, found, transaction) => {
    if (found) checkNotJustEnded(caller, slot, found, text);
    const session =
      orStart && !isRunning(found)
        ? await begin(request, await deal(request, transaction, orStart))
        : await running(transaction, slot, found);
    checkMayMove(caller, session);
    return refereeOf(slot.game).say({ ...request, session }, text);
  });
}

/** @param seen the revision that the player was looking at, if it is known */
export function hint(caller: Caller, slot: Slot, seen: number | undefined): Promise<Session> {
  return makeMove(caller, slot, checkMayMove, (move) => refereeOf(slot.game).hint(move, seen));
}

/** Changes the guess that the player is tapping together. Each player has their own. */
export function editDraft(
  caller: Caller,
  slot: Slot,
  edit: (text: string, state: unknown) => string,
): Promise<Session> {
  return makeMove(caller, slot, checkMayMove, ({ session, player: { id, name } }) => {
    const before = session.drafts.find((draft) => draft.id === id)?.text ?? "";
    const text = edit(before, session.state);
    if (text === before) return session;
    const others = session.drafts.filter((draft) => draft.id !== id);
    if (others.length >= DRAFTS_MAX)
      throw new Refusal("refusal-too-many-pickers", { most: DRAFTS_MAX });
    return { ...session, drafts: text ? [...others, { id, name, text }] : others };
  });
}

export function sayDraft(caller: Caller, slot: Slot): Promise<Session> {
  return makeMove(caller, slot, checkMayMove, (move) => {
    const { session, player } = move;
    const draft = session.drafts.find(({ id }) => id === player.id);
    if (draft) return refereeOf(slot.game).say(move, draft.text);
    const movedLast = moverOf(session, session.moves.length - 1)?.id === player.id;
    if (movedLast && Date.now() < session.movedAt + DOUBLE_TAP) return session;
    throw new Refusal("refusal-nothing-picked");
  });
}

export function press(caller: Caller, slot: Slot, key: string): Promise<Session> {
  return makeMove(caller, slot, checkMayMove, (move) => refereeOf(slot.game).press(move, key));
}
