import type { Arcade } from "../arcade/arcade.js";
import { Refusal } from "../arcade/refusal.js";
import { EngineError } from "../emulator/engine.js";
import { StoreError, UnreadableRecordError } from "../store/errors.js";
import { wordRefusal } from "./refusals.js";
import { type Message, Objection } from "./request.js";

export type Outcome = "answered" | "refused" | "failed";

/** What to tell the player. Anything but a refusal is also the operator's business. */
export function explain(error: unknown, arcade: Arcade): { outcome: Outcome; message: Message } {
  if (error instanceof Refusal)
    return { outcome: "refused", message: wordRefusal(error.reason, { arcade }) };
  if (error instanceof Objection)
    return { outcome: "refused", message: { content: error.message } };
  return { outcome: "failed", message: { content: describeFailure(error) } };
}

const MENDS: Record<string, string> = {
  game: "`/giveup` sets it aside, and then a new game can start.",
  daily: "`/giveup` sets it aside, and then a new game can start.",
  words: "`/wordlist upload` or `/wordlist remove` replaces it.",
  settings: "A manager's `/settings` sets it aside, and starts from the defaults.",
};

function describeFailure(error: unknown): string {
  if (error instanceof StoreError) {
    return error.uncertain
      ? "The bot's store stopped answering before it confirmed your move. Check the board in a moment, and try again if the move is not on it."
      : "The bot cannot use its store right now, so your move was not made. Nothing is lost: try again in a moment.";
  }
  if (error instanceof EngineError) return `Your move was not made. ${error.message}`;
  if (error instanceof UnreadableRecordError) {
    if (error.kind === "newer") {
      return "This was saved by a newer version of Armcade, and has been left as it is. Ask the bot's operator to upgrade.";
    }
    const mend =
      MENDS[error.key.split(":")[0] ?? ""] ?? "Playing a game to its end starts a new one.";
    return `The saved record for this is damaged, and has been left as it is. ${mend}`;
  }
  return "Something went wrong in the bot, so your move was not made. The cause is in its log.";
}
