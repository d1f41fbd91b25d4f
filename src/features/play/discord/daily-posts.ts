import { hash } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { REST, Routes } from "discord.js";
import { restOptions } from "../../../bot/connection.js";
import type { Host } from "../../../bot/feature.js";
import { messageBody, sendOrFallBack } from "../../../bot/payload.js";
import { MINUTE, SECOND } from "../../../core/calendar.js";
import { onceEach } from "../../../core/once-each.js";
import { translatorFor } from "../../../core/wording/translate.js";
import { withFallback } from "../../../store/timeout.js";
import { type ClaimedPost, claimPost, type PostOutcome, recordPost } from "../posts/attempts.js";
import { readDigest } from "../posts/digest.js";
import { type PostRefusal, venuesDue } from "../posts/schedule.js";
import { renderDailyPost } from "./views/daily-post.js";

/** Half of Discord's global limit of 50. The rest is for editing old boards. */
const POSTS_A_SECOND = 25;
/** Discord blocks an address after 10,000 refusals in ten minutes. This allows about 4,000. */
const PAUSE_A_REFUSAL = 100;
const PAUSE_AFTER_STORE_ERROR = 15 * SECOND;
const REFUSALS: Readonly<Record<number, PostRefusal>> = {
  400: "rejected",
  403: "forbidden",
  404: "gone",
};

/** Sends the servers' daily posts. They are the only messages that answer no interaction. */
export class DailyPosts {
  /** A post that fails or is rate-limited goes back in line, so that it holds up no other. */
  private readonly rest: REST;
  private readonly sending = new Set<Promise<void>>();
  private pause = 0;

  constructor(private readonly bot: Host) {
    this.rest = new REST({
      ...restOptions(bot.apiUrl),
      retries: 0,
      rejectOnRateLimit: () => true,
      handlerSweepInterval: MINUTE,
    }).setToken(bot.token);
  }

  /** Sends the server's post if it is due. Never throws. */
  post(venue: string): Promise<void> {
    const sending = this.attempt(venue)
      .catch((err) => this.bot.arcade.log.error({ err, venue }, "A daily post could not be made"))
      .finally(() => this.sending.delete(sending));
    this.sending.add(sending);
    return sending;
  }

  /** Sends posts as they fall due, and when the bot stops waits for those under way. Never throws. */
  async run(): Promise<void> {
    const { arcade, stopping: signal, answered } = this.bot;
    const wait = (ms: number): Promise<void> =>
      setTimeout(ms, undefined, { signal }).catch(() => {});
    while (!signal.aborted) {
      const venues = await venuesDue(arcade.store, POSTS_A_SECOND).catch(async (err) => {
        arcade.log.warn({ err }, "The daily posts that are due could not be read");
        await wait(PAUSE_AFTER_STORE_ERROR);
        return [];
      });
      await (venues.length > 0 ? withFallback(SECOND, answered(), () => {}) : wait(SECOND));
      for (const venue of venues) {
        if (signal.aborted) break;
        void this.post(venue);
        const pause = this.pause;
        this.pause = 0;
        await wait(SECOND / POSTS_A_SECOND + pause);
      }
    }
    await Promise.all(this.sending);
  }

  private async attempt(venue: string): Promise<void> {
    const { store, log } = this.bot.arcade;
    const post = await claimPost(store, venue);
    if (!post) return;
    const outcome = await this.send(post).then(
      (): PostOutcome => "posted",
      (err) => {
        log.warn({ err, channel: post.channel }, "A daily post was not taken");
        return REFUSALS[err.status] ?? "failed";
      },
    );
    if (outcome !== "posted") this.pause += PAUSE_A_REFUSAL;
    await recordPost(store, post, outcome);
  }

  private async send(post: ClaimedPost): Promise<void> {
    const { arcade } = this.bot;
    const t = translatorFor(post.settings.language);
    const message = renderDailyPost(t, await readDigest(arcade, post));
    // With the same nonce, Discord takes a retry for the post that it already has.
    const nonce = hash("sha256", `${post.channel}:${post.day}`).slice(0, 25);
    await sendOrFallBack(message, { t, log: arcade.log }, (sent) =>
      this.rest.post(Routes.channelMessages(post.channel), {
        body: { ...messageBody(sent), nonce, enforce_nonce: true },
      }),
    );
  }
}

export const dailyPostsOf = onceEach((bot: Host) => new DailyPosts(bot));
