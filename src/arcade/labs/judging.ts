/** Takes each stored submission to its verdict, however often a worker or the bot dies on the way. */

import { randomInt } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { Semaphore } from "es-toolkit/promise";
import { z } from "zod";
import { type Judgment, judgmentSchema } from "../../lab/judge/verdict.js";
import type { Arcade } from "../arcade.js";
import { DAY, SECOND } from "../calendar.js";
import { keys } from "../keys.js";
import { findExercise } from "./exercises.js";
import { changeStudent, UNJUDGED, withWork, workOn } from "./students.js";
import { withVerdict } from "./work.js";

/** More would only interrupt each other in the workers, and leave none for the server's games. */
const AT_ONCE_A_VENUE = 2;
const SWEEP = { every: 10 * SECOND, count: 1000 };
const RETRY = { first: 5 * SECOND, most: DAY };

export const storedSubmissionSchema = z.object({
  user: z.string(),
  exercise: z.string(),
  /** The file's. */
  name: z.string(),
  source: z.string(),
  /** How often the host has failed to judge it. */
  failures: z.int().optional(),
  judgment: judgmentSchema.optional(),
});
export type StoredSubmission = z.infer<typeof storedSubmissionSchema>;

/** One process's submissions under way. Judging one twice does no harm, since only the first verdict is kept. */
export class Judging {
  private readonly underWay = new Map<string, Promise<void>>();
  private readonly lanes = new Map<string, { places: Semaphore; count: number }>();

  private isStopped = false;

  constructor(private readonly arcade: Arcade) {}

  /** Resolves when the submission has its verdict, or has been put off. Never throws. */
  judge(venue: string, id: string): Promise<void> {
    const known = this.underWay.get(id);
    if (known) return known;
    const judging = this.inLane(venue, () => this.attempt(venue, id))
      .catch((err) => {
        this.arcade.log.error(
          { err, venue },
          "A submission could not be judged. It will be tried again",
        );
        return this.putOff(venue, id).catch(() => {});
      })
      .finally(() => this.underWay.delete(id));
    this.underWay.set(id, judging);
    return judging;
  }

  /**
   * Judges what is left waiting, until the signal. The first sweep takes even what was put off,
   * since a restart may have mended the host. Never throws.
   * @param isOwn whether this shard is the one to see to the venue
   */
  async run(signal: AbortSignal, isOwn: (venue: string) => boolean): Promise<void> {
    const { store, workers, log } = this.arcade;
    for (let isFirst = true; workers.confinement.lab && !signal.aborted; isFirst = false) {
      const waiting = await store.slice(UNJUDGED.name, 0, SWEEP.count).catch((err) => {
        log.warn({ err }, "The waiting submissions could not be read");
        return [];
      });
      for (const { member, score } of waiting) {
        const [venue = "", id = ""] = member.split(":");
        if (isOwn(venue) && (isFirst || -score <= Date.now())) void this.judge(venue, id);
      }
      await setTimeout(SWEEP.every, undefined, { signal }).catch(() => {});
    }
    this.isStopped = signal.aborted;
  }

  private async inLane(venue: string, work: () => Promise<void>): Promise<void> {
    const lane = this.lanes.get(venue) ?? { places: new Semaphore(AT_ONCE_A_VENUE), count: 0 };
    this.lanes.set(venue, lane);
    lane.count++;
    await lane.places.acquire();
    return work().finally(() => {
      lane.places.release();
      if (--lane.count === 0) this.lanes.delete(venue);
    });
  }

  private async attempt(venue: string, id: string): Promise<void> {
    // The rest of the queue is left for the next start, and its students are told so now.
    if (this.isStopped) return;
    const { store, workers } = this.arcade;
    const key = keys.submission(venue, id);
    const sent = await store.get(storedSubmissionSchema, key);
    let judgment: Judgment | undefined;
    if (sent && !sent.judgment) {
      const { files } = await findExercise(store, venue, sent.exercise);
      const job = {
        exercise: files,
        name: sent.name,
        source: sent.source,
        seed: randomInt(2 ** 31),
      };
      judgment = await workers.run("judge", job, { venue });
    }
    await store.transact(async (transaction) => {
      transaction.place(UNJUDGED, `${venue}:${id}`, null);
      // Another process may have judged it meanwhile, or its student may have been forgotten.
      const now = await transaction.get(storedSubmissionSchema, key);
      if (!judgment || !now || now.judgment) return;
      const given = judgment;
      transaction.put(key, { ...now, judgment });
      await changeStudent(
        transaction,
        venue,
        now.user,
        (student) =>
          student && withWork(student, withVerdict(workOn(student, now.exercise), id, given)),
      );
    });
  }

  private putOff(venue: string, id: string): Promise<void> {
    const key = keys.submission(venue, id);
    return this.arcade.store.transact(async (transaction) => {
      const sent = await transaction.getIfReadable(storedSubmissionSchema, key);
      const wait = sent
        ? Math.min(RETRY.first * 2 ** (sent.failures ?? 0), RETRY.most)
        : RETRY.most;
      if (sent) transaction.put(key, { ...sent, failures: (sent.failures ?? 0) + 1 });
      transaction.place(UNJUDGED, `${venue}:${id}`, -(Date.now() + wait));
    });
  }
}
