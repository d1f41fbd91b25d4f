import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Emulator } from "../emulator/emulator.js";
import type { PackedProgram } from "../emulator/program.js";
import type { Game } from "../games/game.js";
import { closingTime } from "./calendar.js";
import { keys } from "./keys.js";
import { type Programs, programFromText, programToText } from "./programs.js";
import { Refusal } from "./refusal.js";
import type { Scopes, Transaction } from "./scopes.js";
import { commitmentOf, type Deal, dealSchema, type Session, WAITS_FOR } from "./session.js";
import { spawnDeal } from "./turns.js";

const MOVES_MAX = 100;
const PROOF_VERSION = 1;

/** What is kept of a finished game. It names no player. */
const finishedSchema = z.object({
  game: z.string(),
  deal: dealSchema,
  moves: z.array(z.string()).max(MOVES_MAX),
  /** A daily puzzle's seed is everyone's, so it stays in until the puzzle closes. */
  sealedUntil: z.number(),
});

const proofSchema = z.object({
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

export function keepForProof(transaction: Transaction, game: Game, session: Session): void {
  const { deal, moves, day } = session;
  const finished = { game: game.name, deal, moves, sealedUntil: day ? closingTime(day) : 0 };
  transaction.put(keys.proof(transaction.scope, session.id), finished, Date.now() + WAITS_FOR);
}

/** Plays the game again from its seed. Typed lines are marked with `>`. */
async function replay(
  emulator: Emulator,
  program: PackedProgram,
  deal: Deal,
  moves: readonly string[],
): Promise<Pick<Proof, "instructions" | "transcript">> {
  const process = spawnDeal(program, deal);
  const typed = [...deal.opening.split("\n").slice(0, -1), ...moves];
  let [text, instructions, ended] = ["", 0, false];
  for (const line of [null, ...typed]) {
    if (ended) throw new Error("The game ends before its moves do.");
    const input = line === null ? "" : `${line}\n`;
    const turn = await emulator.run(process, Buffer.from(input), { count: true });
    text += `${input && `> ${input}`}${turn.output}`;
    instructions += turn.instructions;
    ended = turn.stop.kind !== "waiting";
  }
  if (!ended) throw new Error("The moves end before the game does.");
  return { instructions, transcript: text.trimEnd().split("\n") };
}

/** A replay can take seconds, and a whole channel may ask for the same one. */
const replays = new LRUCache<string, ReturnType<typeof replay>>({ max: 100 });

export async function makeProof(
  { emulator, scopes, programs }: { emulator: Emulator; scopes: Scopes; programs: Programs },
  scope: string,
  id: string,
): Promise<Proof> {
  await scopes.settle(scope);
  const finished = await scopes.store.get(finishedSchema, keys.proof(scope, id));
  const program = finished && (await programs.find(finished.deal.program));
  if (!finished || !program) {
    throw new Refusal("There is no proof of that game. Proofs are kept for 30 days after the end.");
  }
  const { game, deal, moves, sealedUntil } = finished;
  if (Date.now() < sealedUntil) {
    throw new Refusal(
      `The proof would give the daily puzzle away. It opens <t:${sealedUntil / 1000}:R>, as Yesterday's proof on your next finished daily.`,
    );
  }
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

function parseProof(text: string): Proof {
  try {
    return proofSchema.parse(JSON.parse(text));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : "It is not JSON.";
    throw new Error(`This is not an Armcade proof. ${cause}`);
  }
}

/** Runs the proof's game again. Throws, naming the part, unless all that it states is so. */
export async function checkProof(
  emulator: Emulator,
  text: string,
): Promise<{ proof: Proof; program: PackedProgram }> {
  const proof = parseProof(text);
  if (commitmentOf(proof) !== proof.commitment) {
    throw new Error("The seed, program and options do not match the commitment.");
  }
  const program = await programFromText(proof.packedProgram).catch(() => undefined);
  if (program?.hash !== proof.program) {
    throw new Error("The enclosed program is not the one that was committed to.");
  }
  if (proof.game !== proof.argv[0]) throw new Error("The proof names the wrong game.");
  const { instructions, transcript } = await replay(emulator, program, proof, proof.moves);
  if (JSON.stringify(transcript) !== JSON.stringify(proof.transcript)) {
    throw new Error("These moves do not give the proof's transcript.");
  }
  if (instructions !== proof.instructions) {
    throw new Error(`The game runs ${instructions} instructions, not ${proof.instructions}.`);
  }
  return { proof, program };
}
