/** One of the debugger's actions, from a stored run to its next view. It runs in a worker. */

import { isEqual } from "es-toolkit/predicate";
import { LRUCache } from "lru-cache";
import { withoutThumbBit } from "../../emulator/arch/thumb.js";
import type { CpuBudget } from "../../emulator/cpu-budget.js";
import { loadDisassembler } from "../../emulator/debug/disassembler.js";
import type { Inspector } from "../../emulator/debug/inspector.js";
import { findInput } from "../../emulator/debug/search.js";
import { Timeline } from "../../emulator/debug/timeline.js";
import type { Engine } from "../../emulator/engine.js";
import { contains } from "../../emulator/layout.js";
import { Killed, MiB } from "../../emulator/limits.js";
import type { Process } from "../../emulator/process.js";
import type { PackedProgram, Program } from "../../emulator/program.js";
import { restoreProcess } from "../../emulator/snapshot.js";
import { PROT } from "../../emulator/unicorn.js";
import { spawnDeal } from "../../programs/deal.js";
import { valuesOf } from "../../programs/registers.js";
import { type PlacedWarning, placedWarnings } from "../../programs/warnings.js";
import type { Tools } from "../../workers/job.js";
import { goToLastWrite } from "./last-write.js";
import { aimOver, findEnd, findMain, goBack, goForward } from "./moves.js";
import { addressMeant, instructionMeant } from "./names.js";
import {
  type Acted,
  type Aim,
  BREAKPOINTS_MAX,
  type Debugged,
  type DebugJob,
  type Notice,
  type Opening,
  type RunState,
} from "./protocol.js";
import { Replay } from "./replay.js";
import { isShipped } from "./source.js";
import { printedBy, viewOf } from "./view.js";

/** A runaway turn is shown at the point where it had used this share of the CPU budget. */
const EARLY_SHARE = 0.05;

/** A cache of this worker's recent runs. Any other run is replayed from its start. */
const replays = new LRUCache<string, Replay>({
  maxSize: 256 * MiB,
  sizeCalculation: ({ bytesHeld }) => bytesHeld,
});

function addBreakpoint(state: RunState, inspector: Inspector, where: string): Acted {
  const typed = instructionMeant(inspector, where);
  if (typed === undefined) return { notice: "unknown-place" };
  // A Thumb address, as lr holds it, is odd.
  const address = withoutThumbBit(typed);
  const { mappings, program } = inspector.process;
  const holder = [...program.executable.segments, ...mappings].find((each) =>
    contains(each, address),
  );
  const kind = inspector.code.kindAt(address);
  const isMidInstruction = (kind === "a" || inspector.set === "aarch64") && typed % 4 !== 0;
  if (
    !((holder?.protection ?? 0) & PROT.EXEC) ||
    inspector.code.isData(address) ||
    isMidInstruction
  )
    return { notice: "not-code" };
  const others = state.breakpoints.filter((each) => each.address !== address);
  if (others.length >= BREAKPOINTS_MAX) return { notice: "too-many-breakpoints" };
  const breakpoints = [...others, { address, name: inspector.code.nameOf(address) }];
  return { state: { ...state, breakpoints }, notice: "breakpoint-set" };
}

async function open({ state, inputs }: DebugJob, replay: Replay, at: Opening): Promise<RunState> {
  if (at === "start") return state;
  if (at === "end") return { ...state, position: await findEnd(replay) };
  if (at === "last input")
    return { ...state, position: await findInput(replay.timeline, inputs.length - 1) };
  const position =
    at === "callee" ? (await goForward(replay, state, "step")).position : await findMain(replay);
  return { ...state, position, earliest: position };
}

async function act(job: DebugJob, replay: Replay, inspector: Inspector): Promise<Acted> {
  const { action, state } = job;
  const forward = async (aim: Aim): Promise<Acted> => ({
    state: await goForward(replay, state, aim),
  });
  const back = async (aim: "step" | "continue", notice: Notice): Promise<Acted> => {
    const earlier = await goBack(replay, state, aim);
    return earlier ? { state: earlier } : { notice };
  };
  const set = (change: Partial<RunState>): Acted => ({ state: { ...state, ...change } });
  switch (action.kind) {
    case "look":
    case "output":
      return {};
    case "open":
      return { state: await open(job, replay, action.at) };
    case "restart":
      return set({ position: state.earliest, unfinished: undefined });
    case "step":
    case "continue":
      return forward(action.kind);
    case "over":
      return forward(state.unfinished ?? aimOver(inspector));
    case "typed":
      return forward(state.unfinished ?? "step");
    case "back":
      return back("step", "at-start");
    case "run back":
      return back("continue", "no-breakpoint-before");
    case "toggle":
      return set({ [action.field]: !state[action.field] || undefined });
    case "format":
      return set({ format: action.format });
    case "last write":
      return goToLastWrite(replay, state, action.where);
    case "break":
      return addBreakpoint(state, inspector, action.where);
    case "clear":
      return set({
        breakpoints: state.breakpoints.filter(({ address }) => address !== action.address),
      });
    case "watch":
      if (action.where && addressMeant(inspector, action.where) === undefined)
        return { notice: "unknown-place" };
      return set({ watched: action.where || undefined });
  }
}

