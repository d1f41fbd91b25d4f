import { MINUTE } from "../arcade/calendar.js";
import type { Reason } from "../arcade/refusal.js";
import type { Catalog } from "../games/game.js";
import { describeFault } from "../games/word-list.js";
import { boardFor } from "./games.js";

/** Names the cause of a refusal from the arcade, and says what to do. */
export function wordRefusal(reason: Reason, catalog: Catalog): string {
  switch (reason.kind) {
    case "explained":
      return reason.explanation;
    case "missing":
      if (reason.missing === "server words") {
        return "There is no word list here. A server's manager can `/wordlist upload` one.";
      }
      return catalog.cartridges.length === 0
        ? "No cartridges are installed. The bot's operator can add some with `ARMCADE_CARTRIDGES`."
        : "There is no such cartridge. Pick one of the suggestions of `/play`.";
    case "no game": {
      const { game, command } = boardFor(reason.game);
      const cause = reason.isOver ? "That game is over." : `No ${game.title} is running here.`;
      return `${cause} Start one with \`${reason.isDaily ? "/daily" : command}\`.`;
    }
    case "already running":
      return `${boardFor(reason.game).game.title} is already running here. Finish it or \`/giveup\`, then set your challenge.`;
    case "not a guess":
      return reason.command === "hint"
        ? "That is no guess. For a hint, use Hint on the board."
        : "That is no guess. To end the game, use `/giveup`.";
    case "own challenge":
      return "You set this challenge, so the guesses and hints are for the others.";
    case "nothing picked":
      return "You have picked nothing yet. Tap your colors, then Guess.";
    case "not yours to end":
      return `Only this game's starter or a moderator can end it now. Anyone can once it has been idle for ten minutes, which is ${Math.ceil((reason.idleAt - Date.now()) / MINUTE)} from now.`;
    case "daily closed":
      return "That daily puzzle has closed. `/daily` has today's.";
    case "daily withdrawn":
      return "You have had today's puzzle already. A new one comes at midnight UTC.";
    case "daily lost":
      return "Today's puzzle is lost. A new one comes at midnight UTC.";
    case "daily unfinished":
      return `You have no finished puzzle from ${reason.day} on record.`;
    case "no proof":
      return "There is no proof of that game. Proofs are kept for 30 days after the end.";
    case "proof sealed":
      return `The proof would give the daily puzzle away. It opens <t:${reason.until / 1000}:R>, as Yesterday's proof on your next finished daily.`;
    case "list too long":
      return "That file is over 1 MB. Upload a shorter list.";
    case "list unusable":
      return describeFault(reason.fault);
  }
}
