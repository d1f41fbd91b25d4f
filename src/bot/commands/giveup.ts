import { ApplicationCommandOptionType as Type } from "discord.js";
import { dailySlot } from "../../arcade/modes/daily.js";
import { giveUp } from "../../arcade/sessions/moves.js";
import { setAsideIfDamaged } from "../../arcade/sessions/set-aside.js";
import { load } from "../../arcade/sessions/slot.js";
import { UnreadableRecordError } from "../../store/errors.js";
import type { Board } from "../boards/board.js";
import { button, customId, row } from "../components.js";
import { BOARDS, boardFor, gameChoices } from "../games.js";
import { channelSlot } from "../playing.js";
import { type Answer, type Command, Objection, type Request, reply, whisper } from "../request.js";
import { capitalize } from "../text.js";

async function end(request: Request, board: Board, id?: string): Promise<Answer> {
  const session = await giveUp(request, { ...channelSlot(request, board), id });
  return reply(board.render(session, request.pictures));
}

/** A game from a newer release counts as running, and has no id that we can read. */
async function runningGames(request: Request): Promise<{ board: Board; id: string }[]> {
  const running: { board: Board; id: string }[] = [];
  for (const board of BOARDS) {
    const id = await load(request.arcade.store, channelSlot(request, board)).then(
      (session) => session?.id,
      (error) => (error instanceof UnreadableRecordError ? "" : Promise.reject(error)),
    );
    if (id !== undefined) running.push({ board, id });
  }
  return running;
}

/** A game that cannot be played has no starter to ask, so anyone may clear it away. */
async function setAsideDamaged(request: Request, boards: readonly Board[]): Promise<boolean> {
  for (const board of boards) {
    for (const slot of [channelSlot(request, board), dailySlot(request, board.game)]) {
      if (await setAsideIfDamaged(request.arcade, slot)) return true;
    }
  }
  return false;
}

export const giveup: Command = {
  name: "giveup",
  definition: {
    description: "End a game in this channel and reveal its secret",
    options: [
      {
        type: Type.String,
        name: "game",
        description: "Which one, if several are running",
        choices: gameChoices(BOARDS),
      },
    ],
  },
  async run(request, options) {
    const named = options.getString("game");
    const boards = named ? [boardFor(named)] : BOARDS;
    if (await setAsideDamaged(request, boards)) {
      return whisper({ content: "The damaged game has been set aside. A new one can start." });
    }
    if (named) return end(request, boardFor(named));
    const running = await runningGames(request);
    const [first, second] = running;
    if (!first)
      throw new Objection("No game is running here. Start one with `/hangman`, or see `/help`.");
    if (!second) return end(request, first.board, first.id);
    const choices = running.map(({ board: { game }, id }) =>
      button(capitalize(game.title), customId("giveup", game.name, id)),
    );
    return whisper({
      content: "Several games are running here. Which one should end?",
      components: [row(...choices)],
    });
  },
  controls: { giveup: (request, name = "", id) => end(request, boardFor(name), id) },
};
