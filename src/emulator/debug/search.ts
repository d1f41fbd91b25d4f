/**
 * Finds the next or the last instruction of a kind. Strides are run whole, under hooks that only
 * note a match, and then the one stride that has it is traced.
 */

import { contains, endOf, type Range } from "../layout.js";
import { type CodeHook, HOOK_CODE } from "../unicorn.js";
import type { Trace } from "./cursor.js";
import type { Position, Timeline } from "./timeline.js";
import type { Watch } from "./watch.js";

/** A hook that matches costs far more than an instruction, so the past is searched in parts. */
const WINDOW_MAX = 128;

interface Place extends Range {
  /** A match in a deeper call than this does not count. */
  readonly sp?: number;
  /** Which of the range's instructions count, if not all. */
  readonly only?: (address: number) => boolean;
}

export interface Goal {
  readonly places: readonly Place[];
  /** Starts a watch, whose writes count too. */
  readonly watch?: () => Watch;
  /** For Step and Back, which also stop at a call that waited for input and at a skipped instruction. */
  readonly isStep: boolean;
}

function matches({ steps, beginsTurn }: Trace, at: number, { places, isStep }: Goal): boolean {
  const step = steps[at];
  if (!step || (step.isSkipped && !isStep)) return false;
  if (isStep && beginsTurn && at === 0) return true;
  return places.some(
    (place) =>
      contains(place, step.pc) && step.sp >= (place.sp ?? 0) && (place.only?.(step.pc) ?? true),
  );
}

/** Yields each stride from this one on, and whether it may hold a match. The last one always may. */
async function* candidates(
  timeline: Timeline,
  first: number,
  { places, watch: startWatch, isStep }: Goal,
): AsyncGenerator<[stride: number, mayMatch: boolean]> {
  const cursor = await timeline.cursorAt(first);
  const { cpu } = timeline.machine;
  const { architecture } = cursor.process.program.executable.file;
  let isNoted = false;
  const hooks = places.map((place) => {
    const note: CodeHook = (_, address) => {
      isNoted ||=
        (place.only?.(Number(address)) ?? true) &&
        (!place.sp || architecture.stackPointer(cpu) >= place.sp);
    };
    return cpu.hook_add(HOOK_CODE, note, 0, place.address, endOf(place) - 1);
  });
  timeline.machine.switchTo(cursor.process);
  const watch = startWatch?.();
  try {
    for (let goesOn = true; goesOn; ) {
      const { stride, beginsTurn } = cursor;
      isNoted = isStep && beginsTurn;
      goesOn = await timeline.advance(cursor);
      // A checkpoint takes the process off the machine, and leaves its registers and memory there.
      yield [stride, watch?.wasWritten() || isNoted || !goesOn];
    }
  } finally {
    for (const hook of hooks) cpu.hook_del(hook);
    watch?.close?.();
  }
}

async function nextCandidate(timeline: Timeline, first: number, goal: Goal): Promise<number> {
  for await (const [stride, mayMatch] of candidates(timeline, first, goal))
    if (mayMatch) return stride;
  return first;
}

async function lastCandidate(
  timeline: Timeline,
  before: number,
  goal: Goal,
): Promise<number | undefined> {
  for (let size = 1, end = before; end > 0; end -= size, size = Math.min(2 * size, WINDOW_MAX)) {
    let found: number | undefined;
    for await (const [stride, mayMatch] of candidates(timeline, Math.max(0, end - size), goal)) {
      if (mayMatch) found = stride;
      if (stride === end - 1) break;
    }
    if (found !== undefined) return found;
  }
  return undefined;
}

/** The first match after the position, or else the last instruction of the run. */
export async function findNext(timeline: Timeline, from: Position, goal: Goal): Promise<Position> {
  for (let [stride, after] = from; ; after = -1) {
    const trace = await timeline.trace(stride);
    const step = trace.steps.findIndex((_, at) => at > after && matches(trace, at, goal));
    if (step >= 0) return [stride, step];
    if (trace.end) return [stride, trace.steps.length - 1];
    stride = await nextCandidate(timeline, stride + 1, goal);
  }
}

/** The last match before the position. */
export async function findPrevious(
  timeline: Timeline,
  from: Position,
  goal: Goal,
): Promise<Position | undefined> {
  let [stride, before]: [number | undefined, number] = [...from];
  while (stride !== undefined) {
    const trace = await timeline.trace(stride);
    const step = trace.steps.findLastIndex((_, at) => at < before && matches(trace, at, goal));
    if (step >= 0) return [stride, step];
    [stride, before] = [await lastCandidate(timeline, stride, goal), Number.POSITIVE_INFINITY];
  }
  return undefined;
}

/**
 * The last instruction before the position at which the watch saw a write.
 * @param places the instructions that may write without the watch seeing it over a whole stride
 */
export async function findWrite(
  timeline: Timeline,
  from: Position,
  startWatch: () => Watch,
  places: readonly Place[] = [],
): Promise<Position | undefined> {
  const goal = { places, watch: startWatch, isStep: false };
  let [stride, before]: [number | undefined, number] = [...from];
  while (stride !== undefined) {
    const cursor = await timeline.cursorAt(stride);
    timeline.machine.switchTo(cursor.process);
    const watch = startWatch();
    const writes: boolean[] = [];
    const { steps } = cursor.trace(() => writes.push(watch.wasWritten()));
    watch.close?.();
    const step = writes.slice(0, Math.min(before, steps.length)).lastIndexOf(true);
    if (step >= 0) return [stride, step];
    [stride, before] = [await lastCandidate(timeline, stride, goal), Number.POSITIVE_INFINITY];
  }
  return undefined;
}

/** The position of the call that reads input number `earlier`, counting from 0. */
export async function findInput(timeline: Timeline, earlier: number): Promise<Position> {
  const cursor = await timeline.cursorAt(0);
  for (let left = earlier; !cursor.beginsTurn || left-- > 0; ) {
    if (!(await timeline.advance(cursor))) break;
  }
  return [cursor.stride, 0];
}
