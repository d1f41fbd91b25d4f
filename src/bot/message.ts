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

/**
 * A board carries its session's revision as the `id` of its first row. Players never see it,
 * Discord sends it back with every tap, and no control's `custom_id` has to change. These ids start
 * above those that Discord gives to the other components.
 */
const FIRST_ID = 1000;

export function withRevision(message: Message, revision: number): Message {
  const [first, ...others] = message.components ?? [];
  return first
    ? { ...message, components: [{ ...first, id: FIRST_ID + revision }, ...others] }
    : message;
}

/** Undefined for a message that carries none. */
export function revisionIn(rowId: number | undefined): number | undefined {
  return rowId !== undefined && rowId >= FIRST_ID ? rowId - FIRST_ID : undefined;
}
