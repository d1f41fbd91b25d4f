/** A private, unscored game on the code that a student has passed. */

import { isEqual } from "es-toolkit/predicate";
import type { Caller } from "../../../core/arcade.js";
import { keys } from "../../../core/keys.js";
import { Refusal } from "../../../core/refusal.js";
import { newDeal } from "../../../programs/deal.js";
import { hold } from "../../../programs/holdings.js";
import { addUpload, keepLibraries } from "../../../programs/store.js";
import { checkMayAssemble, countRun } from "../../asm/runs.js";
import { cartridge } from "../../cartridges/game.js";
import { SAVED_MAX } from "../../cartridges/offer.js";
import { mastermind } from "../../mastermind/game.js";
import { type Act, change } from "../../play/moves/change.js";
import { giveUpIfRunning } from "../../play/moves/giving-up.js";
import { begin } from "../../play/moves/start.js";
import { usingBoard } from "../../play/sessions/focus.js";
import { isRunning, type Session, WAITS_FOR } from "../../play/sessions/session.js";
import { buildKeyOf, load, privateSlot, type Slot } from "../../play/sessions/slot.js";
import { courseExercises } from "../course/shipped.js";
import { readHandIn } from "../gradebook/stored-submission.js";
import { readStudent, workOn } from "../gradebook/students.js";
import { type OwnSubmission, readOwnSubmission } from "../gradebook/submissions.js";
import { LATEST_KEPT, latestPass } from "../gradebook/work.js";
import { linkOwnGameJob } from "../jobs.js";
import { MASTERMIND_FUNCTIONS, TYPING, WHOLE_GAMES } from "./playable.js";

/** For a function, the latest 32-bit pass of each of Mastermind's. For a whole game, its latest pass. */
async function passedFor(caller: Caller, exercise: string): Promise<OwnSubmission[]> {
  const student = await readStudent(caller.arcade.store, caller.place.venue, caller.player.id);
  const attempts = WHOLE_GAMES.includes(exercise)
    ? [latestPass(workOn(student, exercise))]
    : MASTERMIND_FUNCTIONS.map((name) => latestPass(workOn(student, name), "arm"));
  const passed: OwnSubmission[] = [];
  for (const attempt of attempts)
    if (attempt) passed.push(await readOwnSubmission(caller, attempt.id));
  if (!passed.some((each) => each.exercise === exercise))
    throw new Refusal("refusal-submission-gone", { most: LATEST_KEPT });
  return passed;
}

interface OwnGame {
  readonly slot: Slot;
  readonly session: Session;
  /** "in the way" means that a private game on other code is running, and nothing has changed. */
  readonly outcome: "begun" | "running" | "in the way";
  /** The exercises whose code was asked for. */
  readonly uses: readonly string[];
}

/** @param replaces a running game's id. That game ends only once the new one has been built */
async function play(
  caller: Caller,
  slot: Slot,
  exercise: string,
  replaces: string,
): Promise<OwnGame> {
  const { arcade } = caller;
  const { venue } = slot;
  const isWhole = slot.game === cartridge;
  const passed = await passedFor(caller, exercise);
  const [passes, uses] = [passed.map(({ id }) => id), passed.map((each) => each.exercise)];
  const outcomeOf = (found: Session): OwnGame["outcome"] =>
    isEqual(found.ownCode?.builtFrom, passes) ? "running" : "in the way";
  const running = await load(arcade.store, slot);
  if (isRunning(running) && running.id !== replaces)
    return { slot, session: running, outcome: outcomeOf(running), uses };
  countRun(caller);
  const files = isWhole ? courseExercises().get(exercise)?.files : undefined;
  const sources = await Promise.all(
    passed.map(async (each) => ({
      ...(await readHandIn(arcade.store, venue, each)),
      exercise: each.exercise,
    })),
  );
  const linked = await arcade.workers.run(linkOwnGameJob, { passed: sources, files }, { venue });

  const libraries = await keepLibraries(arcade.store, linked.needs);
  const asCartridge = { name: exercise, savedMax: SAVED_MAX, typing: TYPING[exercise] };
  const { argv, options } = isWhole
    ? { argv: [exercise], options: asCartridge }
    : mastermind.launchDaily(arcade.installation, caller.settings.language);

  const ownCode = { playAgain: `own:${exercise}`, builtFrom: passes };
  let outcome: OwnGame["outcome"] = "begun";
  const startOn =
    (hash: string): Act =>
    async (request, found, transaction) => {
      outcome = isRunning(found) ? outcomeOf(found) : "begun";
      if (isRunning(found)) return found;
      const deal = {
        ...newDeal({ program: { hash }, argv, opening: linked.opening }),
        upload: { libraries },
      };
      const begun = await begin(request, { deal, options, practice: true, ownCode });
      // A finished game leaves its last screen, and a crash its program, for a month after its end.
      const [key, until] = [keys.past(venue, begun.id), Date.now() + 2 * WAITS_FOR];
      // `change` locks the profile and then the ledger, so any other order could deadlock.
      await transaction.lock([keys.profile(venue, caller.player.id)]);
      await hold(caller, transaction, { kind: "own game", key, bytes: 0, until, files: hash });
      return { ...begun, privateIn: slot.channel };
    };

  const session = await addUpload(arcade, venue, linked.packed, async (hash) => {
    if (isRunning(running)) await giveUpIfRunning(caller, { ...slot, id: running.id });
    return change(caller, slot, startOn(hash));
  });
  return { slot, session, outcome, uses };
}

/** Functions play on Mastermind's own board, and a whole game in a terminal. */
export function playOwnGame(caller: Caller, exercise: string, replaces: string): Promise<OwnGame> {
  const { arcade, player, ticket } = caller;
  checkMayAssemble(caller);
  const slot = privateSlot(caller, WHOLE_GAMES.includes(exercise) ? cartridge : mastermind);
  const work = (): Promise<OwnGame> => play(caller, slot, exercise, replaces);
  return usingBoard(caller, slot, () =>
    arcade.queues.acquire(buildKeyOf(slot), work, { ticket, player: player.id }),
  );
}
