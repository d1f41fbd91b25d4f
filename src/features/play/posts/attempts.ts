/** A post is claimed, sent and then recorded, so that no restart or second process repeats it. */

import { union } from "es-toolkit/array";
import { pick } from "es-toolkit/object";
import { HOUR, MINUTE, SECOND, today } from "../../../core/calendar.js";
import { readSettings, type Settings } from "../../../core/settings.js";
import { UnreadableRecordError } from "../../../store/errors.js";
import type { Store } from "../../../store/store.js";
import type { Transaction } from "../../../store/transaction.js";
import {
  nextPostAt,
  POSTS_DUE,
  type PostRefusal,
  type PostState,
  savePostState,
  takePostState,
  WAITS_AFTER_REFUSAL,
} from "./schedule.js";

/** How long a claim keeps other processes off, and how long a failed post waits. */
const RETRY_AFTER = 30 * SECOND;
/** Discord drops a repeated message for "a few minutes". */
const REPEATS_DROPPED_FOR = 2 * MINUTE;

export interface ClaimedPost {
  readonly venue: string;
  readonly channel: string;
  readonly day: string;
  readonly settings: Settings;
}

/** `failed` is a fault of the network or of Discord, which a later try may not meet. */
export type PostOutcome = "posted" | "failed" | PostRefusal;

function posted(state: PostState, day: string, channel: string): PostState {
  const channels = union(state.day === day ? state.channels : [], [channel]);
  return { ...state, day, channels, owed: undefined, refusals: [] };
}

async function claim(transaction: Transaction, venue: string): Promise<ClaimedPost | undefined> {
  const settings = await readSettings(transaction, venue);
  const state = await takePostState(transaction, venue, settings);
  const [channel, day, now] = [settings.dailyChannel, today(settings), Date.now()];
  const dueAt = nextPostAt(state, settings);
  if (!channel || dueAt === undefined || dueAt > now) {
    transaction.place(POSTS_DUE, venue, dueAt === undefined ? null : -dueAt);
    return undefined;
  }
  const { sentAt = now } = state.owed?.day === day ? state.owed : {};
  // The sender died, and may have posted. It is too late for Discord to drop a second post.
  if (now > sentAt + REPEATS_DROPPED_FOR) {
    savePostState(transaction, venue, posted(state, day, channel), settings);
    return undefined;
  }
  const owed = { day, tryAt: now + RETRY_AFTER, sentAt };
  savePostState(transaction, venue, { ...state, owed }, settings);
  return { venue, channel, day, settings };
}

/** Undefined if the server's post is not due, or is someone else's to send. */
export async function claimPost(store: Store, venue: string): Promise<ClaimedPost | undefined> {
  try {
    return await store.transact((transaction) => claim(transaction, venue));
  } catch (error) {
    // Otherwise a server whose records cannot be read would stay first in line.
    if (error instanceof UnreadableRecordError)
      await store.transact((writing) => writing.place(POSTS_DUE, venue, -(Date.now() + HOUR)));
    throw error;
  }
}

function afterOutcome(state: PostState, post: ClaimedPost, outcome: PostOutcome): PostState {
  const { day, channel } = post;
  if (outcome === "posted") return posted(state, day, channel);
  if (outcome === "failed") return { ...state, owed: { day, tryAt: Date.now() + RETRY_AFTER } };
  const tryAt = Date.now() + (WAITS_AFTER_REFUSAL[state.refusals.length] ?? 0);
  return { ...state, owed: { day, tryAt }, refusals: [...state.refusals, outcome] };
}

export function recordPost(store: Store, post: ClaimedPost, outcome: PostOutcome): Promise<void> {
  const { venue, channel } = post;
  return store.transact(async (transaction) => {
    const settings = await readSettings(transaction, venue);
    const state = await takePostState(transaction, venue, settings);
    const after = afterOutcome(state, post, outcome);
    // A channel that was chosen meanwhile has tries of its own.
    const kept = settings.dailyChannel === channel ? {} : pick(state, ["owed", "refusals"]);
    savePostState(transaction, venue, { ...after, ...kept }, settings);
  });
}
