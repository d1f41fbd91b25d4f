import type { Emulator } from "../../../emulator/emulator.js";
import type { PackedProgram } from "../../../emulator/program.js";
import { type Deal, linesTyped, spawnDeal } from "../../../programs/deal.js";

export interface Replay {
  readonly instructions: number;
  /** Typed lines are marked with `>`. */
  readonly transcript: string[];
}

export type ProofFault =
  | { readonly kind: "not JSON" | "commitment" | "result" | "program" | "game" | "transcript" }
  | { readonly kind: "too many moves" | "too few moves" }
  | { readonly kind: "shape"; readonly details: string }
  | { readonly kind: "instructions"; readonly counted: number; readonly stated: number };

/** Something that a proof states is false. */
export class ProofError extends Error {
  constructor(readonly fault: ProofFault) {
    super(fault.kind);
  }
}

/** Plays a game again from its seed, to its end. */
export async function replay(
  emulator: Emulator,
  program: PackedProgram,
  deal: Deal,
  moves: readonly string[],
): Promise<Replay> {
  const process = spawnDeal(program, deal);
  let [text, instructions, ended] = ["", 0, false];
  for (const line of [null, ...linesTyped(deal, moves)]) {
    if (ended) throw new ProofError({ kind: "too many moves" });
    const input = line === null ? "" : `${line}\n`;
    const turn = await emulator.run(process, Buffer.from(input), { count: true });
    text += `${input && `> ${input}`}${turn.output}`;
    instructions += turn.instructions;
    ended = turn.stop.kind !== "waiting";
  }
  if (!ended) throw new ProofError({ kind: "too few moves" });
  return { instructions, transcript: text.trimEnd().split("\n") };
}
