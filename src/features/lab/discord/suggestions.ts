import type { Choice, Typing } from "../../../bot/command.js";
import { inTime, matching } from "../../../bot/suggestions.js";
import { listExercises } from "../course/exercises.js";

export async function suggestExercises(typing: Typing, list = listExercises): Promise<Choice[]> {
  const exercises = await inTime(typing, list(typing.arcade.store, typing.venue));
  return matching(
    exercises.map(({ name, title }) => ({ name: `${name}: ${title}`, value: name })),
    typing.typed,
  );
}
