import { setImmediate } from "node:timers/promises";
import { isEqual } from "es-toolkit/predicate";
import { LRUCache } from "lru-cache";
import type { Input } from "../keyboard.js";
import { totalSize } from "../layout.js";
import { MiB } from "../limits.js";
import type { Machine } from "../machine.js";
import type { Process } from "../process.js";
import { Turn } from "../turn.js";
import { type Checkpoint, Cursor, type Trace } from "./cursor.js";

const CHECKPOINTS = { first: 8, fewest: 3, most: 64, bytes: 64 * MiB } as const;
const YIELD_EVERY_MS = 20;
const WAITING = { kind: "waiting" } as const;

/** An instruction that is about to run: its stride, and its index within the stride. */
export type Position = readonly [stride: number, step: number];

export const START: Position = [0, 0];

const bytesOf = ({ process: { mappings }, output }: Checkpoint): number =>
  totalSize(mappings.filter(({ bytes }) => bytes)) + output.length;

/**
 * Random access to a run's instructions. A run is deterministic, so going back is replaying from an
 * earlier checkpoint. Checkpoints are thinned as the run grows, and are only a cache.
 */
export class Timeline {
  /** Called before each stride that is run whole. It may throw, to abandon the search. */
  onStride: ((cursor: Cursor) => void) | undefined;
  private inputs: readonly Input[] = [];
  private checkpoints: Checkpoint[];
  /** The checkpoint last asked for, since the next request is usually near it. */
  private latest: Checkpoint;
  private spacing: number = CHECKPOINTS.first;
  private readonly traces = new LRUCache<number, Trace>({ max: 4 });
  private yieldedAt = 0;

  /**
   * @param borrowed the machine of the current job. Clear it between jobs, or a cached
   *   timeline keeps a closed engine's memory
   * @param isWaiting the process is one that was saved as it waited for input
   */
  constructor(
    public borrowed: Machine | undefined,
    process: Process,
    isWaiting = false,
    private readonly strideLength?: number,
  ) {
    const { stop } = Turn.begin(process, new Uint8Array());
    const counts = { charged: 0, emptyPolls: 0, written: 0 };
    const turn = { ...counts, endOfInput: false, stop: isWaiting ? WAITING : stop };
    this.latest = { stride: 0, process, typed: 0, turn, output: Buffer.alloc(0) };
    this.checkpoints = [this.latest];
  }

  get machine(): Machine {
    if (!this.borrowed) throw new Error("The timeline has no machine.");
    return this.borrowed;
  }

  get bytesHeld(): number {
    return [...this.checkpoints, this.latest].reduce((sum, each) => sum + bytesOf(each), MiB);
  }

  /** Discards whatever was computed from different inputs. */
  setInputs(inputs: readonly Input[]): void {
    if (isEqual(inputs, this.inputs)) return;
    const changed = this.inputs.findIndex((input, at) => !isEqual(input, inputs[at]));
    const isStillValid = ({ typed }: Checkpoint): boolean => changed < 0 || typed <= changed;
    this.inputs = inputs;
    this.checkpoints = this.checkpoints.filter(isStillValid);
    if (!isStillValid(this.latest)) this.latest = this.checkpoints[0] as Checkpoint;
    this.traces.clear();
  }

  /** A cursor at the start of a stride. Only the newest cursor can be used. */
  async cursorAt(stride: number): Promise<Cursor> {
    const kept = this.checkpoints.findLast((each) => each.stride <= stride) as Checkpoint;
    const isNearer = this.latest.stride <= stride && this.latest.stride > kept.stride;
    const from = isNearer ? this.latest : kept;
    const cursor = new Cursor(this.machine, from, this.inputs, this.strideLength);
    while (cursor.stride < stride) {
      if (!(await this.advance(cursor))) throw new RangeError("The run ends before that stride.");
    }
    if (from.stride !== stride) this.latest = cursor.save();
    return cursor;
  }

  /** Runs one stride whole. Returns false if it was the last. */
  async advance(cursor: Cursor): Promise<boolean> {
    this.onStride?.(cursor);
    if (cursor.end || !cursor.runStride()) return false;
    const last = this.checkpoints.at(-1) as Checkpoint;
    if (cursor.stride >= last.stride + this.spacing) this.keep(cursor.save());
    if (performance.now() > this.yieldedAt + YIELD_EVERY_MS) {
      await setImmediate();
      this.yieldedAt = performance.now();
    }
    return true;
  }

  async trace(stride: number): Promise<Trace> {
    const trace = this.traces.get(stride) ?? (await this.cursorAt(stride)).trace();
    this.traces.set(stride, trace);
    return trace;
  }

  async stateAt([stride, step]: Position): Promise<Checkpoint> {
    const cursor = await this.cursorAt(stride);
    cursor.runTo(step);
    return cursor.save();
  }

  private keep(checkpoint: Checkpoint): void {
    const { fewest, most, bytes } = CHECKPOINTS;
    const room = Math.min(most, Math.max(fewest, bytes / bytesOf(checkpoint)));
    this.checkpoints.push(checkpoint);
    while (this.checkpoints.length > room) {
      this.spacing *= 2;
      this.checkpoints = this.checkpoints.filter((_, at) => at % 2 === 0);
    }
  }
}
