import AsyncLock from "async-lock";
import { uniqBy } from "es-toolkit/array";
import type { Address } from "../../../bot/editor.js";
import type { Host } from "../../../bot/feature.js";
import type { Message } from "../../../bot/message.js";
import { sendOrFallBack } from "../../../bot/payload.js";
import type { Answer, Request } from "../../../bot/request.js";
import type { Landed } from "../../../bot/respond.js";
import { fetchedOf } from "../../../core/arcade.js";
import { keys } from "../../../core/keys.js";
import { onceEach } from "../../../core/once-each.js";
import type { Session } from "../sessions/session.js";
import { isPrivate } from "../sessions/session.js";
import { LiveAddress, linkTo, newestOf } from "./address.js";

/** A session, and its board. */
export interface Showing {
  readonly session: Session;
  readonly message: Message;
}

/** What this process knows of a session's boards, while answers for that session are pending. */
interface Watch {
  /** One of those answers is a new message, which takes the place of the live board. */
  isMoving: boolean;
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

/**
 * Keeps one live board for each session. Once the answers are sent, the newest board is updated and
 * the others shrink to a line. Answers are sent concurrently, since a queue could miss Discord's
 * deadline, so this also repairs a board when an older answer arrives after a newer one.
 */
class LiveBoards {
  private readonly watches = new Map<string, Watch>();
  private readonly queues = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });

  isMoving(session: string): boolean {
    return this.watches.get(session)?.isMoving ?? false;
  }

  /** Call this as soon as the answer is known. Never throws. */
  async follow(
    request: Request,
    showing: Showing,
    isNewMessage: boolean,
    landing: Promise<Address | undefined>,
  ): Promise<void> {
    const { id, revision } = showing.session;
    const watch: Watch = this.watches.get(id) ?? {
      isMoving: false,
      pending: 0,
      sending: 0,
      latest: showing,
      since: request.arrivedAt,
      landed: [],
      shows: new Map(),
    };
    this.watches.set(id, watch);
    if (revision > watch.latest.session.revision) watch.latest = showing;
    watch.isMoving ||= isNewMessage;
    watch.pending++;
    watch.sending++;
    const address = await landing;
    watch.sending--;
    if (address) {
      watch.landed.push(address);
      watch.shows.set(address.message, revision);
    }
    try {
      await this.queues.acquire(id, () => this.tidy(request, watch));
    } catch (err) {
      request.arcade.log.warn({ err }, "Old boards could not be tidied");
    }
    if (--watch.pending === 0) this.watches.delete(id);
  }

  private async tidy(request: Request, watch: Watch): Promise<void> {
    // The last answer to arrive tidies for all of them.
    if (watch.sending > 0) return;
    const landed = watch.landed.splice(0);
    const { session, message } = watch.latest;
    const record = new LiveAddress(request, session.id);
    // Unless a new message came between, the address that was fetched for a tap still stands.
    const fetched = fetchedOf(
      request,
      watch.isMoving ? [] : [keys.board(request.place.venue, session.id)],
    );
    // The answers pending when the game ended have already tidied, and the stored address is stale.
    const isSettled = session.ending && session.movedAt < watch.since;
    const stored = isSettled ? undefined : await record.offer(landed, !!session.ending, fetched);
    const known = stored ? [stored, ...landed] : landed;
    const { log } = request.arcade;
    const edit = (address: Address, body: Message): Promise<boolean> =>
      sendOrFallBack(body, { t: request.toChannel, log }, (sent) => {
        // Without Embed Links, Discord would drop the embeds and leave a blank board.
        const isAllowed = request.seesChannel && (request.embedsLinks || !sent.embeds?.length);
        return request.bot.editor.edit(
          request.application,
          address,
          sent,
          isAllowed && !isPrivate(session),
        );
      }).catch((err) => {
        log.warn({ err, channel: address.channel }, "A board could not be edited");
        return false;
      });
    const bringUpToDate = async (address: Address): Promise<boolean> => {
      if (watch.shows.get(address.message) === session.revision) return true;
      if (!(await edit(address, message))) return false;
      watch.shows.set(address.message, session.revision);
      return true;
    };

    let live = newestOf(known);
    if (!live) return;
    let unreachable: Address | undefined;
    if (!(await bringUpToDate(live))) {
      unreachable = live;
      live = newestOf(landed.filter((address) => address.message !== unreachable?.message));
      if (!live) return;
      await record.fallBack(unreachable, live);
      await bringUpToDate(live);
    }
    const notice = movedNotice(request, live, session);
    // Reversed, so that each message's latest token is used.
    for (const older of uniqBy(known.toReversed(), (address) => address.message)) {
      if (older.message === live.message || older.message === unreachable?.message) continue;
      watch.shows.delete(older.message);
      await edit(older, notice);
    }
  }
}

export const liveBoardsOf = onceEach((_: Host) => new LiveBoards());

/** For an answer's `afterwards`, if the answer is this board or leaves it to be redrawn. */
export function keepLive(
  request: Request,
  showing: Showing,
  isNewMessage = false,
): NonNullable<Answer["afterwards"]> {
  // A board that the channel cannot see must not take the place of one that it can.
  const isSeen = (at: Landed): boolean => isPrivate(showing.session) || !at.isPrivate;
  return (landing) =>
    liveBoardsOf(request.bot).follow(
      request,
      showing,
      isNewMessage,
      landing.then((at) => (at && isSeen(at) ? at : undefined)),
    );
}
