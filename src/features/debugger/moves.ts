/** Where each of the debugger's controls leads. */
import { callsTo } from "../../emulator/debug/calls.js";
import type { CodeMap } from "../../emulator/debug/code-map.js";
import type { Inspector } from "../../emulator/debug/inspector.js";
import { findNext, findPrevious, type Goal } from "../../emulator/debug/search.js";
import { type Position, START } from "../../emulator/debug/timeline.js";
import type { Range } from "../../emulator/layout.js";
import type { Aim, RunState } from "./protocol.js";
import type { Replay } from "./replay.js";

export const EVERYWHERE: Range = { address: 0, size: 2 ** 32 };
const NOWHERE: Goal = { places: [], isStep: false };

const instructionAt = (address: number): Range => ({ address, size: 1 });
export const isBefore = (a: Position, b: Position): boolean => (a[0] - b[0] || a[1] - b[1]) < 0;

/** Every move stops at a breakpoint. */
function goalOf(aim: Aim, { breakpoints, entersLibraries }: RunState, code: CodeMap): Goal {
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
  return next?.kind === "call" && Number.isSafeInteger(sp)
    ? { returnTo: pc + next.size, sp, depth: callsTo(inspector).length }
    : "step";
}

/** A callee that leaves the stack unbalanced returns with a lower sp, just as a deeper call does. */
async function findUnbalancedReturn(
  replay: Replay,
  state: RunState,
  aim: Extract<Aim, object>,
): Promise<Position | undefined> {
  const goal = goalOf({ ...aim, sp: 0 }, state, replay.code);
  const first = await findNext(replay.timeline, state.position, goal);
  const there = await replay.inspect(first);
  const isDeeper =
    there.pc === aim.returnTo && there.sp < aim.sp && callsTo(there).length > aim.depth;
  return isDeeper ? undefined : first;
}

export async function goForward(replay: Replay, state: RunState, aim: Aim): Promise<RunState> {
  const { timeline, code } = replay;
  const position =
    (typeof aim === "object" && (await findUnbalancedReturn(replay, state, aim))) ||
    (await findNext(timeline, state.position, goalOf(aim, state, code)));
  const isWaiting = (await timeline.trace(position[0])).end?.kind === "waiting";
  return { ...state, position, unfinished: isWaiting ? aim : undefined };
}

/** Undefined if there is nothing to go back to. */
export async function goBack(
  { timeline, code }: Replay,
  state: RunState,
  aim: "step" | "continue",
): Promise<RunState | undefined> {
  const { position: from, earliest } = state;
  if (!isBefore(earliest, from)) return undefined;
  const position = await findPrevious(timeline, from, goalOf(aim, state, code));
  if (!position || isBefore(position, earliest)) return undefined;
  return { ...state, position, unfinished: undefined };
}

export async function findMain({ timeline, code }: Replay): Promise<Position> {
  const [address = 0] = code.roots;
  const isThere = async ([stride, step]: Position): Promise<boolean> =>
    (await timeline.trace(stride)).steps[step]?.pc === address;
  if (await isThere(START)) return START;
  const found = await findNext(timeline, START, { ...NOWHERE, places: [instructionAt(address)] });
  // A program with its own entry point may never reach main.
  return (await isThere(found)) ? found : START;
}

/** The faulting instruction. For a runaway stopped in libc, this looks for the author's loop instead. */
export async function findEnd(replay: Replay): Promise<Position> {
  const end = await findNext(replay.timeline, START, NOWHERE);
  const { steps, isRunaway } = await replay.timeline.trace(end[0]);
  if (!isRunaway || replay.code.isOwn(steps[0]?.pc ?? 0)) return end;
  return (await replay.lastOwnBefore(end)) ?? end;
}
