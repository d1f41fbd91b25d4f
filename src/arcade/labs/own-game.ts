/** A private, unscored game on the code that a student has passed. */

import { pick } from "es-toolkit/object";
import { cartridge } from "../../games/cartridges/cartridge.js";
import { newDeal } from "../../games/deal.js";
import { courseExercises } from "../../games/labs/course.js";
import { MASTERMIND_FUNCTIONS, WHOLE_GAMES } from "../../games/labs/playable.js";
import { mastermind } from "../../games/mastermind.js";
import type { Caller } from "../arcade.js";
import { keepLibraries, SAVED_MAX } from "../cartridges/offer.js";
import { change } from "../moves/change.js";
import { giveUp } from "../moves/giving-up.js";
import { touchSession } from "../moves/moves.js";
import { begin } from "../moves/start.js";
import { Refusal } from "../refusal.js";
import { isRunning, type Session } from "../sessions/session.js";
import type { Slot } from "../sessions/slot.js";
import { load, privateSlot } from "../sessions/slot.js";
import { checkMayAssemble, countRun } from "../sources/runs.js";
import { readStudent, workOn } from "./students.js";
import { type Reviewed, review } from "./submissions.js";
import { latestPass } from "./work.js";

/** For a function, the latest 32-bit pass of each of Mastermind's. For a whole game, its latest pass. */
async function passedFor(caller: Caller, exercise: string): Promise<Reviewed[]> {
  const student = await readStudent(caller.arcade.store, caller.place.venue, caller.player.id);
  const attempts = WHOLE_GAMES.includes(exercise)
    ? [workOn(student, exercise).attempts.findLast(({ verdict }) => verdict === "passed")]
    : MASTERMIND_FUNCTIONS.map((name) => latestPass(workOn(student, name), "arm"));
  const passed: Reviewed[] = [];
  for (const attempt of attempts) if (attempt) passed.push(await review(caller, attempt.id));
  if (!passed.some((each) => each.exercise === exercise))
    throw new Refusal({ kind: "submission gone" });
  return passed;
}

/**
 * Functions play on Mastermind's own board, and a whole game in a terminal. A private game that is
 * running there already is given in its place, unless it is on code that the student has replaced since.
 * @returns with a new game, the exercises whose code is in it
 */
export async function playOwnGame(
  caller: Caller,
  exercise: string,
): Promise<{ slot: Slot; session: Session; uses?: string[] }> {
  const {
    arcade,
    place: { venue },
  } = caller;
  checkMayAssemble(caller);
  const isWhole = WHOLE_GAMES.includes(exercise);
  const slot = privateSlot(caller, isWhole ? cartridge : mastermind);
  const passed = await passedFor(caller, exercise);
  const running = await load(arcade.store, slot);
  if (isRunning(running)) {
    const isOutdated = running.exercise && passed.some(({ at }) => at > running.movedAt);
    if (!isOutdated) return { slot, session: await touchSession(caller, slot) };
    await giveUp(caller, { ...slot, id: running.id });
  }
  countRun(caller);
  const job = {
    passed: passed.map((each) => pick(each, ["exercise", "name", "source"])),
    files: isWhole ? courseExercises().get(exercise)?.files : undefined,
  };
  const linked = await arcade.workers.run("link own game", job, { venue });
  if ("fault" in linked) throw new Refusal({ kind: "not built", fault: linked.fault });
  const libraries = (await keepLibraries(arcade, linked.needs))?.hash;
  const { argv, options } = isWhole
    ? { argv: [exercise], options: { name: exercise, savedMax: SAVED_MAX } }
    : mastermind.launchDaily(arcade.installation, caller.settings.language);
  let uses: string[] | undefined;
  const session = await arcade.uploadFiles.add(
    venue,
    linked.packed,
    arcade.installation.quota,
    (hash) =>
      change(caller, slot, async (request, found) => {
        uses = isRunning(found) ? undefined : passed.map((each) => each.exercise);
        if (isRunning(found)) return found;
        const deal = {
          ...newDeal({ program: { hash }, argv, opening: linked.opening }),
          upload: { libraries },
        };
        return {
          ...(await begin(request, { deal, options, practice: true, exercise })),
          privateIn: slot.channel,
        };
      }),
  );
  return { slot, session, uses };
}
