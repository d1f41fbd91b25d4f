import AsyncLock from "async-lock";
import { uniqBy } from "es-toolkit/array";
import type { Editor } from "../../../bot/editor.js";
import type { Message } from "../../../bot/message.js";
import { sendOrFallBack } from "../../../bot/payload.js";
import type { Caller } from "../../../core/arcade.js";
import type { Translate } from "../../../core/wording/translate.js";
import type { Session } from "../sessions/session.js";
import { isPrivate } from "../sessions/session.js";
import { type Address, LiveAddress, linkTo, newestOf } from "./address.js";

/** A session, and its board. */
export interface Showing {
  readonly session: Session;
  readonly message: Message;
}

/** Who is shown a board, and what the bot may do there. */
export interface Audience extends Caller {
  /** For what everyone sees: the venue's language. */
  readonly toChannel: Translate;
  /** For what only the player sees: the language of their Discord, or else the venue's. */
  readonly toPlayer: Translate;
  readonly inServer: boolean;
  /** The bot's own token works on this channel's messages. */
  readonly seesChannel: boolean;
  /** The bot's own token may send embeds here. An interaction response always may. */
  readonly embedsLinks: boolean;
  readonly application: string;
}

/** What this process knows of a session's boards, while answers for that session are pending. */
interface Watch {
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

function movedNotice(audience: Audience, live: Address, session: Session): Message {
  // Nothing can link to an ephemeral message.
  const notice = isPrivate(session)
    ? audience.toPlayer(session.day ? "board-daily-moved" : "board-private-moved")
    : audience.toChannel("board-moved", { link: linkTo(audience, live) });
  return { content: `-# ${notice}` };
}

/**
 * Keeps one live board for each session. Once the answers are sent, the newest board is updated and
 * the others shrink to a line. Answers are sent concurrently, since a queue could miss Discord's
 * deadline, so this also repairs a board when an older answer arrives after a newer one.
 */
export class LiveBoards {
  private readonly watches = new Map<string, Watch>();
  private readonly queues = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });

  constructor(private readonly editor: Editor) {}

  /** Call this as soon as the answer is known. Never throws. */
  async follow(
    audience: Audience,
    showing: Showing,
    askedAt: number,
    landing?: Promise<Address | undefined>,
  ): Promise<void> {
    const { id, revision } = showing.session;
    const watch: Watch = this.watches.get(id) ?? {
      pending: 0,
      sending: 0,
      latest: showing,
      since: askedAt,
      landed: [],
      shows: new Map(),
    };
    this.watches.set(id, watch);
    if (revision > watch.latest.session.revision) watch.latest = showing;
    watch.pending++;
    watch.sending++;
    const address = await landing?.catch(() => undefined);
    watch.sending--;
    if (address) {
      watch.landed.push(address);
      watch.shows.set(address.message, revision);
    }
    try {
      await this.queues.acquire(id, () => this.tidy(audience, watch));
    } catch (err) {
      audience.arcade.log.warn({ err }, "Old boards could not be tidied");
    }
    if (--watch.pending === 0) this.watches.delete(id);
  }

  private async tidy(audience: Audience, watch: Watch): Promise<void> {
    // The last answer to arrive tidies for all of them.
    if (watch.sending > 0) return;
    const landed = watch.landed.splice(0);
    const { session, message } = watch.latest;
    const record = new LiveAddress(audience.arcade.store, audience.place.venue, session.id);
    // The answers pending when the game ended have already tidied, and the stored address is stale.
    const isSettled = session.ending && session.movedAt < watch.since;
    const stored = isSettled ? undefined : await record.offer(landed, !!session.ending);
    const known = stored ? [stored, ...landed] : landed;
    const { log } = audience.arcade;
    const edit = (address: Address, body: Message): Promise<boolean> =>
      sendOrFallBack(body, { t: audience.toChannel, log }, (sent) => {
        // Without Embed Links, Discord would drop the embeds and leave a blank board.
        const isAllowed = audience.seesChannel && (audience.embedsLinks || !sent.embeds?.length);
        return this.editor.edit(
          audience.application,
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
    const notice = movedNotice(audience, live, session);
    // Reversed, so that each message's latest token is used.
    for (const older of uniqBy(known.toReversed(), (address) => address.message)) {
      if (older.message === live.message || older.message === unreachable?.message) continue;
      watch.shows.delete(older.message);
      await edit(older, notice);
    }
  }
}
