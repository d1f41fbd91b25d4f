import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Arcade } from "../arcade.js";
import { keys } from "../keys.js";
import { Refusal } from "../refusal.js";
import { commitmentOf, dealSchema } from "../sessions/deal.js";
import { programToText } from "../sessions/programs.js";
import { finishedSchema } from "./finished.js";
import { type Replay, replay } from "./replay.js";

const PROOF_VERSION = 1;

export const proofSchema = z.object({
  armcadeProof: z.literal(PROOF_VERSION),
  game: z.string(),
  commitment: z.string(),
  ...dealSchema.shape,
  moves: finishedSchema.shape.moves,
  instructions: z.int(),
  transcript: z.array(z.string()),
  /** The executable and its word list, so that the proof stands alone. */
  packedProgram: z.string(),
});
export type Proof = z.infer<typeof proofSchema>;

/** A replay can take seconds, and a whole channel may ask for the same one. Each is a few KB. */
const replays = new LRUCache<string, Promise<Replay>>({ max: 100 });

export async function makeProof(
  { emulator, store, programs }: Arcade,
  venue: string,
  id: string,
): Promise<Proof> {
  const finished = await store.get(finishedSchema, keys.proof(venue, id));
  const program = finished && (await programs.find(finished.deal.program));
  if (!finished || !program) throw new Refusal({ kind: "no proof" });
  const { game, deal, moves, sealedUntil } = finished;
  if (Date.now() < sealedUntil) throw new Refusal({ kind: "proof sealed", until: sealedUntil });
  const replaying = replays.get(id) ?? replay(emulator, program, deal, moves);
  replays.set(id, replaying);
  replaying.catch(() => replays.delete(id));
  return {
    armcadeProof: PROOF_VERSION,
    game,
    commitment: commitmentOf(deal),
    ...deal,
    moves,
    ...(await replaying),
    packedProgram: await programToText(program),
  };
}
