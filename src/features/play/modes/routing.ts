/** Which board a typed move or `/giveup` is meant for. */

import { orderBy, partition, uniqBy } from "es-toolkit/array";
import { type Caller, fetchedOf } from "../../../core/arcade.js";
import { MINUTE } from "../../../core/calendar.js";
import { UnreadableRecordError } from "../../../store/errors.js";
import { type AnyGame, GIVE_UP } from "../game.js";
import { mayEnd } from "../moves/giving-up.js";
import { isLateFor } from "../moves/moves.js";
import { focusKey, readFocus, type UsedBoard } from "../sessions/focus.js";
import { involves, usedAt } from "../sessions/people.js";
import { isRunning, type Session, wasLastMove } from "../sessions/session.js";
import { buildKeyOf, dailySlot, keyOf, load, privateSlot, type Slot } from "../sessions/slot.js";
import { endOf } from "./own-games.js";

/** For this long after a player's own game ends, what they type was still meant for it. */
const MEANT_FOR = MINUTE;
/** For this long, a game's last move that is sent again counts as a retry, not as a new guess. */
const REPEATS_FOR = 2 * MINUTE;

export interface Board {
  readonly slot: Slot;
  /** None while the game is starting, or if its record cannot be read. */
  readonly session?: Session;
  /** When it stopped taking moves, if it has. */
  readonly endedAt?: number;
}

/** A game that is starting or unreadable counts as running, so that its moves go to no other. */
async function boardIn(caller: Caller, slot: Slot): Promise<Board | undefined> {
  const { arcade, player } = caller;
  const { queues, store } = arcade;
  const mover = queues.playerIn(buildKeyOf(slot)) ?? queues.playerIn(keyOf(slot));
  const isStarting = slot.game.kind === "terminal" ? !!mover : mover === player.id;
  try {
    const session = await store.transact(
      (reader) => load(reader, slot),
      fetchedOf(caller, [keyOf(slot)]),
    );
    const end = session ? await endOf(store, slot, session) : 0;
    if (isRunning(session) && Date.now() < end) return { slot, session };
    return isStarting ? { slot } : session && { slot, session, endedAt: end };
  } catch (error) {
    if (error instanceof UnreadableRecordError) return { slot };
    throw error;
  }
}

export function isRepeat({ slot, session }: Board, text: string): boolean {
  return !!session?.ending && wasLastMove(slot.game, session, text);
}

async function boardsUsed(caller: Caller, ...games: AnyGame[]): Promise<UsedBoard[]> {
  const fetched = fetchedOf(caller, [focusKey(caller)]);
  const boards = await caller.arcade.store.transact((reader) => readFocus(reader, caller), fetched);
  return boards.filter((each) => games.some(({ name }) => name === each.game));
}

function ownSlot(caller: Caller, game: AnyGame, { day }: UsedBoard): Slot {
  return day ? dailySlot(caller, game, day) : privateSlot(caller, game);
}

/**
 * The first of these that is running or has just ended: the player's own boards that they have used
 * here since the channel's, the channel's, their other boards here, and their dailies elsewhere.
 */
async function boardMeant(caller: Caller, game: AnyGame, text: string): Promise<Board> {
  const { place, player } = caller;
  const used = await boardsUsed(caller, game);
  const [here, elsewhere] = partition(used, ({ channel }) => channel === place.channel);
  const [behind, ahead] = partition(here, ({ isBehind }) => isBehind);
  const slotOf = (board: UsedBoard): Slot => ownSlot(caller, game, board);
  const shared = { ...place, game };
  const others = [...behind, ...elsewhere.filter(({ day }) => day)];
  const slots = uniqBy([...ahead.map(slotOf), shared, ...others.map(slotOf)], keyOf);
  // Most players have no game of their own, which spares their moves a read.
  if (slots.length === 1) return { slot: shared };

  const isMeant = (board: Board): boolean => {
    const { slot, session, endedAt } = board;
    if (!session || endedAt === undefined) return true;
    if (slot.owner) return Date.now() < endedAt + (isRepeat(board, text) ? REPEATS_FOR : MEANT_FOR);
    const wasPlaying = behind.length > 0 || involves(session, player.id);
    return wasPlaying && isLateFor(caller, game, session, text);
  };
  for (const slot of slots) {
    const board = await boardIn(caller, slot);
    if (board && isMeant(board)) return board;
  }
  return { slot: shared };
}

