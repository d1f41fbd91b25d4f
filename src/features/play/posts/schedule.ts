/** When each server's daily post is due, and what became of the last one. */

import { z } from "zod";
import { addDays, HOUR, overEverywhere, SECOND, timeOf, today } from "../../../core/calendar.js";
import { keys } from "../../../core/keys.js";
import type { Settings } from "../../../core/settings.js";
import type { Reader } from "../../../store/reader.js";
import type { Store } from "../../../store/store.js";
import type { Transaction } from "../../../store/transaction.js";

/** The servers, by when their next post is due. The earliest comes first. */
export const POSTS_DUE = { name: "posts" };
export const IDLE_DAYS_MAX = 14;

const postStateSchema = z.object({
  /** The latest day that needs no more posts. */
  day: z.string().default(""),
  /** The channels that have had that day's post. */
  channels: z.array(z.string()).default([]),
  /** The latest day on which somebody opened a daily. */
  playedOn: z.string(),
  /** A post that is owed whatever the hour. `sentAt` is set while Discord's answer is not recorded. */
  owed: z.object({ day: z.string(), tryAt: z.number(), sentAt: z.number().optional() }).optional(),
  /** Discord's refusals since the last post. */
  refusals: z.array(z.enum(["forbidden", "gone", "rejected"])).default([]),
});
export type PostState = z.infer<typeof postStateSchema>;
export type PostRefusal = PostState["refusals"][number];

/** The waits after a first and a second refusal. A third ends the posts. */
export const WAITS_AFTER_REFUSAL = [30 * SECOND, HOUR];

export async function takePostState(
  transaction: Transaction,
  venue: string,
  settings: Settings,
): Promise<PostState> {
  const stored = await transaction.take(postStateSchema, keys.post(venue));
  return stored ?? postStateSchema.parse({ playedOn: addDays(today(settings), -1) });
}

const isIdleOn = ({ playedOn }: PostState, day: string): boolean =>
  day > addDays(playedOn, IDLE_DAYS_MAX + 1);

/** Undefined if the post is off, has been refused too often, or nobody has played for too long. */
export function nextPostAt(state: PostState, settings: Settings): number | undefined {
  if (!settings.dailyChannel || state.refusals.length > WAITS_AFTER_REFUSAL.length)
    return undefined;
  const now = today(settings);
  if (state.owed?.day === now) return state.owed.tryAt;
  const day = state.day < now ? now : addDays(state.day, 1);
  return isIdleOn(state, day) ? undefined : timeOf(settings, day, settings.dailyHour);
}

export function savePostState(
  transaction: Transaction,
  venue: string,
  state: PostState,
  settings: Settings,
): void {
  const dueAt = nextPostAt(state, settings);
  // Once the post is off, the record only keeps today's from being repeated.
  const expiresAt = settings.dailyChannel ? undefined : overEverywhere(today(settings));
  transaction.put(keys.post(venue), state, expiresAt);
  transaction.place(POSTS_DUE, venue, dueAt === undefined ? null : -dueAt);
}

/** For a change of settings. A channel that is chosen is owed today's post, unless it has had it. */
export async function reschedulePost(
  transaction: Transaction,
  venue: string,
  settings: Settings,
  chosen: string | undefined,
): Promise<void> {
  let state = await takePostState(transaction, venue, settings);
  if (chosen) {
    const day = today(settings);
    const hasHadIt = state.day === day && state.channels.includes(chosen);
    state = {
      ...state,
      playedOn: state.playedOn < day ? addDays(day, -1) : state.playedOn,
      owed: hasHadIt ? undefined : { day, tryAt: Date.now() },
      refusals: [],
    };
  }
  savePostState(transaction, venue, state, settings);
}

/** Posts that had stopped for want of players start again when their hour next comes. */
export async function noteDailyPlayed(
  transaction: Transaction,
  venue: string,
  settings: Settings,
): Promise<void> {
  if (!settings.dailyChannel) return;
  const [state, day] = [await takePostState(transaction, venue, settings), today(settings)];
  const isLate = isIdleOn(state, day) && Date.now() > timeOf(settings, day, settings.dailyHour);
  const skipped = isLate ? { day, channels: [] } : {};
  savePostState(transaction, venue, { ...state, ...skipped, playedOn: day }, settings);
}

export interface PostStatus {
  readonly nextAt: number | undefined;
  /** Why Discord refused the latest try, if it did. */
  readonly refusal: PostRefusal | undefined;
}

export async function readPostStatus(
  reader: Reader,
  venue: string,
  settings: Settings,
): Promise<PostStatus> {
  const state = await reader.getIfReadable(postStateSchema, keys.post(venue));
  return { nextAt: state && nextPostAt(state, settings), refusal: state?.refusals.at(-1) };
}

/** The servers whose posts have been due the longest. No other server is read. */
export async function venuesDue(store: Store, count: number): Promise<string[]> {
  const first = await store.slice(POSTS_DUE.name, 0, count);
  return first.filter(({ score }) => -score <= Date.now()).map(({ member }) => member);
}
