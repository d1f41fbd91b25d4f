import type { Choice, Typing } from "../../../bot/command.js";
import { CHOICE_MAX } from "../../../bot/limits.js";
import { inTime, matching } from "../../../bot/suggestions.js";
import { shortened } from "../../../core/text.js";
import { type Listing, normalName } from "../manifest.js";

export async function suggestCartridges(
  typing: Typing,
  cartridges: Promise<readonly Listing[]>,
): Promise<Choice[]> {
  const choices = (await inTime(typing, cartridges)).map(({ name, title, description }) => {
    const label = normalName(title) === normalName(name) ? title : `${title} (${name})`;
    const text = description ? `${label}: ${description}` : label;
    return { name: shortened(text, CHOICE_MAX), value: name };
  });
  return matching(choices, typing.typed);
}