/**
 * For a command that serves several games: the one whose board the player last used here, or else one
 * that the channel is playing, or else one of their own.
 */
export async function gameMeant(
  caller: Caller,
  games: readonly AnyGame[],
  text: string,
): Promise<AnyGame | undefined> {
  const { place, player } = caller;
  await caller.ticket?.earlier;
  const boards: Board[] = [];
  for (const game of games) {
    const meant = await boardMeant(caller, game, text);
    const board = meant.slot.owner ? meant : await boardIn(caller, meant.slot);
    const { session, endedAt } = board ?? {};
    const isLate =
      session && involves(session, player.id) && isLateFor(caller, game, session, text);
    if (board && (board.slot.owner || endedAt === undefined || isLate)) boards.push(board);
  }
  const [own, shared] = partition(boards, ({ slot }) => !!slot.owner);
  const lastUse = ({ session }: Board): number => (session ? usedAt(session, player.id) : 0);
  const inOrder = orderBy(
    shared,
    [lastUse, ({ session }) => session?.movedAt ?? 0],
    ["desc", "desc"],
  );
  for (const used of await boardsUsed(caller, ...games)) {
    const board = own.find(({ slot }) => slot.game.name === used.game && slot.day === used.day);
    if (!board || used.channel !== place.channel) continue;
    // The board that they left it for may have ended, and a game that they never used taken its place.
    const newer = inOrder.find(
      (each) => lastUse(each) && used.passedBy?.includes(each.slot.game.name),
    );
    return (newer ?? board).slot.game;
  }
  return (inOrder[0] ?? own[0])?.slot.game ?? games[0];
}

export async function boardForMove(caller: Caller, game: AnyGame, text: string): Promise<Board> {
  const { arcade, ticket } = caller;
  await ticket?.earlier;
  const board = await boardMeant(caller, game, text);
  const building = buildKeyOf(board.slot);
  if (arcade.queues.playerIn(building))
    await arcade.queues.acquire(building, async () => {}, { ticket });
  return board;
}

interface GamesToEnd {
  /** For each game, the board that a move would go to, and then any other here that the player may end. */
  readonly boards: readonly Board[];
  /** Only one can be meant, and it is no daily. */
  readonly isClear: boolean;
  /** A game of the player's own that they have just given up. */
  readonly repeated?: Board;
}

export async function gamesToEnd(caller: Caller, games: readonly AnyGame[]): Promise<GamesToEnd> {
  await caller.ticket?.earlier;
  const boards: Board[] = [];
  const over: Board[] = [];
  for (const game of games) {
    const meant = await boardMeant(caller, game, GIVE_UP);
    if (meant.endedAt !== undefined) over.push(meant);
    const usedHere = (await boardsUsed(caller, game))
      .filter(({ channel }) => channel === caller.place.channel)
      .map((board) => ownSlot(caller, game, board));
    const slots = [meant.slot, { ...caller.place, game }, privateSlot(caller, game), ...usedHere];
    for (const slot of uniqBy(slots, keyOf)) {
      const board = await boardIn(caller, slot);
      if (!board || board.endedAt !== undefined) continue;
      if (slot === meant.slot || !board.session || mayEnd(caller, board.session))
        boards.push(board);
    }
  }
  return {
    boards,
    isClear: boards.length === 1 && over.length === 0 && !boards[0]?.slot.day,
    repeated: over.find((board) => board.slot.owner && isRepeat(board, GIVE_UP)),
  };
}
