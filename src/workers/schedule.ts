/**
 * Decides which jobs have the workers. Nobody can tell a runaway from a short turn before it has
 * run, so every job starts at once and may be interrupted. A job has no effect but its result, so
 * an interrupted one simply runs again from its start.
 */
import { countBy, minBy, sortBy } from "es-toolkit/array";
import type { Worker } from "./worker.js";

export interface Shares {
  /** How many workers one venue may have. */
  readonly workersAVenue: number;
  /** The CPU time after which a job is long. */
  readonly longAfterMs: number;
  /** How many long jobs may run, in all and for one venue. The other workers stay free for short ones. */
  readonly longJobs: number;
  readonly longJobsAVenue: number;
  /** How long a job keeps its worker from a job that has not run yet. */
  readonly sliceMs: number;
}

export interface Task {
  readonly venue: string;
  worker?: Worker;
  /** When it last got a worker. Undefined until it first does. */
  startedAt?: number;
  /** The CPU time of its interrupted attempts. */
  earlierCpuMs: number;
  /** It holds one of the places for long jobs, and is never interrupted. */
  hasLongPlace?: boolean;
}

const isLong = ({ earlierCpuMs, worker }: Task, { longAfterMs }: Shares): boolean =>
  earlierCpuMs + (worker?.cpuMs ?? 0) >= longAfterMs;

const ofVenue = (tasks: readonly Task[], { venue }: Task): Task[] =>
  tasks.filter((each) => each.venue === venue);

function takeLongPlace(task: Task, tasks: readonly Task[], shares: Shares): boolean {
  const long = tasks.filter(({ hasLongPlace }) => hasLongPlace);
  task.hasLongPlace ||=
    long.length < shares.longJobs && ofVenue(long, task).length < shares.longJobsAVenue;
  return task.hasLongPlace;
}

/** Jobs that have not run come first, then those of the venues with the fewest, then the oldest. */
function waitingInOrder<Each extends Task>(tasks: readonly Each[]): Each[] {
  const counts = countBy(tasks, ({ venue }) => venue);
  return sortBy(
    tasks.filter(({ worker }) => !worker),
    [({ startedAt }) => Number(startedAt !== undefined), ({ venue }) => counts[venue]],
  );
}

/**
 * @param tasks in their order of arrival
 * @param start gives the task an idle worker
 */
export function schedule<Each extends Task>(
  tasks: readonly Each[],
  idleWorkers: number,
  shares: Shares,
  start: (task: Each) => void,
): void {
  const running = tasks.filter(({ worker }) => worker);
  for (const task of running)
    if (isLong(task, shares) && !takeLongPlace(task, tasks, shares)) task.worker?.cancel();

  let idle = idleWorkers;
  let beingFreed = running.filter(({ worker }) => worker?.isCancelling).length;
  for (const task of waitingInOrder(tasks)) {
    const own = ofVenue(running, task);
    const hasShare = own.length < shares.workersAVenue;
    if (hasShare && idle > 0) {
      if (isLong(task, shares) && !takeLongPlace(task, tasks, shares)) continue;
      start(task);
      running.push(task);
      idle--;
    } else if (task.startedAt === undefined && beingFreed-- <= 0) {
      const interruptible = (hasShare ? running : own).filter(
        ({ worker, hasLongPlace, startedAt = 0 }) =>
          !hasLongPlace && !worker?.isCancelling && performance.now() > startedAt + shares.sliceMs,
      );
      minBy(interruptible, ({ worker }) => worker?.cpuMs ?? 0)?.worker?.cancel();
    }
  }
}
