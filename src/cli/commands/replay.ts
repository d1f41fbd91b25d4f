import { readFileSync, statSync } from "node:fs";
import { checkProof } from "../../arcade/proofs/check.js";
import { ProofError, type ProofFault } from "../../arcade/proofs/replay.js";
import { MiB } from "../../emulator/limits.js";
import { singleLine } from "../../games/game.js";
import { programsOf } from "../../games/index.js";
import { createLog } from "../log.js";
import { openEmulator, readCatalog } from "../parts.js";
import type { Settings } from "../settings.js";

const PROOF_MAX = 16 * MiB;

function describe(fault: ProofFault): string {
  switch (fault.kind) {
    case "not JSON":
      return "This is not an Armcade proof. It is not JSON.";
    case "shape":
      return `This is not an Armcade proof. ${fault.details}`;
    case "commitment":
      return "The seed, program and options do not match the commitment.";
    case "program":
      return "The enclosed program is not the one that was committed to.";
    case "game":
      return "The proof names the wrong game.";
    case "too many moves":
      return "The game ends before its moves do.";
    case "too few moves":
      return "The moves end before the game does.";
    case "transcript":
      return "These moves do not give the proof's transcript.";
    case "instructions":
      return `The game runs ${fault.counted} instructions, not ${fault.stated}.`;
  }
}

export async function replayProof(
  settings: Settings,
  path: string,
  commitment?: string,
): Promise<void> {
  if (statSync(path).size > PROOF_MAX)
    throw new Error(`${path} is over 16 MiB, so it is no proof.`);
  const text = new TextDecoder().decode(readFileSync(path));
  const { proof, program } = await checkProof(await openEmulator(settings), text).catch((error) => {
    throw error instanceof ProofError ? new Error(describe(error.fault)) : error;
  });
  if (commitment && commitment.toLowerCase() !== proof.commitment) {
    throw new Error(`This proves another game: its commitment is ${proof.commitment}.`);
  }
  const own = programsOf(
    readCatalog({ ...settings, ARMCADE_CARTRIDGES: undefined }, createLog(undefined, "silent")),
  );
  const origin = own.some(({ hash }) => hash === program.hash)
    ? "The program and its words are this installation's own."
    : own.some(({ executable }) => executable.hash === program.executable.hash)
      ? "The program is this installation's own, with another word list."
      : "Warning: the program is not this installation's. It is another release's, or was changed.";
  console.log(proof.transcript.map(singleLine).join("\n"));
  console.log(
    `\nVerified: commitment ${proof.commitment}, ${proof.instructions} ARM instructions.\n${origin}`,
  );
  if (!commitment) console.log("Check that the game's first board showed the same commitment.");
}