function changedBetween(before: Inspector, after: Inspector): string[] {
  const [old, now] = [before, after].map((each) => {
    const { registers, floats, flags } = valuesOf(each);
    return new Map<string, unknown>([...registers, ...floats, ...flags]);
  });
  return [...(now ?? [])].flatMap(([name, value]) => (old?.get(name) === value ? [] : name));
}

/** A run that has lost its position is opened again, whatever action was asked for. */
function reopening(job: DebugJob): DebugJob {
  const action = { kind: "open", at: job.from?.isAtCase ? "callee" : "main" } as const;
  return { ...job, action, state: { ...job.state, isPositionLost: undefined } };
}

async function firstProcess(program: Program, job: DebugJob): Promise<Process> {
  if (!job.from) return spawnDeal(program, job);
  return restoreProcess(program, Buffer.from(job.from.process, "base64"));
}

/**
 * Performs the action, with a CPU budget for each replayed turn. If a turn uses up its budget, the
 * run stops early in that turn, since a later position would be as slow to replay.
 */
async function actInTime(
  job: DebugJob,
  replay: Replay,
  budget: CpuBudget,
): Promise<{ before: Inspector; state: RunState; notice?: Notice }> {
  let [turnsSeen, earlyStride] = [0, 0];
  replay.timeline.onStride = ({ typed, stride }): void => {
    if (typed > turnsSeen) budget.restart();
    turnsSeen = Math.max(turnsSeen, typed);
    if (budget.shareUsed < EARLY_SHARE) earlyStride = stride;
    budget.check();
  };
  const before = await replay.inspect(job.state.position);
  budget.restart();
  try {
    return { before, state: job.state, ...(await act(job, replay, before)) };
  } catch (error) {
    if (!(error instanceof Killed)) throw error;
    const isAhead = earlyStride > job.state.position[0];
    const position = isAhead ? ([earlyStride, 0] as const) : job.state.position;
    return { before, state: { ...job.state, position }, notice: "too-slow" };
  } finally {
    budget.restart();
  }
}

/** A test checks that our own programs have no warnings, so opening one skips the search. */
async function warningsOf(job: DebugJob, replay: Replay, engine: Engine): Promise<PlacedWarning[]> {
  const { program } = replay;
  const { inputs, from } = job;
  if (isShipped(program.executable)) return [];
  if (!replay.warned || !isEqual(replay.warned.inputs, inputs))
    replay.warned = {
      inputs,
      warnings: await placedWarnings(engine, await firstProcess(program, job), inputs, !from),
    };
  return replay.warned.warnings;
}

async function newReplay(job: DebugJob, program: PackedProgram): Promise<Replay> {
  const isWaiting = !!job.from && !job.from.isAtCase;
  const timeline = new Timeline(undefined, await firstProcess(program, job), isWaiting);
  return new Replay(timeline, program, await loadDisassembler());
}

export async function debug(asked: DebugJob, tools: Tools): Promise<Debugged> {
  const { exactEmulator, emulator, program, budget } = tools;
  const { isPositionLost } = asked.state;
  const job = isPositionLost ? reopening(asked) : asked;
  const replay = replays.get(job.id) ?? (await newReplay(job, program));
  return exactEmulator.lend(program, async (machine) => {
    replay.timeline.borrowed = machine;
    replay.timeline.setInputs(job.inputs);
    try {
      const { before, state: acted, notice } = await actInTime(job, replay, budget);
      const shown = await replay.shownFor(acted);
      const after = await replay.inspect(shown);
      const hasMoved = String(acted.position) !== String(job.state.position);
      const isMarked = hasMoved && job.action.kind !== "open";
      const state = isMarked ? { ...acted, changed: changedBetween(before, after) } : acted;
      const view = await viewOf({ ...job, state }, replay, shown, after);
      const warnings = await warningsOf(job, replay, emulator.engine);
      const printed = job.action.kind === "output" ? await printedBy(replay, job) : undefined;
      return { state, view, notice: isPositionLost ? "position-lost" : notice, warnings, printed };
    } finally {
      replay.timeline.borrowed = undefined;
      // The cache measures an entry only on insertion. A cancelled job's checkpoints are still valid.
      replays.delete(job.id);
      replays.set(job.id, replay);
    }
  });
}
