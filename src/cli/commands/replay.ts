import { readFileSync, statSync } from "node:fs";
import { checkProof } from "../../arcade/proof.js";
import { MiB } from "../../emulator/limits.js";
import { programsOf } from "../../games/catalog.js";
import { singleLine } from "../../games/game.js";
import { createLog } from "../log.js";
import { openEmulator, readCatalog } from "../parts.js";
import type { Settings } from "../settings.js";

const PROOF_MAX = 16 * MiB;

export async function replayProof(
  settings: Settings,
  path: string,
  commitment?: string,
): Promise<void> {
  if (statSync(path).size > PROOF_MAX)
    throw new Error(`${path} is over 16 MiB, so it is no proof.`);
  const text = new TextDecoder().decode(readFileSync(path));
  const { proof, program } = await checkProof(await openEmulator(settings), text);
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
