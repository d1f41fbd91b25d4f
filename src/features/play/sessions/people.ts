/** Who a session names, and how they are added, renamed and taken out. */

import { sortBy, takeRight } from "es-toolkit/array";
import type { Player } from "../../../core/arcade.js";
import { asName } from "../../../core/wording/escape.js";
import type { Translate } from "../../../core/wording/translate.js";
import { pseudonymInDeal } from "../../../programs/deal.js";
import type { Session } from "./session.js";

type Entry = Session["players"][number];

export function involves({ starter, setter, players, drafts }: Session, user: string): boolean {
  return starter === user || [setter, ...players, ...drafts].some((each) => each?.id === user);
}

export function nameIn({ setter, players, drafts }: Session, user: string): string | undefined {
  return [setter, ...players, ...drafts].find((each) => each?.id === user)?.name;
}

/** The session's players, with the mover edited and put last. */
export function withMover(
  { players }: Session,
  { id, name }: Player,
  edit: (entry: Entry) => Partial<Entry> = () => ({}),
): Session["players"] {
  const entry = players.find((player) => player.id === id) ?? { id, name, moves: [] };
  return [
    ...players.filter((player) => player.id !== id),
    { ...entry, ...edit(entry), movedAt: Date.now() },
  ];
}

const LOOKS_KEPT = 10;

/** For a player who has opened a form, asked for the board or been refused. A starter who does is still playing. */
export function withLook(session: Session, user: string): Session {
  if (session.starter === user) return { ...session, starterAt: Date.now() };
  const looks = { ...session.looks, [pseudonymInDeal(session.deal, user)]: Date.now() };
  const latest = takeRight(sortBy(Object.entries(looks), [([, at]) => at]), LOOKS_KEPT);
  return { ...session, looks: Object.fromEntries(latest) };
}

/** When the player last moved or looked, or 0. */
export function usedAt(
  { players, starter, starterAt, looks, deal }: Session,
  user: string,
): number {
  return Math.max(
    players.find(({ id }) => id === user)?.movedAt ?? 0,
    (starter === user && starterAt) || 0,
    looks?.[pseudonymInDeal(deal, user)] ?? 0,
  );
}

export function renamed(session: Session, { id, name }: Player): Session {
  const rename = <Named extends { id?: string }>(each: Named): Named =>
    each.id === id ? { ...each, name } : each;
  const { setter, players, drafts } = session;
  return {
    ...session,
    setter: setter && rename(setter),
    players: players.map(rename),
    drafts: drafts.map(rename),
  };
}

/** Every move that the user has made, before being forgotten too. */
export function movesOf({ players, departed, deal }: Session, user: string): number[] {
  const own = players.find(({ id }) => id === user)?.moves ?? [];
  return [...own, ...(departed?.[pseudonymInDeal(deal, user)] ?? [])];
}

/** The session with the user's id and name taken out. */
export function without(session: Session, user: string): Session {
  const { setter, starter, ending, deal } = session;
  const moves = movesOf(session, user);
  return {
    ...session,
    // With no starter, a solo game would have nobody to play it.
    ...(starter === user && { starter: undefined, starterAt: undefined, solo: undefined }),
    setter: setter?.id === user ? { mark: setter.mark } : setter,
    players: session.players.filter(({ id }) => id !== user),
    departed:
      moves.length > 0 && !ending
        ? { ...session.departed, [pseudonymInDeal(deal, user)]: moves }
        : session.departed,
    drafts: session.drafts.filter(({ id }) => id !== user),
    ending: ending?.by === user ? { ...ending, by: undefined } : ending,
  };
}

/** A finished session with nobody in it. */
export function anonymous(session: Session): Session {
  const { setter, ending } = session;
  return {
    ...session,
    starter: undefined,
    setter: setter && { mark: "" },
    players: [],
    departed: undefined,
    looks: undefined,
    ending: ending && { ...ending, by: undefined },
  };
}

/** @param player undefined if they have been forgotten */
export function nameOfPlayer(t: Translate, player: Player | undefined): string {
  return player ? asName(player.name) : t("board-a-player");
}
