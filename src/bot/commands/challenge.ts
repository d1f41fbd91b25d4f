import { setChallenge } from "../../arcade/modes/challenge.js";
import { ask, customId } from "../components.js";
import { BUILT_IN_OPTION, builtInBoardFor } from "../games.js";
import { type Answer, type Command, Objection, type Request, reply } from "../request.js";

async function set(request: Request, name = "", secret = ""): Promise<Answer> {
  const board = builtInBoardFor(name);
  return reply(board.render(await setChallenge(request, board.game, secret), request.pictures));
}

export const challenge: Command = {
  name: "challenge",
  definition: {
    description: "Set a secret word or code for the others in this channel",
    options: [BUILT_IN_OPTION],
  },
  run({ inServer }, options) {
    if (!inServer)
      throw new Objection("A challenge needs someone else to guess. Set it in a server.");
    const name = options.getString("game", true);
    // In a modal, because anyone can see a command's options.
    return ask(customId("challenge", name), builtInBoardFor(name).secretPrompt);
  },
  controls: { challenge: set },
};
