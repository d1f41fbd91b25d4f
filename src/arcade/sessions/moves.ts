/** What players may do to a running game, and who may do it. */
import type { Caller } from "../arcade.js";
import { closingTime, MINUTE } from "../calendar.js";
import { Refusal } from "../refusal.js";
import { change } from "./change.js";
import type { Move } from "./referee.js";
import { refereeOf } from "./referees.js";
import { isSetter, type Session } from "./session.js";
import type { Slot } from "./slot.js";
import { deal, launchOf } from "./start.js";
import { resume, runTurn } from "./turns.js";

export const IDLE_MINUTES = 10;
const DRAFTS_MAX = 5;

function running({ daily, game, id }: Slot, found: Session | undefined): Session {
  if (daily && Date.now() >= closingTime(daily.day)) throw new Refusal({ kind: "daily closed" });
  if (found && !found.ending && (!id || id === found.id)) return found;
  throw new Refusal({ kind: "no game", game: game.name, isDaily: !!daily, isOver: !!id });
}

function playable({ player }: Caller, slot: Slot, found: Session | undefined): Session {
  const session = running(slot, found);
  if (isSetter(session, player.id)) throw new Refusal({ kind: "own challenge" });
  return session;
}

function moveOn({ arcade, player }: Caller, slot: Slot, session: Session): Move {
  const send: Move["send"] = async (line) =>
    runTurn(arcade, await resume(arcade, slot, session), `${line}\n`);
  return { session, player, send };
}

export function look(caller: Caller, slot: Slot): Promise<Session> {
  return change(caller, slot, async (found) => running(slot, found));
}

/** @param orStart the options to start a game with, if none runs. A refused guess starts none */
export function say(caller: Caller, slot: Slot, text: string, orStart?: object): Promise<Session> {
  return change(caller, slot, async (found) => {
    const current =
      found ?? (orStart && (await deal(caller, slot, await launchOf(caller, slot, orStart))));
    const session = playable(caller, slot, current);
    return refereeOf(slot.game).say(moveOn(caller, slot, session), text);
  });
}

export function hint(caller: Caller, slot: Slot): Promise<Session> {
  return change(caller, slot, (found) =>
    refereeOf(slot.game).hint(moveOn(caller, slot, playable(caller, slot, found))),
  );
}

/** Changes the guess that the player is tapping together. Each player has their own. */
export function editDraft(
  caller: Caller,
  slot: Slot,
  edit: (text: string) => string,
): Promise<Session> {
  return change(caller, slot, async (found) => {
    const session = playable(caller, slot, found);
    const { id, name } = caller.player;
    const text = edit(session.drafts.find((draft) => draft.id === id)?.text ?? "");
    const others = session.drafts.filter((draft) => draft.id !== id);
    const drafts = text ? [...others, { id, name, text }].slice(-DRAFTS_MAX) : others;
    return { ...session, drafts };
  });
}

export function sayDraft(caller: Caller, slot: Slot): Promise<Session> {
  return change(caller, slot, (found) => {
    const session = playable(caller, slot, found);
    const draft = session.drafts.find(({ id }) => id === caller.player.id);
    if (!draft) throw new Refusal({ kind: "nothing picked" });
    return refereeOf(slot.game).say(moveOn(caller, slot, session), draft.text);
  });
}

export function giveUp(caller: Caller, slot: Slot): Promise<Session> {
  return change(caller, slot, (found) => {
    const session = running(slot, found);
    const { id, moderator } = caller.player;
    const idleAt = session.movedAt + IDLE_MINUTES * MINUTE;
    if (session.starter !== id && !moderator && Date.now() < idleAt) {
      throw new Refusal({ kind: "not yours to end", idleAt });
    }
    return refereeOf(slot.game).giveUp(moveOn(caller, slot, session));
  });
}
