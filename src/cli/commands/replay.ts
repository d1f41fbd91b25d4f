import { readNamedFile } from "../../core/files.js";
import { singleLine } from "../../core/text.js";
import { MiB } from "../../emulator/limits.js";
import { checkProof } from "../../features/play/proofs/check.js";
import { ProofError, type ProofFault } from "../../features/play/proofs/replay.js";
import { utf8Text } from "../../toolchain/text.js";
import { readInstallation } from "../arcade.js";
import { openEmulator } from "../emulator.js";
import { GAMES } from "../features.js";
import { createLog } from "../log.js";
import type { Settings } from "../settings.js";

const PROOF_MAX = 16 * MiB;

const FAULTS: Record<Exclude<ProofFault["kind"], "shape" | "instructions">, string> = {
  "not JSON": "This is not an Armcade proof. It is not JSON.",
  commitment: "The seed, program and options do not match the commitment.",
  result: "The proof's result is not that of its moves.",
  program: "The enclosed program is not the one that was committed to.",
  game: "The proof names the wrong game.",
  "too many moves": "The game ends before its moves do.",
  "too few moves": "The moves end before the game does.",
  transcript: "These moves do not give the proof's transcript.",
};

function describe(fault: ProofFault): string {
  if (fault.kind === "shape") return `This is not an Armcade proof. ${fault.details}`;
  if (fault.kind === "instructions")
    return `The game runs ${fault.counted} instructions, not ${fault.stated}.`;
  return FAULTS[fault.kind];
}

export async function replayProof(
  settings: Settings,
  path: string,
  { commitment, result }: { readonly commitment?: string; readonly result?: string },
): Promise<void> {
  const text = utf8Text(readNamedFile(path, PROOF_MAX)) ?? "";
  const checked = await checkProof(await openEmulator(settings), text).catch((error) => {
    throw error instanceof ProofError ? new Error(`${path}: ${describe(error.fault)}`) : error;
  });
  const { proof, program, result: digest } = checked;
  if (commitment && commitment.trim().toLowerCase() !== proof.commitment) {
    throw new Error(`This proves another game: its commitment is ${proof.commitment}.`);
  }
  if (result !== undefined && result.trim().toLowerCase() !== digest) {
    throw new Error(
      "This is not the game that gave that Result. Its deal or its moves are different.",
    );
  }
  const installation = readInstallation(settings, createLog(undefined, "silent"));
  const own = GAMES.flatMap(({ game }) => game.programs(installation));
  const origin = own.some(({ hash }) => hash === program.hash)
    ? "The program and its words are this installation's own."
    : own.some(({ executable }) => executable.hash === program.executable.hash)
      ? "The program is this installation's own, with another word list."
      : "Warning: the program is not this installation's. It is another release's, or was changed.";
  console.log(proof.transcript.map(singleLine).join("\n"));
  console.log(
    `\nVerified: commitment ${proof.commitment}, ${proof.instructions} ARM instructions.\n${origin}`,
  );
  if (result !== undefined) {
    console.log(`The moves match Result ${digest}, so this is the game as it was played.`);
    return;
  }
  const reason =
    proof.armcadeProof === 1
      ? "This proof is from the first release, whose boards showed no Result, so nothing ties these moves to those that were played."
      : "To check the moves too, add --result with the digits on the finished board.";
  console.log(
    `Only the secret was checked: it was fixed from the start, and gives these answers to these moves.\n${reason}`,
  );
  if (!commitment) console.log("Check that the game's first board showed the same commitment.");
}
