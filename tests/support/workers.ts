import { onTestFinished } from "vitest";
import { inEnglish } from "../../src/core/wording/translate.js";
import { NO_INPUT } from "../../src/emulator/keyboard.js";
import { describeCrash } from "../../src/programs/crash-wording.js";
import { turnJob } from "../../src/programs/jobs.js";
import { Workers } from "../../src/workers/pool.js";
import { emulator } from "./engines.js";
import { seedOf } from "./guests.js";

export const workersIn = ({ workers }, ...states) =>
  workers.filter(({ state }) => (states.length > 0 ? states.includes(state) : state !== "dead"));

/** A pool, and a way to run a program's first turn that gives its screen, its report or the error's text. */
export function testPool(limits = {}, engine = emulator.engine, confinement = {}) {
  const workers = new Workers(engine, limits, confinement);
  onTestFinished(() => workers.close());
  const play = (venue, program) => {
    const stop = new AbortController();
    const options = { venue, programs: [program], signal: stop.signal };
    const result = workers
      .run(
        turnJob,
        { argv: ["game"], seed: seedOf(0).toString("base64"), input: NO_INPUT },
        options,
      )
      .then(
        ({ state, crash }) =>
          (crash && describeCrash(inEnglish, crash, { withRemedy: true })) ??
          state.screen.lines.join("\n"),
        (error) => error.message,
      );
    return Object.assign(result, { stop: () => stop.abort(new Error("stopped")) });
  };
  return { workers, play };
}
