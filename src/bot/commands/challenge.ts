import { prepareChallenge, setChallenge } from "../../arcade/modes/challenge.js";
import { Refusal } from "../../arcade/refusal.js";
import { ask, button, customId, row } from "../components.js";
import { BUILT_IN_OPTION, builtInBoardFor } from "../games.js";
import { postBoard } from "../playing.js";
import { wordRefusal } from "../refusals.js";
import { type Answer, type Command, Objection, type Request, whisper } from "../request.js";

/** In a modal, because anyone can see a command's options. */
async function askForSecret(request: Request, name = ""): Promise<Answer> {
  if (!request.inServer)
    throw new Objection("A challenge needs someone else to guess. Set it in a server.");
  const { game, secretPrompt } = builtInBoardFor(name);
  const value = (await prepareChallenge(request, game))?.slice(0, secretPrompt.maxLength);
  return ask(customId("challenge", name), { ...secretPrompt, value: value || undefined });
}

async function set(request: Request, name = "", secret = ""): Promise<Answer> {
  const board = builtInBoardFor(name);
  try {
    return postBoard(request, board, await setChallenge(request, board.game, secret));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const components = [row(button("Try again", customId("rechallenge", name)))];
    return whisper({ ...wordRefusal(error.reason, request), components });
  }
}

export const challenge: Command = {
  name: "challenge",
  definition: {
    description: "Set a secret word or code for the others in this channel",
    options: [BUILT_IN_OPTION],
  },
  whispers: true,
  run: (request, options) => askForSecret(request, options.getString("game", true)),
  controls: { challenge: set, rechallenge: askForSecret },
};
