import {
  type APIActionRowComponent,
  type APIApplicationCommandOptionChoice,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIModalInteractionResponseCallbackData,
  ChannelType,
  InteractionContextType as Context,
  PermissionFlagsBits as Permissions,
} from "discord.js";

export const APPLICATION_ID = "100000000000000001";
export const BOT_USER = { id: APPLICATION_ID, username: "Armcade", discriminator: "0", bot: true };
const DISCORD_EPOCH = 1_420_070_400_000n;

/** Someone at a keyboard, in one channel. */
export interface Actor {
  readonly user: { readonly id: string; readonly name: string };
  readonly channel: string;
  /** Absent in a DM. */
  readonly guild?: string;
  readonly inThread?: boolean;
  /** The language of their Discord, as in `pt-BR`. */
  readonly locale?: string;
  readonly roles?: readonly string[];
  readonly permissions?: bigint;
  /** The bot's permissions here. By default, those of its invite link. */
  readonly appPermissions?: bigint;
  /** They have installed the app for themselves, and the bot is not here. With no server, it is a group DM. */
  readonly byUserInstall?: boolean;
  /** The server has opened even the managers' commands to them. */
  readonly seesEveryCommand?: boolean;
}

/** The permissions that the bot's invite link asks for. */
export const DEFAULT_PERMISSIONS =
  Permissions.ViewChannel |
  Permissions.SendMessages |
  Permissions.EmbedLinks |
  Permissions.AttachFiles |
  Permissions.SendMessagesInThreads;

export const permissionsOf = ({ permissions }: Actor): bigint =>
  permissions ?? DEFAULT_PERMISSIONS | Permissions.UseExternalApps;

export const appPermissionsOf = ({ appPermissions }: Pick<Actor, "appPermissions">): bigint =>
  appPermissions ?? DEFAULT_PERMISSIONS;

export function contextOf({ guild, byUserInstall }: Actor): Context {
  if (guild) return Context.Guild;
  return byUserInstall ? Context.PrivateChannel : Context.BotDM;
}

/** A channel that an option can name, and that the bot can post to with its own token. */
export interface ServerChannel {
  readonly id: string;
  readonly guild: string;
  /** Without the `#`. */
  readonly name: string;
  /** By default, a text channel. */
  readonly type?: ChannelType;
  /** The bot's permissions here. By default, those of its invite link. */
  appPermissions?: bigint;
}

export const typeOf = ({ type }: ServerChannel): ChannelType => type ?? ChannelType.GuildText;

export interface Role {
  readonly id: string;
  readonly name: string;
}

/** The one role that every server of the stand-in has, beside @everyone. */
export const STUDENTS: Role = { id: "600000000000000001", name: "Students" };
export const ASSISTANTS: Role = { id: "600000000000000002", name: "Assistants" };
export const ROLES: readonly Role[] = [STUDENTS, ASSISTANTS];

export interface NamedFile {
  readonly filename: string;
  readonly bytes: Buffer;
}

export interface StoredFile extends NamedFile {
  readonly id: string;
  readonly description?: string;
}

export interface MessageBody {
  content?: string | null;
  embeds?: APIEmbed[] | null;
  components?: APIActionRowComponent<APIComponentInMessageActionRow>[] | null;
  attachments?: { id: string | number; description?: string }[] | null;
  allowed_mentions?: { parse?: string[] };
  flags?: number;
  nonce?: string | number | null;
  enforce_nonce?: boolean | null;
}

/** The command that a message answers. */
export interface Invocation {
  readonly command?: string;
  /** For a message command, the id of the message that it was used on. */
  readonly target?: string;
}

export interface Message extends Invocation {
  readonly id: string;
  readonly channel: string;
  /** Who caused the message, unless the bot posted it unasked. Only they see an ephemeral message. */
  readonly actor?: Actor;
  /** The actor wrote it. Any other message is the bot's. */
  readonly isByActor?: boolean;
  readonly nonce?: string;
  readonly ephemeral: boolean;
  readonly createdAt: number;
  /** Counts edits. */
  revision: number;
  loading: boolean;
  /** Its reader has put this ephemeral message away. The bot is not told, and can still edit it. */
  dismissed?: boolean;
  content: string;
  embeds: APIEmbed[];
  components: NonNullable<MessageBody["components"]>;
  files: StoredFile[];
}

export type Modal = APIModalInteractionResponseCallbackData;

/** What the actor gets to see. */
export interface Outcome {
  readonly message?: Message;
  readonly modal?: Modal;
  readonly choices?: APIApplicationCommandOptionChoice[];
  /** No acknowledgement came within three seconds. */
  readonly failed?: true;
}

/** A refusal, with Discord's status and error code. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

let sequence = 0n;

export function snowflake(): string {
  return String(((BigInt(Date.now()) - DISCORD_EPOCH) << 22n) | (sequence++ & 0x3fffffn));
}
