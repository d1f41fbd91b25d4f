import { isEqual } from "es-toolkit/predicate";
import { z } from "zod";
import { describeIssues } from "../../../core/schemas.js";
import type { Emulator } from "../../../emulator/emulator.js";
import type { PackedProgram } from "../../../emulator/program.js";
import { decompressProgram } from "../../../programs/compression.js";
import { commitmentOf, resultDigestOf } from "../../../programs/deal.js";
import { type Proof, proofSchema } from "./file.js";
import { ProofError, replay } from "./replay.js";

function parseProof(text: string): Proof {
  try {
    return proofSchema.parse(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw new ProofError({ kind: "not JSON" });
    throw new ProofError({ kind: "shape", details: describeIssues(error) });
  }
}

/** Replays the proof's game. Throws a ProofError unless everything that the proof states is true. */
export async function checkProof(
  emulator: Emulator,
  text: string,
): Promise<{ proof: Proof; program: PackedProgram; result: string }> {
  const proof = parseProof(text);
  if (commitmentOf(proof) !== proof.commitment) throw new ProofError({ kind: "commitment" });
  const program = await decompressProgram(proof.packedProgram);
  if (program?.hash !== proof.program) throw new ProofError({ kind: "program" });
  if (proof.game !== proof.argv[0]) throw new ProofError({ kind: "game" });
  const { instructions: counted, transcript } = await replay(emulator, program, proof, proof.moves);
  if (!isEqual(transcript, proof.transcript)) throw new ProofError({ kind: "transcript" });
  if (counted !== proof.instructions)
    throw new ProofError({ kind: "instructions", counted, stated: proof.instructions });
  const result = resultDigestOf(proof, proof.moves);
  if ("result" in proof && proof.result !== result) throw new ProofError({ kind: "result" });
  return { proof, program, result };
}
