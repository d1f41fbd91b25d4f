import { type Command, withOptions } from "../../../bot/command.js";
import { ask, button, customId, row } from "../../../bot/components.js";
import { type Answer, type Request, whisper } from "../../../bot/request.js";
import { Refusal } from "../../../core/refusal.js";
import { prepareChallenge, setChallenge } from "../modes/challenge.js";
import { BUILT_IN_OPTION, builtInViewFor } from "./games.js";
import { postBoard } from "./playing.js";

/** In a modal, because anyone can see a command's options. */
async function askForSecret(request: Request, name = ""): Promise<Answer> {
  if (request.isAlone) throw new Refusal("refusal-challenge-alone");
  const { game, secretPrompt } = builtInViewFor(request, name);
  const prompt = secretPrompt(request.toPlayer);
  const value = (await prepareChallenge(request, game))?.slice(0, prompt.maxLength);
  return ask(customId("challenge", name), { ...prompt, value: value || undefined });
}

async function set(request: Request, name = "", secret = ""): Promise<Answer> {
  const view = builtInViewFor(request, name);
  try {
    return postBoard(request, view, await setChallenge(request, view.game, secret));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const retry = button(request.toPlayer("button-try-again"), customId("rechallenge", name));
    return whisper({ ...error.wordFor(request.toPlayer), components: [row(retry)] });
  }
}

export const challengeCommand: Command = {
  name: "challenge",
  whispers: true,
  makesMoves: true,
  run: withOptions({ game: BUILT_IN_OPTION }, (request, { game }) => askForSecret(request, game)),
  controls: { challenge: set, rechallenge: askForSecret },
};
