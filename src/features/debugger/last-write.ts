/** Runs back to the instruction that last wrote a register or an address. */

import { memoize } from "es-toolkit/function";
import { holds } from "../../emulator/arch/thumb.js";
import type { Inspector } from "../../emulator/debug/inspector.js";
import { registersWritten } from "../../emulator/debug/operands.js";
import { findPrevious, findWrite } from "../../emulator/debug/search.js";
import type { Position } from "../../emulator/debug/timeline.js";
import { isBefore } from "./moves.js";
import type { RunState } from "./protocol.js";
import type { Replay } from "./replay.js";

/** A library's function may write any of these. */
const SCRATCH = /^(r[0-3]|r12|x\d|x1[0-8])$/;

/** It searches the author's code, where a call of libc stands for all that libc does. */
async function findRegisterWrite(
  replay: Replay,
  from: Position,
  { set }: Inspector,
  register: string,
): Promise<Position | undefined> {
  const { code, timeline } = replay;
  const decoded = memoize((address: number) => replay.decodeAt(address, set));
  const only = memoize((address: number): boolean => {
    const instruction = decoded(address);
    const target = instruction.kind === "call" ? instruction.target : undefined;
    const callsLibrary = target !== undefined && !code.isOwn(target);
    return (
      registersWritten(instruction).includes(register) || (callsLibrary && SCRATCH.test(register))
    );
  });
  const goal = { places: code.own.map((range) => ({ ...range, only })), isStep: false };
  let found = await findPrevious(timeline, from, goal);
  while (found) {
    const { pc, registers } = await replay.inspect(found);
    const { condition } = decoded(pc);
    if (condition === undefined || holds(condition, Number(registers.get("cpsr")))) return found;
    found = await findPrevious(timeline, found, goal);
  }
  return undefined;
}

async function findMemoryWrite(
  replay: Replay,
  { position, entersLibraries }: RunState,
  address: number,
): Promise<Position | undefined> {
  const found = await findWrite(replay.timeline, position, address);
  if (!found || entersLibraries || replay.code.isOwn((await replay.inspect(found)).pc))
    return found;
  return replay.lastOwnBefore(found);
}

/** @param what a register's name, or anything else that stands for an address, such as `[r1]` */
export async function goToLastWrite(
  replay: Replay,
  state: RunState,
  inspector: Inspector,
  what: string,
): Promise<RunState | "unknown-place" | "never-written"> {
  const [register, address] = [inspector.registerNamed(what), inspector.addressOf(what)];
  if (address === undefined && !register) return "unknown-place";
  const position = await (register
    ? findRegisterWrite(replay, state.position, inspector, register)
    : findMemoryWrite(replay, state, address as number));
  if (!position || isBefore(position, state.earliest)) return "never-written";
  return { ...state, position, unfinished: undefined };
}
