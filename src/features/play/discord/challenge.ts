import { ask, button, customId, row } from "../../../bot/components.js";
import { described } from "../../../bot/described.js";
import { type Answer, type Command, type Request, whisper } from "../../../bot/request.js";
import { Refusal } from "../../../core/refusal.js";
import { prepareChallenge, setChallenge } from "../modes/challenge.js";
import { BUILT_IN_OPTION } from "./game-options.js";
import { postBoard } from "./playing.js";
import { builtInViewFor } from "./views/games.js";

/** In a modal, because anyone can see a command's options. */
async function askForSecret(request: Request, name = ""): Promise<Answer> {
  if (request.isAlone) throw new Refusal("refusal-challenge-alone");
  const { game, secretPrompt } = builtInViewFor(name);
  const prompt = secretPrompt(request.toPlayer);
  const value = (await prepareChallenge(request, game))?.slice(0, prompt.maxLength);
  return ask(customId("challenge", name), { ...prompt, value: value || undefined });
}

async function set(request: Request, name = "", secret = ""): Promise<Answer> {
  const view = builtInViewFor(name);
  try {
    return postBoard(request, view, await setChallenge(request, view.game, secret));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const components = [
      row(button(request.toPlayer("button-try-again"), customId("rechallenge", name))),
    ];
    return whisper({ ...error.wordFor(request.toPlayer), components });
  }
}

export const challenge: Command = {
  name: "challenge",
  definition: {
    ...described("command-challenge"),
    options: [BUILT_IN_OPTION],
  },
  whispers: true,
  makesMoves: true,
  run: (request, options) => askForSecret(request, options.getString("game", true)),
  controls: { challenge: set, rechallenge: askForSecret },
};
