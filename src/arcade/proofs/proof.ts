import { LRUCache } from "lru-cache";
import { compress } from "../../games/compression.js";
import { commitmentOf, resultDigestOf } from "../../games/deal.js";
import type { Proof } from "../../games/proofs/file.js";
import { type Replay, replay } from "../../games/proofs/replay.js";
import type { Arcade } from "../arcade.js";
import { keys } from "../keys.js";
import { Refusal } from "../refusal.js";
import { checkUnsealed, type Finished, finishedSchema } from "../sessions/finished.js";

export interface Proven {
  readonly proof: Extract<Proof, { armcadeProof: 2 }>;
  /** For a daily puzzle. */
  readonly day: string | undefined;
}

/** A replay can take seconds, and a whole channel may ask for the same one. Each is a few KB. */
const replays = new LRUCache<string, Promise<Replay>>({ max: 100 });

export async function prove(
  { emulator, store, programs }: Arcade,
  venue: string,
  finished: Finished,
): Promise<Proven> {
  await checkUnsealed(store, venue, finished, "proof sealed");
  const { game, deal, moves, day } = finished;
  const program = await programs.find(deal.program);
  if (!program) throw new Refusal({ kind: "no proof" });
  const result = resultDigestOf(deal, moves);
  const replaying = replays.get(result) ?? replay(emulator, program, deal, moves);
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
  if (!finished) throw new Refusal({ kind: "no proof" });
  return prove(arcade, venue, finished);
}
