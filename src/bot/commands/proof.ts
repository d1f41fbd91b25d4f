import { makeProof } from "../../arcade/proofs/proof.js";
import { type Answer, type Request, whisper } from "../request.js";
import { count } from "../text.js";

/** The Proof button of a finished board. */
export async function sendProof({ arcade, place }: Request, id = ""): Promise<Answer> {
  const proof = await makeProof(arcade, place.venue, id);
  const { commitment, seed, moves, instructions } = proof;
  const name = `proof-${commitment.slice(0, 8)}.json`;
  return whisper({
    content: [
      `The first board committed to \`${commitment}\`, a hash of the program and of this seed: \`${seed}\``,
      `The game took ${count(moves.length, "move")} and ${count(instructions, "ARM instruction")}. To run it again and check, save the file and run:`,
      `\`armcade replay ${name} --commitment ${commitment}\``,
    ].join("\n"),
    file: {
      name,
      description: "The game's seed, moves, transcript and program",
      bytes: Buffer.from(JSON.stringify(proof, null, 2)),
    },
  });
}
