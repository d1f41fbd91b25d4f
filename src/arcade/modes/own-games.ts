import { uniq } from "es-toolkit/array";
import { cartridge } from "../../games/cartridges/cartridge.js";
import { GIVE_UP } from "../../games/game.js";
import { type AnyGame, GAMES } from "../../games/index.js";
import { unlessDamaged } from "../../store/errors.js";
import { type Caller, checkNotBanned } from "../arcade.js";
import { MINUTE } from "../calendar.js";
import { Refusal } from "../refusal.js";
import { type Focus, readFocus } from "../sessions/focus.js";
import { readClosingTime } from "../sessions/puzzle.js";
import { expiryOf, isPrivate, type Session, wasLastMove } from "../sessions/session.js";
import {
  archive,
  dailySlot,
  findSession,
  keyOf,
  load,
  privateSlot,
  type Slot,
  save,
} from "../sessions/slot.js";
import { checkNotJustShared } from "../sharing.js";

/** A player's own games, which are dailies and private games: typing in them, and sharing them. */

/** For this long, a game's last move that is sent again counts as a retry, not as a new guess. */
const REPEATS_FOR = 2 * MINUTE;

/** A damaged game counts as missing. `openUntil` is set if the game still takes moves. */
export async function loadOwn(
  { arcade: { store } }: Caller,
  slot: Slot,
): Promise<{ session: Session; openUntil?: number } | undefined> {
  const session = await unlessDamaged(load(store, slot));
  if (!session) return undefined;
  if (session.ending) return { session };
  const { venue, day, game } = slot;
  const until = day
    ? await readClosingTime(store, { venue, day, game: game.name })
    : expiryOf(session);
  return { session, openUntil: Date.now() < until ? until : undefined };
}

export interface OwnGame {
  readonly slot: Slot;
  /** The finished session, if the player has only sent its last move again. */
  readonly repeated?: Session;
}

async function firstInUse(
  caller: Caller,
  game: AnyGame,
  { boards }: Focus,
  text: string,
): Promise<OwnGame | undefined> {
  // A player who has private games in several channels means the one that they can see.
  const slots = boards
    .filter((board) => board.game === game.name)
    .flatMap(({ day, channel }) =>
      day
        ? dailySlot(caller, game, day)
        : uniq([caller.place.channel, channel]).map((each) => privateSlot(caller, game, each)),
    );
  for (const slot of slots) {
    const { session, openUntil } = (await loadOwn(caller, slot)) ?? {};
    if (openUntil) return { slot };
    // In the channel, a daily's winning guess would give the puzzle away.
    const isRepeat =
      session?.ending &&
      wasLastMove(game, session, text) &&
      Date.now() < session.movedAt + REPEATS_FOR;
    if (isRepeat) return { slot, repeated: session };
  }
  return undefined;
}

/** A typed move goes to the player's own game if they have used it since the channel's board. */
export async function ownGameForMove(
  caller: Caller,
  game: AnyGame,
  text: string,
): Promise<OwnGame | undefined> {
  return firstInUse(caller, game, await readFocus(caller.arcade.store, caller), text);
}

/** `/giveup` goes to the player's own game only if they have used no channel's board since. */
export async function ownGameForGivingUp(
  caller: Caller,
  named: AnyGame | undefined,
): Promise<OwnGame | undefined> {
  // A cartridge in its first turn has no board yet.
  const starting = privateSlot(caller, cartridge);
  if ((named ?? cartridge) === cartridge && caller.arcade.queues.playerIn(keyOf(starting)))
    return { slot: starting };
  const focus = await readFocus(caller.arcade.store, caller);
  if (!focus.last) return undefined;
  const latestFirst = uniq(
    focus.boards.flatMap((board) => GAMES.filter(({ name }) => name === board.game)),
  );
  for (const game of named ? [named] : latestFirst) {
    const own = await firstInUse(caller, game, focus, GIVE_UP);
    if (own) return own;
  }
  return undefined;
}

/** Gives the player's finished game for posting, unless they have just posted it. */
export function shareResult(caller: Caller, slot: Slot): Promise<Session> {
  checkNotBanned(caller);
  return caller.arcade.store.transact(async (transaction) => {
    const session = await findSession(transaction, slot);
    const { day } = slot;
    if (!session?.ending || !isPrivate(session))
      throw new Refusal(day ? { kind: "daily unfinished", day } : { kind: "nothing to share" });
    checkNotJustShared(session);
    const isLatest = (await load(transaction, slot))?.id === session.id;
    (isLatest ? save : archive)(transaction, slot, { ...session, sharedAt: Date.now() });
    return session;
  });
}
