import { ApplicationCommandOptionType as Type } from "discord.js";
import type { Client } from "./discord/client.js";
import {
  choicesOf,
  type Definition,
  runnables,
  spellingsOf,
  splitLine,
  type Typed,
} from "./discord/command-line.js";
import type { Suggestion } from "./page/protocol.js";

export function suggestCommands(definitions: readonly Definition[], line: string): Suggestion[] {
  return runnables(definitions)
    .filter(({ path }) => `/${path}`.startsWith(line.toLowerCase()))
    .map(({ path, description, options }) => ({
      label: [
        `/${path}`,
        ...options.filter(({ required }) => required).map(({ name }) => `‹${name}›`),
      ].join(" "),
      detail: description,
      line: `/${path} `,
      wantsFile: options.some(({ type }) => type === Type.Attachment),
    }));
}

async function suggestValues(
  client: Client,
  typed: Typed,
  focused: Typed["values"][number],
  line: string,
): Promise<Suggestion[]> {
  const { option, text, start } = focused;
  const complete = (label: string, value: unknown): Suggestion => ({
    label,
    detail: option.description,
    line: `${line.slice(0, start)}${value} `,
  });
  if ("autocomplete" in option && option.autocomplete) {
    const { choices = [] } = await client.autocomplete(typed, focused).outcome;
    return choices.map(({ name, value }) => complete(name, value));
  }
  return choicesOf(option, client)
    .filter(({ name }) =>
      spellingsOf(option, name).some((each) => each.startsWith(text.toLowerCase())),
    )
    .map(({ name, value }) => complete(name, name.includes(":") ? value : name));
}

/** What could come next in the line: a command, an option's name or its value. */
export async function suggest(
  definitions: readonly Definition[],
  client: Client,
  line: string,
): Promise<Suggestion[]> {
  const typed = splitLine(definitions, line);
  if (!typed || !line.includes(" ", typed.runnable.path.length)) {
    return line.startsWith("/") ? suggestCommands(definitions, line) : [];
  }
  const { options } = typed.runnable;
  const [first] = options;
  const last = typed.values.at(-1);
  const word = line.slice(line.lastIndexOf(" ") + 1);
  const unused = options
    .filter((option) => option.name.startsWith(word) && option.type !== Type.Attachment)
    .filter(
      (option) => !typed.values.some((value) => value.option === option && value.text !== word),
    )
    .map(({ name, description }) => ({
      label: `${name}:`,
      detail: description,
      line: `${line.slice(0, line.length - word.length)}${name}:`,
    }));
  const begun =
    !last && first?.required ? { option: first, text: "", start: line.length } : undefined;
  const focused = begun ?? (word === "" ? undefined : last);
  const values = focused ? await suggestValues(client, typed, focused, line) : [];
  return values.length > 0 ? values : unused;
}
