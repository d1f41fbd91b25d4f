import type {
  APIActionRowComponent,
  APIComponentInMessageActionRow,
  APIEmbed,
  APIModalInteractionResponseCallbackData,
} from "discord.js";
import type { File } from "../core/refusal.js";

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Message {
  readonly content?: string;
  readonly embeds?: readonly APIEmbed[];
  readonly components?: readonly Row[];
  readonly files?: readonly File[];
  /** When this is sent as an edit, the message's existing controls are kept. */
  readonly keepsControls?: boolean;
  /** If Discord refuses the files, the controls are left out too. */
  readonly controlsNeedFiles?: boolean;
}

export type Response =
  /** A new message for everyone, a new one for the player alone, or the tapped one replaced. */
  | {
      readonly kind: "reply" | "whisper" | "update";
      readonly message: Message;
      readonly needsId?: boolean;
    }
  | { readonly kind: "modal"; readonly modal: APIModalInteractionResponseCallbackData };
