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
import type { Session } from "../arcade/sessions/session.js";
import type { Catalog } from "../games/game.js";

/** A refusal of the bot's own. Its message tells the player why, and what to do. */
export class Objection extends Error {}

export interface Request extends Caller {
  readonly inServer: boolean;
  readonly managesServer: boolean;
  /** Pictures are on, and may be attached here. */
  readonly pictures: boolean;
  /** The bot's own token works on this channel's messages. */
  readonly seesChannel: boolean;
  readonly application: string;
  /** The message whose control was used, as Discord had it then. */
  readonly tapped?: {
    /** For a board. */
    readonly revision: number | undefined;
    readonly hasControls: boolean;
    readonly byModal: boolean;
  };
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

/** A session, and its board. */
export interface Showing {
  readonly session: Session;
  readonly message: Message;
}

type Response =
  /** A new message for everyone, a new one for the player alone, or the tapped one replaced. */
  | { readonly kind: "reply" | "whisper" | "update"; readonly message: Message }
  | { readonly kind: "modal"; readonly modal: APIModalInteractionResponseCallbackData };

export type Answer = Response & {
  /** The session's other boards are tidied afterwards. */
  readonly showing?: Showing;
  /** For the player alone, after the answer. */
  readonly aside?: Message;
};

export type Options = ChatInputCommandInteraction["options"];

/** Gets the rest of the control's `custom_id`, then the chosen value or the typed text. */
export type Control = (request: Request, ...args: string[]) => Answer | Promise<Answer>;

export interface Command {
  readonly name: string;
  readonly definition: Omit<RESTPostAPIChatInputApplicationCommandsJSONBody, "name">;
  /** Its answer may be a whisper, so a wait for it must be private too. */
  readonly whispers?: boolean;
  /** It and its controls get the default settings, and so work when those cannot be read. */
  readonly ignoresSettings?: boolean;
  run(request: Request, options: Options): Answer | Promise<Answer>;
  suggest?(catalog: Catalog, typed: string): APIApplicationCommandOptionChoice<string>[];
  /** By the first part of their `custom_id`. Old messages hold these names, so they never change. */
  readonly controls?: Readonly<Record<string, Control>>;
}

export const reply = (message: Message): Answer => ({ kind: "reply", message });
export const whisper = (message: Message): Answer => ({ kind: "whisper", message });
export const update = (message: Message): Answer => ({ kind: "update", message });
