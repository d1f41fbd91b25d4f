import type { Stop } from "../../emulator/turn.js";
import { type CartridgeOptions, type CartridgeState, cartridge } from "../../games/cartridge.js";
import type { Player } from "../arcade.js";
import { cartridgeCategory } from "../scores/categories.js";
import { withMover } from "./people.js";
import type { Referee } from "./referee.js";
import { type Ending, type Session, scorersOf } from "./session.js";

type CartridgeSession = Session<CartridgeState, CartridgeOptions>;

function endingOf(stop: Stop, by?: string): Ending | undefined {
  if (stop.kind === "waiting") return undefined;
  return stop.kind === "killed"
    ? { outcome: "stopped", by, report: stop.reason }
    : { outcome: "finished", by };
}

/** Only two are kept: who typed last, and whose line drew the latest score. */
function playersAfter(session: Session, player: Player, score: number | null): Session["players"] {
  const all = withMover(session, player).map((each) =>
    score === null ? each : { ...each, points: each.id === player.id ? score : undefined },
  );
  return all.filter(({ id, points }) => points !== undefined || id === player.id);
}

/** For other people's programs, which take any line and may report a score. */
export const cartridgeReferee: Referee = {
  hasProof: false,

  begin: async ({ output, stop }) => ({
    state: await cartridge.read(null, output, ""),
    ending: endingOf(stop),
  }),

  async say({ session, player, send }, text) {
    const { state: before, options } = session as CartridgeSession;
    const line = cartridge.toLine(text);
    const { output, stop, process } = await send(line);
    const state = await cartridge.read(before, output, line);
    const players = playersAfter(session, player, options.scores ? state.score : null);
    return { ...session, players, state, process, ending: endingOf(stop, player.id) };
  },

  hint: async ({ session }) => session,

  // They have no line for giving up, and many spin at the end of input.
  giveUp: async ({ session, player }) => ({
    ...session,
    players: withMover(session, player),
    process: "",
    ending: { outcome: "given up", by: player.id },
  }),

  award: ({ players }) => players,

  resultOf: (finished: CartridgeSession) => ({
    category: cartridgeCategory(finished.options.name),
    players: scorersOf(finished),
  }),
};
