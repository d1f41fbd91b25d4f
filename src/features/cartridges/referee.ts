import type { Player } from "../../core/arcade.js";
import type { Input } from "../../emulator/keyboard.js";
import { inputOfKey } from "../../programs/keyboard.js";
import type { History } from "../../programs/run.js";
import type { TerminalState } from "../../programs/screen.js";
import type { Move, Referee } from "../play/referees/referee.js";
import { turnInWorker } from "../play/referees/turns.js";
import { highScoreCategory } from "../play/scores/categories.js";
import { withMover } from "../play/sessions/people.js";
import { type Session, scorersOf } from "../play/sessions/session.js";
import { dealCartridge } from "./offer.js";
import { type CartridgeOptions, linesFor, toLine } from "./options.js";

export type CartridgeSession = Session<TerminalState, CartridgeOptions>;

/** Characters of input to keep, about 250 short lines. The history is rewritten at every move. */
const HISTORY_MAX = 8000;

/** Only two players are kept: the one who moved last, and the one who earned the latest score. */
function playersAfter(session: Session, player: Player, score: number | null): Session["players"] {
  const all = withMover(session, player).map((each) =>
    score === null ? each : { ...each, points: each.id === player.id ? score : undefined },
  );
  return all.filter(({ id, points }) => points !== undefined || id === player.id);
}

/** A crash in a long game keeps only its last turn. */
function historyAfter(
  { history }: Session,
  { from, input }: { from: History["from"]; input: Input },
  isCrash: boolean,
): Session["history"] {
  if (!from) return { inputs: input.text ? [input] : [] };
  const inputs = history && [...history.inputs, input];
  if (inputs && JSON.stringify(inputs).length <= HISTORY_MAX) return { inputs };
  return isCrash ? { from, inputs: [input] } : undefined;
}

/** The first turn, if the session has no process yet. */
async function play(move: Move, input: Input): Promise<Session> {
  const { player } = move;
  const session = move.session as CartridgeSession;
  const { savedMax, scores } = session.options;
  const from = session.process
    ? { process: session.process, screen: session.state.screen }
    : undefined;
  const { state, process = "", crash } = await turnInWorker(move, { from, input, savedMax });
  const score = scores ? state.score : null;
  return {
    ...session,
    // The starter becomes a player only if the first screen already reports a score.
    players: !from && score === null ? [] : playersAfter(session, player, score),
    state: { ...state, score: score ?? session.state?.score ?? null },
    latestInput: from && (input.isEnd ? "end" : input.isTyped ? "line" : "key"),
    history: process || crash ? historyAfter(session, { from, input }, !process) : undefined,
    process,
    ending: process ? undefined : { outcome: crash ? "stopped" : "finished", by: player.id, crash },
  };
}

/** For other people's programs, which run in a worker, take any input and may report a score. */
export const cartridgeReferee: Referee = {
  hasProof: false,

  deal: (request, reader, options) =>
    dealCartridge(request, reader, (options as CartridgeOptions).name),
  begin: (move) => play(move, { text: move.session.deal.opening, isTyped: false }),
  async say(move, text) {
    let { session } = move;
    for (const line of linesFor(session.options as CartridgeOptions, text))
      if (!session.ending)
        session = await play({ ...move, session }, { text: toLine(line), isTyped: true });
    return session;
  },
  async press(move, key) {
    const input = inputOfKey(key, (move.session as CartridgeSession).options.buttons);
    return input.text || input.isEnd ? play(move, input) : move.session;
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
    category: highScoreCategory(finished.options.name),
    players: scorersOf(finished),
  }),
};
