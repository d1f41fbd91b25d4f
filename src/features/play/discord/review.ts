import { meanBy } from "es-toolkit/math";
import { EMBED_COLORS } from "../../../bot/embeds.js";
import { type Answer, type Request, whisper } from "../../../bot/request.js";
import { reviewSession } from "../review.js";
import { builtInViewFor } from "./games.js";
import { displayFor, slotOf } from "./playing.js";

async function showReview(request: Request, name = "", target = ""): Promise<Answer> {
  const { toPlayer: t } = request;
  const view = builtInViewFor(request, name);
  const { session, guesses } = await reviewSession(request, slotOf(request, view, target));
  const shown = view.guessLines?.(session, displayFor(request, session, t)) ?? [];
  const blocks = guesses.map(({ before, after, skill, luck, hint }, index) => [
    shown[index],
    t(after > 0 ? "review-left" : "review-found", { before, after }),
    t("review-scores", { skill, luck }),
    t("review-hint", { hint: `\`${hint.toUpperCase()}\`` }),
  ]);
  const [skill, luck] = (["skill", "luck"] as const).map((part) =>
    Math.round(meanBy(guesses, (guess) => guess[part])),
  );
  const average = `**${t("review-average")}**\n${t("review-scores", { skill: skill ?? 0, luck: luck ?? 0 })}`;
  const embed = {
    title: `${t("button-review")} · ${view.title(session.options, t)}`,
    color: EMBED_COLORS.info,
    description: [...blocks.map((lines) => lines.join("\n")), average].join("\n\n"),
    footer: { text: t("review-legend") },
  };
  return whisper({ embeds: [embed] });
}

export const REVIEW_CONTROL = { "review game": showReview };
