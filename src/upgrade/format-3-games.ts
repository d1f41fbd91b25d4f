/** How games, as formats 1 to 3 had them, become those of format 4. */

import { z } from "zod";
import type { Emulator } from "../emulator/emulator.js";
import { restoreProcess, saveProcess } from "../emulator/snapshot.js";
import { TYPING } from "../features/lab/own-game/playable.js";
import { CLASSIC_SIZE } from "../features/mastermind/game.js";
import { dayOfLeague } from "../features/play/scores/leagues.js";
import { noteSolved } from "../features/play/scores/server-streak.js";
import { claimForGame } from "../features/play/sessions/claims.js";
import { closingTime, puzzleSchema } from "../features/play/sessions/puzzle.js";
import { sessionSchema } from "../features/play/sessions/session.js";
import { readShared } from "../programs/store.js";
import type { Reader } from "../store/reader.js";
import type { Store } from "../store/store.js";
import { type Step, step, withCrash } from "./step.js";

const oldSessionSchema = sessionSchema.extend({
  exercise: z.string().optional(),
  /** How many of the latest moves came after `process` was saved. */
  unsaved: z.int().min(1).optional(),
  ending: sessionSchema.shape.ending
    .unwrap()
    .extend({ report: z.string().optional() })
    .transform(withCrash)
    .optional(),
  options: z.looseObject({}),
  state: z.looseObject({ word: z.string().optional(), letters: z.string().optional() }),
});
type OldSession = z.infer<typeof oldSessionSchema>;

/** Format 1 kept no misses for Hangman, whose words then had no accents, and no size for Mastermind. */
function stateOf({ state }: OldSession): object {
  const { word, letters = "" } = state;
  if (word)
    return { misses: [...letters].filter((each) => !word.includes(each)).join(""), ...state };
  return "rows" in state ? { size: CLASSIC_SIZE, ...state } : state;
}

/** Not a valid snapshot, so the game is reported as damaged when it is next played. */
const DAMAGED = "AAAA";

/** The process after the moves that were not saved in it. */
async function caughtUp(
  reader: Reader,
  emulator: Emulator,
  { deal, process, moves, unsaved = 0 }: OldSession,
): Promise<string> {
  const program = await readShared(reader, deal.program);
  const guest =
    program &&
    (await restoreProcess(program, Buffer.from(process, "base64")).catch(() => undefined));
  if (!guest) return DAMAGED;
  for (const line of moves.slice(-unsaved))
    if ((await emulator.run(guest, Buffer.from(`${line}\n`))).stop.kind !== "waiting")
      return DAMAGED;
  return (await saveProcess(guest)).toString("base64");
}

const sessions = (prefix: string, openEmulator: () => Promise<Emulator>): Step =>
  step({
    prefix,
    schema: oldSessionSchema,
    atOnce: 20,
    async convert(old, { transaction, venue }) {
      const { exercise, unsaved, ...rest } = old;
      const isTerminal = "screen" in old.state;
      const session = {
        ...rest,
        state: stateOf(old),
        options:
          exercise && isTerminal ? { ...old.options, typing: TYPING[exercise] } : old.options,
        ownCode: exercise ? { playAgain: `own:${exercise}`, builtFrom: [] } : undefined,
        process:
          unsaved && !old.ending
            ? await caughtUp(transaction, await openEmulator(), old)
            : old.process,
      };
      // Format 2 had no quota.
      if (isTerminal && !old.ending) await claimForGame(transaction, venue, undefined, session);
      return session;
    },
  });

/** Format 1's days were UTC's. */
const puzzles = step({
  prefix: "puzzle:",
  schema: puzzleSchema.partial({ options: true, closesAt: true }),
  atOnce: 250,
  convert: (puzzle, { id: day }) => ({
    options: {},
    closesAt: closingTime({ timezone: "UTC" }, day),
    ...puzzle,
  }),
});

/** Before format 3, only a day's rankings told whether anyone had solved its puzzles. */
export async function noteSolvedDays(store: Store): Promise<void> {
  for await (const rankings of store.rankings())
    for (const { name } of rankings) {
      const [venue = "", league = ""] = name.split(":");
      const day = dayOfLeague(league);
      const [best] = day ? await store.slice(name, 0, 1) : [];
      if (day && best && best.score > 0)
        await store.transact((writing) => noteSolved(writing, venue, day));
    }
}

/** A run of `/asm` was shown without the advice for an operator. */
const sourceRuns = step({
  prefix: "source:",
  schema: z.looseObject({ result: z.looseObject({ report: z.string() }) }),
  atOnce: 10,
  convert({ result, ...run }) {
    const report = result.report.replace(/ In the operator's folder.*?\.(?= It was here:|$)/m, "");
    return { ...run, result: withCrash({ ...result, report }) };
  },
});

export const gamesFromFormat3 = (openEmulator: () => Promise<Emulator>): Step[] => [
  ...["game:", "private:", "daily:", "past:"].map((prefix) => sessions(prefix, openEmulator)),
  puzzles,
  sourceRuns,
];
