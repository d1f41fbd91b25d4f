import type { Input } from "../../emulator/keyboard.js";
import type { PackedProgram } from "../../emulator/program.js";
import {
  type CartridgeOptions,
  type CartridgeState,
  cartridge,
  keyBytes,
} from "../../games/cartridges/cartridge.js";
import type { TurnJob } from "../../workers/protocol.js";
import type { Player } from "../arcade.js";
import { cartridgeCategory } from "../scores/categories.js";
import { withMover } from "../sessions/people.js";
import { type Session, scorersOf } from "../sessions/session.js";
import { damaged, keyOf } from "../sessions/slot.js";
import type { Move, Referee } from "./referee.js";
import { programOf } from "./turns.js";

export type CartridgeSession = Session<CartridgeState, CartridgeOptions>;

/** It is written at every move. This is some 250 short lines. */
const HISTORY_MAX = 8000;

const tooLargeToSave = (savedMax: number): string =>
  `The program's memory and files compress to over ${savedMax.toLocaleString("en-US")} bytes, which is the most that an upload can keep between moves.`;

/** Only two are kept: who moved last, and whose move drew the latest score. */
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
  if ("argv" in job) return { inputs: [] };
  const inputs = history && [...history.inputs, job.input];
  if (inputs && JSON.stringify(inputs).length <= HISTORY_MAX) return { inputs };
  return isCrash ? { from: { process, screen: job.screen }, inputs: [job.input] } : undefined;
}

async function play(move: Move, program: PackedProgram, job: TurnJob): Promise<Session> {
  const { arcade, slot, player } = move;
  const session = move.session as CartridgeSession;
  const outcome = await arcade.workerTurns.play(slot, player.id, program, job);
  if (outcome.kind === "damaged") throw damaged(keyOf(slot), session);
  const { savedMax = Number.POSITIVE_INFINITY } = session.options;
  const { state, process, report } =
    (outcome.process?.length ?? 0) > savedMax
      ? { ...outcome, process: undefined, report: tooLargeToSave(savedMax) }
      : outcome;
  const score = session.options.scores ? state.score : null;
  return {
    ...session,
    // Starting is a move only if it draws a score.
    players: "argv" in job && score === null ? [] : playersAfter(session, player, score),
    state,
    history: process || report ? historyAfter(session, job, !process) : undefined,
    process: process
      ? Buffer.from(process.buffer, process.byteOffset, process.length).toString("base64")
      : "",
    ending: process
      ? undefined
      : { outcome: report ? "stopped" : "finished", by: player.id, report },
  };
}

async function send(move: Move, input: Input): Promise<Session> {
  const session = move.session as CartridgeSession;
  const job = {
    process: Buffer.from(session.process, "base64"),
    screen: session.state.screen,
    input,
  };
  return play(move, await programOf(move.arcade, move.slot, session), job);
}

/** For other people's programs, which run in a worker, take any input and may report a score. */
export const cartridgeReferee: Referee = {
  hasProof: false,

  begin(move, program) {
    const { argv, seed } = move.session.deal;
    return play(move, program, { argv, seed: Buffer.from(seed, "base64") });
  },

  say: (move, text) => send(move, { text: cartridge.toLine(text), isTyped: true }),

  async press(move, key) {
    const text = keyBytes((move.session as CartridgeSession).options, key);
    return text ? send(move, { text, isTyped: false }) : move.session;
  },

  hint: async ({ session }) => session,

  // They have no line for giving up, and many spin at the end of input.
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
