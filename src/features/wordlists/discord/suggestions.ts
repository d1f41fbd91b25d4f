import { type Choice, choicesOf, type Typing } from "../../../bot/command.js";
import { inTime } from "../../../bot/suggestions.js";
import { readListNames } from "../lists.js";

export async function serverListChoices(typing: Typing): Promise<Choice[]> {
  const names = await inTime(typing, readListNames(typing.arcade.store, typing.venue));
  return choicesOf(names);
}
