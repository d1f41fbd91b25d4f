import type { Reason } from "../arcade/refusal.js";
import { DRAFTS_MAX } from "../arcade/sessions/moves.js";
import { BANS_MAX } from "../arcade/settings/moderation.js";
import { describeFault } from "../games/word-list.js";
import { playAgain } from "./boards/board.js";
import { row } from "./components.js";
import { boardFor, builtInBoardFor } from "./games.js";
import type { Message, Request } from "./request.js";
import { asName, relativeTime } from "./text.js";

function justEnded({ game, outcome, by }: Extract<Reason, { kind: "just ended" }>): string {
  const { title } = boardFor(game).game;
  const who = asName(by ?? "A player");
  if (outcome === "won") return `${who} just won this ${title}`;
  return outcome === "given up"
    ? `${who} just gave up this ${title}`
    : `This ${title} has just ended`;
}

function crowdLimit({ game, share, until }: Extract<Reason, { kind: "crowd limit" }>): string {
  const [one, many] = builtInBoardFor(game).spends;
  const cause = share
    ? `You have spent ${share} ${many}, which is your share of this game`
    : `The last ${one} is the starter's`;
  return `${cause}. You may go on ${relativeTime(until)}, unless the starter moves before then.`;
}

function sentence(reason: Reason, { arcade }: Pick<Request, "arcade">): string {
  switch (reason.kind) {
    case "explained":
      return reason.explanation;
    case "missing":
      if (reason.missing === "server words") {
        return "There is no word list here. A server's manager can `/wordlist upload` one.";
      }
      return arcade.catalog.cartridges.length === 0
        ? "No cartridges are installed. The bot's operator can add some with `ARMCADE_CARTRIDGES`."
        : "There is no such cartridge. Pick one of the suggestions of `/play`.";
    case "no game": {
      const { game, command } = boardFor(reason.game);
      const cause = reason.isOver ? "That game is over." : `No ${game.title} is running here.`;
      return `${cause} Start one with \`${reason.isDaily ? "/daily" : command}\`.`;
    }
    case "just ended":
      return `${justEnded(reason)}, so your move was not made.`;
    case "already running":
      return `${boardFor(reason.game).game.title} is already running here. Finish it or \`/giveup\`, then set your challenge.`;
    case "not a guess":
      return reason.command === "hint"
        ? "That is no guess. For a hint, use Hint on the board."
        : "That is no guess. To end the game, use `/giveup`.";
    case "own challenge":
      return "You set this challenge, so the guesses and hints are for the others.";
    case "offensive secret":
      return "The word filter takes that secret for an offensive one. Choose another.";
    case "solo":
      return "This is a solo game, so only its starter may move. Start your own in another channel or a thread.";
    case "banned":
      return "You are banned from games in this server. Its managers can undo that.";
    case "crowd limit":
      return crowdLimit(reason);
    case "second hint":
      return `The last move was a hint already. You may take another after a guess${reason.until ? `, or ${relativeTime(reason.until)} if the starter stays away` : ""}.`;
    case "nothing picked":
      return "You have picked nothing yet. Tap your colors, then Guess.";
    case "too many pickers":
      return `${DRAFTS_MAX} players are picking already, which is all that the board holds. Use Type for your guess.`;
    case "not yours to end":
      return `Only this game's ${reason.isChallenge ? "setter" : "starter"} or a moderator can end it now. Anyone can ${relativeTime(reason.idleAt)}, if nobody plays before then.`;
    case "daily closed":
      return "That daily puzzle has closed. `/daily` has today's.";
    case "daily withdrawn":
      return `You have had today's puzzle already. A new one comes ${relativeTime(reason.nextAt)}.`;
    case "daily lost":
      return `Today's puzzle is lost. A new one comes ${relativeTime(reason.nextAt)}.`;
    case "daily unfinished":
      return `You have no finished puzzle from ${reason.day} on record.`;
    case "just shared":
      return `You shared this a moment ago. If it did not appear, try again ${relativeTime(reason.againAt)}.`;
    case "no proof":
      return "There is no proof of that game. Proofs are kept for 30 days after the end.";
    case "no earlier daily":
      return "No earlier puzzle is on record here. Proofs are kept for 30 days.";
    case "proof sealed":
      return `The proof would give the daily puzzle away. It opens ${relativeTime(reason.until)}, here and on that day's ranking.`;
    case "too many bans":
      return `A server can ban ${BANS_MAX} players, and this one has. Unban someone first.`;
    case "season already over":
      return "That season has been ended already. `/leaderboard period:last season` has its standings.";
    case "no last season":
      return "This is the first season. A manager can end it with `/moderate new-season`.";
    case "list too long":
      return "That file is over 1 MB. Upload a shorter list.";
    case "list unusable":
      return describeFault(reason.fault);
  }
}

/** Names the cause of a refusal from the arcade, and says what to do. */
export function wordRefusal(reason: Reason, request: Pick<Request, "arcade">): Message {
  const content = sentence(reason, request);
  if (reason.kind !== "just ended") return { content };
  const { game, optionsToParts } = boardFor(reason.game);
  return {
    content,
    components: [row({ ...playAgain(game, optionsToParts(reason.options)), label: "New game" })],
  };
}
