/** Playing and debugging a submission, for its student or for a marker. */

import type { Caller } from "../../../core/arcade.js";
import { Refusal } from "../../../core/refusal.js";
import { type Deal, newDeal } from "../../../programs/deal.js";
import { BLANK_SCREEN } from "../../../programs/screen.js";
import { addUpload, keepLibraries } from "../../../programs/store.js";
import { newSourceRun, type SourceRun } from "../../asm/records.js";
import { checkMayAssemble, countRun, dealSource, runBuilt } from "../../asm/runs.js";
import { openRun } from "../../debugger/open.js";
import { type RunResult, SOURCE_GAME } from "../../debugger/runs.js";
import { findExercise } from "../course/exercises.js";
import { buildToPlayJob, type Playable, stageCaseJob } from "../jobs.js";
import type { Submitted } from "../judge/judge.js";
import { readHandIn, type Submission } from "./stored-submission.js";

/** Undefined for the student's own run, which needs no role. */
const authorOf = ({ player }: Caller, { user }: Submission): string | undefined =>
  user === player.id ? undefined : user;

async function jobFor(caller: Caller, sent: Submission): Promise<Submitted> {
  const { store } = caller.arcade;
  const { venue } = caller.place;
  checkMayAssemble(caller);
  countRun(caller);
  const { files } = await findExercise(store, venue, sent.exercise);
  return { ...(await readHandIn(store, venue, sent)), exercise: files };
}

/** Builds it as a whole program, and keeps that for as long as `begin` claims it. */
async function withProgram<Result>(
  caller: Caller,
  sent: Submission,
  begin: (deal: Deal, main: Playable["main"]) => Promise<Result>,
): Promise<Result> {
  const { arcade } = caller;
  const { venue } = caller.place;
  const job = await jobFor(caller, sent);
  const { packed, needs, args, main } = await arcade.workers.run(buildToPlayJob, job, { venue });
  const upload = { libraries: await keepLibraries(arcade.store, needs) };
  return addUpload(arcade, venue, packed, (hash) => {
    const deal = newDeal({ program: { hash }, argv: ["a.out", ...args], opening: "" });
    return begin({ ...deal, upload }, main);
  });
}

export function playSubmission(caller: Caller, sent: Submission): Promise<SourceRun> {
  return withProgram(caller, sent, (deal, { architecture, ...main }) => {
    const built = { hash: deal.program, architecture, isSnippet: false, notes: [], deal };
    return runBuilt(caller, {
      ...newSourceRun(caller, main),
      built,
      author: authorOf(caller, sent),
    });
  });
}

/** Opens the case that failed, at a crash or else at its first instruction. With none, it opens the first example. */
export async function debugSubmission(caller: Caller, sent: Submission): Promise<RunResult> {
  const { arcade } = caller;
  const { judgment } = sent;
  const about = { game: SOURCE_GAME, title: sent.exercise, author: authorOf(caller, sent) };
  if (judgment?.verdict === "handed")
    return withProgram(caller, sent, (deal) =>
      openRun(caller, "main", async () => ({ ...about, deal, inputs: [] })),
    );
  const job = { ...(await jobFor(caller, sent)), trial: judgment?.failure?.trial };
  const staged = await arcade.workers.run(stageCaseJob, job, { venue: caller.place.venue });
  if (!staged) throw new Refusal("refusal-exercise-changed");

  const { built, process, opensAt, unused, inputs } = staged;
  const deal = await dealSource(arcade, built);
  const at = judgment?.verdict === "crashed" ? "end" : opensAt;
  const from = { process, screen: BLANK_SCREEN, isAtCase: true, unused };
  const opened = { ...about, deal, built: { packed: built.packed }, from, inputs };
  return openRun(caller, at, async () => opened);
}
