import type { Player } from "../../core/arcade.js";
import type { Input } from "../../emulator/keyboard.js";
import { describeCrash } from "../../programs/crash-wording.js";
import type { TurnJob } from "../../programs/turn.js";
import type { Move, Referee } from "../play/referees/referee.js";
import { runInWorker } from "../play/referees/turns.js";
import { cartridgeCategory } from "../play/scores/categories.js";
import { withMover } from "../play/sessions/people.js";
import { type Session, scorersOf } from "../play/sessions/session.js";
import { type CartridgeOptions, type CartridgeState, cartridge, keyBytes } from "./game.js";

export type CartridgeSession = Session<CartridgeState, CartridgeOptions>;

/** Characters of input to keep, about 250 short lines. The history is rewritten at every move. */
const HISTORY_MAX = 8000;

export const tooLargeToSave = (savedMax: number): string =>
  describeCrash({ kind: "too-large-to-save", limit: savedMax }, { withRemedy: true });

/** Only two players are kept: the one who moved last, and the one who earned the latest score. */
function playersAfter(session: Session, player: Player, score: number | null): Session["players"] {
  const all = withMover(session, player).map((each) =>
    score === null ? each : { ...each, points: each.id === player.id ? score : undefined },
  );
  return all.filter(({ id, points }) => points !== undefined || id === player.id);
}

/** A crash in a long game keeps only its last turn. */
function historyAfter(
  { history, process }: Session,
  job: TurnJob,
  isCrash: boolean,
): Session["history"] {
  if ("argv" in job) return { inputs: job.opening ? [{ text: job.opening, isTyped: false }] : [] };
  const inputs = history && [...history.inputs, job.input];
  if (inputs && JSON.stringify(inputs).length <= HISTORY_MAX) return { inputs };
  return isCrash ? { from: { process, screen: job.screen }, inputs: [job.input] } : undefined;
}

async function play(move: Move, job: TurnJob): Promise<Session> {
  const { player } = move;
  const session = move.session as CartridgeSession;
  const outcome = await runInWorker(move, "play", job);
  const { savedMax = Number.POSITIVE_INFINITY } = session.options;
  const { state, process, report } =
    (outcome.process?.length ?? 0) > savedMax
      ? { ...outcome, process: undefined, report: tooLargeToSave(savedMax) }
      : outcome;
  const score = session.options.scores ? state.score : null;
  return {
    ...session,
    // The starter becomes a player only if the first screen already reports a score.
    players: "argv" in job && score === null ? [] : playersAfter(session, player, score),
    state: { ...state, score: score ?? session.state?.score ?? null },
    latestInput: "argv" in job ? undefined : job.input.isTyped ? "line" : "key",
    history: process || report ? historyAfter(session, job, !process) : undefined,
    process: process
      ? Buffer.from(process.buffer, process.byteOffset, process.length).toString("base64")
      : "",
    ending: process
      ? undefined
      : { outcome: report ? "stopped" : "finished", by: player.id, report },
  };
}

function send(move: Move, input: Input): Promise<Session> {
  const { process, state } = move.session as CartridgeSession;
  return play(move, { process: Buffer.from(process, "base64"), screen: state.screen, input });
}

/** For other people's programs, which run in a worker, take any input and may report a score. */
export const cartridgeReferee: Referee = {
  hasProof: false,

  begin(move) {
    const { argv, seed, opening } = move.session.deal;
    return play(move, { argv, opening, seed: Buffer.from(seed, "base64") });
  },

  say: (move, text) => send(move, { text: cartridge.toLine(text), isTyped: true }),

  async press(move, key) {
    const text = keyBytes((move.session as CartridgeSession).options, key);
    return text ? send(move, { text, isTyped: false }) : move.session;
  },

  hint: async ({ session }) => session,

  // A cartridge is simply ended: it has no line for giving up, and may spin at the end of input.
  giveUp: async ({ session, player }) => ({
    ...session,
    players: withMover(session, player),
    history: undefined,
    process: "",
    ending: { outcome: "given up", by: player.id },
  }),

  award: ({ players }) => players,

  resultOf: (finished: CartridgeSession) => ({
    category: cartridgeCategory(finished.options.name),
    players: scorersOf(finished),
  }),
};
