import { LRUCache } from "lru-cache";
import type { Arcade, Caller } from "../../../core/arcade.js";
import { daysOnRecord } from "../../../core/calendar.js";
import { keys } from "../../../core/keys.js";
import { Refusal } from "../../../core/refusal.js";
import { compress } from "../../../programs/compression.js";
import { commitmentOf, resultDigestOf } from "../../../programs/deal.js";
import { findShared } from "../../../programs/store.js";
import { type BuiltInGame, GIVE_UP } from "../game.js";
import { checkUnsealed, type Finished, finishedSchema } from "../sessions/finished.js";
import { readPuzzle } from "../sessions/puzzle.js";
import { dailySlot, load } from "../sessions/slot.js";
import type { Proof } from "./file.js";
import { type Replay, replay } from "./replay.js";

export interface Proven {
  readonly proof: Extract<Proof, { armcadeProof: 2 }>;
  /** For a daily puzzle. */
  readonly day: string | undefined;
}

/** A replay can take seconds, and a whole channel may ask for the same one. Each is a few KB. */
const replays = new LRUCache<string, Promise<Replay>>({ max: 100 });

async function prove(arcade: Arcade, venue: string, finished: Finished): Promise<Proven> {
  await checkUnsealed(arcade.store, venue, finished, "refusal-proof-sealed");
  const { game, deal, moves, day } = finished;
  const program = await findShared(arcade, deal.program);
  if (!program) throw new Refusal("refusal-no-proof");
  const result = resultDigestOf(deal, moves);
  const replaying = replays.get(result) ?? replay(arcade.emulator, program, deal, moves);
  replays.set(result, replaying);
  replaying.catch(() => replays.delete(result));
  const stated = { game, commitment: commitmentOf(deal), result, ...deal, moves };
  const replayed = await replaying;
  const packedProgram = await compress(program.packed);
  return { proof: { armcadeProof: 2, ...stated, ...replayed, packedProgram }, day };
}

export async function proveSession(arcade: Arcade, venue: string, id: string): Promise<Proven> {
  const finished = await arcade.store.get(finishedSchema, keys.proof(venue, id));
  if (!finished) throw new Refusal("refusal-no-proof");
  return prove(arcade, venue, finished);
}

/**
 * Proves the caller's game of the latest puzzle before that day. If they did not finish one, it
 * proves a game that gives up at once, which shows the secret and nobody's guesses.
 */
export async function proveDailyBefore(
  caller: Caller,
  game: BuiltInGame,
  before: string,
): Promise<Proven & { readonly isOwn: boolean }> {
  const { arcade } = caller;
  const { venue } = caller.place;
  for (const day of daysOnRecord().filter((each) => each < before)) {
    const own = await load(arcade.store, dailySlot(caller, game, day));
    const deal =
      own?.deal ?? (await readPuzzle(arcade.store, { venue, day, game: game.name }))?.deal;
    if (!deal) continue;
    const moves = own?.ending ? own.moves : [GIVE_UP];
    const proven = await prove(arcade, venue, { game: game.name, deal, moves, day });
    return { ...proven, isOwn: !!own?.ending };
  }
  throw new Refusal("refusal-no-earlier-daily");
}
