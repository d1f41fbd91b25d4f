/** Takes each stored submission to its verdict, however often a worker or the bot dies on the way. */

import { setTimeout } from "node:timers/promises";
import AsyncLock from "async-lock";
import { isEqual } from "es-toolkit/predicate";
import { Semaphore } from "es-toolkit/promise";
import type { Arcade } from "../../../core/arcade.js";
import { DAY, SECOND } from "../../../core/calendar.js";
import { keys } from "../../../core/keys.js";
import { isRefusal } from "../../../core/refusal.js";
import { findExercise, secretFor, type VenueExercise } from "../course/exercises.js";
import { judgeJob } from "../jobs.js";
import { isUnjudged, type Judgment } from "../judge/verdict.js";
import {
  attemptOf,
  readHandIn,
  readSubmission,
  type Submission,
  type SubmissionRef,
} from "./stored-submission.js";
import { changeStudent, UNJUDGED, unjudgedMember, withWork, workOn } from "./students.js";
import { withJudged } from "./work.js";

/** More would only interrupt each other in the workers, and leave none for the server's games. */
const AT_ONCE_A_VENUE = 2;
const SWEEP = { every: 10 * SECOND, count: 1000 };
const RETRY = { first: 5 * SECOND, most: DAY };

/**
 * One process's submissions under way. Each student has at most one in their venue's queue, so
 * students take turns. Judging one twice does no harm, since it gets the same verdict.
 */
export class Judging {
  private readonly underWay = new Map<string, Promise<void>>();
  private readonly students = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });
  private readonly queues = new Map<string, { places: Semaphore; count: number }>();

  /** @param stopping what has not begun by then is left for the next start */
  constructor(
    private readonly arcade: Arcade,
    private readonly stopping: AbortSignal,
  ) {}

  /** Resolves when the submission has its verdict, or has been put off. Never throws. */
  judge(waiting: SubmissionRef): Promise<void> {
    const { log } = this.arcade;
    const { venue, user, id } = waiting;
    const known = this.underWay.get(id);
    if (known) return known;
    const judging = this.students
      .acquire(`${venue}:${user}`, () => this.inQueue(venue, () => this.attempt(waiting)))
      .catch((err) => {
        log.error({ err, venue }, "A submission could not be judged. It will be tried again");
        return this.putOff(waiting).catch(() => {});
      })
      .finally(() => this.underWay.delete(id));
    this.underWay.set(id, judging);
    return judging;
  }

  /**
   * Judges what is left waiting, until the bot stops. The first sweep takes even what was put off,
   * since a restart may have mended the host. Never throws.
   * @param isOwn whether this shard is the one to see to the venue
   */
  async run(isOwn: (venue: string) => boolean): Promise<void> {
    const { store, workers, log } = this.arcade;
    for (let isFirst = true; !this.stopping.aborted; isFirst = false) {
      if (!workers.confinement.toolchains) return;
      const waiting = await store.slice(UNJUDGED.name, 0, SWEEP.count).catch((err) => {
        log.warn({ err }, "The waiting submissions could not be read");
        return [];
      });
      for (const { member, score } of waiting) {
        const [venue = "", user = "", id = ""] = member.split(":");
        if (isOwn(venue) && (isFirst || -score <= Date.now())) void this.judge({ venue, user, id });
      }
      await setTimeout(SWEEP.every, undefined, { signal: this.stopping }).catch(() => {});
    }
  }

  private async inQueue(venue: string, work: () => Promise<void>): Promise<void> {
    const queue = this.queues.get(venue) ?? { places: new Semaphore(AT_ONCE_A_VENUE), count: 0 };
    this.queues.set(venue, queue);
    queue.count++;
    await queue.places.acquire();
    return work().finally(() => {
      queue.places.release();
      if (--queue.count === 0) this.queues.delete(venue);
    });
  }

  private async judgmentOf(
    venue: string,
    exercise: VenueExercise,
    sent: Submission,
  ): Promise<Judgment> {
    const { store, workers } = this.arcade;
    if (sent.isTooLarge) return { verdict: "unassembled", fault: { kind: "too-long" } };
    const handIn = await readHandIn(store, venue, sent);
    const secret = await secretFor(store, exercise.expected ? venue : undefined);
    return workers.run(judgeJob, { ...handIn, exercise: exercise.files, secret }, { venue });
  }

  private async attempt(waiting: SubmissionRef): Promise<void> {
    if (this.stopping.aborted) return;
    const { store } = this.arcade;
    const sent = await readSubmission(store, waiting.venue, waiting.id);
    if (!sent) return this.markLost(waiting);
    const exercise = await findExercise(store, waiting.venue, sent.exercise);
    const { version } = exercise;
    const judgment =
      sent.version === version && sent.judgment && !isUnjudged(sent.judgment)
        ? sent.judgment
        : await this.judgmentOf(waiting.venue, exercise, sent).catch((error) =>
            isRefusal(error, "refusal-file-lost") ? undefined : Promise.reject(error),
          );
    if (!judgment) return this.markLost(waiting);
    if (!(await this.record(waiting, sent.exercise, { judgment, version, main: sent.main })))
      await this.attempt(waiting);
  }

  /** Returns false, and stores nothing, if the exercise or the chosen file has changed meanwhile. */
  private async record(
    { venue, user, id }: SubmissionRef,
    exercise: string,
    judged: { judgment: Judgment; version: string; main?: string[] },
  ): Promise<boolean> {
    let isCurrent = true;
    await changeStudent(this.arcade.store, venue, user, async ({ student, transaction }) => {
      const sent = await readSubmission(transaction, venue, id);
      isCurrent =
        (await findExercise(transaction, venue, exercise)).version === judged.version &&
        (!sent || isEqual(sent.main, judged.main));
      if (!isCurrent) return undefined;
      transaction.place(UNJUDGED, unjudgedMember(venue, user, id), null);
      // A host that has lost its tools does not take a verdict away.
      if (!student || !sent || (sent.judgment && judged.judgment.fault?.kind === "no-tools"))
        return undefined;
      const now = { ...sent, ...judged, failures: undefined };
      transaction.put(keys.submission(venue, id), now);
      return withWork(student, withJudged(workOn(student, exercise), attemptOf(id, now)));
    });
    return isCurrent;
  }

  /** It keeps its verdict, and the results name it. One that was erased has left no attempt. */
  private markLost({ venue, user, id }: SubmissionRef): Promise<void> {
    return changeStudent(this.arcade.store, venue, user, ({ student, transaction }) => {
      transaction.place(UNJUDGED, unjudgedMember(venue, user, id), null);
      const work = student?.work.find(({ attempts }) => attempts.some((each) => each.id === id));
      if (!student || !work) return undefined;
      const attempts = work.attempts.map((each) =>
        each.id === id ? { ...each, isRanked: false, isLost: true } : each,
      );
      return withWork(student, { ...work, attempts });
    });
  }

  private putOff({ venue, user, id }: SubmissionRef): Promise<void> {
    return this.arcade.store.transact(async (transaction) => {
      const sent = await readSubmission(transaction, venue, id);
      if (!sent) return;
      const { failures = 0 } = sent;
      const wait = Math.min(RETRY.first * 2 ** failures, RETRY.most);
      transaction.put(keys.submission(venue, id), { ...sent, failures: failures + 1 });
      transaction.place(UNJUDGED, unjudgedMember(venue, user, id), -(Date.now() + wait));
    });
  }
}
