/**
 * Keeps one live board for each session. Once the answers are sent, the newest board is updated and
 * the others shrink to a line. Answers are sent concurrently, since a queue could miss Discord's
 * deadline, so this also repairs a board when an older answer arrives after a newer one.
 */

import AsyncLock from "async-lock";
import { uniqBy } from "es-toolkit/array";
import type { Address } from "../../../bot/editor.js";
import type { Host } from "../../../bot/feature.js";
import type { Message } from "../../../bot/message.js";
import { sendOrFallBack } from "../../../bot/payload.js";
import type { Answer, Request } from "../../../bot/request.js";
import { onceEach } from "../../../core/once-each.js";
import { isPrivate, type Session } from "../sessions/session.js";
import { linkTo, newestOf, offerAddresses, updateAddress } from "./address.js";

/** A session, and its board. */
export interface Showing {
  readonly session: Session;
  readonly message: Message;
}

/** What this process knows of a session's boards, while answers for that session are pending. */
interface Watch {
  /** How many are not tidied yet, and how many not sent. */
  pending: number;
  sending: number;
  latest: Showing;
  /** When the first of those answers was requested. */
  readonly since: number;
  /** Where answers have landed since the last tidying. */
  landed: Address[];
  /** The revision last written to each message, by message id. */
  readonly shows: Map<string, number>;
}

function movedNotice(request: Request, live: Address, session: Session): Message {
  // Nothing can link to an ephemeral message.
  const notice = isPrivate(session)
    ? request.toPlayer(session.day ? "board-daily-moved" : "board-private-moved")
    : request.toChannel("board-moved", { link: linkTo(request, live) });
  return { content: `-# ${notice}` };
}

/** Returns whether the board was edited. */
function edit(request: Request, session: Session, board: Address, body: Message): Promise<boolean> {
  const { arcade, bot, application, seesChannel, embedsLinks } = request;
  return sendOrFallBack(body, { t: request.toChannel, log: arcade.log }, (sent) => {
    // Without Embed Links, Discord would drop the embeds and leave a blank board.
    const isAllowed = seesChannel && (embedsLinks || !sent.embeds?.length);
    return bot.editor.edit(application, board, sent, isAllowed && !isPrivate(session));
  }).catch((err) => {
    arcade.log.warn({ err, channel: board.channel }, "A board could not be edited");
    return false;
  });
}

async function tidy(request: Request, watch: Watch): Promise<void> {
  // The last answer to arrive tidies for all of them.
  if (watch.sending > 0) return;
  const landed = watch.landed.splice(0);
  const { session, message } = watch.latest;
  // The answers pending when the game ended have already tidied, and the stored address is stale.
  const isSettled = session.ending && session.movedAt < watch.since;
  const stored = isSettled ? undefined : await offerAddresses(request, session, landed);
  const known = stored ? [stored, ...landed] : landed;
  const bringUpToDate = async (address: Address): Promise<boolean> => {
    if (watch.shows.get(address.message) === session.revision) return true;
    if (!(await edit(request, session, address, message))) return false;
    watch.shows.set(address.message, session.revision);
    return true;
  };

  const newest = newestOf(known);
  if (!newest) return;
  const isNewest = (address?: Address): boolean => address?.message === newest.message;
  // If the newest board cannot be reached, an older one has to serve.
  const live = (await bringUpToDate(newest))
    ? newest
    : newestOf(landed.filter((address) => !isNewest(address)));
  if (!live) return;
  if (live !== newest) {
    await updateAddress(request, session, (stored) => (isNewest(stored) ? live : undefined));
    await bringUpToDate(live);
  }
  // Reversed, so that each message's latest token is used.
  for (const older of uniqBy(known.toReversed(), (address) => address.message)) {
    if (older.message === live.message || isNewest(older)) continue;
    watch.shows.delete(older.message);
    await edit(request, session, older, movedNotice(request, live, session));
  }
}

const stateOf = onceEach((_: Host) => ({
  watches: new Map<string, Watch>(),
  tidyings: new AsyncLock({ maxPending: Number.POSITIVE_INFINITY }),
}));

/** For an answer's `afterwards`, if the answer is this board or leaves it to be redrawn. */
export function keepLive(request: Request, showing: Showing): NonNullable<Answer["afterwards"]> {
  const { watches, tidyings } = stateOf(request.bot);
  const { id, revision } = showing.session;
  return async (landing) => {
    const watch: Watch = watches.get(id) ?? {
      pending: 0,
      sending: 0,
      latest: showing,
      since: request.arrivedAt,
      landed: [],
      shows: new Map(),
    };
    watches.set(id, watch);
    if (revision > watch.latest.session.revision) watch.latest = showing;
    watch.pending++;
    watch.sending++;
    const address = await landing;
    watch.sending--;
    // A board that the channel cannot see must not take the place of one that it can.
    if (address && (isPrivate(showing.session) || !address.isPrivate)) {
      watch.landed.push(address);
      watch.shows.set(address.message, revision);
    }
    await tidyings
      .acquire(id, () => tidy(request, watch))
      .catch((err) => request.arcade.log.warn({ err }, "Old boards could not be tidied"));
    if (--watch.pending === 0) watches.delete(id);
  };
}
