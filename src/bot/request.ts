import type {
  APIActionRowComponent,
  APIApplicationCommandOptionChoice,
  APIComponentInMessageActionRow,
  APIEmbed,
  APIModalInteractionResponseCallbackData,
  ChatInputCommandInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import type { Caller } from "../arcade/arcade.js";
import type { Catalog } from "../games/game.js";

/** A refusal of the bot's own. Its message tells the player why, and what to do. */
export class Objection extends Error {}

export interface Request extends Caller {
  readonly inServer: boolean;
  readonly managesServer: boolean;
  /** Pictures are on, and may be attached here. */
  readonly pictures: boolean;
  /** `rest.api`, if it is not Discord's. */
  readonly apiUrl: string | undefined;
}

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Message {
  readonly content?: string;
  readonly embeds?: readonly APIEmbed[];
  readonly components?: readonly Row[];
  readonly file?: { readonly name: string; readonly description: string; readonly bytes: Buffer };
}

export type Answer =
  /** A new message for everyone, a new one for the player alone, or the tapped one replaced. */
  | { readonly kind: "reply" | "whisper" | "update"; readonly message: Message }
  | { readonly kind: "modal"; readonly modal: APIModalInteractionResponseCallbackData };

export type Options = ChatInputCommandInteraction["options"];

/** Gets the rest of the control's `custom_id`, then the chosen value or the typed text. */
export type Control = (request: Request, ...args: string[]) => Answer | Promise<Answer>;

export interface Command {
  readonly name: string;
  readonly definition: Omit<RESTPostAPIChatInputApplicationCommandsJSONBody, "name">;
  /** Its answer is a whisper, so a wait for it must be private too. */
  readonly whispers?: boolean;
  run(request: Request, options: Options): Answer | Promise<Answer>;
  suggest?(catalog: Catalog, typed: string): APIApplicationCommandOptionChoice<string>[];
  /** By the first part of their `custom_id`. Old messages hold these names, so they never change. */
  readonly controls?: Readonly<Record<string, Control>>;
}

export const reply = (message: Message): Answer => ({ kind: "reply", message });
export const whisper = (message: Message): Answer => ({ kind: "whisper", message });
export const update = (message: Message): Answer => ({ kind: "update", message });
