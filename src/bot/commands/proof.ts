import { proveDailyBefore } from "../../arcade/proofs/daily.js";
import { type Proven, proveSession } from "../../arcade/proofs/proof.js";
import { button, customId, row } from "../components.js";
import { builtInBoardFor } from "../games.js";
import { type Answer, type Control, whisper } from "../request.js";
import { count } from "../text.js";

/** @param isOwn false for a daily that the player did not finish, of which no board shows the result */
function handOver({ proof, day }: Proven, isOwn = true): Answer {
  const { game, commitment, result, seed, moves, instructions } = proof;
  const name = `proof-${commitment.slice(0, 8)}.json`;
  const lines = [
    day &&
      `This is the daily puzzle of ${day}.${isOwn ? "" : " You did not finish it, so this game gives up at once, which shows the secret."}`,
    `The first board committed to \`${commitment}\`, a hash of the program and of this seed: \`${seed}\``,
    `The game took ${count(moves.length, "move")} and ${count(instructions, "ARM instruction")}. To run it again and check, save the file and run:`,
    `\`armcade replay ${name} --commitment ${commitment}${isOwn ? ` --result ${result}` : ""}\``,
  ];
  return whisper({
    content: lines.filter(Boolean).join("\n"),
    components: day ? [row(button("Earlier proof", customId("yesterday", game, day)))] : [],
    file: {
      name,
      description: "The game's seed, moves, transcript and program",
      bytes: Buffer.from(JSON.stringify(proof, null, 2)),
    },
  });
}

export const PROOF_CONTROLS: Readonly<Record<string, Control>> = {
  proof: async ({ arcade, place }, id = "") =>
    handOver(await proveSession(arcade, place.venue, id)),
  async yesterday(request, name = "", day = "") {
    const proven = await proveDailyBefore(request, builtInBoardFor(name).game, day);
    return handOver(proven, proven.isOwn);
  },
};
