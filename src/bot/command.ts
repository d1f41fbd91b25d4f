/** How a command is declared. Its descriptions are in the catalogs, under `command-<name>`. */

import type { APIApplicationCommandOptionChoice } from "discord.js";
import type { Arcade, Attachment } from "../core/arcade.js";
import type { Translate } from "../core/wording/translate.js";
import type { Message } from "./message.js";
import type { Answer, Request } from "./request.js";

/** What a command is given, for each type of option. */
export interface OptionValues {
  string: string;
  integer: number;
  number: number;
  boolean: boolean;
  attachment: Attachment;
  user: { readonly id: string; readonly name: string };
  role: string;
  /** `appPermissions` are the bot's own there, if Discord says. */
  channel: { readonly id: string; readonly appPermissions?: string };
}

export type Choice = APIApplicationCommandOptionChoice<string>;

/** An option that a player is still typing. */
export interface Typing {
  readonly arcade: Arcade;
  readonly venue: string;
  readonly toPlayer: Translate;
  readonly typed: string;
}

export interface Option {
  readonly type: keyof OptionValues;
  /** The message that describes it, if that is not `command-<command>-<option>`. */
  readonly about?: string;
  readonly required?: boolean;
  choices?(arcade: Arcade): readonly Choice[];
  /** The best first. Only as many as Discord takes are sent. */
  suggest?(typing: Typing): Choice[] | Promise<Choice[]>;
  /** Such as `min_value`, as Discord takes them. */
  readonly bounds?: object;
}

type Options = Readonly<Record<string, Option>>;

export type Given<Declared extends Options = Options> = {
  readonly [Name in keyof Declared]:
    | OptionValues[Declared[Name]["type"]]
    | (Declared[Name] extends { required: true } ? never : undefined);
};

/** What a command or a subcommand does. */
export interface Action {
  (request: Request, given: Given): Answer | Promise<Answer>;
  readonly options?: Options;
}

export function withOptions<const Declared extends Options>(
  options: Declared,
  run: (request: Request, given: Given<Declared>) => Answer | Promise<Answer>,
): Action {
  return Object.assign((request: Request, given: Given) => run(request, given as Given<Declared>), {
    options,
  });
}

export const choicesOf = (values: readonly string[]): Choice[] =>
  values.map((value) => ({ name: value, value }));

/** Gets the rest of the control's `custom_id`, then the chosen value or the typed text. */
export type Control = (request: Request, ...args: string[]) => Answer | Promise<Answer>;

/** How a command and its controls are handled. */
export interface Handling {
  /** By the first part of their `custom_id`. Old messages hold these names, so they never change. */
  readonly controls?: Readonly<Record<string, Control>>;
  /** A modal has no message to defer on, so its deferral is ephemeral if this is set. */
  readonly modalWhispers?: boolean;
  /** They may change a game, so they are handled in order of arrival. */
  readonly makesMoves?: boolean;
  /** They use the default settings, so they work if the venue's are unreadable. */
  readonly ignoresSettings?: boolean;
  /** The keys of records to fetch together with the settings. It gets a control's arguments. */
  willRead?(request: Request, ...args: string[]): string[];
}

export interface Command extends Handling {
  readonly name: string;
  /** One action, or one for each subcommand. */
  readonly run: Action | Readonly<Record<string, Action>>;
  /** The answer may be ephemeral, so a deferral must be ephemeral too. */
  readonly whispers?: boolean | ((given: Given, subcommand?: string) => boolean);
  /** It is not offered in DMs. */
  readonly isForServers?: boolean;
  /** It is not offered through a user install. Otherwise anyone could create a server, and have the bot keep their files. */
  readonly needsBot?: boolean;
  /** In a server, only those who manage it may use it. */
  readonly isForManagers?: boolean;
  /** A notice to whisper after the answer. It never rejects. */
  aside?(request: Request): Promise<Message | undefined>;
}

/** A command in a message's Apps menu. Its answer is private. */
export interface MessageCommand {
  readonly name: string;
  run(
    request: Request,
    target: { content: string; attachments: readonly Attachment[] },
  ): Promise<Answer>;
}
