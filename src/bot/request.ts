import type { Caller } from "../core/arcade.js";
import { Refusal } from "../core/refusal.js";
import type { Translate } from "../core/wording/translate.js";
import type { Address } from "./editor.js";
import type { Host } from "./feature.js";
import type { Message, Response } from "./message.js";
import type { Landed } from "./respond.js";

export interface Request extends Caller {
  readonly bot: Host;
  /** For what everyone sees: the venue's language. */
  readonly toChannel: Translate;
  /** For what only the player sees: the language of their Discord, or else the venue's. */
  readonly toPlayer: Translate;
  readonly arrivedAt: number;
  readonly application: string;
  /** The request stops counting against its player's and its channel's pending ones. */
  readonly leaveGate?: () => void;
  readonly inServer: boolean;
  /** A DM with the bot, where the player has nobody to play with. */
  readonly isAlone: boolean;
  /** False if only the player has installed the app, and the server or group has not. */
  readonly hasBot: boolean;
  readonly managesServer: boolean;
  readonly roles: readonly string[];
  /** Pictures are on, and may be attached here. */
  readonly pictures: boolean;
  /** The bot's own token works on this channel's messages. */
  readonly seesChannel: boolean;
  /** The bot's own token may send embeds here. An interaction response always may. */
  readonly embedsLinks: boolean;
  /** The message whose control was used, as Discord had it then. */
  readonly tapped?: {
    /** The revision that the message shows, if it is a board. */
    readonly revision: number | undefined;
    readonly hasControls: boolean;
    readonly byModal: boolean;
  };
}

export type Answer = Response & {
  /** For the player alone, after the answer. */
  readonly aside?: Message;
  /** A new message that follows an update, with its own `afterwards`. */
  readonly next?: Answer;
  /**
   * Called as soon as the answer is known. It never rejects.
   * @param landing where the answer went, or undefined if it is no message or was lost
   */
  afterwards?(landing: Promise<(Address & Landed) | undefined>): Promise<unknown>;
};

export const reply = (message: Message): Answer => ({ kind: "reply", message });
export const whisper = (message: Message): Answer => ({ kind: "whisper", message });
export const update = (message: Message): Answer => ({ kind: "update", message });

export function requireServerWithBot({ inServer, hasBot }: Request): void {
  if (!inServer) throw new Refusal("refusal-not-in-server");
  if (!hasBot) throw new Refusal("refusal-needs-bot");
}

export function requireServerManager({ inServer, managesServer }: Request): void {
  if (!inServer) throw new Refusal("refusal-not-in-server");
  if (!managesServer) throw new Refusal("refusal-not-manager");
}
