import { randomBytes } from "node:crypto";
import type { Emulator, TurnResult } from "../emulator/emulator.js";
import type { Process } from "../emulator/process.js";
import type { Program } from "../emulator/program.js";
import { spawn } from "../emulator/spawn.js";
import { type Game, GIVE_UP, HINT, type Launch } from "../games/game.js";
import { credit } from "./points.js";
import { processToText } from "./processes.js";
import { Refusal } from "./refusal.js";
import type { Deal, Ending, Player, Session } from "./session.js";

const SEED_BYTES = 32;
const ID_BYTES = 6;

export function newDeal({ program, argv, opening }: Launch): Deal {
  return { program: program.hash, argv, opening, seed: randomBytes(SEED_BYTES).toString("base64") };
}

export function spawnDeal(program: Program, deal: Deal): Process {
  return spawn(program, deal.argv, Buffer.from(deal.seed, "base64"));
}

function endingOf(game: Game, { stop }: TurnResult, line: string, mover: string): Ending | null {
  const plain = { winner: null, report: null };
  if (stop.kind === "waiting") return null;
  if (stop.kind === "killed") return { ...plain, outcome: "stopped", report: stop.reason };
  if (!game.contest) return { ...plain, outcome: "finished" };
  if (stop.status === 0) return { ...plain, outcome: "won", winner: mover };
  return { ...plain, outcome: line === GIVE_UP ? "given up" : "lost" };
}

async function stateAfter<State>(
  game: Game<State>,
  before: State | null,
  { output, stop }: TurnResult,
  line: string,
): Promise<State> {
  if (game.contest && stop.kind === "killed") {
    if (before === null) throw new Refusal(stop.reason);
    return before;
  }
  // Our programs end before their first board only to say that they cannot start.
  if (game.contest && stop.kind === "exited" && before === null) {
    throw new Refusal(output.toString().trim());
  }
  const reading = await game.read(before, output, line);
  if ("refusal" in reading) throw new Refusal(reading.refusal);
  return reading.state;
}

async function saved(process: Process, { stop }: TurnResult): Promise<string> {
  return stop.kind === "waiting" ? processToText(process) : "";
}

/** Runs a new process up to its first board. Nothing is stored. */
export async function firstTurn<State>(
  emulator: Emulator,
  game: Game<State>,
  program: Program,
  deal: Deal,
): Promise<Session<State>> {
  const process = spawnDeal(program, deal);
  const turn = await emulator.run(process, Buffer.from(deal.opening));
  return {
    id: randomBytes(ID_BYTES).toString("hex"),
    deal,
    options: {},
    day: null,
    starter: null,
    setter: null,
    players: [],
    drafts: [],
    moves: [],
    movedAt: Date.now(),
    state: await stateAfter(game, null, turn, ""),
    process: await saved(process, turn),
    ending: endingOf(game, turn, "", ""),
  };
}

/** Sends the process one line. Nothing is stored, so a line that it refuses leaves no trace. */
export async function nextTurn<State>(
  emulator: Emulator,
  game: Game<State>,
  session: Session<State>,
  process: Process,
  player: Player,
  line: string,
): Promise<Session<State>> {
  const turn = await emulator.run(process, Buffer.from(`${line}\n`));
  const state = await stateAfter(game, session.state, turn, line);
  const command = game.contest && (line === HINT || line === GIVE_UP);
  return {
    ...session,
    players: command ? session.players : credit(game, session, state, player),
    drafts: session.drafts.filter(({ id }) => command || id !== player.id),
    moves: game.contest ? [...session.moves, line] : [],
    movedAt: Date.now(),
    state,
    process: await saved(process, turn),
    ending: endingOf(game, turn, line, player.id),
  };
}
