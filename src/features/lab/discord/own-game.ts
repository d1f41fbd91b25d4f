import { ButtonStyle } from "discord.js";
import { button, customId, row } from "../../../bot/components.js";
import { type Answer, type Control, type Request, whisper } from "../../../bot/request.js";
import { asText } from "../../../core/wording/escape.js";
import { postBoard } from "../../play/discord/playing.js";
import { viewFor } from "../../play/discord/views/games.js";
import { playOwnGame } from "../own-game/play.js";

/** @param replaces the id of the private game that the player has agreed to end */
async function play(request: Request, exercise = "", replaces = ""): Promise<Answer> {
  const { toPlayer: t } = request;
  const { slot, session, outcome, uses } = await playOwnGame(request, exercise, replaces);
  const view = viewFor(slot.game.name);
  if (outcome === "in the way") {
    const names = { running: view.title(session.options, t), wanted: asText(exercise) };
    const swap = customId("own", exercise, session.id);
    return whisper({
      content: t("lab-playing-other", names),
      components: [
        row(
          button(t("button-swap"), swap, { style: ButtonStyle.Danger }),
          button(t("button-keep-playing"), customId("keep")),
        ),
      ],
    });
  }
  const names = uses.map((name) => `\`${name}\``).join(", ");
  const begun = slot.game.kind === "cartridge" ? "lab-playing-whole" : "lab-playing";
  const note = outcome === "begun" ? t(begun, { names }) : t("play-private-running");
  return postBoard(request, view, session, note);
}

/** Play, on a student's verdict. */
export const OWN_GAME_CONTROLS: Readonly<Record<string, Control>> = { own: play };
