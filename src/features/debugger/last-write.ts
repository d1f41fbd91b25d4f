/** Runs back to the instruction that last wrote a register or an address. */

import type { Inspector } from "../../emulator/debug/inspector.js";
import { isPreserved } from "../../emulator/debug/register-names.js";
import { findWrite } from "../../emulator/debug/search.js";
import type { Position } from "../../emulator/debug/timeline.js";
import { RegisterWrites, type Watch, watchByte } from "../../emulator/debug/watch.js";
import { contains, type Range } from "../../emulator/layout.js";
import { EVERYWHERE, isBefore } from "./moves.js";
import { addressMeant, registerMeant } from "./names.js";
import type { Acted, RunState } from "./protocol.js";
import type { Replay } from "./replay.js";

type Found = { position: Position; isInLibrary: boolean } | undefined;

/** Unless the player steps into libc, the instruction that entered it stands for all that it does. */
async function asShown(
  replay: Replay,
  { entersLibraries }: RunState,
  found: Position | undefined,
): Promise<Found> {
  const pc = found && (await replay.timeline.trace(found[0])).steps[found[1]]?.pc;
  const isInLibrary = pc !== undefined && !entersLibraries && !replay.code.isOwn(pc);
  const position = found && isInLibrary ? await replay.lastOwnBefore(found) : found;
  return position && { position, isInLibrary };
}

async function findRegisterWrite(
  replay: Replay,
  state: RunState,
  { architecture, disassemble }: Inspector,
  parts: readonly string[],
): Promise<Found> {
  const { code, timeline } = replay;
  const writes = new RegisterWrites(timeline.machine.cpu, architecture, disassemble, parts);
  const lastIn = (ranges: readonly Range[], from: Position): Promise<Position | undefined> =>
    findWrite(
      timeline,
      from,
      () => writes.watch((pc) => ranges.some((range) => contains(range, pc))),
      ranges.map((range) => ({ ...range, only: writes.mayWrite })),
    );
  const valueAt = async ([stride, step]: Position): Promise<string> => {
    await replay.inspect([stride, step]);
    return writes.value();
  };
  if (state.entersLibraries || !parts.every((part) => isPreserved(architecture, part)))
    return asShown(replay, state, await lastIn([EVERYWHERE], state.position));

  // libc saves and restores such a register in nearly every call, which is no write to its caller.
  const now = await valueAt(state.position);
  const own = await lastIn(code.own, state.position);
  const afterOwn: Position = own ? [own[0], own[1] + 1] : state.earliest;
  if ((await valueAt(afterOwn)) === now) return asShown(replay, state, own);
  // It has libc's value, as in a comparator or after longjmp.
  for (let from = state.position; ; ) {
    const found = await asShown(replay, state, await lastIn([EVERYWHERE], from));
    if (!found?.isInLibrary || (await valueAt([found.position[0], found.position[1] + 1])) !== now)
      return found;
    from = found.position;
  }
}

/** @param what a register's name, or anything else that stands for an address, such as `[r1]` */
export async function goToLastWrite(
  replay: Replay,
  before: RunState,
  what: string,
): Promise<Acted> {
  const state = { ...before, position: await replay.shownFor(before) };
  const inspector = await replay.inspect(state.position);
  const [parts, address] = [registerMeant(inspector, what), addressMeant(inspector, what)];
  const { timeline } = replay;
  let found: Found;
  if (parts.length > 0) found = await findRegisterWrite(replay, state, inspector, parts);
  else if (address === undefined) return { notice: "unknown-place" };
  else {
    const watch = (): Watch => watchByte(timeline.machine, address);
    found = await asShown(replay, state, await findWrite(timeline, state.position, watch));
  }
  if (!found || isBefore(found.position, state.earliest)) return { notice: "never-written" };
  return {
    state: { ...state, position: found.position, unfinished: undefined },
    notice: found.isInLibrary ? "library-write" : "last-write",
  };
}
