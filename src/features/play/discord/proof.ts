import type { Control } from "../../../bot/command.js";
import { button, customId, row } from "../../../bot/components.js";
import { type Answer, whisper } from "../../../bot/request.js";
import type { Translate } from "../../../core/wording/translate.js";
import { type Proven, proveDailyBefore, proveSession } from "../proofs/proof.js";
import { builtInViewFor } from "./games.js";

/** @param isOwn false for a daily that the player did not finish, so no board shows its result */
function handOver(t: Translate, { proof, day }: Proven, isOwn = true): Answer {
  const { game, commitment, result, seed, moves, instructions } = proof;
  const name = `proof-${commitment.slice(0, 8)}.json`;
  const bytes = Buffer.from(JSON.stringify(proof, null, 2));
  const lines = [
    day && `${t("proof-of-daily", { day })}${isOwn ? "" : ` ${t("proof-of-unfinished")}`}`,
    t("proof-committed", { commitment, seed }),
    t("proof-took", { moves: moves.length, instructions }),
    `\`armcade replay ${name} --commitment ${commitment}${isOwn ? ` --result ${result}` : ""}\``,
  ];
  return whisper({
    content: lines.filter(Boolean).join("\n"),
    components: day
      ? [row(button(t("button-earlier-proof"), customId("yesterday", game, day)))]
      : [],
    files: [{ name, description: t("proof-file"), bytes }],
  });
}

export const PROOF_CONTROLS: Readonly<Record<string, Control>> = {
  proof: async ({ arcade, place, toPlayer }, id = "") =>
    handOver(toPlayer, await proveSession(arcade, place.venue, id)),
  async yesterday(request, name = "", day = "") {
    const proven = await proveDailyBefore(request, builtInViewFor(request, name).game, day);
    return handOver(request.toPlayer, proven, proven.isOwn);
  },
};
