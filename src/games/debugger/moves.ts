/** Where each of the debugger's controls leads. */
import { isCall } from "../../emulator/debug/calls.js";
import type { CodeMap } from "../../emulator/debug/code-map.js";
import type { Inspector } from "../../emulator/debug/inspector.js";
import { findInput, findNext, findPrevious, type Goal } from "../../emulator/debug/search.js";
import { type Position, START, type Timeline } from "../../emulator/debug/timeline.js";
import type { Range } from "../../emulator/layout.js";
import type { Aim, Standing } from "./job.js";

const EVERYWHERE: Range = { address: 0, size: 2 ** 32 };
const NOWHERE: Goal = { places: [], isStep: false };

const instructionAt = (address: number): Range => ({ address, size: 1 });
const isBefore = (a: Position, b: Position): boolean => (a[0] - b[0] || a[1] - b[1]) < 0;

/** Every move stops at a breakpoint. */
function goalOf(aim: Aim, { breakpoints, entersLibraries }: Standing, code: CodeMap): Goal {
  const places = breakpoints.map(({ address }) => instructionAt(address));
  if (aim === "continue") return { places, isStep: false };
  if (aim !== "step")
    return { places: [...places, { ...instructionAt(aim.returnTo), sp: aim.sp }], isStep: false };
  return { places: entersLibraries ? [EVERYWHERE] : [...places, ...code.own], isStep: true };
}

/** Over is Step, unless the instruction is a call. */
export function aimOver(inspector: Inspector): Aim {
  const { pc, sp } = inspector;
  const [next] = inspector.instructionsAt(pc, 4);
  return next && isCall(next) && Number.isSafeInteger(sp)
    ? { returnTo: pc + next.size, sp }
    : "step";
}

export async function goForward(
  timeline: Timeline,
  code: CodeMap,
  standing: Standing,
  aim: Aim,
): Promise<Standing> {
  const position = await findNext(timeline, standing.position, goalOf(aim, standing, code));
  const isWaiting = (await timeline.trace(position[0])).end?.kind === "waiting";
  return { ...standing, position, unfinished: isWaiting ? aim : undefined };
}

/** Undefined if there is nothing to go back to. */
export async function goBack(
  timeline: Timeline,
  code: CodeMap,
  standing: Standing,
  aim: "step" | "continue",
): Promise<Standing | undefined> {
  const { position: from, earliest } = standing;
  if (!isBefore(earliest, from)) return undefined;
  const position = await findPrevious(timeline, from, goalOf(aim, standing, code));
  if (position && !isBefore(position, earliest))
    return { ...standing, position, unfinished: undefined };
  return undefined;
}

export async function findMain(
  timeline: Timeline,
  code: CodeMap,
  entry: number,
): Promise<Position> {
  const address = code.addressOfSymbol("main") ?? entry - (entry % 2);
  const { steps } = await timeline.trace(0);
  if (steps[0]?.pc === address) return START;
  const found = await findNext(timeline, START, { ...NOWHERE, places: [instructionAt(address)] });
  // A program with a start of its own may never come to main.
  return (await timeline.trace(found[0])).steps[found[1]]?.pc === address ? found : START;
}

export const findLastInput = (timeline: Timeline, inputs: number): Promise<Position> =>
  findInput(timeline, Math.max(inputs - 1, 0));

/** The faulting instruction. A runaway may have been stopped in libc, and its loop is the author's. */
export async function findEnd(timeline: Timeline, code: CodeMap): Promise<Position> {
  const end = await findNext(timeline, START, NOWHERE);
  const { steps, isRunaway } = await timeline.trace(end[0]);
  if (!isRunaway || code.isOwn(steps[0]?.pc ?? 0)) return end;
  return (await findPrevious(timeline, end, { places: code.own, isStep: false })) ?? end;
}
