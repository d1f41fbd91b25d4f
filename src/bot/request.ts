import type {
  APIApplicationCommandOptionChoice,
  ChatInputCommandInteraction,
  Message as Posted,
} from "discord.js";
import type { Arcade } from "../core/arcade.js";
import type { Translate } from "../core/wording/translate.js";
import type { Judging } from "../features/lab/gradebook/judging.js";
import type { Rejudging } from "../features/lab/gradebook/rejudging.js";
import type { DailyPosts } from "../features/play/discord/daily-posts.js";
import type { Audience, Showing } from "../features/play/discord/live-boards.js";
import type { Message, Response } from "./message.js";
import type { Registered } from "./registration.js";

export interface Request extends Audience {
  readonly posts: DailyPosts;
  readonly judging: Judging;
  readonly rejudging: Rejudging;
  /** The request stops counting against its player's and its channel's pending ones. */
  readonly leaveGate?: () => void;
  /** A DM with the bot, where the player has nobody to play with. */
  readonly isAlone: boolean;
  /** False if only the player has installed the app, and the server or group has not. */
  readonly hasBot: boolean;
  readonly managesServer: boolean;
  /** The ids of the player's roles. Everyone has the one whose id is the server's. */
  readonly roles: readonly string[];
  /** Pictures are on, and may be attached here. */
  readonly pictures: boolean;
  /** The message whose control was used, as Discord had it then. */
  readonly tapped?: {
    /** The session's revision that the message shows, if it is a board. */
    readonly revision: number | undefined;
    readonly hasControls: boolean;
    readonly byModal: boolean;
  };
  /** `rest.api`, if it is not Discord's. */
  readonly apiUrl: string | undefined;
}

export type Answer = Response & {
  /** The session's other boards are tidied afterwards. */
  readonly showing?: Showing;
  /** A session that the answer does not show, whose live board is redrawn. */
  readonly alsoChanged?: Showing;
  /** For the player alone, after the answer. */
  readonly aside?: Message;
  /** Replaces the answer when it is ready. It never rejects. */
  readonly later?: Promise<Message | undefined>;
};

export type Options = ChatInputCommandInteraction["options"];

export type Choice = APIApplicationCommandOptionChoice<string>;

/** An option that a player is still typing. */
export interface Typing {
  readonly arcade: Arcade;
  readonly venue: string;
  readonly toPlayer: Translate;
  readonly option: string;
  readonly typed: string;
}

/** Gets the rest of the control's `custom_id`, then the chosen value or the typed text. */
export type Control = (request: Request, ...args: string[]) => Answer | Promise<Answer>;

export interface Command extends Registered {
  /** The answer may be ephemeral, so a deferral must be ephemeral too. */
  readonly whispers?: boolean | ((options: Options) => boolean);
  /** The same for a modal that the command opens, which has no message to defer on. */
  readonly modalWhispers?: boolean;
  /** The command and its controls may change a game, so they are handled in order of arrival. */
  readonly makesMoves?: boolean;
  /** The command and its controls use the default settings, so they work if the venue's are unreadable. */
  readonly ignoresSettings?: boolean;
  run(request: Request, options: Options): Answer | Promise<Answer>;
  /** The best first. Only as many as Discord takes are sent. */
  suggest?(typing: Typing): Choice[] | Promise<Choice[]>;
  /** By the first part of their `custom_id`. Old messages hold these names, so they never change. */
  readonly controls?: Readonly<Record<string, Control>>;
}

/** A command in a message's Apps menu. Its answer is private. */
export interface MessageCommand extends Registered {
  run(request: Request, target: Pick<Posted, "content" | "attachments">): Promise<Answer>;
}

export const reply = (message: Message): Answer => ({ kind: "reply", message });
export const whisper = (message: Message): Answer => ({ kind: "whisper", message });
export const update = (message: Message): Answer => ({ kind: "update", message });
