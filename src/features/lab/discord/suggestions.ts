import { type Choice, choicesOf, type Typing } from "../../../bot/command.js";
import { inTime, matching } from "../../../bot/suggestions.js";
import { listExercises } from "../course/exercises.js";
import { readAssignments } from "../gradebook/assignments.js";

export async function suggestExercises(typing: Typing, list = listExercises): Promise<Choice[]> {
  const exercises = await inTime(typing, list(typing.arcade.store, typing.venue));
  return matching(
    exercises.map(({ name, title }) => ({ name: `${name}: ${title}`, value: name })),
    typing.typed,
  );
}

export async function suggestAssignments(typing: Typing): Promise<Choice[]> {
  const all = await inTime(typing, readAssignments(typing.arcade.store, typing.venue));
  return matching(choicesOf(all.map(({ name }) => name)), typing.typed);
}
