/** What the Discord client does with a typed line, knowing only the registered commands. */
import {
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  type Locale,
  type APIApplicationCommandBasicOption as Option,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import { type Actor, type Role, type ServerChannel, typeOf } from "./model.js";

export type { Definition };

/** The client would not send this line. */
export class InputError extends Error {}

/** Something that can be run: a command with no subcommands, or one subcommand. */
export interface Runnable {
  /** As in `mastermind guess`. */
  readonly path: string;
  readonly description: string;
  readonly options: readonly Option[];
}

export interface Typed {
  readonly runnable: Runnable;
  /** In the order typed. `start` is where the value begins in the line. */
  readonly values: readonly { option: Option; text: string; start: number }[];
}

type Described = Pick<Definition, "description" | "description_localizations"> & {
  options?: Described[];
};

/** With its descriptions as someone in that locale sees them. */
export function localized<Part extends Described>(part: Part, locale = ""): Part {
  const { description, description_localizations: others, options } = part;
  return {
    ...part,
    description: others?.[locale as Locale] ?? description,
    options: options?.map((option) => localized(option, locale)),
  };
}

export function runnables(definitions: readonly Definition[]): Runnable[] {
  return definitions.flatMap(({ name, description, options = [] }) => {
    const subcommands = options.filter((option) => option.type === Type.Subcommand);
    if (subcommands.length === 0) return { path: name, description, options: options as Option[] };
    return subcommands.map((sub) => ({
      path: `${name} ${sub.name}`,
      description: sub.description,
      options: sub.options ?? [],
    }));
  });
}

/** Reads `/path text name:value name:value`. Unnamed text goes to the first option, and none is given twice. */
export function splitLine(definitions: readonly Definition[], line: string): Typed | undefined {
  const lowered = `${line} `.toLowerCase();
  const runnable = runnables(definitions).find(({ path }) => lowered.startsWith(`/${path} `));
  if (!runnable) return undefined;
  const { options, path } = runnable;
  const named = (name = ""): Option | undefined =>
    options.find((each) => each.name === name.toLowerCase());
  const [first] = options;
  const start = path.length + 2;
  const [isText, firstName] = /^\s*(?:([\w-]+):|\S)/.exec(line.slice(start)) ?? [];
  const marks = first && isText && !named(firstName) ? [{ option: first, at: start, start }] : [];
  for (const { 0: mark, 1: name, index: at } of line.matchAll(/ ([\w-]+):/g)) {
    const option = named(name);
    if (option && !marks.some((each) => each.option === option))
      marks.push({ option, at, start: at + mark.length });
  }
  const values = marks.map((mark, index) => ({
    ...mark,
    text: line.slice(mark.start, marks[index + 1]?.at).trim(),
  }));
  return { runnable, values };
}

/** What an option can name. */
export interface Nameable {
  readonly users: readonly Actor["user"][];
  readonly roles: readonly Role[];
  readonly channels: readonly ServerChannel[];
}

/** In lower case. A channel can be typed with its `#` or without. */
export function spellingsOf(option: Option, name: string): string[] {
  const lowered = name.toLowerCase();
  return option.type === Type.Channel ? [lowered, lowered.slice(1)] : [lowered];
}

export function choicesOf(
  option: Option,
  { users, roles, channels }: Nameable,
): { name: string; value: unknown }[] {
  if (option.type === Type.User) return users.map(({ id, name }) => ({ name, value: id }));
  if (option.type === Type.Role) return roles.map(({ id, name }) => ({ name, value: id }));
  if (option.type === Type.Channel) {
    const types: readonly number[] = option.channel_types ?? [];
    return channels
      .filter((channel) => types.length === 0 || types.includes(typeOf(channel)))
      .map(({ id, name }) => ({ name: `#${name}`, value: id }));
  }
  if (option.type === Type.Boolean)
    return [true, false].map((value) => ({ name: String(value), value }));
  return "choices" in option ? (option.choices ?? []) : [];
}

export function readValue(option: Option, text: string, nameable: Nameable): unknown {
  const refuse = (wanted: string): never => {
    throw new InputError(
      `The option ${option.name} takes ${wanted}. Name an option with a colon, as in name:value.`,
    );
  };
  const choices = choicesOf(option, nameable);
  if (choices.length > 0 || [Type.User, Type.Role, Type.Channel].includes(option.type)) {
    const choice = choices.find(({ name, value }) =>
      [...spellingsOf(option, name), String(value).toLowerCase()].includes(text.toLowerCase()),
    );
    return choice ? choice.value : refuse(`one of: ${choices.map(({ name }) => name).join(", ")}`);
  }
  if (option.type === Type.Integer || option.type === Type.Number) {
    const { min_value = Number.MIN_SAFE_INTEGER, max_value = Number.MAX_SAFE_INTEGER } = option;
    const value = Number(text);
    if (option.type === Type.Integer && !Number.isInteger(value)) refuse("a whole number");
    return value >= min_value && value <= max_value ? value : refuse("a number within its range");
  }
  const maxLength = ("max_length" in option && option.max_length) || 6000;
  return text.length <= maxLength ? text : refuse(`up to ${maxLength} characters`);
}
