import { button, customId, DANGER, row } from "../../../bot/components.js";
import { type Answer, type Request, whisper } from "../../../bot/request.js";
import { asText } from "../../../core/wording/escape.js";
import { viewFor } from "../../play/discord/games.js";
import { postBoard } from "../../play/discord/playing.js";
import { playOwnGame } from "../own-game/play.js";

/**
 * Play, on a student's verdict.
 * @param replaces the id of the private game that the player has agreed to end
 */
export async function playOwn(request: Request, exercise = "", replaces = ""): Promise<Answer> {
  const { toPlayer: t } = request;
  const { slot, session, outcome, uses } = await playOwnGame(request, exercise, replaces);
  const view = viewFor(request, slot.game.name);
  if (outcome === "in the way") {
    const names = { running: view.title(session.options, t), wanted: asText(exercise) };
    const swap = button(t("button-swap"), customId("own", exercise, session.id), DANGER);
    const keep = button(t("button-keep-playing"), customId("keep"));
    return whisper({ content: t("lab-playing-other", names), components: [row(swap, keep)] });
  }
  const names = uses.map((name) => `\`${name}\``).join(", ");
  const begun =
    slot.game.kind === "terminal" && session.deal.opening ? "lab-playing-whole" : "lab-playing";
  const note = outcome === "begun" ? t(begun, { names }) : t("play-private-running");
  return postBoard(request, view, session, note);
}
