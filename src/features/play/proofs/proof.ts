import { LRUCache } from "lru-cache";
import type { Arcade } from "../../../core/arcade.js";
import { keys } from "../../../core/keys.js";
import { Refusal } from "../../../core/refusal.js";
import { compress } from "../../../programs/compression.js";
import { commitmentOf, resultDigestOf } from "../../../programs/deal.js";
import { findShared } from "../../../programs/store.js";
import { checkUnsealed, type Finished, finishedSchema } from "../sessions/finished.js";
import type { Proof } from "./file.js";
import { type Replay, replay } from "./replay.js";

export interface Proven {
  readonly proof: Extract<Proof, { armcadeProof: 2 }>;
  /** For a daily puzzle. */
  readonly day: string | undefined;
}

/** A replay can take seconds, and a whole channel may ask for the same one. Each is a few KB. */
const replays = new LRUCache<string, Promise<Replay>>({ max: 100 });

export async function prove(arcade: Arcade, venue: string, finished: Finished): Promise<Proven> {
  await checkUnsealed(arcade.store, venue, finished, "refusal-proof-sealed");
  const { game, deal, moves, day } = finished;
  const program = await findShared(arcade, deal.program);
  if (!program) throw new Refusal("refusal-no-proof");
  const result = resultDigestOf(deal, moves);
  const replaying = replays.get(result) ?? replay(arcade.emulator, program, deal, moves);
  replays.set(result, replaying);
  replaying.catch(() => replays.delete(result));
  const stated = {
    game,
    commitment: commitmentOf(deal),
    result,
    ...deal,
    moves,
    ...(await replaying),
  };
  return {
    proof: { armcadeProof: 2, ...stated, packedProgram: await compress(program.packed) },
    day,
  };
}

export async function proveSession(arcade: Arcade, venue: string, id: string): Promise<Proven> {
  const finished = await arcade.store.get(finishedSchema, keys.proof(venue, id));
  if (!finished) throw new Refusal("refusal-no-proof");
  return prove(arcade, venue, finished);
}
