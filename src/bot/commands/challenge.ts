import { Refusal } from "../../arcade/refusal.js";
import { contestBoardFor } from "../boards/index.js";
import { renderBoard } from "../boards/render.js";
import { ask, customId } from "../components.js";
import { type Answer, type Command, type Request, reply } from "../request.js";
import { CONTEST_OPTION, channelSlot } from "./playing.js";

async function set(request: Request, name = "", secret = ""): Promise<Answer> {
  const { arcade, player, pictures } = request;
  const board = contestBoardFor(name);
  const launch = board.contest.challenge(arcade.catalog, secret);
  const slot = channelSlot(request, board);
  const { session, isNew } = await arcade.play.start(slot, player, () => launch, true);
  if (!isNew) {
    throw new Refusal(
      `${board.game.title} is already running here. Finish it or \`/giveup\`, then set your challenge.`,
    );
  }
  return reply(renderBoard(board, session, pictures));
}

export const challenge: Command = {
  name: "challenge",
  definition: {
    description: "Set a secret word or code for the others in this channel",
    options: [CONTEST_OPTION],
  },
  run({ inServer }, options) {
    if (!inServer)
      throw new Refusal("A challenge needs someone else to guess. Set it in a server.");
    const name = options.getString("game", true);
    // In a modal, because anyone can see a command's options.
    return ask(customId("challenge", name), contestBoardFor(name).contest.secretPrompt);
  },
  controls: { challenge: set },
};
