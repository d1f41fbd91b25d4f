import { clamp } from "es-toolkit/math";
import { type Command, withOptions } from "../../../bot/command.js";
import { button, customId, DANGER, row } from "../../../bot/components.js";
import { type Answer, type Request, reply, update, whisper } from "../../../bot/request.js";
import { isRefusal, Refusal } from "../../../core/refusal.js";
import { giveUpIfRunning } from "../moves/giving-up.js";
import { isOver, RACE_MINUTES, readRace } from "../races/race.js";
import { checkRoom, joinRace, startRace } from "../races/racing.js";
import { privateSlot } from "../sessions/slot.js";
import { BUILT_IN_OPTION, builtInViewFor } from "./games.js";
import { postNewBoard, updateBoard } from "./playing.js";
import { editPost, keepPost, postOf } from "./race-posts.js";

async function start(request: Request, named = "", typed?: string | number): Promise<Answer> {
  const { bot, place, toChannel: t } = request;
  if (request.isAlone) throw new Refusal("refusal-race-alone");
  const { game } = builtInViewFor(request, named);
  const name = { ...place, game };
  const minutes = clamp(Number(typed) || RACE_MINUTES.usual, 1, RACE_MINUTES.most);
  const { race, isNew, ended } = await startRace(request, game, minutes);
  const keep = keepPost(request, name, race.id);
  // The new race takes the old one's record, so nothing else would make that post final.
  const settle = async (): Promise<unknown> =>
    ended && editPost(bot, name, ended, await postOf(bot, name, ended));
  return {
    ...reply({ ...(await postOf(bot, name, race)), content: isNew ? "" : t("race-running") }),
    afterwards: (landing) => Promise.all([keep(landing), settle().catch(() => {})]),
  };
}

/** The answer is the post itself, so that its token can edit the post. The board follows it. */
async function join(request: Request, named = "", id = ""): Promise<Answer> {
  const { arcade, bot, place, toPlayer: t } = request;
  const view = builtInViewFor(request, named);
  const name = { ...place, game: view.game };
  const session = await joinRace(request, view.game, id).catch((error) =>
    isRefusal(error, "refusal-race-over") ? undefined : Promise.reject(error),
  );
  const race = await readRace(arcade.store, name);
  if (race?.id !== id) throw new Refusal("refusal-race-over");
  const post = update(await postOf(bot, name, race));
  if (!session) return { ...post, aside: { content: t("refusal-race-over") } };
  if (session.race?.id === id)
    return {
      ...post,
      afterwards: keepPost(request, name, id),
      next: postNewBoard(request, view, session),
    };
  const swap = button(t("button-swap"), customId("join instead", named, id, session.id), DANGER);
  const keep = button(t("button-keep-playing"), customId("keep"));
  return whisper({ content: t("race-in-the-way"), components: [row(swap, keep)] });
}

/** @param replaces the private game that the player has agreed to end */
async function joinInstead(request: Request, named = "", id = "", replaces = ""): Promise<Answer> {
  const view = builtInViewFor(request, named);
  const race = await readRace(request.arcade.store, { ...request.place, game: view.game });
  if (race?.id !== id || isOver(race)) throw new Refusal("refusal-race-over");
  checkRoom(race);
  await giveUpIfRunning(request, { ...privateSlot(request, view.game), id: replaces });
  return updateBoard(request, view, await joinRace(request, view.game, id));
}

export const raceCommand: Command = {
  name: "race",
  makesMoves: true,
  run: withOptions(
    {
      game: BUILT_IN_OPTION,
      minutes: { type: "integer", bounds: { min_value: 1, max_value: RACE_MINUTES.most } },
    },
    (request, { game, minutes }) => start(request, game, minutes),
  ),
  controls: { race: start, join, "join instead": joinInstead },
};
