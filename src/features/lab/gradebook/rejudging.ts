/** Judges a venue's stored submissions again, when an exercise or the host's tools have changed. */

import { createHash } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { Semaphore } from "es-toolkit/promise";
import { z } from "zod";
import type { Arcade } from "../../../core/arcade.js";
import { SECOND } from "../../../core/calendar.js";
import { keys } from "../../../core/keys.js";
import { versionOf } from "../../../store/record.js";
import { readVersions } from "../course/exercises.js";
import type { Judging } from "./judging.js";
import { CLASSES, everyStudent, type Student } from "./students.js";
import { isWaiting } from "./work.js";

/** In all venues together. A new submission never has more than these before it in the queue. */
const AT_ONCE = 2;
const RETRY_MS = 10 * SECOND;

/**
 * Progress needs no record of its own: each attempt has the version that judged it. A venue's
 * `judged` record only spares it the search at the next start.
 */
export class Rejudging {
  private readonly places = new Semaphore(AT_ONCE);
  /** For each venue that is being searched, whether it has been asked for again. */
  private readonly underWay = new Map<string, boolean>();

  constructor(
    private readonly arcade: Arcade,
    private readonly judging: Judging,
    private readonly stopping: AbortSignal,
  ) {}

  /**
   * Takes up what a kill, an upgrade or newly installed tools have left to do. Never throws.
   * @param isOwn whether this shard is the one to see to the venue
   */
  async resume(isOwn: (venue: string) => boolean): Promise<void> {
    await this.untilDone(async () => {
      for (const venue of await this.arcade.store.members(CLASSES.name))
        if (isOwn(venue) && !(await this.stateOf(venue)).isDone) void this.start(venue);
    });
  }

  /** Never throws. */
  async start(venue: string): Promise<void> {
    const isUnderWay = this.underWay.has(venue);
    this.underWay.set(venue, true);
    if (isUnderWay) return;
    while (this.underWay.get(venue)) {
      this.underWay.set(venue, false);
      await this.untilDone(() => this.judgeVenue(venue));
    }
    this.underWay.delete(venue);
  }

  private async untilDone(work: () => Promise<void>): Promise<void> {
    const { workers, log } = this.arcade;
    while (workers.confinement.toolchains && !this.stopping.aborted)
      try {
        return await work();
      } catch (err) {
        if (this.stopping.aborted) return;
        log.error({ err }, "Submissions could not be judged again. It will be tried again");
        await setTimeout(RETRY_MS, undefined, { signal: this.stopping }).catch(() => {});
      }
  }

  private async stateOf(
    venue: string,
  ): Promise<{ versions: Map<string, string>; digest: string; isDone: boolean }> {
    const { store, workers } = this.arcade;
    const versions = await readVersions(store, venue);
    const tools = workers.confinement.toolchains?.installed.map(({ architecture, m4, cc1 }) => [
      architecture,
      !m4,
      !cc1,
    ]);
    const digest = createHash("sha256")
      .update(JSON.stringify([[...versions], tools]))
      .digest("base64url");
    const isDone = digest === (await store.getIfReadable(z.string(), keys.judged(venue)));
    return { versions, digest, isDone };
  }

  private async judgeVenue(venue: string): Promise<void> {
    const { store } = this.arcade;
    const before = await store.version(keys.exercises(venue));
    const { versions, digest } = await this.stateOf(venue);
    const students = everyStudent(store, venue);
    const takeStudents = async (): Promise<void> => {
      for await (const { user, student } of students)
        await this.judgeStudent(venue, user, student, versions);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, takeStudents));
    this.stopping.throwIfAborted();
    await store.transact(async (transaction) => {
      const [now] = await transaction.fetch([keys.exercises(venue)]);
      if (versionOf(now?.text) === before) transaction.put(keys.judged(venue), digest);
    });
  }

  private async judgeStudent(
    venue: string,
    user: string,
    student: Student,
    versions: ReadonlyMap<string, string>,
  ): Promise<void> {
    for (const { exercise, attempts } of student.work)
      for (const attempt of attempts) {
        if (!versions.has(exercise) || !isWaiting(attempt, versions.get(exercise))) continue;
        this.stopping.throwIfAborted();
        await this.places.acquire();
        await this.judging.judge({ venue, user, id: attempt.id });
        this.places.release();
      }
  }
}
