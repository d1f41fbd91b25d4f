import type { Stop } from "../../emulator/turn.js";
import { type CartridgeOptions, type CartridgeState, cartridge } from "../../games/cartridge.js";
import { cartridgeCategory } from "../scores/categories.js";
import type { Referee } from "./referee.js";
import type { Ending, Session } from "./session.js";

type CartridgeSession = Session<CartridgeState, CartridgeOptions>;

function endingOf(stop: Stop): Ending | undefined {
  if (stop.kind === "waiting") return undefined;
  return stop.kind === "killed"
    ? { outcome: "stopped", report: stop.reason }
    : { outcome: "finished" };
}

/** For other people's programs, which take any line and may report a score. */
export const cartridgeReferee: Referee = {
  hasProof: false,

  begin: async ({ output, stop }) => ({
    state: await cartridge.read(null, output, ""),
    ending: endingOf(stop),
  }),

  /** The latest score belongs to the player whose line drew it. */
  async say({ session, player: { id, name }, send }, text) {
    const { state: before, options, players } = session as CartridgeSession;
    const line = cartridge.toLine(text);
    const { output, stop, process } = await send(line);
    const state = await cartridge.read(before, output, line);
    return {
      ...session,
      players:
        options.scores && state.score !== null ? [{ id, name, points: state.score }] : players,
      movedAt: Date.now(),
      state,
      process,
      ending: endingOf(stop),
    };
  },

  hint: async ({ session }) => session,

  // They have no line for giving up, and many spin at the end of input.
  giveUp: async ({ session }) => ({ ...session, process: "", ending: { outcome: "given up" } }),

  award: ({ players }) => players,

  resultOf: ({ options, players }: CartridgeSession) => ({
    category: cartridgeCategory(options.name),
    players,
  }),
};
